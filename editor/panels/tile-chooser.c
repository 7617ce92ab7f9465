#include "tile-chooser.h"

#include "art/built-in.h"
#include "base/i18n.h"
#include "common/dialogs.h"
#include "level/query.h"
#include "locate-file.h"
#include "menus.h"
#include "sheet-dialog.h"
#include "sheet-zoom.h"

struct _QdTileChooser {
    QdWorkbenchPanel parent;
    GtkWidget *sheets, *missing, *all, *bar;
    QdSheetView *view;
    uint32_t sheet;
};

G_DEFINE_FINAL_TYPE(QdTileChooser, qd_tile_chooser, QD_TYPE_WORKBENCH_PANEL)

/// On the workbench: the number of a sheet, plus one.
static const char LAST_SHEET[] = "last-shown-sheet";

// The first choice of the menu is the game's drawings.
static uint32_t sheet_number(const QdLevel *level, size_t choice)
{
    return choice == 0 || choice > qd_level_count(level, QD_SHEETS)
               ? 0
               : (uint32_t)qd_item_number(qd_level_get(level, QD_SHEETS, choice - 1), &qd_prop_sheet_number);
}

static void on_sheet_selected(QdTileChooser *self)
{
    const guint choice = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->sheets));
    qd_tile_chooser_show_sheet(self, sheet_number(qd_workbench_panel_level(self), choice));
    g_signal_emit_by_name(self, "sheet-chosen");
}

static void on_added(GtkWidget *self, uint32_t tile)
{
    if (qd_workbench_panel_bench(self) == NULL)
        return;
    qd_tile_chooser_select(QD_TILE_CHOOSER(self), &tile, 1);
    g_signal_emit_by_name(self, "sheet-chosen");
}

static void on_file_chosen(GtkWidget *self, GFile *file, void *data)
{
    if (file != NULL && qd_workbench_panel_bench(self) != NULL)
        qd_sheet_dialog_add(self, qd_workbench_panel_bench(self), file, on_added);
}

void qd_tile_chooser_add_sheet(QdTileChooser *self)
{
    qd_dialog_choose_file(GTK_WIDGET(self), &(QdFileRequest){_("Add a Sheet"), _("PNG pictures"), "png"},
                          on_file_chosen, NULL);
}

static void on_locate(QdTileChooser *self)
{
    const QdSheet *sheet = qd_level_sheet(qd_workbench_panel_level(self), self->sheet);
    if (sheet != NULL)
        qd_locate_file(GTK_WIDGET(self), qd_workbench_panel_bench(self), sheet->item.key);
}

static void show_sheet_names(QdTileChooser *self, const QdLevel *level)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(names, g_strdup(_("Decorations")));
    guint choice = 0;
    QD_FOR_ITEMS(QdItem, sheet, level, QD_SHEETS) {
        choice = sheet_number(level, names->len) == self->sheet ? names->len : choice;
        g_ptr_array_add(names, qd_text_excerpt(qd_item_text(sheet, &qd_prop_file)));
    }
    g_signal_handlers_block_by_func(self->sheets, on_sheet_selected, self);
    qd_drop_down_show(self->sheets, names, choice);
    g_signal_handlers_unblock_by_func(self->sheets, on_sheet_selected, self);
}

static void qd_tile_chooser_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdTileChooser *self = QD_TILE_CHOOSER(panel);
    if (qd_level_sheet(level, self->sheet) == NULL)
        self->sheet = 0;
    show_sheet_names(self, level);
    qd_sheet_view_show(self->view, level, self->sheet);
    g_auto(QdSheetLayout) offered = qd_sheet_layout_of_game(level, false);
    gtk_widget_set_visible(self->all, self->sheet == 0 &&
                                          offered.flowed->len != qd_game_count_tiles(qd_level_schema(level)));
    gtk_widget_set_visible(self->missing, self->sheet != 0 && qd_rect_is_empty(qd_sheet_layout_places(
                                                                  qd_sheet_view_layout(self->view))));
}

static void qd_tile_chooser_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    const QdLevel *level = qd_workbench_panel_level(panel);
    const uint32_t in_hand = qd_tile_unpack(qd_workbench_options(bench)->tile).sheet;
    const uint32_t last = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(bench), LAST_SHEET)) - 1;
    QdTileChooser *self = QD_TILE_CHOOSER(panel);
    if (last == 0 || qd_level_sheet(level, last) != NULL)
        self->sheet = last;
    else
        self->sheet = in_hand != 0 ? in_hand : sheet_number(level, qd_level_count(level, QD_SHEETS));
    qd_tile_chooser_update(panel, level);
}

QdTileChooser *qd_tile_chooser_new(QdWorkbench *bench)
{
    return g_object_new(QD_TYPE_TILE_CHOOSER, "workbench", bench, NULL);
}

QdSheetView *qd_tile_chooser_view(QdTileChooser *self)
{
    return self->view;
}

uint32_t qd_tile_chooser_sheet(QdTileChooser *self)
{
    return self->sheet;
}

void qd_tile_chooser_show_sheet(QdTileChooser *self, uint32_t sheet)
{
    if (sheet != self->sheet)
        g_object_set_data(G_OBJECT(qd_workbench_panel_bench(self)), LAST_SHEET, GUINT_TO_POINTER(sheet + 1));
    self->sheet = sheet;
    qd_tile_chooser_update(QD_WORKBENCH_PANEL(self), qd_workbench_panel_level(self));
}

void qd_tile_chooser_select(QdTileChooser *self, const uint32_t *tiles, size_t count)
{
    if (count > 0 && tiles[0] != QD_NO_TILE) {
        qd_tile_chooser_show_sheet(self, qd_tile_unpack(tiles[0]).sheet);
        if (self->sheet == 0 &&
            !qd_sheet_layout_find(qd_sheet_view_layout(self->view), tiles[0], &(QdPoint){0}))
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->all), TRUE);
    }
    qd_sheet_view_select(self->view, tiles, count);
}

void qd_tile_chooser_add_tools(QdTileChooser *self, GtkWidget *tools)
{
    gtk_box_prepend(GTK_BOX(self->bar), tools);
}

static void qd_tile_chooser_class_init(QdTileChooserClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_tile_chooser_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_tile_chooser_update;
    g_signal_new("sheet-chosen", QD_TYPE_TILE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_type_ensure(QD_TYPE_SHEET_VIEW);
    g_type_ensure(QD_TYPE_SHEET_ZOOM_BAR);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "tile-chooser.ui");
    gtk_widget_class_bind_template_child(widget, QdTileChooser, sheets);
    gtk_widget_class_bind_template_child(widget, QdTileChooser, missing);
    gtk_widget_class_bind_template_child(widget, QdTileChooser, all);
    gtk_widget_class_bind_template_child(widget, QdTileChooser, bar);
    gtk_widget_class_bind_template_child(widget, QdTileChooser, view);
    gtk_widget_class_bind_template_callback(widget, on_sheet_selected);
    gtk_widget_class_bind_template_callback(widget, on_locate);
    gtk_widget_class_bind_template_callback(widget, qd_tile_chooser_add_sheet);
}

static void qd_tile_chooser_init(QdTileChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_drop_down_set_up(self->sheets, NULL, NULL);
}
