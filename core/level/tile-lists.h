#pragma once

#include "level/art.h"

#include <glib.h>

/// The attributes that hold several tiles, or several numbers.

enum {
    QD_LARGEST_OUTPUT = 8, ///< In tiles a side.
    QD_MAX_OUTPUTS = 64,
    QD_MAX_WEIGHT = 1000,
    QD_LONGEST_TILE_LIST = 1024,
    QD_SHORTEST_FRAME = 10, ///< In milliseconds.
    QD_LONGEST_FRAME = 60000,
};

/// Packed tiles (uint32_t), from words with spaces or commas between them. NULL for any other text.
GArray *qd_tile_list_parse(const char *text);
char *qd_tile_list_format(const uint32_t *tiles, size_t count);

/// The first of such a list, or QD_NO_TILE.
uint32_t qd_tile_list_first(const char *text);

/// The same for whole numbers (uint32_t) in a range.
GArray *qd_number_list_parse(const char *text, uint32_t min, uint32_t max);
char *qd_number_list_format(const uint32_t *numbers, size_t count);

/// One of the things that a rule may lay: a tile, or a stamp of them.
typedef struct {
    QdPoint size;
    int32_t weight;
    uint32_t tiles[QD_LARGEST_OUTPUT][QD_LARGEST_OUTPUT]; ///< By row and column. QD_NO_TILE is a gap.
} QdRuleOutput;

static inline QdRuleOutput qd_rule_output_of(uint32_t tile)
{
    return (QdRuleOutput){{1, 1}, 1, {{tile}}};
}

/// A rule's `tiles`, as QdRuleOutput.
GArray *qd_outputs_parse(const char *text, GError **error);
char *qd_outputs_format(const QdRuleOutput *outputs, size_t count);
