#include "base/trig.h"

#include <math.h>

enum {
    BITS = 30
};
#define ONE (INT64_C(1) << BITS)
#define HALF_PI INT64_C(1686629713)
#define QUARTER QD_FIXED(90)

// Taylor's series, for 0 to 90 degrees.
static int64_t sine(QdFixed degrees)
{
    if (degrees == QUARTER)
        return ONE;
    const int64_t x = HALF_PI * degrees / QUARTER;
    const int64_t square = x * x >> BITS;
    int64_t sum = ONE;
    for (int64_t n = 14; n > 0; n -= 2)
        sum = ONE - (square * sum >> BITS) / (n * (n + 1));
    return x * sum >> BITS;
}

// Rounds alike on both sides of zero, or mirrored angles would not give mirrored vectors.
static int64_t shrink(int64_t product)
{
    return (product + (product < 0 ? -ONE / 2 : ONE / 2)) / ONE;
}

QdLongPoint qd_rotate(QdLongPoint vector, QdFixed degrees)
{
    degrees = (degrees % QD_FULL_TURN + QD_FULL_TURN) % QD_FULL_TURN;
    for (; degrees >= QUARTER; degrees -= QUARTER)
        vector = (QdLongPoint){-vector.y, vector.x};
    const int64_t sin = sine(degrees);
    const int64_t cos = sine(QUARTER - degrees);
    return (QdLongPoint){shrink(vector.x * cos - vector.y * sin), shrink(vector.x * sin + vector.y * cos)};
}

QdFixed qd_angle_of(QdLongPoint vector)
{
    QdFixed quarters = 0;
    for (; quarters < QD_FULL_TURN && (vector.x <= 0 || vector.y < 0); quarters += QUARTER)
        vector = (QdLongPoint){vector.y, -vector.x};
    if (quarters == QD_FULL_TURN)
        return 0;
    QdFixed min = 0;
    for (QdFixed max = QUARTER; max - min > 1;) {
        const QdFixed middle = (min + max) / 2;
        *(sine(middle) * vector.x <= sine(QUARTER - middle) * vector.y ? &min : &max) = middle;
    }
    return quarters + min;
}

int64_t qd_length(int64_t x, int64_t y)
{
    // The floating root is only a first guess, which is then made exact.
    const int64_t square = x * x + y * y;
    int64_t root = (int64_t)sqrt((double)square);
    root -= root * root > square;
    return root + ((root + 1) * (root + 1) <= square);
}
