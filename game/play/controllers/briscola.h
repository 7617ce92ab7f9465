#pragma once

#include "controller.h"

extern const QdControllerType qd_briscola_controller;
