// LDtk's samples store the tiles that its rules laid. The same rules must lay the same tiles here.

#include "art/auto-tiles.h"
#include "level/children.h"
#include "level/pattern.h"
#include "support.h"

#include <json-glib/json-glib.h>
#include <math.h>

enum {
    ANYTHING = 1000001,
    GROUP_STEP = 1000,
    FIRST_SYMBOL = 0x100,
};

#define NUMBER(object, name) ((int32_t)json_object_get_int_member_with_default(object, name, 0))
#define REAL(object, name) json_object_get_double_member(object, name)
#define FLAG(object, name) json_object_get_boolean_member(object, name)
#define LIST(object, name) json_object_get_array_member(object, name)
#define ELEMENT(list, index) ((int32_t)json_array_get_int_element(list, index))

static JsonObject *find(JsonArray *list, const char *member, int32_t value)
{
    for (guint i = 0; i < json_array_get_length(list); i++) {
        if (NUMBER(json_array_get_object_element(list, i), member) == value)
            return json_array_get_object_element(list, i);
    }
    return NULL;
}

/// One layer of one level.
typedef struct {
    JsonObject *level, *instance, *layer, *source, *tileset;
} Sample;

static uint32_t tile_of(int32_t number)
{
    return qd_tile_pack((QdTile){1, (uint32_t)number});
}

// A value of the grid is the block `vN`, and the key of the same name. A group is the key `v` and its entry.
static QdLevel *level_of(const Sample *sample, JsonArray *values)
{
    const int32_t width = NUMBER(sample->instance, "__cWid");
    g_autoptr(QdLevel) model = make_level("blast", ".", "");
    QdLevel *level = qd_level_new_like(model, width, NUMBER(sample->instance, "__cHei"));
    JsonArray *kinds = LIST(sample->source, "intGridValues");
    for (guint i = 0; i < json_array_get_length(kinds); i++) {
        const int32_t value = NUMBER(json_array_get_object_element(kinds, i), "value");
        g_autofree char *name = g_strdup_printf("v%d", value);
        QdBlock *block = qd_item_copy(&qd_level_block(level, QD_WALL)->item);
        block->symbol = (gunichar)(FIRST_SYMBOL + value);
        qd_item_set_text(&block->item, &qd_prop_name, name);
        qd_level_append(level, block);
    }
    for (int32_t i = 0; i < (int32_t)json_array_get_length(values); i++) {
        if (ELEMENT(values, (guint)i) != 0)
            qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), (QdPoint){i % width, i / width},
                        (uint32_t)(FIRST_SYMBOL + ELEMENT(values, (guint)i)));
    }
    return level;
}

static void add_to_key(QdItem *ruleset, int32_t entry, int32_t value)
{
    g_autofree char *symbol = g_strdup_printf("v%d", entry);
    QdItem *key = (QdItem *)qd_ruleset_key(ruleset, symbol);
    key = key != NULL ? key : qd_item_add_child(ruleset, qd_item_new(QD_RULE_KEYS));
    g_autofree char *blocks = g_strdup_printf("%s,v%d", qd_item_text(key, &qd_prop_blocks), value);
    qd_item_set_text(key, &qd_prop_symbol, symbol);
    qd_item_set_text(key, &qd_prop_blocks, blocks);
}

static void set_pattern(QdItem *rule, JsonObject *from)
{
    QdPattern pattern = {NUMBER(from, "size")};
    const QdRect area = qd_pattern_area(&pattern);
    QD_FOR_CELLS(offset, area) {
        const int32_t entry = ELEMENT(LIST(from, "pattern"), (guint)qd_rect_index(area, offset));
        g_autofree char *key =
            ABS(entry) == ANYTHING ? g_strdup(QD_ANYTHING) : g_strdup_printf("v%d", ABS(entry));
        qd_pattern_set(&pattern, offset, entry != 0 ? key : "", entry < 0);
    }
    g_autofree char *text = qd_pattern_format(&pattern);
    qd_item_set_text(rule, &qd_prop_pattern, text);
    g_autofree char *outside = g_strdup_printf("v%d", NUMBER(from, "outOfBoundsValue"));
    if (!json_object_get_null_member(from, "outOfBoundsValue"))
        qd_item_set_text(rule, &qd_prop_outside, outside);
}

