#pragma once

#include "path/costs.h"

/// The way to the nearest of some goals from every cell, which a whole crowd shares. A new field is worked
/// out a slice at a time, and the old one answers until it is ready.
typedef struct QdField QdField;

enum {
    /// Distances are in these units; 239/169 is the square root of 2 to five places.
    QD_FIELD_STRAIGHT = 169,
    QD_FIELD_DIAGONAL = 239,
    /// A cell that costs more than this has to be broken through, which takes a straight step.
    QD_DEAREST_WALK = 2,
};

#define QD_UNREACHED UINT32_MAX

/// Nothing is reachable at first.
QdField *qd_field_new(const QdCosts *costs);
QdField *qd_field_copy(const QdField *field);
void qd_field_free(QdField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdField, qd_field_free)

/// Adds all that can affect its later answers to a hash, a search that is under way included.
uint64_t qd_field_checksum(const QdField *field, uint64_t hash);

/// Starts again. Cells further than `reach` stay unreached.
void qd_field_begin(QdField *field, uint32_t reach);
void qd_field_add_goal(QdField *field, QdPoint cell);

/// Settles up to `budget` cells. The costs may change between calls; the field is then sound but not the
/// best.
void qd_field_work(QdField *field, const QdCosts *costs, size_t budget);
bool qd_field_is_working(const QdField *field);

/// For cells inside the grid. A goal, like an unreached cell, is its own next cell.
uint32_t qd_field_distance(const QdField *field, QdPoint cell);
QdPoint qd_field_next(const QdField *field, QdPoint cell);

/// Starts loading the part round a cell, which is about to be read.
void qd_field_fetch(const QdField *field, QdPoint cell);
