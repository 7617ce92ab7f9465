#pragma once

#include "controller.h"

extern const QdControllerType qd_woods_controller;
