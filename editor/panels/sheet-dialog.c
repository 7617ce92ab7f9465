#include "sheet-dialog.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "dialog-parts.h"
#include "edit/grid-guess.h"
#include "edit/tile-hand.h"
#include "images/cache.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/sheets.h"
#include "locate-file.h"
#include "reading-dialog.h"
#include "sheet-zoom.h"
#include "spin-button.h"

enum {
    FIELDS = 4
};

static const QdProperty *const PROPERTIES[FIELDS] = {&qd_prop_tile_width, &qd_prop_tile_height,
                                                     &qd_prop_margin, &qd_prop_spacing};

// A sheet on its way into the dialog.
typedef struct {
    QdWorkbench *bench;
    GFile *file; ///< NULL for a sheet that the level has.
    QdSheetAdded added;
    QdItem *sheet;
    cairo_surface_t *image; ///< NULL when it cannot be drawn.
    QdSheetGrid guess;
    QdProblems *faults;
} Request;

struct _QdSheetDialog {
    QdWorkbenchPanel parent;
    QdSheetView *view;
    QdFormRow *width_row, *height_row, *margin_row, *spacing_row;
    GtkWidget *fields[FIELDS], *verdict, *in_use, *accept;
    GtkWidget *requester;
    Request request;
    bool is_square; ///< The height follows the width.
};

G_DEFINE_FINAL_TYPE(QdSheetDialog, qd_sheet_dialog, QD_TYPE_WORKBENCH_PANEL)

static void clear_request(Request *request)
{
    g_clear_object(&request->bench);
    g_clear_object(&request->file);
    g_clear_pointer(&request->sheet, qd_item_unref);
    g_clear_pointer(&request->image, cairo_surface_destroy);
    g_clear_pointer(&request->faults, qd_problems_free);
}

static void cut(QdSheetDialog *self, QdItem *sheet)
{
    for (size_t i = 0; i < FIELDS; i++) {
        const int32_t value = qd_spin_button_whole(self->fields[i]);
        if (value != qd_item_number(sheet, PROPERTIES[i]) || (i < 2 && self->request.file != NULL))
            qd_item_set_number(sheet, PROPERTIES[i], value);
    }
}

static void show_grid(QdSheetDialog *self)
{
    g_autoptr(QdLevel) level = qd_level_new_blank(qd_level_schema(qd_workbench_panel_level(self)));
    QdItem *sheet = qd_level_append(level, qd_item_copy(self->request.sheet));
    qd_item_set_number(sheet, &qd_prop_sheet_number, 1);
    qd_item_unset(sheet, &qd_prop_columns);
    cut(self, sheet);
    qd_sheet_view_show(self->view, level, 1);
    const QdSheetLayout *layout = qd_sheet_view_layout(self->view);
    const QdPoint tiles = qd_sheet_measure((const QdSheet *)sheet);
    const QdRect used = qd_sheet_layout_pixels(layout, (QdRect){0, 0, tiles.x, tiles.y});
    const QdPoint left = {layout->extent.x - used.x - used.width, layout->extent.y - used.y - used.height};
    g_autofree char *problem = qd_spin_buttons_problem(self->fields, FIELDS);
    if (problem == NULL && qd_rect_is_empty(qd_sheet_layout_places(layout)))
        problem = g_strdup(_("No whole tile of that size fits in the picture."));
    g_autoptr(GString) summary = g_string_new(NULL);
    g_string_printf(summary, _("The picture is %d × %d pixels, which makes %d × %d tiles."), layout->extent.x,
                    layout->extent.y, tiles.x, tiles.y);
    if (layout->size.y < tiles.y)
        g_string_append_printf(
            g_string_append_c(summary, ' '),
            _("That is more than a sheet can have, so the rows after row %d are left out."), layout->size.y);
    if (MAX(left.x, left.y) > MAX(layout->margin, layout->spacing))
        g_string_append_printf(g_string_append_c(summary, ' '),
                               _("Pixels left over: %d on the right, and %d at the bottom."), left.x, left.y);
    qd_dialog_show_verdict(self->verdict, self->accept, problem, summary->str);
}

