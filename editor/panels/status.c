#include "base/i18n.h"
#include "level/query.h"
#include "navigation.h"

typedef struct {
    QdPanel panel;
    QdCanvas *canvas;
    GtkWidget *cell, *hint, *zoom;
} Status;

static const char *hint_for(QdWorkbench *bench, const QdPoint *cell)
{
    static const char *const HINTS[QD_TOOLS] = {
        [QD_TOOL_BRUSH] = N_("Drag to paint · Shift-click for a line · Right-click to pick"),
        [QD_TOOL_LINE] = N_("Drag from one end of the line to the other"),
        [QD_TOOL_BOX] = N_("Drag from corner to corner"),
        [QD_TOOL_ELLIPSE] = N_("Drag from corner to corner"),
        [QD_TOOL_SCATTER] = N_("Drag to sprinkle · Go over it again for more"),
        [QD_TOOL_FILL] = N_("Click to fill an area"),
        [QD_TOOL_REPLACE] = N_("Click to replace every cell like this one"),
        [QD_TOOL_ERASER] = N_("Drag to erase cells and objects"),
        [QD_TOOL_PICKER] = N_("Click to pick · Drag to capture a stamp"),
        [QD_TOOL_SELECT] = N_("Drag to select · Shift adds · Ctrl subtracts"),
        [QD_TOOL_WAND] = N_("Click to select an area · Shift adds · Ctrl subtracts"),
        [QD_TOOL_SAME] = N_("Click to select every cell like this one · Shift adds · Ctrl subtracts"),
        [QD_TOOL_OBJECT] = N_("Drag an object to move it · Drag round several to select them"),
        [QD_TOOL_OBSTACLE] = N_("Drag to draw · Drag an obstacle or its edge · Shift draws over one"),
        [QD_TOOL_TRACE] = N_("Drag from where the shot starts towards where it is aimed"),
        [QD_TOOL_SEARCH] = N_("Drag from a start to a goal · Yellow is the frontier, and blue is visited"),
    };
    const QdToolOptions *options = qd_workbench_options(bench);
    const QdLevel *level = qd_workbench_level(bench);
    if (qd_workbench_is_busy(bench))
        return _("Esc cancels");
    if (options->pointing != NULL)
        return options->pointing->type == QD_TYPE_LINK
                   ? _("Click the object to link to · Esc cancels")
                   : _("Click to add a point · Right-click one to remove it · Esc ends");
    if (cell != NULL && options->tool <= QD_TOOL_ERASER && options->layer == QD_TERRAIN &&
        qd_level_obstacle_at(level, *cell) >= 0)
        return _("An obstacle covers this cell · Press O to change it");
    if (options->tool == QD_TOOL_BRUSH && qd_workbench_stamp(bench) != NULL)
        return _("Click to stamp · X and Y flip · Z rotates");
    if (options->tool == QD_TOOL_OBJECT && options->object != NULL)
        return _("Click to place · Drag an object to move it · Delete removes it");
    if (cell != NULL && options->tool >= QD_TOOL_SELECT && options->tool <= QD_TOOL_SAME &&
        qd_mask_has(qd_workbench_selection(bench), *cell))
        return _("Drag to move · Arrows nudge · X and Y flip · Z rotates");
    return _(HINTS[options->tool]);
}

static void refresh(void *data)
{
    Status *status = data;
    QdWorkbench *bench = status->panel.bench;
    QdPoint cell;
    const bool is_pointing = qd_canvas_pointed_cell(status->canvas, &cell) &&
                             qd_rect_contains(qd_level_bounds(qd_workbench_level(bench)), cell);
    const QdRect span = qd_workbench_span(bench);
    g_autofree char *place = qd_rect_is_empty(span) ? g_strdup_printf(_("Cell %d, %d"), cell.x, cell.y)
                                                    : g_strdup_printf("%d × %d", span.width, span.height);
    g_autofree char *zoom =
        g_strdup_printf(C_("zoom", "%.0f%%"), MAX(qd_canvas_zoom_factor(status->canvas) * 100, 1));
    qd_label_show(status->cell, is_pointing || !qd_rect_is_empty(span) ? place : "");
    qd_label_show(status->hint, hint_for(bench, is_pointing ? &cell : NULL));
    gtk_widget_set_tooltip_text(status->hint, gtk_label_get_text(GTK_LABEL(status->hint)));
    qd_label_show(status->zoom, zoom);
}

// Unlike the other panels, this one keeps up during a gesture.
static void on_moved(GtkWidget *root)
{
    Status *status = qd_panel_of(root);
    if (!status->panel.is_gone)
        refresh(status);
}

GtkWidget *qd_status_line_new(QdWorkbench *bench, QdCanvas *canvas)
{
    GtkWidget *root = qd_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "status-line");
    Status *status = qd_panel_attach(root, bench, sizeof *status, refresh, NULL);
    status->canvas = canvas;
    status->cell = qd_label_new("", "caption numeric");
    status->hint = qd_label_new("", "caption dim-label");
    status->zoom = qd_styled(gtk_label_new(""), "caption numeric");
    gtk_label_set_width_chars(GTK_LABEL(status->cell), 10);
    gtk_label_set_width_chars(GTK_LABEL(status->zoom), 5);
    g_object_set(status->hint, "wrap", TRUE, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                 "max-width-chars", 1, NULL);
    GtkWidget *fit =
        g_object_new(GTK_TYPE_BUTTON, "child", status->zoom, "action-name", "win.zoom-fit", "has-frame",
                     FALSE, "focus-on-click", FALSE, "tooltip-text", _("Fit the Level"), NULL);
    gtk_box_append(GTK_BOX(root), status->cell);
    gtk_box_append(GTK_BOX(root), status->hint);
    gtk_box_append(GTK_BOX(root), qd_tool_options_new(bench));
    gtk_box_append(GTK_BOX(root), fit);
    g_signal_connect_object(canvas, "moved", G_CALLBACK(on_moved), root, G_CONNECT_SWAPPED);
    return root;
}
