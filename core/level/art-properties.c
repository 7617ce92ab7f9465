#include "level/art-properties.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/level.h"
#include "level/name-list.h"
#include "level/pattern.h"
#include "level/picture.h"
#include "level/tile-lists.h"

static bool fail_as(const QdProperty *property, const char *text, const char *example, GError **error)
{
    g_autofree char *quoted = qd_text_excerpt(text);
    return qd_fail(error, _("`%s` must be written like `%s`, not `%s`"), property->name, example, quoted);
}

static bool check_length(const QdProperty *property, const GArray *list, guint max, GError **error)
{
    return list->len <= max ||
           qd_fail(error, _("`%s` is a longer list than the limit of %u"), property->name, max);
}

static bool check_tile(const QdProperty *property, const char *text, GError **error)
{
    g_autoptr(GArray) tiles = qd_tile_list_parse(text);
    return (tiles != NULL && tiles->len == 1) || fail_as(property, text, "1:12", error);
}

static bool check_tiles(const QdProperty *property, const char *text, GError **error)
{
    g_autoptr(GArray) tiles = qd_tile_list_parse(text);
    if (tiles == NULL || tiles->len == 0)
        return fail_as(property, text, "1:12 1:13", error);
    return check_length(property, tiles,
                        property == &qd_prop_frame_tiles ? QD_MAX_PICTURE_FRAMES : QD_LONGEST_TILE_LIST,
                        error);
}

static bool check_frames(const QdProperty *property, const char *text, GError **error)
{
    g_autoptr(GArray) numbers = qd_number_list_parse(text, 0, QD_MAX_TILES - 1);
    return numbers != NULL ? check_length(property, numbers, QD_MAX_ANIMATION_FRAMES, error)
                           : fail_as(property, text, "12 13 14", error);
}

static bool check_times(const QdProperty *property, const char *text, GError **error)
{
    g_autoptr(GArray) numbers = qd_number_list_parse(text, QD_SHORTEST_FRAME, QD_LONGEST_FRAME);
    g_autofree char *quoted = qd_text_excerpt(text);
    if (numbers == NULL)
        return qd_fail(error, _("`%s` must be whole numbers from %d to %d, not `%s`"), property->name,
                       QD_SHORTEST_FRAME, QD_LONGEST_FRAME, quoted);
    return check_length(property, numbers, QD_MAX_ANIMATION_FRAMES, error);
}

// Drawing goes through such a list for every block.
static bool check_names(const QdProperty *property, const char *text, GError **error)
{
    if (strlen(text) > (size_t)QD_MAX_NAME_LIST_KIB << 10)
        return qd_fail(error, _("`%s` is longer than the limit of %d KiB"), property->name,
                       QD_MAX_NAME_LIST_KIB);
    g_autoptr(GArray) names = qd_name_list_parse(text);
    return check_length(property, names, QD_MAX_LISTED_NAMES, error);
}

static bool check_outputs(const QdProperty *property, const char *text, GError **error)
{
    g_autoptr(GArray) outputs = qd_outputs_parse(text, error);
    return outputs != NULL;
}

static bool check_pattern(const QdProperty *property, const char *text, GError **error)
{
    QdPattern pattern;
    return qd_pattern_parse(text, &pattern, error);
}

static bool check_symbol(const QdProperty *property, const char *text, GError **error)
{
    g_autofree char *quoted = qd_text_excerpt(text);
    return qd_key_symbol_is_valid(text) ||
           qd_fail(error, _("a key’s symbol must be up to %d letters and digits, not `%s`"),
                   QD_LONGEST_KEY_SYMBOL, quoted);
}

static bool check_outside(const QdProperty *property, const char *text, GError **error)
{
    return strcmp(text, QD_OUTSIDE_EMPTY) == 0 || strcmp(text, QD_OUTSIDE_NEAREST) == 0 ||
           check_symbol(property, text, error);
}

#define TEXT(attribute, ...)                                                                                 \
    {                                                                                                        \
        .name = (attribute), .type = QD_TYPE_TEXT, __VA_ARGS__                                               \
    }
#define FLAG(attribute, text, ...)                                                                           \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_BOOL, __VA_ARGS__                              \
    }
#define COLOUR(attribute, text, initial)                                                                     \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_COLOUR, .default_value = (initial)             \
    }
#define WHOLE(attribute, text, in, low, high, initial)                                                       \
    {                                                                                                        \
        .name = (attribute), .label = (text), .unit = (in), .min = (low), .max = (high),                     \
        .default_value = (initial)                                                                           \
    }
