#pragma once

#include "level/art.h"
#include "level/level.h"

/// Takes things from one level to another, which gains the blocks, scripts, sheets and pictures that they
/// need. A prefab or a rule set comes along unless that level has one of its name.

/// Runs of one value are common, so the last is remembered.
typedef struct {
    QdLevel *to;
    const QdLevel *from;
    bool is_art;
    QdTurn turn;
    uint32_t last, result;
} QdCarrier;

/// A cell's block or tile, turned. 0 for a stamp's hole, and for no tile.
uint32_t qd_carry_cell(QdCarrier *carrier, uint32_t value);

/// A copy of a decoration, a rule set or a layer. A layer's cells stay as they are.
QdItem *qd_carry_art(QdLevel *to, const QdLevel *from, const QdItem *item);

void qd_carry_prefab(QdLevel *to, const QdLevel *from, const char *name);

/// A copy of one level's prefab for another, which gains what the prefab is made of, but not the copy itself.
QdPrefab *qd_prefab_carry(const QdPrefab *original, const QdLevel *from, QdLevel *to);
