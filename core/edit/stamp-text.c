#include "base/error.h"
#include "base/i18n.h"
#include "edit/carry.h"
#include "edit/stamp.h"
#include "level/query.h"

char *qd_stamp_to_text(const QdLevel *stamp)
{
    const QdRect bounds = qd_level_bounds(stamp);
    g_autofree uint32_t *symbols = qd_level_flatten(stamp, bounds);
    GString *text = g_string_new(NULL);
    QD_FOR_CELLS(cell, bounds) {
        const gunichar symbol = symbols[qd_rect_index(bounds, cell)];
        g_string_append_unichar(text, symbol == QD_HOLE ? ' ' : symbol);
        if (cell.x == bounds.width - 1)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

QdLevel *qd_stamp_from_text(const QdLevel *level, const char *text, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(text + strspn(text, "\r\n"), -1);
    g_auto(GStrv) rows = g_strsplit(g_strchomp(valid), "\n", -1);
    QdRect bounds = {0, 0, 0, (int32_t)MIN(g_strv_length(rows), QD_MAX_SIDE + 1)};
    for (int32_t y = 0; y < bounds.height; y++) {
        const glong length = g_utf8_strlen(g_strchomp(rows[y]), -1);
        bounds.width = MAX(bounds.width, (int32_t)MIN(length, QD_MAX_SIDE + 1));
    }
    if (qd_rect_is_empty(bounds) || bounds.width > QD_MAX_SIDE || bounds.height > QD_MAX_SIDE) {
        g_set_error(error, QD_ERROR, QD_ERROR_INVALID, _("the text is empty, or larger than any level"));
        return NULL;
    }
    g_autoptr(QdLevel) stamp = qd_stamp_new(level, bounds.width, bounds.height);
    QdCarrier carrier = {.to = stamp, .from = level};
    for (int32_t y = 0; y < bounds.height; y++) {
        int32_t x = 0;
        for (const char *at = rows[y]; *at != '\0'; at = g_utf8_next_char(at), x++) {
            const gunichar symbol = g_utf8_get_char(at);
            if (symbol == ' ' || symbol == QD_HOLE)
                continue;
            if (qd_level_block(level, symbol) == NULL) {
                g_set_error(error, QD_ERROR, QD_ERROR_INVALID,
                            _("row %d, column %d of the text is not one of this level’s blocks"), y + 1,
                            x + 1);
                return NULL;
            }
            qd_grid_set(qd_level_edit_grid(stamp, QD_TERRAIN), (QdPoint){x, y},
                        qd_carry_cell(&carrier, symbol));
        }
    }
    return g_steal_pointer(&stamp);
}