static void set_tiles(QdItem *rule, JsonObject *from, JsonObject *tileset)
{
    const int32_t columns = NUMBER(tileset, "__cWid");
    const char *is_opaque = json_object_get_string_member(
        json_object_get_object_member(tileset, "cachedPixelData"), "opaqueTiles");
    g_autoptr(GArray) outputs = g_array_new(FALSE, FALSE, sizeof(QdRuleOutput));
    g_autoptr(GArray) opaque = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint n = 0; n < json_array_get_length(LIST(from, "tileRectsIds")); n++) {
        JsonArray *ids = json_array_get_array_element(LIST(from, "tileRectsIds"), n);
        QdRect box = {0};
        for (guint i = 0; i < json_array_get_length(ids); i++)
            box = qd_rect_union(box, (QdRect){ELEMENT(ids, i) % columns, ELEMENT(ids, i) / columns, 1, 1});
        QdRuleOutput output = {{box.width, box.height}, 1};
        for (guint i = 0; i < json_array_get_length(ids); i++) {
            const uint32_t tile = tile_of(ELEMENT(ids, i));
            output.tiles[ELEMENT(ids, i) / columns - box.y][ELEMENT(ids, i) % columns - box.x] = tile;
            if (is_opaque[ELEMENT(ids, i)] == '1')
                g_array_append_val(opaque, tile);
        }
        g_array_append_val(outputs, output);
    }
    g_autofree char *tiles = qd_outputs_format((const QdRuleOutput *)outputs->data, outputs->len);
    g_autofree char *opaque_tiles = qd_tile_list_format((const uint32_t *)opaque->data, opaque->len);
    qd_item_set_text(rule, &qd_prop_outputs, tiles);
    qd_item_set_text(rule, &qd_prop_opaque, opaque_tiles);
}

static QdItem *rule_of(JsonObject *from, JsonObject *tileset)
{
    static const struct {
        const char *name;
        const QdProperty *property;
    } NUMBERS[] = {{"uid", &qd_prop_seed},
                   {"xModulo", &qd_prop_every[0]},
                   {"yModulo", &qd_prop_every[1]},
                   {"xOffset", &qd_prop_first[0]},
                   {"yOffset", &qd_prop_first[1]},
                   {"tileXOffset", &qd_prop_shift[0]},
                   {"tileYOffset", &qd_prop_shift[1]},
                   {"tileRandomXMin", &qd_prop_min_shift[0]},
                   {"tileRandomYMin", &qd_prop_min_shift[1]},
                   {"tileRandomXMax", &qd_prop_max_shift[0]},
                   {"tileRandomYMax", &qd_prop_max_shift[1]}};
    QdItem *rule = qd_item_new(QD_RULES);
    for (size_t i = 0; i < G_N_ELEMENTS(NUMBERS); i++)
        qd_item_set_number(rule, NUMBERS[i].property, NUMBER(from, NUMBERS[i].name));
    qd_item_set_number(rule, &qd_prop_active, FLAG(from, "active"));
    qd_item_set_number(rule, &qd_prop_stop, FLAG(from, "breakOnMatch"));
    qd_item_set_number(rule, &qd_prop_mirror[0], FLAG(from, "flipX"));
    qd_item_set_number(rule, &qd_prop_mirror[1], FLAG(from, "flipY"));
    qd_item_set_number(rule, &qd_prop_opacity, lround(REAL(from, "alpha") * 100));
    qd_item_set_number(rule, &qd_prop_pivot[0], lround(REAL(from, "pivotX") * 100));
    qd_item_set_number(rule, &qd_prop_pivot[1], lround(REAL(from, "pivotY") * 100));
    // 0.28 times 100 is a little over 28, and so lets 28 through.
    qd_item_set_number(rule, &qd_prop_chance, (int64_t)ceil(REAL(from, "chance") * 100) * QD_FIXED_ONE);
    qd_item_set_number(rule, &qd_prop_noise, FLAG(from, "perlinActive") * QD_FIXED_ONE);
    const char *checker = json_object_get_string_member(from, "checker");
    if (strcmp(checker, "None") != 0)
        qd_item_set_number(rule, &qd_prop_checker,
                           strcmp(checker, "Horizontal") == 0 ? QD_CHECKER_ROWS : QD_CHECKER_COLUMNS);
    set_pattern(rule, from);
    set_tiles(rule, from, tileset);
    return rule;
}

static bool is_in_biome(const Sample *sample, JsonArray *wanted)
{
    JsonObject *field =
        find(LIST(sample->level, "fieldInstances"), "defUid", NUMBER(sample->layer, "biomeFieldUid"));
    g_autofree char *values =
        field != NULL ? json_to_string(json_object_get_member(field, "__value"), FALSE) : g_strdup("");
    bool is_in = json_array_get_length(wanted) == 0;
    for (guint i = 0; i < json_array_get_length(wanted); i++)
        is_in = is_in || strstr(values, json_array_get_string_element(wanted, i)) != NULL;
    return is_in;
}

