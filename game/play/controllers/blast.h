#pragma once

#include "controller.h"

extern const QdControllerType qd_blast_controller;
