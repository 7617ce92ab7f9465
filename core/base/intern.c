#include "base/intern.h"

#include <glib.h>

enum {
    BLOCK_SIZE = 8192
};

const char *qd_intern(const char *text)
{
    static GMutex lock;
    static GStringChunk *texts;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (texts == NULL)
        texts = g_string_chunk_new(BLOCK_SIZE);
    return text != NULL ? g_string_chunk_insert_const(texts, text) : NULL;
}
