#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/// Look-ups in tables of words. A table's rows each begin with their word, and a NULL word ends it. A NULL
/// table is empty.

/// A table with nothing but the words.
typedef const char *const *QdWordList;

#define QD_WORD_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    const void *rows;
    size_t row_size;
} QdWordTable;

#define QD_TABLE(rows) ((QdWordTable){(rows), sizeof(rows)[0]})
#define QD_TABLE_OF(...) ((QdWordTable){QD_WORD_LIST(__VA_ARGS__), sizeof(const char *)})

/// The index of a word's row, or -1.
int32_t qd_words_find(QdWordTable table, const char *word);

/// Appends the words to `names`.
void qd_words_list(QdWordTable table, GPtrArray *names);
