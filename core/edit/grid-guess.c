// Guesses a sheet's grid from its pixels.
//
// Inside a tile the art runs on from one line of pixels to the next, and between tiles it breaks off. So each
// seam between two columns, or two rows, gets a *break*: how unlike its sides are where either has any ink. A
// seam with no ink beside it cuts nothing, and counts as a full break.
//
// Every tile size, margin and spacing is then tried. A grid is possible only if the lines in its gutters are
// plain: of one colour, or copies of a neighbour, as in an extruded sheet. Its evidence is how far the breaks
// on its seams exceed the average, in standard deviations, over the square root of their number. That peaks
// at the true size: twice the size has half the seams, and half the size adds seams that are no breaks.
//
// The evidence is weighted by what sheets are usually like: square tiles of a customary size that fill the
// picture. When no grid stands out, those customs alone decide.

#include "edit/grid-guess.h"

#include <math.h>

enum {
    SMALLEST_TILE = 8,
    LARGEST_TILE = 256,
    WIDEST_GUTTER = 16,
    WIDEST_EXTRUSION = 4,
    GUTTERS_TO_A_STRAY = 6, ///< One gutter in so many may have a stray pixel.
    LARGEST_LONE_TILE = 64,
    LARGEST_PIXEL = 4,    ///< Of pixel art that has been enlarged.
    MOST_SAMPLES = 1024,  ///< Along a line.
    FULL_DIFFERENCE = 96, ///< Between two pixels, summed over their channels.
};

static const double LEAST_EVIDENCE = 2.5;
static const double ODD_SIZE = 0.75, OBLONG = 0.8, UNFILLED = 0.7, EXTRUDED = 0.9, TIE_BREAK = 0.01;

/// The likeliest first.
static const int32_t CUSTOMARY[] = {32, 16, 24, 48, 64, 8, 128, 12, 20, 40, 96, 256};

typedef struct {
    double excess;  ///< Of the break before it.
    bool is_flat;   ///< Of one colour.
    bool is_repeat; ///< Of the line before it.
} Line;

typedef struct {
    Line *lines;
    int32_t length;
} Axis;

static int32_t difference(uint32_t a, uint32_t b)
{
    int32_t sum = 0;
    for (int shift = 0; shift < 32; shift += 8)
        sum += ABS((int32_t)(a >> shift & 0xff) - (int32_t)(b >> shift & 0xff));
    return MIN(sum, FULL_DIFFERENCE);
}

// A sheet with no transparency may stand on a colour, which then runs along two of its edges.
static uint32_t find_background(const uint32_t *pixels, QdPoint size)
{
    for (int32_t i = 0; i < MAX(size.x, size.y); i++) {
        if (pixels[MIN(i, size.x - 1)] != pixels[0] ||
            pixels[(size_t)MIN(i, size.y - 1) * size.x] != pixels[0])
            return 0;
    }
    return pixels[0];
}

static Line measure_line(const uint32_t *line, const uint32_t *before, size_t step, int32_t count,
                         uint32_t background)
{
    Line measured = {.is_flat = true};
    int64_t sum = 0;
    int64_t inked = 0;
    for (int32_t i = 0; i < count; i += 1 + (count - 1) / MOST_SAMPLES) {
        const uint32_t pixel = line[(size_t)i * step];
        const uint32_t other = before[(size_t)i * step];
        measured.is_flat &= pixel == line[0];
        inked += pixel != background || other != background;
        sum += difference(pixel, other);
    }
    measured.is_repeat = sum == 0;
    measured.excess = inked > 0 ? (double)sum / (double)(inked * FULL_DIFFERENCE) : 1;
    return measured;
}

// Enlarged pixel art breaks only between its large pixels, and those seams alone are a fair average.
static int32_t find_pixel_size(const Axis *axis)
{
    int32_t size = LARGEST_PIXEL;
    for (int32_t i = 1; size > 1 && i < axis->length; i++) {
        if (i % size != 0 && !axis->lines[i].is_repeat) {
            size--;
            i = 0;
        }
    }
    return size;
}

static void standardise(Axis *axis)
{
    const int32_t step = find_pixel_size(axis);
    double sum = 0;
    double squares = 0;
    double count = 1e-9;
    for (int32_t i = step; i < axis->length; i += step) {
        sum += axis->lines[i].excess;
        squares += axis->lines[i].excess * axis->lines[i].excess;
        count++;
    }
    const double mean = sum / count;
    const double deviation = sqrt(MAX(squares / count - mean * mean, 1e-4));
    for (int32_t i = 0; i < axis->length; i++)
        axis->lines[i].excess = (axis->lines[i].excess - mean) / deviation;
}

static Axis measure_axis(const uint32_t *pixels, QdPoint size, bool has_rows, uint32_t background)
{
    Axis axis = {.length = has_rows ? size.y : size.x};
    axis.lines = g_new(Line, axis.length);
    const size_t across = has_rows ? (size_t)size.x : 1;
    for (int32_t i = 0; i < axis.length; i++)
        axis.lines[i] = measure_line(pixels + i * across, pixels + MAX(i - 1, 0) * across,
                                     has_rows ? 1 : (size_t)size.x, has_rows ? size.x : size.y, background);
    standardise(&axis);
    return axis;
}

