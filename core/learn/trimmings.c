// Tiles that lie side by side as they do on their sheet are one thing, such as a tree. A thing's setting is
// what was beside it every time that it was used. Things with one setting share a rule, whose chance is the
// share of such places in the example that have one of them, among those that the rules before it leave.

#include "learn/trimmings.h"

#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "level/sheets.h"

#include <string.h>

enum {
    /// With its foot in the middle, a thing fits a pattern.
    LARGEST_THING = QD_PATTERN_REACH + 1
};

typedef struct {
    gunichar ground;                ///< The block that it lies on.
    gunichar beside[QD_DIRECTIONS]; ///< 0 where that does not matter.
    QdPoint size;
} Setting;

typedef struct {
    Setting setting;
    QdRuleOutput output; ///< Its weight is how often it was used.
} Thing;

typedef struct {
    QdExample *example;
    QdMask left; ///< The tiles that are not yet of a thing.
    GArray *things;
    const GArray *covered;
    GArray *places; ///< QdPoint: the example's cells, but for those of things that have their rule.
} Survey;

static bool continues(const Survey *survey, QdPoint corner, QdPoint offset)
{
    const QdExample *example = survey->example;
    const QdPoint cell = qd_point_add(corner, offset);
    QdTile tile = qd_tile_unpack(qd_example_tile(example, corner));
    const QdSheet *sheet = qd_level_sheet(example->level, tile.sheet);
    if (sheet == NULL || tile.turn != QD_UNTURNED || !qd_mask_has(&survey->left, cell) ||
        qd_example_symbol(example, cell) != qd_example_symbol(example, corner))
        return false;
    tile.number += (uint32_t)(offset.y * qd_sheet_columns(sheet) + offset.x);
    return qd_example_tile(example, cell) == qd_tile_pack(tile);
}

// The tallest rectangle from its top left tile. A single row is more likely to be variants that lie side by
// side on the sheet too.
static QdPoint measure_thing(const Survey *survey, QdPoint corner)
{
    QdPoint size = {1, 1};
    while (size.y < LARGEST_THING && continues(survey, corner, (QdPoint){0, size.y}))
        size.y++;
    for (bool grows = size.y > 1; grows && size.x < LARGEST_THING; size.x += grows) {
        for (int32_t y = 0; y < size.y; y++)
            grows = grows && continues(survey, corner, (QdPoint){size.x, y});
    }
    return size;
}

// The cell beyond a side of a thing whose bottom left cell is at the origin.
static QdPoint beyond(QdPoint size, int side)
{
    const QdPoint places[QD_DIRECTIONS] = {{0, -size.y}, {size.x, 0}, {0, 1}, {-1, 0}};
    return places[side];
}

static void note_thing(Survey *survey, QdPoint corner)
{
    const QdExample *example = survey->example;
    const QdPoint size = measure_thing(survey, corner);
    const QdPoint foot = {corner.x, corner.y + size.y - 1};
    Thing thing = {{qd_example_symbol(example, corner), .size = size}, {size, 1}};
    const QdRect places = {0, 0, size.x, size.y};
    QD_FOR_CELLS(place, places) {
        thing.output.tiles[place.y][place.x] = qd_example_tile(example, qd_point_add(corner, place));
        survey->left.cells[qd_rect_index(survey->left.bounds, qd_point_add(corner, place))] = false;
    }
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        const QdPoint offset = beyond(size, side);
        const gunichar symbol = qd_example_symbol(example, qd_point_add(foot, offset));
        if (symbol != thing.setting.ground && MAX(ABS(offset.x), ABS(offset.y)) <= QD_PATTERN_REACH)
            thing.setting.beside[side] = symbol;
    }
    for (guint i = 0; i < survey->things->len; i++) {
        Thing *known = &g_array_index(survey->things, Thing, i);
        if (known->setting.ground != thing.setting.ground ||
            memcmp(known->output.tiles, thing.output.tiles, sizeof thing.output.tiles) != 0)
            continue;
        for (int side = 0; side < QD_DIRECTIONS; side++)
            known->setting.beside[side] =
                known->setting.beside[side] == thing.setting.beside[side] ? thing.setting.beside[side] : 0;
        known->output.weight++;
        return;
    }
    if (survey->things->len < QD_MAX_RULES)
        g_array_append_val(survey->things, thing);
}

// The blocks that a setting asks for, row by row round its foot; 0 where it asks nothing.
static void spell(const Setting *setting, gunichar wanted[QD_LARGEST_PATTERN][QD_LARGEST_PATTERN])
{
    const QdRect cells = {0, 1 - setting->size.y, setting->size.x, setting->size.y};
    QD_FOR_CELLS(cell, cells) {
        wanted[cell.y + QD_PATTERN_REACH][cell.x + QD_PATTERN_REACH] = setting->ground;
        // All of it stands on the same.
        wanted[QD_PATTERN_REACH + 1][cell.x + QD_PATTERN_REACH] = setting->beside[QD_SOUTH];
    }
    for (int side = 0; side < QD_DIRECTIONS; side++) {
        const QdPoint offset = beyond(setting->size, side);
        if (setting->beside[side] != 0)
            wanted[offset.y + QD_PATTERN_REACH][offset.x + QD_PATTERN_REACH] = setting->beside[side];
    }
}

