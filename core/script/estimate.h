#pragma once

#include "script/program.h"

/// Reads bytecode without running it. Each value is known only to lie in a range, and both sides of a
/// condition that could go either way are followed.

typedef enum {
    QD_ANYONE,
    QD_ITSELF,
    QD_THE_OTHER,
} QdWhom;

typedef struct {
    int32_t low, high;
    QdWhom whom; ///< If it is used as an object.
} QdEstimate;

#define QD_UNKNOWN ((QdEstimate){-INT32_MAX, INT32_MAX})

static inline QdEstimate qd_exactly(int32_t value)
{
    return (QdEstimate){value, value};
}

static inline bool qd_may_hold(QdEstimate value)
{
    return value.low != 0 || value.high != 0;
}

static inline bool qd_must_hold(QdEstimate value)
{
    return value.low > 0 || value.high < 0;
}

/// An action or a `spawn` that may be reached.
typedef struct {
    const QdInstruction *instruction;
    QdWhom target;
    QdEstimate amount;
    bool is_certain;
} QdIntent;

typedef struct {
    const QdProgram *program;
    QdEstimate *variables;          ///< Assignments change them.
    uint64_t casts, possible_casts; ///< Those that `other` has, and that it may have.
    int32_t *steps;                 ///< The instructions that may still be read.
    void (*act)(const QdIntent *intent, void *data);
    void *data;
} QdReading;

/// Gives the value of an expression.
QdEstimate qd_estimate_code(const QdReading *reading, QdCode code);
