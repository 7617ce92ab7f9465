#pragma once

#include "glyphs.h"
#include "sim/session.h"

/// What scripts add to a level in a terminal.

/// For a top-down game: the goal areas, the symbols of the blocks that have limbs, and the objects' initials.
/// It accepts a NULL runtime.
void qd_glyphs_put_scripted(QdGlyphs *glyphs, const QdRuntime *runtime);

/// Only the goal areas, on the cells whose glyph begins with a space or a point.
void qd_glyphs_put_goal_areas(QdGlyphs *glyphs, const QdRuntime *runtime);

/// A line for each goal with its count, for each speech, and for the reason of a loss.
void qd_append_script_lines(const QdSession *session, GString *out);