static bool is_margin(const Axis *axis, int32_t width)
{
    for (int32_t i = 0; i < width; i++) {
        if (!axis->lines[i].is_flat && !axis->lines[i + 1].is_repeat)
            return false;
    }
    return true;
}

static bool is_flat(const Axis *axis, int32_t from, int32_t width)
{
    for (int32_t i = from; i < from + width; i++) {
        if (!axis->lines[i].is_flat)
            return false;
    }
    return true;
}

// Each half repeats the edge of the tile beside it.
static bool is_extruded(const Axis *axis, int32_t from, int32_t width)
{
    for (int32_t i = 0; i < width / 2; i++) {
        if (!axis->lines[from + i].is_repeat || !axis->lines[from + width - i].is_repeat)
            return false;
    }
    return width % 2 == 0 && width <= WIDEST_EXTRUSION;
}

static bool is_customary(int32_t tile)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CUSTOMARY); i++) {
        if (tile == CUSTOMARY[i])
            return true;
    }
    return false;
}

/// One tile size along one axis. An impossible one has no weight.
typedef struct {
    int32_t tile, seams;
    double excess, weight;
} Trial;

static Trial try_axis(const Axis *axis, int32_t tile, int32_t margin, int32_t spacing)
{
    Trial trial = {.tile = tile};
    if (margin + tile > axis->length || !is_margin(axis, margin))
        return trial;
    int32_t end = margin + tile;
    int32_t inked = 0;
    int32_t spoilt = 0;
    for (; end + spacing + tile <= axis->length; end += spacing + tile) {
        inked += !is_flat(axis, end, spacing);
        spoilt += !is_flat(axis, end, spacing) && !is_extruded(axis, end, spacing);
        // A gutter of one colour breaks at its edges, and an extruded one in its middle.
        const double edges = (axis->lines[end].excess + axis->lines[end + spacing].excess) / 2;
        trial.excess += MAX(edges, axis->lines[end + spacing / 2].excess);
        trial.seams++;
    }
    if (spoilt * GUTTERS_TO_A_STRAY > trial.seams)
        return trial;
    const int32_t left = axis->length - end;
    trial.weight =
        (is_customary(tile) ? 1 : ODD_SIZE) * (left == 0 || left == margin || left == spacing ? 1 : UNFILLED);
    // Art of flat colours looks extruded anywhere.
    trial.weight *= inked > spoilt ? EXTRUDED : 1;
    return trial;
}

static double evidence(Trial x, Trial y)
{
    return (x.excess + y.excess) / sqrt(MAX(x.seams + y.seams, 1)) * sqrt(x.weight * y.weight) *
           (x.tile == y.tile ? 1 : OBLONG);
}

typedef struct {
    QdSheetGrid grid;
    double evidence;
} Best;

static void consider(Best *best, Trial x, Trial y, int32_t margin, int32_t spacing)
{
    // Sprites that stop short of their tiles' edges look like gutters. At any other pitch, the gutters are
    // real, and as wide as they look.
    const double gutters = is_customary(x.tile + spacing) ? 1 - (margin + spacing > 0) * TIE_BREAK
                                                          : 1 + (spacing - (margin > spacing)) * TIE_BREAK;
    const double found = evidence(x, y) * gutters;
    if (found > best->evidence)
        *best = (Best){{{x.tile, y.tile}, margin, spacing}, found};
}

static void try_gutters(Best *best, const Axis axes[2], int32_t margin, int32_t spacing)
{
    Trial leaders[2] = {0};
    for (int32_t tile = SMALLEST_TILE; tile <= LARGEST_TILE; tile++) {
        Trial trials[2];
        for (size_t i = 0; i < 2; i++) {
            trials[i] = try_axis(&axes[i], tile, margin, spacing);
            if (evidence(trials[i], trials[i]) > evidence(leaders[i], leaders[i]))
                leaders[i] = trials[i];
        }
        consider(best, trials[0], trials[1], margin, spacing);
    }
    consider(best, leaders[0], leaders[1], margin, spacing);
}

static QdPoint customary_tile(QdPoint size)
{
    if (MAX(size.x, size.y) <= LARGEST_LONE_TILE && size.x == size.y)
        return size;
    for (size_t i = 0; i < G_N_ELEMENTS(CUSTOMARY); i++) {
        if (size.x % CUSTOMARY[i] == 0 && size.y % CUSTOMARY[i] == 0)
            return (QdPoint){CUSTOMARY[i], CUSTOMARY[i]};
    }
    const int32_t side = MIN(MIN(size.x, size.y), CUSTOMARY[0]);
    return (QdPoint){side, side};
}

QdSheetGrid qd_guess_grid(const uint32_t *pixels, QdPoint size)
{
    const uint32_t background = find_background(pixels, size);
    const Axis axes[] = {measure_axis(pixels, size, false, background),
                         measure_axis(pixels, size, true, background)};
    Best best = {{customary_tile(size)}, LEAST_EVIDENCE};
    for (int32_t margin = 0; margin <= WIDEST_GUTTER; margin++) {
        for (int32_t spacing = 0; spacing <= WIDEST_GUTTER; spacing++)
            try_gutters(&best, axes, margin, spacing);
    }
    g_free(axes[0].lines);
    g_free(axes[1].lines);
    return best.grid;
}
