#pragma once

#include "level/level.h"

/// A level as one line of letters and digits, which survives a chat window.

enum {
    /// The longest message that the strictest of the usual chat services takes.
    QD_CHAT_LENGTH = 2000
};

/// The solution is left out of a line that is longer than QD_CHAT_LENGTH, if that makes it fit or saves a
/// quarter. `drops_solution` says whether it was.
char *qd_share_text_format(const QdLevel *level, bool *drops_solution, GError **error);

/// Whether the start or the end of such a line is anywhere in the text.
bool qd_share_text_is_in(GBytes *text);

/// Reads the first whole line. Words round it, and anything in it but ASCII letters and digits, are passed
/// over. NULL with at least one error.
QdLevel *qd_share_text_parse(GBytes *text, QdProblems *problems);
