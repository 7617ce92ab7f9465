#include "sim/chance.h"

#include <glib.h>
#include <math.h>

QdInterval qd_share_interval(int32_t hits, int32_t tries)
{
    static const double Z = 1.959964;
    if (tries == 0)
        return (QdInterval){0, 1};
    const double share = (double)hits / tries;
    const double centre = share + Z * Z / (2.0 * tries);
    const double spread = Z * sqrt(share * (1 - share) / tries + Z * Z / (4.0 * tries * tries));
    const double scale = 1 + Z * Z / tries;
    return (QdInterval){MAX((centre - spread) / scale, 0), MIN((centre + spread) / scale, 1)};
}

// The binomial terms are worked out as logarithms, which do not underflow.
double qd_chance_of_tail(int32_t hits, int32_t tries, double fair)
{
    const gboolean is_high = hits > fair * tries;
    double term = tries * log1p(-fair);
    double sum = 0;
    for (int32_t count = 0; count <= tries; count++) {
        sum += (is_high ? count >= hits : count <= hits) ? exp(term) : 0;
        term += count < tries ? log((double)(tries - count) / (count + 1) * fair / (1 - fair)) : 0;
    }
    return MIN(sum, 1);
}
