// The noise is value noise: random heights on a lattice, blended with a smoothstep. It is in integers, so
// that every machine draws the same level.

#include "art/noise.h"

#include "base/hash.h"

enum {
    UNIT = 1 << 12
};

// An arithmetic shift, which C leaves to the compiler.
static uint32_t shift_signed(uint32_t bits, int count)
{
    return bits >> count | (bits >> 31 != 0 ? ~(UINT32_MAX >> count) : 0);
}

int32_t qd_cell_random(int64_t seed, QdPoint cell, int32_t range)
{
    uint32_t bits = (uint32_t)(seed + INT64_C(374761393) * cell.x + INT64_C(668265263) * cell.y);
    bits ^= shift_signed(bits, 13);
    // LDtk runs on JavaScript, whose product loses its lowest bits to a double.
    bits = (uint32_t)(int64_t)(double)(bits * INT64_C(1274126177));
    return (int32_t)((bits ^ shift_signed(bits, 16)) % (uint32_t)range);
}

static int64_t height_at(int64_t seed, int64_t x, int64_t y)
{
    return (int64_t)(qd_hash_mix((uint64_t)seed << 32 ^ (uint64_t)(x + 1) << 16 ^ (uint64_t)y * 0x9e3779b1) %
                     (2 * (uint64_t)UNIT)) -
           UNIT;
}

static int64_t blend(int64_t from, int64_t to, int64_t part)
{
    const int64_t eased = part * part / UNIT * (3 * (int64_t)UNIT - 2 * part) / UNIT;
    return from + (to - from) * eased / UNIT;
}

bool qd_cell_noise(int64_t seed, QdPoint cell, QdFixed size, int32_t octaves)
{
    const int64_t step = QD_FIXED_ONE * UNIT / size;
    int64_t sum = 0;
    for (int32_t octave = 0; octave < octaves; octave++) {
        const int64_t x = cell.x * step << octave;
        const int64_t y = cell.y * step << octave;
        int64_t rows[2];
        for (int row = 0; row < 2; row++)
            rows[row] = blend(height_at(seed + octave, x / UNIT, y / UNIT + row),
                              height_at(seed + octave, x / UNIT + 1, y / UNIT + row), x % UNIT);
        sum += blend(rows[0], rows[1], y % UNIT) / (INT64_C(1) << octave);
    }
    return sum >= 0;
}
