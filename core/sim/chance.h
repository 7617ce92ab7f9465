#pragma once

#include <stdint.h>

typedef struct {
    double low, high;
} QdInterval;

/// Where the true share lies, nineteen times in twenty (Wilson's interval).
QdInterval qd_share_interval(int32_t hits, int32_t tries);

/// The chance of a count at least this far out on its side, if each try hits with the chance `fair`.
double qd_chance_of_tail(int32_t hits, int32_t tries, double fair);
