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

/// Of a packed tile, in pixels; 1 by 1 when it is of none of the level's sheets.
QdPoint qd_level_tile_size(const QdLevel *level, uint32_t cell);

/// One level's packed tile as another has it, which gains its sheet in that way.
uint32_t qd_level_bring_tile(QdLevel *level, const QdLevel *source, uint32_t cell);

/// Whether their files have one name, so that a level's may be meant to stand in for its project's.
bool qd_sheets_are_versions(const QdSheet *a, const QdSheet *b);

/// For a level that is to join a project: gives free numbers to the sheets that would hide unrelated ones.
void qd_level_avoid_sheets(QdLevel *level, const QdLevel *library);

/// Makes the tiles of one sheet name the same places in another, which has at least as many columns. What
/// the project shares cannot mean a level's own sheet, so for such a one only the second changes that too.
void qd_level_renumber_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to);
void qd_level_renumber_shared_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to);

/// Warns of a picture that has become wider or narrower than its sheet.
void qd_level_check_sheets(const QdLevel *level, QdProblems *problems);
