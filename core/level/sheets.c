#include "level/sheets.h"

#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/art.h"
#include "level/children.h"
#include "level/picture-files.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/tile-lists.h"

static uint32_t number_of(const QdSheet *sheet)
{
    return (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
}

QdPoint qd_sheet_measure(const QdSheet *sheet)
{
    if (!qd_picture_is_drawable(sheet))
        return (QdPoint){0, 0};
    const QdPoint size = qd_png_size(sheet->picture);
    const int64_t spacing = qd_item_number(&sheet->item, &qd_prop_spacing);
    const int64_t slack = spacing - qd_item_number(&sheet->item, &qd_prop_margin);
    return (QdPoint){
        (int32_t)(MAX(size.x + slack, 0) / (qd_item_number(&sheet->item, &qd_prop_tile_width) + spacing)),
        (int32_t)(MAX(size.y + slack, 0) / (qd_item_number(&sheet->item, &qd_prop_tile_height) + spacing))};
}

int32_t qd_sheet_columns(const QdSheet *sheet)
{
    return qd_item_has(&sheet->item, &qd_prop_columns)
               ? (int32_t)qd_item_number(&sheet->item, &qd_prop_columns)
               : qd_sheet_measure(sheet).x;
}

bool qd_sheets_cut_alike(const QdSheet *a, const QdSheet *b)
{
    const QdProperty *const geometry[] = {&qd_prop_tile_width, &qd_prop_tile_height, &qd_prop_margin,
                                          &qd_prop_spacing};
    for (size_t i = 0; i < G_N_ELEMENTS(geometry); i++) {
        if (qd_item_number(&a->item, geometry[i]) != qd_item_number(&b->item, geometry[i]))
            return false;
    }
    return true;
}

void qd_level_record_columns(QdLevel *level, const QdLevel *before)
{
    for (size_t i = 0; i < qd_level_count(level, QD_SHEETS); i++) {
        const QdSheet *sheet = qd_level_get(level, QD_SHEETS, i);
        const QdSheet *old = before != NULL ? qd_level_find(before, QD_SHEETS, sheet->item.key) : NULL;
        const bool is_recut =
            old != NULL && old->picture == sheet->picture && !qd_sheets_cut_alike(old, sheet);
        const int32_t columns = qd_sheet_measure(sheet).x;
        if (columns > 0 && (is_recut || !qd_item_has(&sheet->item, &qd_prop_columns)))
            qd_item_set_number(qd_level_edit(level, QD_SHEETS, i), &qd_prop_columns, columns);
        else if (is_recut)
            qd_item_unset(qd_level_edit(level, QD_SHEETS, i), &qd_prop_columns);
    }
}

bool qd_level_has_tiles_of(const QdLevel *level, uint32_t number)
{
    const QdRect bounds = qd_level_bounds(level);
    QD_FOR_ITEMS(QdLayer, layer, level, QD_LAYERS) {
        QD_FOR_FILLED(cell, layer->cells, bounds, QD_NO_TILE) {
            if (qd_tile_unpack(qd_grid_get(layer->cells, cell)).sheet == number)
                return true;
        }
    }
    QD_FOR_ITEMS(QdPrefab, prefab, level, QD_PREFABS) {
        if (qd_level_has_tiles_of(prefab->body, number))
            return true;
    }
    return false;
}

bool qd_level_uses_sheet(const QdLevel *level, uint32_t number)
{
    return qd_level_has_tiles_of(level, number) || qd_level_art_uses_sheet(level, number, true);
}

static bool is_same_sheet(const QdSheet *a, const QdSheet *b)
{
    if (!qd_sheets_cut_alike(a, b) || qd_sheet_columns(a) != qd_sheet_columns(b))
        return false;
    if (a->picture != NULL && b->picture != NULL)
        return a->picture == b->picture || g_bytes_equal(a->picture, b->picture);
    return strcmp(qd_item_text(&a->item, &qd_prop_file), qd_item_text(&b->item, &qd_prop_file)) == 0;
}

static bool uses_file(const QdLevel *level, const char *file)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        if (strcmp(qd_item_text(&sheet->item, &qd_prop_file), file) == 0)
            return true;
    }
    return false;
}

