#include "games/clockwork/settings.h"

#include "base/i18n.h"
#include "level/schema.h"

const QdProperty qd_clockwork_heroes = {
    .name = "heroes",
    .label = NC_("property", "Heroes"),
    .description = NC_("property", "How many the level needs. Players can bring more, up to four."),
    .min = 1,
    .max = QD_MAX_HEROES,
    .default_value = 1,
};

const QdProperty qd_clockwork_wall_jump = {
    .name = "wall-jump",
    .label = NC_("property", "Wall jump"),
    .description = NC_("property", "The hero can slide down walls and jump off them."),
    .type = QD_TYPE_BOOL,
};

const QdProperty qd_clockwork_dash = {
    .name = "dash",
    .label = NC_("property", "Dash"),
    .description = NC_("property", "The hero can dash in eight directions, once between two landings."),
    .type = QD_TYPE_BOOL,
};

const QdProperty qd_clockwork_sleep = {
    .name = "sleep",
    .label = NC_("property", "Sleeping creatures"),
    .description = NC_("property", "Creatures do nothing until the camera comes near them."),
    .type = QD_TYPE_BOOL,
};

const QdProperty qd_clockwork_tall_checkpoints = {
    .name = "tall-checkpoints",
    .label = NC_("property", "Tall checkpoints"),
    .description = NC_("property", "Passing above or below a checkpoint takes it."),
    .type = QD_TYPE_BOOL,
};

const QdProperty qd_clockwork_extra_hearts = {
    .name = "extra-hearts",
    .label = NC_("property", "Extra hearts"),
    .max = 6,
    .applies = qd_never_applies,
};

const QdProperty qd_clockwork_no_falls = {
    .name = "no-falls",
    .label = NC_("property", "No falls"),
    .description = NC_("property", "Whoever falls into a pit is put back on firm ground."),
    .type = QD_TYPE_BOOL,
    .applies = qd_never_applies,
};
