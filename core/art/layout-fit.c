// Nothing is known of a sheet's colours, so each place is judged as a classification. A layout says which of
// its tiles are open at the top and which go on. Where it fits, the top strips of the open ones look alike,
// those of the others look alike, and the two kinds differ; and so for each side and corner. Tiles that join
// must also meet without a seam.

#include "art/layout-fit.h"

#include "level/sheets.h"

enum {
    LONGEST_SEARCH = 96, ///< In tiles.
    MAX_PLACES = 49,
    CHANNELS = 4,
    /// A tile is sampled this many times each way.
    SAMPLES = 16,
    /// A zone is two bands, the outer one first.
    ZONE_VALUES = 2 * CHANNELS,
    SEAM_PARTS = 4,
    SEAM_VALUES = SEAM_PARTS * CHANNELS,
};

/// A difference of colour, from 0 to 255, that hardly shows.
static const double FAINT = 3;
/// One that makes a plain seam.
static const double SEAM = 40;

typedef struct {
    float zones[QD_NEIGHBOURS][ZONE_VALUES]; ///< By QD_NEIGHBOUR_STEPS.
    float seams[QD_DIRECTIONS][SEAM_VALUES];
    float cover; ///< From 0 for a blank tile to 1 for an opaque one.
} Features;

typedef uint32_t Samples[SAMPLES][SAMPLES];

static void average(const Samples samples, QdRect area, float colour[CHANNELS])
{
    uint32_t sums[CHANNELS] = {0};
    QD_FOR_CELLS(at, area) {
        for (int i = 0; i < CHANNELS; i++)
            sums[i] += samples[at.y][at.x] >> 8 * i & 0xff;
    }
    for (int i = 0; i < CHANNELS; i++)
        colour[i] = (float)sums[i] / (float)qd_rect_area(area);
}

// Along one axis: `length` samples from `depth` inside the side that `step` points to, or else the middle
// half.
static QdPoint span_of(int32_t step, int32_t depth, int32_t length)
{
    if (step == 0)
        return (QdPoint){SAMPLES / 4, SAMPLES / 2};
    return (QdPoint){step < 0 ? depth : SAMPLES - depth - length, length};
}

static Features features_of(const QdSheetImage *image, QdRect tile)
{
    Samples samples;
    const QdRect all = {0, 0, SAMPLES, SAMPLES};
    QD_FOR_CELLS(at, all) {
        const QdPoint pixel = {tile.x + (at.x * (tile.width - 1) + SAMPLES / 2) / (SAMPLES - 1),
                               tile.y + (at.y * (tile.height - 1) + SAMPLES / 2) / (SAMPLES - 1)};
        samples[at.y][at.x] = pixel.x < image->size.x && pixel.y < image->size.y
                                  ? image->pixels[(size_t)pixel.y * (size_t)image->stride + (size_t)pixel.x]
                                  : 0;
    }
    Features features;
    for (int i = 0; i < QD_NEIGHBOURS; i++) {
        for (int32_t band = 0; band < 2; band++) {
            const QdPoint x = span_of(QD_NEIGHBOUR_STEPS[i].x, 2 * band, 2 + band);
            const QdPoint y = span_of(QD_NEIGHBOUR_STEPS[i].y, 2 * band, 2 + band);
            average(samples, (QdRect){x.x, y.x, x.y, y.y}, &features.zones[i][(size_t)band * CHANNELS]);
        }
    }
    const int32_t length = SAMPLES / SEAM_PARTS;
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        const int32_t edge = side == QD_NORTH || side == QD_WEST ? 0 : SAMPLES - 1;
        for (int32_t part = 0; part < SEAM_PARTS; part++)
            average(samples,
                    qd_direction_same_axis((QdDirection)side, QD_NORTH)
                        ? (QdRect){part * length, edge, length, 1}
                        : (QdRect){edge, part * length, 1, length},
                    &features.seams[side][(size_t)part * CHANNELS]);
    }
    float whole[CHANNELS];
    average(samples, all, whole);
    features.cover = whole[CHANNELS - 1] / 255;
    return features;
}

static double distance(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += ABS(a[i] - b[i]);
    return (double)sum / count;
}

// A layout's places, row by row, and the tiles that lie under them now.
typedef struct {
    const QdLayout *layout;
    int count;
    QdLayoutPlace places[MAX_PLACES];
    const Features *tiles[MAX_PLACES];
} Trial;

static bool is_telling(const Trial *trial, int index, int zone)
{
    const QdLayoutPlace *place = &trial->places[index];
    return place->is_used && place->slope == NULL &&
           (trial->layout->matching == QD_MATCH_CORNERS ||
            (qd_joins_that_matter(trial->layout->matching, place->joins) >> zone & 1) != 0);
}

// From 0 to 1: how clearly one zone tells the tiles that are open there from those that go on.
static double separation(const Trial *trial, int zone)
{
    float means[2][ZONE_VALUES] = {{0}};
    int counts[2] = {0};
    int members[MAX_PLACES];
    int n_members = 0;
    for (int i = 0; i < trial->count; i++) {
        if (!is_telling(trial, i, zone))
            continue;
        const int kind = trial->places[i].joins >> zone & 1;
        members[n_members++] = i;
        counts[kind]++;
        for (int j = 0; j < ZONE_VALUES; j++)
            means[kind][j] += (trial->tiles[i]->zones[zone][j] - means[kind][j]) / (float)counts[kind];
    }
    double spread = 0;
    double worst = 0;
    for (int i = 0; i < n_members; i++) {
        const double off = distance(trial->tiles[members[i]]->zones[zone],
                                    means[trial->places[members[i]].joins >> zone & 1], ZONE_VALUES);
        spread += off / n_members;
        worst = MAX(worst, off);
    }
    const double gap = distance(means[0], means[1], ZONE_VALUES);
    return gap / (gap + spread + worst + FAINT);
}