uint32_t qd_sheets_adopt(QdLevel *level, const QdSheet *foreign)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        if (is_same_sheet(sheet, foreign))
            return (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number);
    }
    if (qd_level_room(level, QD_SHEETS) == 0)
        return 0;
    uint32_t number = 1;
    while (qd_level_sheet(level, number) != NULL)
        number++;
    const char *original = qd_item_text(&foreign->item, &qd_prop_file);
    g_autofree char *file = g_strdup(original);
    for (int copy = 2; uses_file(level, file); copy++) {
        g_free(file);
        file = g_strdup_printf("%d-%s", copy, original);
    }
    QdItem *sheet = qd_level_append(level, qd_item_copy(&foreign->item));
    qd_item_set_number(sheet, &qd_prop_sheet_number, number);
    qd_item_set_text(sheet, &qd_prop_file, file);
    return number;
}

typedef struct {
    uint32_t old_sheet, sheet;
    uint64_t old_columns, columns;
} Renumbering;

static Renumbering renumbering_of(const QdSheet *from, const QdSheet *to)
{
    const int32_t old = MAX(qd_sheet_columns(from), 1);
    return (Renumbering){number_of(from), number_of(to), (uint64_t)old,
                         (uint64_t)MAX(qd_sheet_columns(to), old)};
}

static uint32_t renumber(const Renumbering *how, uint32_t number)
{
    g_assert(how->old_columns > 0);
    return (uint32_t)MIN(number / how->old_columns * how->columns + number % how->old_columns,
                         QD_MAX_TILES - 1);
}

static uint32_t renumber_tile(uint32_t cell, void *data)
{
    const Renumbering *how = data;
    const QdTile tile = qd_tile_unpack(cell);
    return tile.sheet == how->old_sheet
               ? qd_tile_pack((QdTile){how->sheet, renumber(how, tile.number), tile.turn})
               : cell;
}

static void renumber_cells(QdLevel *level, Renumbering *how, bool with_shared)
{
    const QdRect bounds = qd_level_bounds(level);
    for (int32_t layer = 0; layer < (int32_t)qd_level_count(level, QD_LAYERS); layer++) {
        QdGrid **grid = qd_level_edit_grid(level, layer);
        QD_FOR_FILLED(cell, *grid, bounds, QD_NO_TILE)
            qd_grid_set(grid, cell, renumber_tile(qd_grid_get(*grid, cell), how));
    }
    for (size_t i = 0; i < qd_level_count(level, QD_PREFABS); i++) {
        if (with_shared || !qd_item_is_shared(qd_level_get(level, QD_PREFABS, i)))
            renumber_cells(qd_level_edit_body(level, i), how, true);
    }
}

static void renumber_all(QdLevel *level, Renumbering how, bool with_shared)
{
    renumber_cells(level, &how, with_shared);
    qd_level_rewrite_art(level, &(QdRewriter){renumber_tile, NULL, &how}, with_shared);
}

void qd_level_renumber_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to)
{
    renumber_all(level, renumbering_of(from, to), qd_item_is_shared(&from->item));
}

void qd_level_renumber_shared_tiles(QdLevel *level, const QdSheet *from, const QdSheet *to)
{
    renumber_all(level, renumbering_of(from, to), true);
}

bool qd_sheets_are_versions(const QdSheet *a, const QdSheet *b)
{
    g_autofree char *ours = g_path_get_basename(qd_item_text(&a->item, &qd_prop_file));
    g_autofree char *theirs = g_path_get_basename(qd_item_text(&b->item, &qd_prop_file));
    return strcmp(ours, theirs) == 0;
}

