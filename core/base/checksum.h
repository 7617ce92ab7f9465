#pragma once

#include "base/hash.h"

#include <stddef.h>

/// Ways to add many fields to a hash. Like qd_hash_add(), they give the same result on every machine.

static inline uint64_t qd_hash_fields(uint64_t hash, const int64_t *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = qd_hash_add(hash, fields[i]);
    return hash;
}

/// Adds each argument in turn.
#define QD_HASH(hash, ...)                                                                                   \
    qd_hash_fields(hash, (const int64_t[]){__VA_ARGS__},                                                     \
                   sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

/// For an array of bytes, eight at a time. Not for structs, whose padding holds anything.
static inline uint64_t qd_hash_bytes(uint64_t hash, const uint8_t *bytes, size_t count)
{
    for (size_t first = 0; first < count; first += 8) {
        uint64_t word = 0;
        for (size_t i = first; i < first + 8 && i < count; i++)
            word = word << 8 | bytes[i];
        hash = qd_hash_add(hash, (int64_t)word);
    }
    return qd_hash_add(hash, (int64_t)count);
}
