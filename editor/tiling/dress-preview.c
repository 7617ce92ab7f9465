#include "dress-preview.h"

#include "art/layouts.h"
#include "cairo/level-paint.h"
#include "common/desktop.h"
#include "edit/rule-edits.h"
#include "level/name-list.h"
#include "level/query.h"
#include "rule-panel.h"
#include "sim/debug-interface.h"

enum {
    SMALLEST_CELL = 16
};

// The letters are those of the slopes.
// clang-format off
static const char *const SAMPLE[] = {
    "................",
    ".#####..#..###..",
    ".#####.....#.#..",
    ".##.##.##..###..",
    ".#####.##.......",
    "..#......#..##..",
    "..#.####...####.",
    "................",
    "..U##D..ab##de..",
    "################",
};
// clang-format on

struct _QdDressPreview {
    GtkBox parent;
    GtkWidget *sample_view, *level_view;
    QdLevel *sample, *level;
};

G_DEFINE_FINAL_TYPE(QdDressPreview, qd_dress_preview, GTK_TYPE_BOX)

static gunichar symbol_of(const QdLevel *level, const QdBlock *block, const GArray *covers, char mark)
{
    for (const QdSlope *slope = qd_slopes; slope < qd_slopes + QD_SLOPES; slope++) {
        if (mark == slope->letter && qd_name_list_find(covers, slope->block) > 0)
            return qd_level_find_block(level, slope->block, NULL)->symbol;
    }
    const gunichar around = block->symbol == QD_EMPTY ? QD_WALL : QD_EMPTY;
    return mark == '#' ? block->symbol : around;
}

static QdLevel *sample_new(const QdLevel *level, const QdBlock *block, const QdItem *ruleset)
{
    const QdRect cells = {0, 0, (int32_t)strlen(SAMPLE[0]), G_N_ELEMENTS(SAMPLE)};
    g_autoptr(QdLevel) content = qd_level_new_content(qd_level_schema(level), cells.width, cells.height);
    g_autoptr(GArray) covers =
        qd_name_list_parse(ruleset != NULL ? qd_item_text(ruleset, &qd_prop_covers) : "");
    QD_FOR_CELLS(cell, cells)
        qd_grid_set(qd_level_edit_grid(content, QD_TERRAIN), cell,
                    symbol_of(level, block, covers, SAMPLE[cell.y][cell.x]));
    return qd_level_with_content(level, content);
}

void qd_dress_preview_show(QdDressPreview *self, const QdLevel *level, const QdBlock *block,
                           const QdItem *ruleset)
{
    qd_level_free(self->sample);
    qd_level_free(self->level);
    self->sample = sample_new(level, block, ruleset);
    self->level = qd_level_copy(level);
    if (ruleset != NULL) {
        qd_rulesets_dress(self->sample, block, qd_item_copy(ruleset), true, NULL);
        qd_rulesets_dress(self->level, block, qd_item_copy(ruleset), true, NULL);
    }
    gtk_widget_queue_draw(self->sample_view);
    gtk_widget_queue_draw(self->level_view);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdDressPreview *self = data;
    const QdLevel *level = GTK_WIDGET(area) == self->sample_view ? self->sample : self->level;
    if (level == NULL)
        return;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    const QdObject *start = qd_level_first_start(level);
    const QdCamera camera = qd_camera_follow(
        qd_level_bounds(level), pixels,
        level == self->sample ? 1 : SMALLEST_CELL * gtk_widget_get_scale_factor(GTK_WIDGET(area)),
        start != NULL ? (QdVector){start->cell.x, start->cell.y} : (QdVector){0, 0});
    qd_paint_level(cr, qd_desktop_sprites(), level, &camera, pixels);
}

static void qd_dress_preview_finalize(GObject *object)
{
    QdDressPreview *self = QD_DRESS_PREVIEW(object);
    qd_level_free(self->sample);
    qd_level_free(self->level);
    G_OBJECT_CLASS(qd_dress_preview_parent_class)->finalize(object);
}

static void qd_dress_preview_class_init(QdDressPreviewClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_dress_preview_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "dress-preview.ui");
    gtk_widget_class_bind_template_child(widget, QdDressPreview, sample_view);
    gtk_widget_class_bind_template_child(widget, QdDressPreview, level_view);
}

static void qd_dress_preview_init(QdDressPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->sample_view), draw, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->level_view), draw, self, NULL);
}
