#pragma once

#include "minimap.h"
#include "panel.h"
#include "status.h"