// A group is named by its uid. Those that the level turns on, or whose biome it has, are added to `chosen`.
static QdItem *ruleset_of(const Sample *sample, GString *chosen)
{
    QdItem *ruleset = qd_item_new(QD_RULESETS);
    qd_item_set_number(ruleset, &qd_prop_grid, NUMBER(sample->layer, "gridSize"));
    JsonArray *values = LIST(sample->source, "intGridValues");
    for (guint i = 0; i < json_array_get_length(values); i++) {
        JsonObject *value = json_array_get_object_element(values, i);
        add_to_key(ruleset, NUMBER(value, "value"), NUMBER(value, "value"));
        add_to_key(ruleset, (NUMBER(value, "groupUid") + 1) * GROUP_STEP, NUMBER(value, "value"));
    }
    for (guint i = 0; i < json_array_get_length(LIST(sample->instance, "optionalRules")); i++)
        g_string_append_printf(chosen, "%d,", ELEMENT(LIST(sample->instance, "optionalRules"), i));
    for (guint n = 0; n < json_array_get_length(LIST(sample->layer, "autoRuleGroups")); n++) {
        JsonObject *from = json_array_get_object_element(LIST(sample->layer, "autoRuleGroups"), n);
        QdItem *group = qd_item_add_child(ruleset, qd_item_new(QD_GROUPS));
        g_autofree char *name = g_strdup_printf("%d", NUMBER(from, "uid"));
        qd_item_set_text(group, &qd_prop_name, name);
        qd_item_set_number(group, &qd_prop_use, FLAG(from, "active") ? QD_GROUP_CHOSEN : QD_GROUP_OFF);
        if (!FLAG(from, "isOptional") && is_in_biome(sample, LIST(from, "requiredBiomeValues")))
            g_string_append_printf(chosen, "%s,", name);
        for (guint i = 0; i < json_array_get_length(LIST(from, "rules")); i++)
            qd_item_add_child(
                group, rule_of(json_array_get_object_element(LIST(from, "rules"), i), sample->tileset));
    }
    return ruleset;
}

typedef struct {
    int32_t rule, cell, flips, y, x, tile, opacity;
} Tile;

typedef struct {
    GHashTable *fired;
    int32_t width;
} Firings;

static void *firing_of(int32_t rule, int32_t cell)
{
    return GSIZE_TO_POINTER((gsize)rule << 20 | (gsize)cell);
}

// LDtk's noise rests on another project's table, so where such a rule fired is taken from the file.
static bool has_fired(const QdRule *rule, QdPoint cell, void *data)
{
    const Firings *firings = data;
    return g_hash_table_contains(firings->fired, firing_of(rule->seed, cell.y * firings->width + cell.x));
}

static GArray *stored_tiles(const Sample *sample, GHashTable *fired)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(Tile));
    JsonArray *stored = LIST(sample->instance, "autoLayerTiles");
    for (guint i = 0; i < json_array_get_length(stored); i++) {
        JsonObject *from = json_array_get_object_element(stored, i);
        const Tile tile = {
            ELEMENT(LIST(from, "d"), 0),           ELEMENT(LIST(from, "d"), 1),  NUMBER(from, "f"),
            ELEMENT(LIST(from, "px"), 1),          ELEMENT(LIST(from, "px"), 0), NUMBER(from, "t"),
            (int32_t)lround(REAL(from, "a") * 100)};
        g_hash_table_add(fired, firing_of(tile.rule, tile.cell));
        g_array_append_val(tiles, tile);
    }
    return tiles;
}

static int compare_places(const void *a, const void *b)
{
    const Tile *ours = a;
    const Tile *theirs = b;
    return ours->y != theirs->y ? ours->y - theirs->y : ours->x - theirs->x;
}

// The tiles of one stamp lie side by side, and LDtk lists them in the order in which they were picked.
static void sort_within_stamps(GArray *tiles)
{
    Tile *all = (Tile *)tiles->data;
    for (guint first = 0, end = 1; first < tiles->len; first = end++) {
        while (end < tiles->len && all[end].rule == all[first].rule && all[end].cell == all[first].cell &&
               all[end].flips == all[first].flips)
            end++;
        qsort(all + first, end - first, sizeof *all, compare_places);
    }
}

