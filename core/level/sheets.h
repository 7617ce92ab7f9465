#pragma once

#include "level/level.h"

/// Tiles are numbered along a sheet's rows. A sheet records how many columns that numbering has, so that the
/// tiles stay what they were when its picture is made wider or narrower.

/// The columns and rows of whole tiles in its picture; 0 by 0 when there is none to draw.
QdPoint qd_sheet_measure(const QdSheet *sheet);

/// The columns that its tiles are numbered by.
int32_t qd_sheet_columns(const QdSheet *sheet);

/// Whether two sheets cut their pictures into tiles in the same way.
bool qd_sheets_cut_alike(const QdSheet *a, const QdSheet *b);

/// Records the columns of the sheets that have none yet, or that are cut otherwise than in `before`, which
/// may be NULL.
void qd_level_record_columns(QdLevel *level, const QdLevel *before);

/// In the cells of its layers and its prefabs'; and there or anywhere else in its art.
bool qd_level_has_tiles_of(const QdLevel *level, uint32_t number);
bool qd_level_uses_sheet(const QdLevel *level, uint32_t number);

/// The number of a sheet in this level, which gains it, under a free number and file name, if need be.
uint32_t qd_sheets_adopt(QdLevel *level, const QdSheet *foreign);

/// Makes the tiles of one sheet name the same places in another, which has at least as many columns.
void qd_level_renumber_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to);

/// Warns of a picture that has become wider or narrower than its sheet.
void qd_level_check_sheets(const QdLevel *level, QdProblems *problems);