static bool goes_on(const Trial *trial, int index, QdDirection side)
{
    const QdLayoutPlace *place = &trial->places[index];
    return place->is_used && (trial->layout->matching == QD_MATCH_CORNERS || (place->joins >> side & 1) != 0);
}

// From 0 to 1: how well the tiles that the layout shows side by side meet.
static double smoothness(const Trial *trial)
{
    const int width = trial->layout->size.x;
    double sum = 0;
    int count = 0;
    for (int i = 0; i < trial->count; i++) {
        for (QdDirection side = QD_EAST; side <= QD_SOUTH; side++) {
            const int next = i + (side == QD_EAST ? 1 : width);
            const QdDirection back = qd_direction_opposite(side);
            if (next >= trial->count || (side == QD_EAST && next % width == 0) || !goes_on(trial, i, side) ||
                !goes_on(trial, next, back))
                continue;
            sum += distance(trial->tiles[i]->seams[side], trial->tiles[next]->seams[back], SEAM_VALUES);
            count++;
        }
    }
    return SEAM / (SEAM + sum / MAX(count, 1));
}

// From 0 to 1: whether the tiles are filled where they go on, and a slope is empty over its low end.
static double solidity(const Trial *trial)
{
    double least = 1;
    for (int i = 0; i < trial->count; i++) {
        const QdLayoutPlace *place = &trial->places[i];
        const Features *tile = trial->tiles[i];
        if (!place->is_used)
            continue;
        if (tile->cover == 0)
            return 0;
        for (int zone = 0; zone < QD_NEIGHBOURS; zone++) {
            if ((place->joins >> zone & 1) != 0 && is_telling(trial, i, zone))
                least = MIN(least, 0.5 + tile->zones[zone][ZONE_VALUES - 1] / 510.0);
        }
        if (place->slope != NULL) {
            const int low = QD_DIRECTIONS + (place->slope->left < place->slope->right ? QD_WEST : QD_NORTH);
            least = MIN(least, 1 - tile->zones[low][CHANNELS - 1] / 510.0);
        }
    }
    return least;
}

// It may give up, with 0, on a place that cannot beat `best`.
static double score_of(const Trial *trial, double best)
{
    const QdMatching matching = trial->layout->matching;
    const int first = matching == QD_MATCH_CORNERS ? QD_DIRECTIONS : 0;
    const int end = matching == QD_MATCH_SIDES ? QD_DIRECTIONS : QD_NEIGHBOURS;
    int used = 0;
    for (int i = 0; i < trial->count; i++)
        used += trial->places[i].is_used;
    // Few tiles may fit by luck, and a larger layout holds the smaller ones.
    const double weight = solidity(trial) * MAX(used - 2, 0) / (used + 3.0);
    double sum = 0;
    double least = 1;
    for (int zone = first; zone < end; zone++) {
        if (weight * (1 + least) / 2 <= best)
            return 0;
        const double clearness = separation(trial, zone);
        sum += clearness;
        least = MIN(least, clearness);
    }
    return weight * (sum / (end - first) + least) / 2 * smoothness(trial);
}

static void search(const Features *features, QdRect tiles, QdPlacement placement, QdLayoutFit *best)
{
    const QdRect places = {0, 0, placement.layout->size.x, placement.layout->size.y};
    Trial trial = {placement.layout, (int)qd_rect_area(places)};
    g_assert(trial.count <= MAX_PLACES);
    QD_FOR_CELLS(place, places)
        trial.places[qd_rect_index(places, place)] = qd_layout_place(placement.layout, place);
    const QdRect frame = qd_placement_frame(&placement);
    const QdRect corners = {0, 0, tiles.width - frame.width + 1, tiles.height - frame.height + 1};
    QD_FOR_CELLS(corner, corners) {
        placement.corner = corner;
        QD_FOR_CELLS(place, places)
            trial.tiles[qd_rect_index(places, place)] =
                &features[qd_rect_index(tiles, qd_placement_cell(&placement, place))];
        const double score = score_of(&trial, best->score);
        if (score > best->score)
            *best = (QdLayoutFit){placement, score};
    }
}

void qd_layouts_fit(const QdSheet *sheet, const QdSheetImage *image, QdLayoutFit fits[QD_LAYOUTS])
{
    const QdPoint size = qd_sheet_measure(sheet);
    const QdRect tiles = {0, 0, MIN(MIN(size.x, qd_sheet_columns(sheet)), LONGEST_SEARCH),
                          MIN(size.y, LONGEST_SEARCH)};
    const int32_t margin = (int32_t)qd_item_number(&sheet->item, &qd_prop_margin);
    const int32_t spacing = (int32_t)qd_item_number(&sheet->item, &qd_prop_spacing);
    const int32_t width = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_width);
    const int32_t height = (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_height);
    g_autofree Features *features = g_new0(Features, MAX(qd_rect_area(tiles), 1));
    QD_FOR_CELLS(at, tiles)
        features[qd_rect_index(tiles, at)] =
            features_of(image, (QdRect){margin + at.x * (width + spacing), margin + at.y * (height + spacing),
                                        width, height});
    for (size_t i = 0; i < QD_LAYOUTS; i++) {
        fits[i] = (QdLayoutFit){{&qd_layouts[i]}, -1};
        search(features, tiles, (QdPlacement){&qd_layouts[i]}, &fits[i]);
        search(features, tiles, (QdPlacement){&qd_layouts[i], .has_gaps = true}, &fits[i]);
    }
}
