#include "script/words.h"

#include <string.h>

static const char *word_at(QdWordTable table, size_t index)
{
    return table.rows != NULL ? *(const char *const *)((const char *)table.rows + index * table.row_size)
                              : NULL;
}

int32_t qd_words_find(QdWordTable table, const char *word)
{
    for (size_t i = 0; word_at(table, i) != NULL; i++) {
        if (strcmp(word_at(table, i), word) == 0)
            return (int32_t)i;
    }
    return -1;
}

void qd_words_list(QdWordTable table, GPtrArray *names)
{
    for (size_t i = 0; word_at(table, i) != NULL; i++)
        g_ptr_array_add(names, (char *)word_at(table, i));
}
