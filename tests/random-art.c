#include "random-art.h"

#include "art/noise.h"
#include "base/hash.h"
#include "edit/structure.h"
#include "images/image.h"
#include "level/art-properties.h"
#include "level/children.h"
#include "level/pattern.h"
#include "level/picture-files.h"
#include "level/schema-list.h"
#include "level/sheets.h"
#include "level/tile-lists.h"

void add_random_sheet(QdLevel *level)
{
    const QdRect area =
        qd_rect_scale((QdRect){0, 0, RANDOM_SHEET_COLUMNS, RANDOM_SHEET_COLUMNS}, RANDOM_SHEET_TILE);
    g_autoptr(cairo_surface_t) image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(image);
    QD_FOR_CELLS(at, area) {
        const uint64_t colour = qd_hash_add((uint64_t)at.x / 4, at.y / 4);
        const bool is_hole = at.x / RANDOM_SHEET_TILE % 2 == 1 && colour >> 63 != 0;
        *pixels++ = is_hole ? 0 : 0xff000000 | (uint32_t)colour;
    }
    cairo_surface_mark_dirty(image);
    QdSheet *sheet = qd_level_append(level, qd_item_new(QD_SHEETS));
    qd_item_set_number(&sheet->item, &qd_prop_sheet_number, 1);
    qd_item_set_text(&sheet->item, &qd_prop_file, "sheet.png");
    qd_item_set_number(&sheet->item, &qd_prop_tile_width, RANDOM_SHEET_TILE);
    qd_item_set_number(&sheet->item, &qd_prop_tile_height, RANDOM_SHEET_TILE);
    qd_picture_set_file(sheet, qd_image_to_png(image), NULL);
    qd_level_record_columns(level, NULL);
}

static bool one_in(QdRandom *random, int32_t count)
{
    return qd_random_below(random, count) == 0;
}

static void set_random_pattern(QdRandom *random, QdItem *rule)
{
    static const char *const KEYS[] = {"W", "W", "X", QD_ANYTHING};
    static const char *const OUTSIDES[] = {"", "W", QD_OUTSIDE_EMPTY, QD_OUTSIDE_NEAREST};
    QdPattern pattern = {one_in(random, 4) ? 1 + 2 * qd_random_below(random, 5) : 3};
    const QdRect area = qd_pattern_area(&pattern);
    // As in real rules, each looks for an edge.
    qd_pattern_set(&pattern, (QdPoint){0, 0}, "W", one_in(random, 3));
    for (int i = 0; i < 4; i++) {
        const int32_t x = area.x + qd_random_below(random, area.width);
        const QdPoint offset = {x, area.y + qd_random_below(random, area.height)};
        qd_pattern_set(&pattern, offset, KEYS[qd_random_below(random, G_N_ELEMENTS(KEYS))], i % 2 == 0);
    }
    g_autofree char *text = qd_pattern_format(&pattern);
    qd_item_set_text(rule, &qd_prop_pattern, text);
    qd_item_set_text(rule, &qd_prop_outside, OUTSIDES[qd_random_below(random, G_N_ELEMENTS(OUTSIDES))]);
}

static QdItem *random_rule(QdRandom *random)
{
    static const struct {
        const QdProperty *property;
        int32_t low, high;
    } OPTIONS[] = {
        {&qd_prop_stop, 0, 0},        {&qd_prop_stop, 0, 0},          {&qd_prop_mirror[0], 1, 1},
        {&qd_prop_mirror[1], 1, 1},   {&qd_prop_turns, 1, 1},         {&qd_prop_part, 1, QD_EACH_QUARTER},
        {&qd_prop_opacity, 50, 50},   {&qd_prop_pivot[0], 50, 50},    {&qd_prop_pivot[1], 100, 100},
        {&qd_prop_shift[0], -20, 20}, {&qd_prop_min_shift[1], -9, 0}, {&qd_prop_chance, 0, 1000000},
        {&qd_prop_every[0], 2, 3},    {&qd_prop_checker, 1, 2},       {&qd_prop_noise, 20000, 90000}};
    QdItem *rule = qd_item_new(QD_RULES);
    set_random_pattern(random, rule);
    const int32_t tile = qd_random_below(random, 50);
    g_autofree char *tiles = one_in(random, 8) ? g_strdup_printf("1:%d+1:%d/1:%d+.", tile, tile + 1, tile + 8)
                                               : g_strdup_printf("1:%d 1:%d*2", tile, tile + 2);
    qd_item_set_text(rule, &qd_prop_outputs, tiles);
    for (size_t i = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
        if (one_in(random, 6))
            qd_item_set_number(rule, OPTIONS[i].property,
                               OPTIONS[i].low +
                                   qd_random_below(random, OPTIONS[i].high - OPTIONS[i].low + 1));
    }
    return rule;
}

static void add_key(QdItem *ruleset, const char *symbol, const char *blocks)
{
    QdItem *key = qd_item_add_child(ruleset, qd_item_new(QD_RULE_KEYS));
    qd_item_set_text(key, &qd_prop_symbol, symbol);
    qd_item_set_text(key, &qd_prop_blocks, blocks);
}

QdLevel *random_auto_level(QdRandom *random, const char *game, QdPoint size, int32_t n_rules)
{
    QdLevel *level = qd_level_new(qd_schema_find(game, NULL), size.x, size.y);
    const QdRect bounds = qd_level_bounds(level);
    const int32_t seed = qd_random_below(random, 1000000);
    QD_FOR_CELLS(cell, bounds) {
        if (qd_cell_noise(seed, cell, QD_FIXED(4), 2))
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell,
                        one_in(random, 8) ? QD_CRUMBLING : QD_WALL);
    }
    add_random_sheet(level);
    QdItem *ruleset = qd_level_append(level, qd_item_new(QD_RULESETS));
    qd_item_set_text(ruleset, &qd_prop_name, "random");
    qd_item_set_text(ruleset, &qd_prop_covers, "wall");
    add_key(ruleset, "W", "wall");
    add_key(ruleset, "X", "crumbling, wall");
    QdItem *group = qd_item_add_child(ruleset, qd_item_new(QD_GROUPS));
    for (int32_t i = 1; i < n_rules; i++)
        qd_item_add_child(group, random_rule(random));
    QdItem *fill = qd_item_add_child(group, qd_item_new(QD_RULES));
    qd_item_set_text(fill, &qd_prop_pattern, "W");
    qd_item_set_text(fill, &qd_prop_outputs, "1:0 1:2");
    QdItem *layer = &qd_layers_add(level, "Auto", QD_BEHIND)->item;
    qd_item_set_text(layer, &qd_prop_rules, "random");
    qd_item_set_number(layer, &qd_prop_seed, seed);
    return level;
}
