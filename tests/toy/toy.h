#pragma once

#include "sim/game.h"

/// A tiny game whose schema has what Blast's lacks: directions, hits, links, paths and fine obstacles.
/// The hero walks a cell at a time, and wins on a door.
extern const QdGame toy_game;
extern const QdSchema toy_schema;
extern const QdProperty toy_direction, toy_hits, toy_opens, toy_route;

enum {
    TOY_HERO,
    TOY_DOOR,
    TOY_SWITCH,
    TOY_LIFT
};
enum {
    TOY_FLOOR,
    TOY_SOLID,
    TOY_ARROW
};

typedef struct {
    QdPoint hero;
    int32_t tick;
    bool won;
    QdLevel *level;
} ToyState;