static QdPattern pattern_of(const Survey *survey, const Setting *setting, size_t *n_places)
{
    QdExample *example = survey->example;
    gunichar wanted[QD_LARGEST_PATTERN][QD_LARGEST_PATTERN] = {0};
    spell(setting, wanted);
    QdPattern pattern = {QD_LARGEST_PATTERN};
    const QdRect area = qd_pattern_area(&pattern);
    g_autoptr(GArray) places = g_array_copy(survey->places);
    pattern.side = 1;
    QD_FOR_CELLS(offset, area) {
        const gunichar symbol = wanted[offset.y + QD_PATTERN_REACH][offset.x + QD_PATTERN_REACH];
        if (symbol == 0)
            continue;
        qd_pattern_set(&pattern, offset,
                       symbol == QD_EMPTY ? QD_ANYTHING : qd_example_key(example, &symbol, 1),
                       symbol == QD_EMPTY);
        pattern.side = MAX(pattern.side, 2 * MAX(ABS(offset.x), ABS(offset.y)) + 1);
        for (guint i = places->len; i-- > 0;) {
            if (qd_example_symbol(example, qd_point_add(g_array_index(places, QdPoint, i), offset)) != symbol)
                g_array_remove_index_fast(places, i);
        }
    }
    *n_places = places->len;
    return pattern;
}

// Ground goes on under whatever has no tiles of its own, since that may not fill its cell.
static QdPattern pattern_of_ground(const Survey *survey)
{
    QdPattern pattern = {1};
    if (survey->covered->len > 0)
        qd_pattern_set(
            &pattern, (QdPoint){0, 0},
            qd_example_key(survey->example, (const gunichar *)survey->covered->data, survey->covered->len),
            true);
    return pattern;
}

static void take_places(Survey *survey, const GArray *outputs, gunichar ground)
{
    g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < outputs->len; i++) {
        const QdRuleOutput *output = &g_array_index(outputs, QdRuleOutput, i);
        const QdRect cells = {0, 0, output->size.x, output->size.y};
        QD_FOR_CELLS(cell, cells)
            g_hash_table_add(tiles, GUINT_TO_POINTER(output->tiles[cell.y][cell.x]));
    }
    for (guint i = survey->places->len; i-- > 0;) {
        const QdPoint cell = g_array_index(survey->places, QdPoint, i);
        if (qd_example_symbol(survey->example, cell) == ground &&
            g_hash_table_contains(tiles, GUINT_TO_POINTER(qd_example_tile(survey->example, cell))))
            g_array_remove_index_fast(survey->places, i);
    }
}

static int32_t demands_of(const Setting *setting)
{
    int32_t count = setting->size.x * setting->size.y;
    for (int side = 0; side < QD_DIRECTIONS; side++)
        count += setting->beside[side] != 0;
    return count;
}

// The most particular first, so open ground last, and those of one setting together.
static int compare_things(const void *a, const void *b)
{
    const Setting *ours = &((const Thing *)a)->setting;
    const Setting *theirs = &((const Thing *)b)->setting;
    if (demands_of(ours) != demands_of(theirs))
        return demands_of(theirs) - demands_of(ours);
    const int openness = (ours->ground == QD_EMPTY) - (theirs->ground == QD_EMPTY);
    return openness != 0 ? openness : memcmp(ours, theirs, sizeof *ours);
}

static void add_rule(Survey *survey, QdItem *group, const Thing *things, guint count)
{
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
    int64_t uses = 0;
    for (guint i = 0; i < MIN(count, QD_MAX_OUTPUTS); i++) {
        QdRuleOutput output = things[i].output;
        uses += output.weight;
        output.weight = MIN(output.weight, QD_MAX_WEIGHT);
        g_array_append_val(outputs, output);
    }
    const QdPoint size = things->setting.size;
    size_t n_places = 0;
    QdPattern pattern = pattern_of(survey, &things->setting, &n_places);
    // A wide thing keeps to every so many columns, so that two never overlap.
    const int64_t percent = CLAMP(100 * uses * size.x / (int64_t)MAX(n_places, 1), 1, 100);
    if (percent == 100 && demands_of(&things->setting) == 1 && things->setting.ground == QD_EMPTY &&
        survey->example->is_behind)
        pattern = pattern_of_ground(survey);
    QdItem *rule = qd_example_add_rule(survey->example, group, &pattern, outputs, NULL);
    take_places(survey, outputs, things->setting.ground);
    if (percent < 100)
        qd_item_set_number(rule, &qd_prop_chance, percent * QD_FIXED_ONE);
    if (size.x > 1)
        qd_item_set_number(rule, &qd_prop_every[0], size.x);
    if (size.y > 1)
        qd_item_set_number(rule, &qd_prop_pivot[1], 100);
}

void qd_learn_trimmings(QdExample *example, const GArray *covered)
{
    g_autoptr(GArray) things = g_array_new(FALSE, FALSE, sizeof(Thing));
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(QdPoint));
    Survey survey = {example, qd_mask_copy(&example->cells), things, covered, places};
    const QdRect area = example->cells.bounds;
    QD_FOR_CELLS(cell, area) {
        survey.left.cells[qd_rect_index(area, cell)] =
            qd_example_tile(example, cell) != QD_NO_TILE &&
            !qd_symbols_have(covered, qd_example_symbol(example, cell));
        if (qd_mask_has(&example->cells, cell))
            g_array_append_val(places, cell);
    }
    QD_FOR_CELLS(cell, area) {
        if (qd_mask_has(&survey.left, cell))
            note_thing(&survey, cell);
    }
    qd_mask_clear(&survey.left);
    g_array_sort(things, compare_things);
    // Translators: a group of rules, for what lies on or beside blocks, such as grass or pebbles.
    QdItem *group = things->len > 0 ? qd_example_add_group(example, _("Trimmings")) : NULL;
    const Thing *all = (const Thing *)things->data;
    for (guint first = 0, end = 1; first < things->len; first = end++) {
        while (end < things->len && compare_things(&all[first], &all[end]) == 0)
            end++;
        add_rule(&survey, group, &all[first], end - first);
    }
}
