#pragma once

#include <glib.h>
#include <stdint.h>

/// Four-byte numbers as PNG files have them.

static inline uint32_t qd_big_endian_read(const uint8_t *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static inline void qd_big_endian_append(GByteArray *out, uint32_t number)
{
    const uint32_t swapped = GUINT32_TO_BE(number);
    g_byte_array_append(out, (const uint8_t *)&swapped, sizeof swapped);
}
