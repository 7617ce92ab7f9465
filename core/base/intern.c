#include "base/intern.h"

#include <glib.h>

enum {
    BLOCK_SIZE = 8192
};

const char *qd_intern(const char *text)
{
    static GMutex lock;
    static GStringChunk *texts;
    g_mutex_lock(&lock);
    if (texts == NULL)
        texts = g_string_chunk_new(BLOCK_SIZE);
    const char *copy = text != NULL ? g_string_chunk_insert_const(texts, text) : NULL;
    g_mutex_unlock(&lock);
    return copy;
}
