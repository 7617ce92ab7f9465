#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/// A number in ten-thousandths: what a designer types, sixteenths included, is held exactly.
typedef int64_t QdFixed;

#define QD_FIXED_ONE INT64_C(10000)
#define QD_FIXED(constant) ((QdFixed)((constant)*10000.0 + ((constant) < 0 ? -0.5 : 0.5)))

typedef struct {
    char text[32];
} QdFixedText;

/// What a number may be.
typedef struct {
    QdFixed min, max;
    bool is_whole;
} QdFixedRange;

/// Reads `3`, ` 3.0 `, `-1,5`, `.5` or `1.5E+02` in any locale. Further decimals round, and huge numbers
/// saturate. A point or a comma is always the decimal mark, so check what a person wrote with the next
/// function.
bool qd_fixed_parse(const char *text, QdFixed *value);

/// Fails, with both readings, for a number such as `1,000`, whose mark may as well separate thousands.
/// Whatever qd_fixed_format() writes for a value in the range passes. `name` may be NULL.
bool qd_fixed_check_unambiguous(const char *text, QdFixedRange range, const char *name, GError **error);

/// The shortest decimal form, with a point in every locale.
QdFixedText qd_fixed_format(QdFixed value);

/// `value` times a whole factor, to the nearest whole number: seconds to ticks, for example.
int64_t qd_fixed_scale(QdFixed value, int32_t factor);