// Returns how many tiles it has.
static guint check_layer(const Sample *sample, JsonArray *values, const char *file)
{
    g_autoptr(QdLevel) level = level_of(sample, values);
    const QdRect bounds = qd_level_bounds(level);
    g_autoptr(GString) chosen = g_string_new(NULL);
    g_autoptr(QdItem) item = ruleset_of(sample, chosen);
    const QdRuleset *ruleset = qd_ruleset_of(item);
    g_autoptr(GHashTable) fired = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) theirs = stored_tiles(sample, fired);
    g_autofree uint32_t *symbols = qd_level_flatten(level, bounds);
    g_autoptr(GArray) laid = qd_auto_tiles_lay(&(QdTilingJob){ruleset,
                                                              {level, bounds, bounds, symbols},
                                                              bounds,
                                                              NUMBER(sample->instance, "seed"),
                                                              chosen->str,
                                                              .noise = has_fired,
                                                              .data = &(Firings){fired, bounds.width}});
    g_autoptr(GArray) ours = g_array_new(FALSE, FALSE, sizeof(Tile));
    for (guint i = 0; i < laid->len; i++) {
        const QdLaidTile *from = &g_array_index(laid, QdLaidTile, i);
        const QdRule *rule = qd_ruleset_rule(ruleset, from->rule);
        const Tile tile = {rule->seed,
                           (int32_t)qd_rect_index(bounds, from->cell),
                           (int32_t)qd_tile_unpack(from->tile).turn,
                           from->cell.y * ruleset->grid + from->offset.y,
                           from->cell.x * ruleset->grid + from->offset.x,
                           (int32_t)qd_tile_unpack(from->tile).number,
                           rule->opacity};
        g_array_append_val(ours, tile);
    }
    sort_within_stamps(ours);
    sort_within_stamps(theirs);
    for (guint i = 0; i < MIN(ours->len, theirs->len); i++) {
        const Tile *a = &g_array_index(ours, Tile, i);
        const Tile *b = &g_array_index(theirs, Tile, i);
        if (memcmp(a, b, sizeof *a) != 0)
            fail_msg("%s, tile %u: rule %d laid %d on cell %d at %d,%d, but in LDtk rule %d laid %d on cell "
                     "%d at %d,%d",
                     file, i, a->rule, a->tile, a->cell, a->x, a->y, b->rule, b->tile, b->cell, b->x, b->y);
    }
    assert_int_equal(ours->len, theirs->len);
    return ours->len;
}

static guint check_level(JsonObject *definitions, JsonObject *level, const char *file)
{
    guint count = 0;
    // A project whose levels are in files of their own has no layers here, and no rules either.
    JsonArray *instances =
        json_object_get_null_member(level, "layerInstances") ? NULL : LIST(level, "layerInstances");
    for (guint i = 0; instances != NULL && i < json_array_get_length(instances); i++) {
        Sample sample = {level, json_array_get_object_element(instances, i)};
        sample.layer = find(LIST(definitions, "layers"), "uid", NUMBER(sample.instance, "layerDefUid"));
        if (json_array_get_length(LIST(sample.layer, "autoRuleGroups")) == 0)
            continue;
        const int32_t source =
            NUMBER(sample.layer, json_object_get_null_member(sample.layer, "autoSourceLayerDefUid")
                                     ? "uid"
                                     : "autoSourceLayerDefUid");
        sample.source = find(LIST(definitions, "layers"), "uid", source);
        sample.tileset =
            find(LIST(definitions, "tilesets"), "uid", NUMBER(sample.instance, "__tilesetDefUid"));
        count += check_layer(&sample, LIST(find(instances, "layerDefUid", source), "intGridCsv"), file);
    }
    return count;
}

TEST(every_tile_of_the_samples_is_laid_as_ldtk_lays_it)
{
    g_autofree char *folder = g_build_filename(g_getenv("QD_SOURCE"), "../shared/data/ldtk", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    if (files == NULL)
        skip();
    guint count = 0;
    for (const char *file = g_dir_read_name(files); file != NULL; file = g_dir_read_name(files)) {
        if (!g_str_has_suffix(file, ".ldtk"))
            continue;
        g_autofree char *path = g_build_filename(folder, file, NULL);
        g_autoptr(JsonParser) parser = json_parser_new();
        assert_true(json_parser_load_from_file(parser, path, NULL));
        JsonObject *project = json_node_get_object(json_parser_get_root(parser));
        for (guint i = 0; i < json_array_get_length(LIST(project, "levels")); i++)
            count += check_level(json_object_get_object_member(project, "defs"),
                                 json_array_get_object_element(LIST(project, "levels"), i), file);
    }
    print_message("# %u tiles\n", count);
    assert_true(count > 10000);
}

RUN_TESTS(CASE(every_tile_of_the_samples_is_laid_as_ldtk_lays_it))
