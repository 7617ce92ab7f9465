#pragma once

#include <stdint.h>

/// Scrambles a number so that every bit of it affects every bit of the result (the SplitMix64 finaliser).
static inline uint64_t qd_hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/// Adds a field to a hash. States are hashed by field, never as memory, so padding and byte order play no
/// part.
static inline uint64_t qd_hash_add(uint64_t hash, int64_t field)
{
    return qd_hash_mix(hash + UINT64_C(0x9e3779b97f4a7c15) + qd_hash_mix((uint64_t)field));
}
