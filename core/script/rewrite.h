#pragma once

#include "script/program.h"

/// Changes to a script's text that leave the rest of it, comments and all, as it was. Each takes the text
/// that a definition was compiled from, and returns a new one.

char *qd_rewrite_body(const char *text, const QdDefinition *definition, QdPoint size);

/// `span` is an area's, or a block's `touch_span`.
char *qd_rewrite_box(const char *text, const QdDefinition *definition, QdSpan span, QdRect box);

/// How a limb is declared. An index past the last adds one.
char *qd_rewrite_limb(const char *text, const QdDefinition *definition, size_t index, const QdLimb *limb);

/// Gives an animation these frames, of which there is at least one.
char *qd_rewrite_frames(const char *text, const QdDefinition *definition, const QdAnimation *animation,
                        const GArray *frames);
char *qd_rewrite_looping(const char *text, const QdAnimation *animation, bool loops);

/// Adds an animation of two frames, and has a state show it before any other.
char *qd_rewrite_new_animation(const char *text, const QdDefinition *definition, const QdScriptState *state,
                               const char *name);

/// Words as a script writes them: in quotation marks, and on one line.
char *qd_script_quote(const char *words);

char *qd_rewrite_title(const char *text, const QdDefinition *definition, const char *title);

/// The definition alone, under a name and a title; either may be NULL to keep it. A block that is renamed
/// becomes a hidden one with no symbol; see level/own-blocks.h.
char *qd_rewrite_copy(const char *text, const QdDefinition *definition, const char *name, const char *title);

/// The script of a hidden block that does nothing but be `like` another.
char *qd_rewrite_new_behaviour(const char *name, const char *title, const char *base);
