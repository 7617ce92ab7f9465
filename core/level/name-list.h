#pragma once

#include "level/item.h"

/// Names with commas between them, of blocks or of a rule set's groups. A backslash keeps the next character
/// as it is.

enum {
    QD_MAX_LISTED_NAMES = 512,
    QD_MAX_NAME_LIST_KIB = 32,
};

/// A list of nothing, for where an empty text would mean the default.
#define QD_NO_NAMES ","

typedef struct {
    char *name;
    bool has_star; ///< The block and those like it; with an empty name, any block.
} QdListedName;

/// An array of QdListedName that owns the names.
GArray *qd_name_list_parse(const char *text);
char *qd_name_list_format(const GArray *names);
bool qd_name_list_is_empty(const char *text);
void qd_name_list_add(GArray *names, const char *name, bool has_star);

/// The index of a name, in any letter case, or -1.
ptrdiff_t qd_name_list_find(const GArray *names, const char *name);

/// `counts_likes` says whether a star takes in this block when the list does not name it.
bool qd_name_list_has_block(const GArray *names, const QdBlock *block, bool counts_likes);