static void on_typed(QdSheetDialog *self, GtkWidget *field)
{
    const int32_t width = qd_spin_button_whole(self->fields[0]);
    if (field == self->fields[1])
        self->is_square = width == qd_spin_button_whole(field);
    else if (field == self->fields[0] && self->is_square)
        qd_dialog_show_number(self->fields[1], width, self);
    show_grid(self);
}

static void fill_in(QdSheetDialog *self, QdSheetGrid grid)
{
    const int32_t values[FIELDS] = {grid.tile.x, grid.tile.y, grid.margin, grid.spacing};
    for (size_t i = 0; i < FIELDS; i++)
        qd_dialog_show_number(self->fields[i], values[i], self);
    self->is_square = grid.tile.x == grid.tile.y;
    show_grid(self);
}

static void on_guess(QdSheetDialog *self)
{
    fill_in(self, self->request.guess);
}

static uint32_t first_inked_number(const QdSheetLayout *layout, cairo_surface_t *image)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    const QdRect places = qd_sheet_layout_places(layout);
    QD_FOR_CELLS(place, places) {
        const QdRect area = qd_sheet_layout_pixels(layout, qd_rect_of_cell(place));
        QD_FOR_CELLS(pixel, area) {
            if (pixels[(size_t)pixel.y * (size_t)layout->extent.x + (size_t)pixel.x] != 0)
                return qd_tile_unpack(qd_sheet_layout_tile(layout, place)).number;
        }
    }
    return 0;
}

static void add_sheet(QdSheetDialog *self)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const Request *request = &self->request;
    cut(self, request->sheet);
    QdLevel *level = qd_workbench_begin(bench);
    const QdTile tile = {qd_sheets_adopt(level, (const QdSheet *)request->sheet),
                         first_inked_number(qd_sheet_view_layout(self->view), request->image)};
    if (tile.sheet == 0) {
        qd_document_cancel(qd_workbench_document(bench));
        qd_workbench_notify(bench, _("The level has no room for another sheet"));
        return;
    }
    const int32_t layer = request->added == NULL
                              ? qd_level_layer_for_tiles(level, qd_workbench_options(bench)->layer)
                              : QD_TERRAIN;
    if (!qd_document_commit(qd_workbench_document(bench), C_("edit", "Add a sheet")))
        return;
    if (request->added != NULL) {
        request->added(self->requester, qd_tile_pack(tile));
    } else if (layer != QD_TERRAIN) {
        g_object_set(bench, "layer", layer, NULL);
        qd_workbench_choose_tile(bench, qd_tile_pack(tile));
    }
}

// A sheet that comes back keeps its grid, so there is nothing to ask.
static bool mend_sheet(const Request *request, GtkWidget *requester)
{
    const QdSheet *mended = qd_mend_namesake(request->bench, (const QdSheet *)request->sheet);
    if (mended == NULL)
        return false;
    g_auto(QdSheetLayout) layout = qd_sheet_layout_of(mended);
    const QdTile tile = {layout.sheet, first_inked_number(&layout, request->image)};
    if (request->added != NULL)
        request->added(requester, qd_tile_pack(tile));
    else if (qd_workbench_options(request->bench)->layer != QD_TERRAIN)
        qd_workbench_choose_tile(request->bench, qd_tile_pack(tile));
    return true;
}

static void on_accept(QdSheetDialog *self)
{
    if (self->request.file != NULL) {
        add_sheet(self);
    } else {
        QdLevel *level = qd_workbench_begin(qd_workbench_panel_bench(self));
        const ptrdiff_t index = qd_level_index_of(level, QD_SHEETS, self->request.sheet->key);
        if (index >= 0)
            cut(self, qd_level_edit(level, QD_SHEETS, (size_t)index));
        qd_document_commit(qd_workbench_panel_document(self), C_("edit", "Change a sheet’s grid"));
    }
    qd_dialog_close(self);
}