#define FIXED(attribute, text, in, low, high, initial)                                                       \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_FIXED, .unit = (in), .min = QD_FIXED(low),     \
        .max = QD_FIXED(high), .default_value = QD_FIXED(initial)                                            \
    }
#define SHIFT(attribute, text) WHOLE(attribute, text, QD_UNIT_PIXELS, -1024, 1024, 0)

const QdProperty qd_prop_theme = TEXT("theme", .label = NC_("property", "Theme"));
const QdProperty qd_prop_music = TEXT("music", .label = NC_("property", "Music"));
const QdProperty qd_prop_tile = TEXT("tile", .check = check_tile);

const QdProperty qd_prop_animated_tile = {.name = "tile", .max = QD_MAX_TILES - 1};
const QdProperty qd_prop_animation_frames = TEXT("frames", .check = check_frames);
const QdProperty qd_prop_milliseconds = TEXT("milliseconds", .check = check_times);

const QdProperty qd_prop_frame_tiles = TEXT("tiles", .check = check_tiles);
const QdProperty qd_prop_across = WHOLE("across", NULL, QD_UNIT_NONE, 1, 64, 1);
const QdProperty qd_prop_down = WHOLE("down", NULL, QD_UNIT_NONE, 1, 64, 1);

const QdProperty qd_prop_parallax[] = {
    WHOLE("parallax-x", NC_("property", "Parallax across"), QD_UNIT_PERCENT, 0, 400, 100),
    WHOLE("parallax-y", NC_("property", "Parallax down"), QD_UNIT_PERCENT, 0, 400, 100),
};
const QdProperty qd_prop_repeat[] = {
    FLAG("repeat-x", NC_("property", "Repeat across")),
    FLAG("repeat-y", NC_("property", "Repeat down")),
};
const QdProperty qd_prop_period[] = {
    FIXED("every-x", NC_("property", "Distance of repeats across"), QD_UNIT_CELLS, 0, QD_MAX_SIDE, 0),
    FIXED("every-y", NC_("property", "Distance of repeats down"), QD_UNIT_CELLS, 0, QD_MAX_SIDE, 0),
};
const QdProperty qd_prop_drift[] = {
    FIXED("drift-x", NC_("property", "Drift right"), QD_UNIT_CELLS_PER_SECOND, -32, 32, 0),
    FIXED("drift-y", NC_("property", "Drift down"), QD_UNIT_CELLS_PER_SECOND, -32, 32, 0),
};
const QdProperty qd_prop_anchor = {
    .name = "anchor",
    .label = NC_("property", "Measured from"),
    .type = QD_TYPE_CHOICE,
    .choices =
        (const QdChoice[]){{"top", NC_("choice", "The top")}, {"bottom", NC_("choice", "The bottom")}, {0}},
};
const QdProperty qd_prop_hidden = FLAG("hidden", NULL);
const QdProperty qd_prop_rules = {.name = "rules", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_seed = WHOLE("seed", NC_("property", "Seed"), QD_UNIT_NONE, 0, 999999999, 0);
const QdProperty qd_prop_groups = TEXT("groups", .check = check_names);
const QdProperty qd_prop_covers = TEXT("covers", .check = check_names);

const QdProperty qd_prop_foot[] = {
    FIXED("x", NC_("property", "Across"), QD_UNIT_CELLS, -QD_FARTHEST, QD_FARTHEST, 0),
    FIXED("y", NC_("property", "Down"), QD_UNIT_CELLS, -QD_FARTHEST, QD_FARTHEST, 0),
};
const QdProperty qd_prop_decoration_size =
    FIXED("size", NC_("property", "Size"), QD_UNIT_CELLS, 0.1, QD_LARGEST_DECORATION, 1);
const QdProperty qd_prop_flip = FLAG("flip", NC_("property", "Flipped"));
const QdProperty qd_prop_glow = FIXED("glow", NC_("property", "Glow"), QD_UNIT_CELLS, 0, QD_WIDEST_LAMP, 0);

const QdProperty qd_prop_grid = WHOLE("grid", NC_("property", "Size of a cell"), QD_UNIT_PIXELS, 1, 1024, 16);
const QdProperty qd_prop_symbol = TEXT("symbol", .check = check_symbol);
const QdProperty qd_prop_blocks = TEXT("blocks", .check = check_names);
const QdProperty qd_prop_use = {
    .name = "use",
    .label = NC_("property", "Applies"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"on", NC_("choice", "Always")},
                                  {"off", NC_("choice", "Never")},
                                  {"chosen", NC_("choice", "Where a level chooses")},
                                  {0}},
};

