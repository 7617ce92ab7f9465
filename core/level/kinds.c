#include "level/kinds.h"

#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/hints.h"
#include "level/overrides.h"
#include "level/phrases.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/project.h"
#include "level/sound.h"
#include "level/wires.h"

const QdProperty qd_prop_name = {.name = "name", .label = NC_("property", "Name"), .type = QD_TYPE_TEXT};
const QdProperty qd_prop_id = {.name = "id", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_language = {.name = "xml:lang", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_content = {.name = "", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_file = {.name = "file", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_project = {.name = "project", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_columns = {.name = "columns", .min = 1, .max = 8192, .default_value = 1};
const QdProperty qd_prop_sheet_number = {.name = "number", .min = 1, .max = 255, .default_value = 1};

const QdProperty qd_prop_tint = {
    .name = "tint", .label = NC_("property", "Tint"), .type = QD_TYPE_COLOUR, .default_value = QD_NO_COLOUR};

#define PIXELS(attribute, text, low, initial)                                                                \
    {                                                                                                        \
        .name = (attribute), .label = (text), .unit = QD_UNIT_PIXELS, .min = (low), .max = 1024,             \
        .default_value = (initial)                                                                           \
    }
const QdProperty qd_prop_tile_width = PIXELS("tile-width", NC_("property", "Tile width"), 1, 32);
const QdProperty qd_prop_tile_height = PIXELS("tile-height", NC_("property", "Tile height"), 1, 32);
const QdProperty qd_prop_margin = PIXELS("margin", NC_("property", "Margin"), 0, 0);
const QdProperty qd_prop_spacing = PIXELS("spacing", NC_("property", "Spacing"), 0, 0);

#define OFFSET(attribute, text)                                                                              \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_FIXED, .unit = QD_UNIT_CELLS,                  \
        .min = QD_FIXED(-64), .max = QD_FIXED(64)                                                            \
    }
const QdProperty qd_prop_offset_x = OFFSET("offset-x", NC_("property", "Shift right"));
const QdProperty qd_prop_offset_y = OFFSET("offset-y", NC_("property", "Shift down"));

const QdProperty qd_prop_depth = {
    .name = "depth",
    .label = NC_("property", "Depth"),
    .type = QD_TYPE_CHOICE,
    .choices = (const QdChoice[]){{"behind", NC_("choice", "Behind play")},
                                  {"front", NC_("choice", "In front")},
                                  {0}},
};
const QdProperty qd_prop_opacity = {.name = "opacity",
                                    .label = NC_("property", "Opacity"),
                                    .unit = QD_UNIT_PERCENT,
                                    .max = 100,
                                    .default_value = 100};
const QdProperty qd_prop_visible = {.name = "visible",
                                    .label = NC_("property", "Shown in play"),
                                    .type = QD_TYPE_BOOL,
                                    .default_value = true};
const QdProperty qd_prop_locked = {.name = "locked", .type = QD_TYPE_BOOL};

const QdProperty qd_prop_unfinished = {.name = "unfinished", .type = QD_TYPE_BOOL};

const QdProperty qd_prop_picture = {
    .name = "picture", .label = NC_("property", "Picture"), .type = QD_TYPE_TEXT};
const QdProperty qd_prop_frames = {
    .name = "frames", .min = 1, .max = QD_MAX_PICTURE_FRAMES, .default_value = 1};
const QdProperty qd_prop_colours = {.name = "colours", .type = QD_TYPE_TEXT};
const QdProperty qd_prop_size = {.name = "size",
                                 .label = NC_("property", "Size"),
                                 .type = QD_TYPE_FIXED,
                                 .unit = QD_UNIT_CELLS,
                                 .min = QD_FIXED(0.1),
                                 .max = QD_FIXED(QD_LARGEST_PICTURE),
                                 .default_value = QD_FIXED(1)};

#define BOTH_AXES(pair) &(pair)[0], &(pair)[1]
#define LAYER_LOOK                                                                                           \
    &qd_prop_name, &qd_prop_depth, &qd_prop_opacity, &qd_prop_offset_x, &qd_prop_offset_y, &qd_prop_tint
#define LAYER_MOTION                                                                                         \
    BOTH_AXES(qd_prop_parallax), BOTH_AXES(qd_prop_repeat), BOTH_AXES(qd_prop_period),                       \
        BOTH_AXES(qd_prop_drift)
#define LAYER_RULES &qd_prop_rules, &qd_prop_seed, &qd_prop_groups, &qd_prop_covers

static const struct {
    size_t size;
    const char *element;
    QdPropertyList common;
    QdKind children[QD_MAX_CHILD_KINDS + 1];
} KINDS[] = {
    [QD_TEXTS] = {sizeof(QdText), NULL, QD_PROPERTIES(&qd_prop_language)},
    [QD_SETTINGS] = {sizeof(QdSettings), "settings"},
    [QD_SCRIPTS] = {sizeof(QdScript), "script", QD_PROPERTIES(&qd_prop_name, &qd_prop_unfinished)},
    [QD_BLOCKS] = {sizeof(QdBlock), "block", QD_PROPERTIES(&qd_prop_name, &qd_prop_tint, &qd_prop_picture)},
    [QD_OBSTACLES] = {sizeof(QdObstacle), "obstacle", QD_PROPERTIES(&qd_prop_name)},
    [QD_OBJECTS] = {sizeof(QdObject), "object",
                    QD_PROPERTIES(&qd_prop_id, &qd_prop_wires, &qd_prop_inverted)},
    [QD_SHEETS] = {sizeof(QdSheet),
                   "sheet",
                   QD_PROPERTIES(&qd_prop_sheet_number, &qd_prop_file, &qd_prop_tile_width,
                                 &qd_prop_tile_height, &qd_prop_margin, &qd_prop_spacing, &qd_prop_columns),
                   {QD_ANIMATIONS}},
    [QD_PICTURES] = {sizeof(QdPicture), "picture",
                     QD_PROPERTIES(&qd_prop_name, &qd_prop_file, &qd_prop_size, &qd_prop_frames,
                                   &qd_prop_colours, &qd_prop_frame_tiles, &qd_prop_across, &qd_prop_down,
                                   &qd_prop_milliseconds)},
    [QD_SOUNDS] = {sizeof(QdSound), "sound", QD_PROPERTIES(&qd_prop_name, &qd_prop_file, &qd_prop_effects)},
    [QD_RULESETS] = {sizeof(QdItem),
                     "ruleset",
                     QD_PROPERTIES(&qd_prop_name, &qd_prop_covers, &qd_prop_grid),
                     {QD_RULE_KEYS, QD_GROUPS}},
    [QD_THEMES] = {sizeof(QdItem),
                   "theme",
                   QD_PROPERTIES(&qd_prop_name, &qd_prop_sky, &qd_prop_horizon, &qd_prop_darkness,
                                 &qd_prop_shade, &qd_prop_music, &qd_prop_palette),
                   {QD_BACKDROPS, QD_SKINS, QD_LAMPS}},
    [QD_LAYERS] = {sizeof(QdLayer),
                   "layer",
                   QD_PROPERTIES(LAYER_LOOK, &qd_prop_visible, &qd_prop_locked, &qd_prop_hidden,
                                 &qd_prop_layer_part, LAYER_MOTION, LAYER_RULES),
                   {QD_DECORATIONS}},
    [QD_SOLUTIONS] = {sizeof(QdSolution), "solution"},
    [QD_HEADERS] = {sizeof(QdHeader), NULL,
                    QD_PROPERTIES(&qd_prop_migrated, &qd_prop_project, &qd_prop_picture)},
    [QD_PREFABS] = {sizeof(QdPrefab), "prefab", QD_PROPERTIES(&qd_prop_name)},
    [QD_INSTANCES] = {sizeof(QdInstance),
                      "instance",
                      QD_PROPERTIES(&qd_prop_prefab, &qd_prop_x, &qd_prop_y, &qd_prop_turn, &qd_prop_id),
                      {QD_OVERRIDES}},
    [QD_TRANSLATIONS] = {sizeof(QdItem), "translation", QD_PROPERTIES(&qd_prop_language), {QD_PHRASES}},
    [QD_ROOMS] = {sizeof(QdEntry), "level"},
    [QD_ENTRIES] = {sizeof(QdEntry), "level",
                    QD_PROPERTIES(&qd_prop_file, &qd_prop_world, &qd_prop_map_x, &qd_prop_map_y,
                                  &qd_prop_unlock, &qd_prop_needs, &qd_prop_secret_level, &qd_prop_last,
                                  &qd_prop_room)},
    [QD_EXITS] = {sizeof(QdItem), "exit",
                  QD_PROPERTIES(&qd_prop_from, &qd_prop_to, &qd_prop_secret, &qd_prop_door, &qd_prop_needs)},
    [QD_WORLDS] = {sizeof(QdItem), "world", QD_PROPERTIES(&qd_prop_name, &qd_prop_tint)},
    [QD_ROWS] = {sizeof(QdRow)},
    [QD_OVERRIDES] = {sizeof(QdItem), "override",
                      QD_PROPERTIES(&qd_prop_object, &qd_prop_property, &qd_prop_value)},
    [QD_ANIMATIONS] = {sizeof(QdItem), "animation",
                       QD_PROPERTIES(&qd_prop_animated_tile, &qd_prop_animation_frames,
                                     &qd_prop_milliseconds)},
    [QD_DECORATIONS] = {sizeof(QdItem), "decoration",
                        QD_PROPERTIES(&qd_prop_picture, &qd_prop_tile, BOTH_AXES(qd_prop_foot),
                                      &qd_prop_decoration_size, &qd_prop_flip, &qd_prop_opacity,
                                      &qd_prop_glow, &qd_prop_layer_part)},
    [QD_RULE_KEYS] = {sizeof(QdItem), "key", QD_PROPERTIES(&qd_prop_symbol, &qd_prop_blocks)},
    [QD_GROUPS] = {sizeof(QdItem), "group", QD_PROPERTIES(&qd_prop_name, &qd_prop_use), {QD_RULES}},
    [QD_RULES] = {sizeof(QdItem), "rule",
                  QD_PROPERTIES(&qd_prop_name, &qd_prop_active, &qd_prop_pattern, &qd_prop_outside,
                                &qd_prop_outputs, BOTH_AXES(qd_prop_pivot), &qd_prop_part, &qd_prop_stop,
                                &qd_prop_opaque, BOTH_AXES(qd_prop_mirror), &qd_prop_turns, &qd_prop_opacity,
                                BOTH_AXES(qd_prop_shift), BOTH_AXES(qd_prop_min_shift),
                                BOTH_AXES(qd_prop_max_shift), &qd_prop_chance, BOTH_AXES(qd_prop_every),
                                BOTH_AXES(qd_prop_first), &qd_prop_checker, &qd_prop_noise, &qd_prop_octaves,
                                &qd_prop_seed)},
    [QD_BACKDROPS] = {sizeof(QdItem),
                      "layer",
                      QD_PROPERTIES(LAYER_LOOK, &qd_prop_anchor, LAYER_MOTION, LAYER_RULES),
                      {QD_DECORATIONS}},
    [QD_SKINS] = {sizeof(QdItem), "skin",
                  QD_PROPERTIES(&qd_prop_block, &qd_prop_drawing, &qd_prop_picture, &qd_prop_tile)},
    [QD_LAMPS] = {sizeof(QdItem), "lamp",
                  QD_PROPERTIES(&qd_prop_block, &qd_prop_object, &qd_prop_tile, &qd_prop_radius,
                                &qd_prop_colour, &qd_prop_flicker)},
    [QD_PHRASES] = {sizeof(QdItem), "phrase",
                    QD_PROPERTIES(&qd_phrase_source, &qd_phrase_text, &qd_phrase_review, &qd_phrase_was)},
};

size_t qd_kind_size(QdKind kind)
{
    return KINDS[qd_kind_base(kind)].size;
}

QdPropertyList qd_kind_properties(QdKind kind)
{
    return KINDS[qd_kind_base(kind)].common;
}

const char *qd_kind_element(QdKind kind)
{
    return KINDS[qd_kind_base(kind)].element;
}

const QdKind *qd_kind_children(QdKind kind)
{
    return KINDS[qd_kind_base(kind)].children;
}
