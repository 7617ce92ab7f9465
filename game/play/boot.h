#pragma once

#include "controller-types.h"
#include "controllers/list.h"
#include "games/list.h"
#include "images/decoder.h"
#include "list.h"
#include "renderers.h"
#include "sim/registry.h"

/// The first thing in every main(), and the only place that knows the lists of games, renderers and
/// controllers.
static inline void qd_boot(void)
{
    qd_decoder_init();
    qd_games_install(qd_all_games());
    qd_renderers_install(qd_all_renderers());
    qd_controller_types_install(qd_all_controllers());
}
