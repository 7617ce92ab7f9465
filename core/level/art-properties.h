#pragma once

#include "level/property.h"

/// The attributes of a level's art, by the element that has them. docs/art-format.md says what each means.

enum {
    QD_MAX_RULESETS = 64,
    QD_MAX_THEMES = 64,
    QD_MAX_RULES = 2000,
    QD_MAX_KEYS = 62, ///< In one rule set.
    QD_MAX_DECORATIONS = 20000,
    QD_MAX_ANIMATIONS = 4000,
    QD_MAX_ANIMATION_FRAMES = 64,
    QD_MAX_THEME_PARTS = 2000,
    QD_MAX_BACKDROPS = 16, ///< In one theme.
    QD_LARGEST_PICTURE = 8,
    QD_LARGEST_DECORATION = 32,
    QD_WIDEST_LAMP = 12,
    QD_FARTHEST_RULE_OFFSET = 4,
};

/// Settings of every game with terrain. `music` is a theme's too.
extern const QdProperty qd_prop_theme, qd_prop_music;

/// One tile, as in a layer's row. A decoration, a skin and a lamp may have it.
extern const QdProperty qd_prop_tile;

/// A sheet's animation. A picture has `milliseconds` too.
extern const QdProperty qd_prop_animated_tile, qd_prop_animation_frames, qd_prop_milliseconds;

/// A picture that is cut from a sheet.
extern const QdProperty qd_prop_frame_tiles, qd_prop_across, qd_prop_down;

/// A layer, of a level or of a theme. The arrays hold x and then y.
extern const QdProperty qd_prop_parallax[2], qd_prop_repeat[2], qd_prop_period[2], qd_prop_drift[2];
extern const QdProperty qd_prop_anchor, qd_prop_hidden, qd_prop_rules, qd_prop_seed, qd_prop_groups;
extern const QdProperty qd_prop_covers;

/// A QdTilePart, of a layer or a decoration that was baked from quarters.
extern const QdProperty qd_prop_layer_part;

typedef enum {
    QD_ANCHOR_TOP,
    QD_ANCHOR_BOTTOM,
} QdAnchor;

/// A decoration.
extern const QdProperty qd_prop_foot[2], qd_prop_decoration_size, qd_prop_flip, qd_prop_glow;

/// A rule set, its keys and its groups.
extern const QdProperty qd_prop_grid, qd_prop_symbol, qd_prop_blocks, qd_prop_use;

typedef enum {
    QD_GROUP_ON,
    QD_GROUP_OFF,
    QD_GROUP_CHOSEN,
} QdGroupUse;

/// A rule.
extern const QdProperty qd_prop_active, qd_prop_pattern, qd_prop_outside, qd_prop_outputs, qd_prop_part;
extern const QdProperty qd_prop_stop, qd_prop_opaque, qd_prop_turns, qd_prop_chance, qd_prop_checker;
extern const QdProperty qd_prop_noise, qd_prop_octaves;
extern const QdProperty qd_prop_pivot[2], qd_prop_mirror[2], qd_prop_shift[2], qd_prop_min_shift[2];
extern const QdProperty qd_prop_max_shift[2], qd_prop_every[2], qd_prop_first[2];

/// The words of `outside` that are no key's.
#define QD_OUTSIDE_EMPTY "."
#define QD_OUTSIDE_NEAREST "="

/// The quarters are in reading order, so that a flip toggles one bit of `part - QD_NORTH_WEST`.
typedef enum {
    QD_WHOLE_TILE,
    QD_NORTH_WEST,
    QD_NORTH_EAST,
    QD_SOUTH_WEST,
    QD_SOUTH_EAST,
    QD_EACH_QUARTER,
} QdTilePart;

typedef enum {
    QD_NO_CHECKER,
    QD_CHECKER_ROWS,
    QD_CHECKER_COLUMNS,
} QdChecker;

/// A theme, its skins and its lamps.
extern const QdProperty qd_prop_sky, qd_prop_horizon, qd_prop_darkness, qd_prop_shade, qd_prop_palette;
extern const QdProperty qd_prop_block, qd_prop_drawing, qd_prop_radius, qd_prop_colour, qd_prop_flicker;
