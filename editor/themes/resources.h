#pragma once

#define QD_THEME_RESOURCES "/app/quadrille/editor/themes/"
