#pragma once

#include <glib.h>

/// A message is written for a terminal: it begins in lower case, and has names and values between backticks.
/// These turn one into what a window shows.

/// What to show for the quoted word at `index`, counted from 0. NULL leaves the word as it is.
typedef const char *(*QdRename)(const char *word, size_t index, void *data);

/// With the language's quotation marks for the backticks. `rename` may be NULL.
char *qd_message_quote(const char *message, QdRename rename, void *data);

char *qd_message_capitalise(const char *message);

/// With those marks, and a capital letter.
char *qd_message_sentence(const char *message);