static void read_sheet(void *data)
{
    Request *request = data;
    QdSheet *sheet = (QdSheet *)request->sheet;
    if (request->file != NULL && !qd_read_chosen_file(sheet, request->file, false, request->faults))
        return;
    if (qd_picture_is_drawable(sheet))
        request->image = qd_image_cache_get(sheet->picture, QD_PICTURE_PNG, &(QdDecodeReport){0});
    if (request->image != NULL)
        request->guess = qd_guess_grid((const uint32_t *)cairo_image_surface_get_data(request->image),
                                       qd_png_size(sheet->picture));
}

static void present(GtkWidget *parent, void *data)
{
    Request *request = data;
    if (request->image == NULL) {
        if (request->file != NULL)
            qd_dialog_tell_unopened(parent, request->file, request->faults);
        else
            qd_workbench_notify(request->bench, _("The sheet’s picture is missing or damaged"));
        return;
    }
    if (request->file != NULL && mend_sheet(request, parent))
        return;
    QdSheetDialog *self = g_object_new(QD_TYPE_SHEET_DIALOG, "workbench", request->bench, NULL);
    self->requester = g_object_ref(parent);
    self->request = *request;
    *request = (Request){0};
    const bool is_new = self->request.file != NULL;
    g_auto(QdSheetLayout) old = qd_sheet_layout_of((const QdSheet *)self->request.sheet);
    fill_in(self, is_new ? self->request.guess : (QdSheetGrid){old.tile, old.margin, old.spacing});
    // Other levels of a project may use the sheet even where this one does not.
    gtk_widget_set_visible(self->in_use, !is_new);
    gtk_button_set_label(GTK_BUTTON(self->accept), is_new ? _("_Add") : _("_Apply"));
    g_autofree char *file = qd_text_excerpt(qd_item_text(self->request.sheet, &qd_prop_file));
    g_autofree char *title = g_strdup_printf(_("The Grid of “%s”"), file);
    qd_dialog_present(parent, title, self, self->accept);
    gtk_widget_grab_focus(self->fields[0]);
}

static void free_request(void *data)
{
    clear_request(data);
    g_free(data);
}

static void start(GtkWidget *parent, Request request)
{
    static const QdBackgroundJob READ = {read_sheet, present, free_request};
    request.faults = qd_problems_new();
    qd_reading_dialog_run(parent, &READ, g_memdup2(&request, sizeof request));
}

void qd_sheet_dialog_add(GtkWidget *parent, QdWorkbench *bench, GFile *file, QdSheetAdded added)
{
    start(parent, (Request){g_object_ref(bench), g_object_ref(file), added, qd_item_new(QD_SHEETS)});
}

void qd_sheet_dialog_add_to_paint(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    qd_sheet_dialog_add(parent, bench, file, NULL);
}

void qd_sheet_dialog_edit(GtkWidget *parent, QdWorkbench *bench, uint32_t number)
{
    start(parent, (Request){g_object_ref(bench),
                            .sheet = qd_item_ref(&qd_level_sheet(qd_workbench_level(bench), number)->item)});
}

static void qd_sheet_dialog_finalize(GObject *object)
{
    QdSheetDialog *self = QD_SHEET_DIALOG(object);
    g_clear_object(&self->requester);
    clear_request(&self->request);
    G_OBJECT_CLASS(qd_sheet_dialog_parent_class)->finalize(object);
}

static void qd_sheet_dialog_class_init(QdSheetDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_sheet_dialog_finalize;
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_SHEET_VIEW);
    g_type_ensure(QD_TYPE_SHEET_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "sheet-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, view);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, width_row);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, height_row);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, margin_row);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, spacing_row);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, verdict);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, in_use);
    gtk_widget_class_bind_template_child(widget, QdSheetDialog, accept);
    gtk_widget_class_bind_template_callback(widget, on_guess);
    gtk_widget_class_bind_template_callback(widget, on_accept);
    gtk_widget_class_bind_template_callback(widget, qd_dialog_close);
}

static void qd_sheet_dialog_init(QdSheetDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    QdFormRow *const rows[FIELDS] = {self->width_row, self->height_row, self->margin_row, self->spacing_row};
    for (size_t i = 0; i < FIELDS; i++)
        self->fields[i] = qd_dialog_add_number(rows[i], (double)PROPERTIES[i]->min,
                                               (double)PROPERTIES[i]->max, true, G_CALLBACK(on_typed), self);
}