void qd_level_avoid_sheets(QdLevel *level, const QdLevel *library)
{
    uint32_t number = 1;
    for (size_t i = 0; i < qd_level_count(level, QD_SHEETS); i++) {
        g_autoptr(QdItem) old = qd_item_ref(qd_level_get(level, QD_SHEETS, i));
        const QdSheet *rival = qd_level_sheet(library, number_of((const QdSheet *)old));
        while (qd_level_sheet(level, number) != NULL || qd_level_sheet(library, number) != NULL)
            number++;
        if (rival == NULL || qd_sheets_are_versions((const QdSheet *)old, rival) || number > QD_MAX_SHEETS)
            continue;
        QdSheet *sheet = qd_level_edit(level, QD_SHEETS, i);
        qd_item_set_number(&sheet->item, &qd_prop_sheet_number, number);
        qd_level_renumber_tiles(level, (const QdSheet *)old, sheet);
    }
}

QdPoint qd_level_tile_size(const QdLevel *level, uint32_t cell)
{
    const QdSheet *sheet = qd_level_sheet(level, qd_tile_unpack(cell).sheet);
    return sheet == NULL ? (QdPoint){1, 1}
                         : (QdPoint){(int32_t)qd_item_number(&sheet->item, &qd_prop_tile_width),
                                     (int32_t)qd_item_number(&sheet->item, &qd_prop_tile_height)};
}

uint32_t qd_level_bring_tile(QdLevel *level, const QdLevel *source, uint32_t cell)
{
    QdTile tile = qd_tile_unpack(cell);
    const QdSheet *sheet = qd_level_sheet(source, tile.sheet);
    tile.sheet = sheet != NULL ? qd_sheets_adopt(level, sheet) : tile.sheet;
    return qd_tile_pack(tile);
}

static void renumber_animations(QdSheet *sheet, Renumbering how)
{
    for (size_t i = 0; i < qd_item_count_children(&sheet->item); i++) {
        QdItem *animation = qd_item_edit_child(&sheet->item, i);
        g_autoptr(GArray) frames =
            qd_number_list_parse(qd_item_text(animation, &qd_prop_animation_frames), 0, QD_MAX_TILES);
        for (guint n = 0; n < frames->len; n++)
            g_array_index(frames, uint32_t, n) = renumber(&how, g_array_index(frames, uint32_t, n));
        g_autofree char *text = qd_number_list_format((const uint32_t *)frames->data, frames->len);
        qd_item_set_text(animation, &qd_prop_animation_frames, text);
        qd_item_set_number(animation, &qd_prop_animated_tile,
                           renumber(&how, (uint32_t)qd_item_number(animation, &qd_prop_animated_tile)));
    }
}

static void use_all_columns(QdLevel *level, const QdProblem *problem)
{
    const ptrdiff_t index = qd_level_index_of(level, QD_SHEETS, problem->subject);
    if (index < 0)
        return;
    g_autoptr(QdItem) old = qd_item_ref(qd_level_get(level, QD_SHEETS, (size_t)index));
    QdSheet *sheet = qd_level_edit(level, QD_SHEETS, (size_t)index);
    qd_item_set_number(&sheet->item, &qd_prop_columns,
                       MAX(qd_sheet_measure(sheet).x, qd_sheet_columns(sheet)));
    renumber_animations(sheet, renumbering_of((const QdSheet *)old, sheet));
    qd_level_renumber_tiles(level, (const QdSheet *)old, sheet);
}

void qd_level_check_sheets(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_ITEMS(QdSheet, sheet, level, QD_SHEETS) {
        const int32_t real = qd_sheet_measure(sheet).x;
        if (real == 0 || real == qd_sheet_columns(sheet))
            continue;
        g_autofree char *file = qd_text_excerpt(qd_item_text(&sheet->item, &qd_prop_file));
        if (real < qd_sheet_columns(sheet)) {
            qd_problems_warn(
                problems, sheet->item.line,
                _("the sheet `%s` has become narrower, so tiles in the lost columns show as placeholders"),
                file);
            continue;
        }
        QdProblem *problem =
            qd_problems_warn(problems, sheet->item.line,
                             _("the sheet `%s` has become wider, and its new columns are not in use"), file);
        problem->subject = sheet->item.key;
        problem->fix = use_all_columns;
        problem->fix_label = _("Use Them");
    }
}
