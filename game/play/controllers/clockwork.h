#pragma once

#include "controller.h"

extern const QdControllerType qd_clockwork_controller;
