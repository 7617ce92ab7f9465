#pragma once

/// All the small pieces that windows are put together from.

#include "card.h"
#include "labels.h"
#include "layout.h"
#include "pictures.h"
