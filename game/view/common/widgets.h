#pragma once

/// All the small pieces that windows are put together from.

#include "card.h"
#include "labels.h"
#include "layout.h"
#include "page-column.h"
#include "pictures.h"