const QdProperty qd_prop_active = FLAG("active", NC_("property", "Active"), .default_value = true);
const QdProperty qd_prop_pattern = TEXT("pattern", .check = check_pattern);
const QdProperty qd_prop_outside = TEXT("outside", .check = check_outside);
const QdProperty qd_prop_outputs = TEXT("tiles", .check = check_outputs);
const QdProperty qd_prop_opaque = TEXT("opaque", .check = check_tiles);
const QdProperty qd_prop_part = {
    .name = "part",
    .label = NC_("property", "Part of the tile"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"whole", NC_("choice", "All of it")},
                                  {"nw", NC_("choice", "Top left")},
                                  {"ne", NC_("choice", "Top right")},
                                  {"sw", NC_("choice", "Bottom left")},
                                  {"se", NC_("choice", "Bottom right")},
                                  {"each", NC_("choice", "Each quarter")},
                                  {0}},
};
const QdProperty qd_prop_layer_part = {
    .name = "part",
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"whole"}, {"nw"}, {"ne"}, {"sw"}, {"se"}, {0}},
};
const QdProperty qd_prop_stop = FLAG("stop", NC_("property", "Stop on a match"), .default_value = true);
const QdProperty qd_prop_turns = FLAG("turns", NC_("property", "Quarter turns"));
const QdProperty qd_prop_chance = FIXED("chance", NC_("property", "Chance"), QD_UNIT_PERCENT, 0, 100, 100);
const QdProperty qd_prop_checker = {
    .name = "checker",
    .label = NC_("property", "Checker"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"none", NC_("choice", "No checker")},
                                  {"rows", NC_("choice", "Shift rows")},
                                  {"columns", NC_("choice", "Shift columns")},
                                  {0}},
};
const QdProperty qd_prop_noise = FIXED("noise", NC_("property", "Size of patches"), QD_UNIT_CELLS, 0, 256, 0);
const QdProperty qd_prop_octaves = WHOLE("octaves", NC_("property", "Roughness"), QD_UNIT_NONE, 1, 6, 2);
const QdProperty qd_prop_pivot[] = {
    WHOLE("pivot-x", NC_("property", "Pivot across"), QD_UNIT_PERCENT, 0, 100, 0),
    WHOLE("pivot-y", NC_("property", "Pivot down"), QD_UNIT_PERCENT, 0, 100, 0),
};
const QdProperty qd_prop_mirror[] = {
    FLAG("mirror-x", NC_("property", "Mirror left to right")),
    FLAG("mirror-y", NC_("property", "Mirror top to bottom")),
};
const QdProperty qd_prop_shift[] = {
    SHIFT("offset-x", NC_("property", "Shift right")),
    SHIFT("offset-y", NC_("property", "Shift down")),
};
const QdProperty qd_prop_min_shift[] = {
    SHIFT("min-x", NC_("property", "Random shift right, from")),
    SHIFT("min-y", NC_("property", "Random shift down, from")),
};
const QdProperty qd_prop_max_shift[] = {
    SHIFT("max-x", NC_("property", "Random shift right, to")),
    SHIFT("max-y", NC_("property", "Random shift down, to")),
};
const QdProperty qd_prop_every[] = {
    WHOLE("every-x", NC_("property", "Every Nth column"), QD_UNIT_NONE, 1, 256, 1),
    WHOLE("every-y", NC_("property", "Every Nth row"), QD_UNIT_NONE, 1, 256, 1),
};
const QdProperty qd_prop_first[] = {
    WHOLE("first-x", NC_("property", "First column"), QD_UNIT_NONE, 0, 255, 0),
    WHOLE("first-y", NC_("property", "First row"), QD_UNIT_NONE, 0, 255, 0),
};

const QdProperty qd_prop_sky = COLOUR("sky", NC_("property", "Sky"), QD_NO_COLOUR);
const QdProperty qd_prop_horizon = COLOUR("horizon", NC_("property", "Horizon"), QD_NO_COLOUR);
const QdProperty qd_prop_darkness =
    WHOLE("darkness", NC_("property", "Darkness"), QD_UNIT_PERCENT, 0, 100, 0);
const QdProperty qd_prop_shade = COLOUR("shade", NC_("property", "Colour of the dark"), 0x0b0a22);
const QdProperty qd_prop_palette = TEXT("decorations", .check = check_tiles);
const QdProperty qd_prop_block = {.name = "block", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_drawing = {.name = "drawing", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_radius =
    FIXED("radius", NC_("property", "Radius"), QD_UNIT_CELLS, 0.5, QD_WIDEST_LAMP, 3);
const QdProperty qd_prop_colour = COLOUR("colour", NC_("property", "Colour"), QD_NO_COLOUR);
const QdProperty qd_prop_flicker = FLAG("flicker", NC_("property", "Flickers"));
