#pragma once

#include "games/woods/state.h"
#include "path/field.h"
#include "script/agenda.h"

/// What the bot makes of a level's scripts and goals. All of it is for a state with a runtime.

QdOutlook *qd_woods_outlook_new(const QdWoodsState *state);

/// A copy of some costs, with whatever would harm the hero blocked.
QdCosts qd_woods_safe_costs(const QdWoodsState *state, QdOutlook *outlook, const QdCosts *costs);

/// Finds the way to the nearest errand: the cells (QdPoint) after his own, with any brambles that he must
/// shoot through. He tries switches when a goal needs it, or the game `is_stalled`.
bool qd_woods_plan_errand(const QdWoodsState *state, QdOutlook *outlook, QdAgenda *agenda, bool is_stalled,
                          GArray *path, QdErrand *errand);

/// Whether a straight shot of his would get to a cell, and at what angle.
bool qd_woods_can_hit(const QdWoodsState *state, QdPoint cell, QdFixed *degrees);

/// The same for something explosive, if setting it off would catch two creatures, or a strong one.
bool qd_woods_find_charge(const QdWoodsState *state, QdOutlook *outlook, QdFixed *degrees);

/// Whether a shot of his would come to something that then loses the game, or hurts him.
bool qd_woods_shot_backfires(const QdWoodsState *state, QdOutlook *outlook, QdFixed degrees);
