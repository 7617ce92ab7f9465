#pragma once

#include <glib.h>
#include <stdbool.h>

/// The byte order mark, in UTF-8.
#define QD_TEXT_MARK "\xef\xbb\xbf"

/// Turns a text file's bytes into UTF-8 with no BOM and with `\n` line ends. A byte order mark says
/// whether it is UTF-8 or UTF-16. Without one it must be in `encoding`, or in UTF-8 when that is NULL.
char *qd_text_decode(GBytes *bytes, const char *encoding, GError **error);

/// The same, but it takes the bytes, and frees them as soon as it can.
char *qd_text_consume(GBytes *bytes, const char *encoding, GError **error);

/// The message for a file in an encoding that it does not declare.
const char *qd_text_not_utf8(void);

/// Removes white space, no-break spaces included, from both ends, in place.
char *qd_text_strip(char *text);

/// A copy that is safe on one line of a terminal: control characters are spelled out.
char *qd_text_printable(const char *text);

/// The same, cut to a length that suits quoting in a message.
char *qd_text_excerpt(const char *text);

/// A copy that a file can hold: valid UTF-8, stripped, with no control character but tab and newline.
char *qd_text_storable(const char *text);

/// Whether two texts differ only in letter case.
bool qd_text_same_word(const char *a, const char *b);

/// For sorting an array of strings, by their bytes.
int qd_text_compare_indirect(const void *a, const void *b);

/// The fixed names that a word may be, such as the blocks of a game. It borrows the strings.
typedef GPtrArray QdNames;

/// The name that is most like a word, or NULL when there is none.
const char *qd_names_nearest(const QdNames *names, const char *word);

/// `message`, followed by the name that the word was probably meant to be, or else by the choices.
char *qd_names_advise(const QdNames *names, const char *word, const char *message);
