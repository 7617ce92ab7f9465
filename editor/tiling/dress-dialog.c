#include "dress-dialog.h"

#include "art/layout-recall.h"
#include "art/layout-rules.h"
#include "base/i18n.h"
#include "cairo/tile-pixels.h"
#include "common/labels.h"
#include "dress-preview.h"
#include "edit/asset.h"
#include "edit/dress-project.h"
#include "edit/piece-hand.h"
#include "edit/rule-edits.h"
#include "images/image.h"
#include "layout-diagram.h"
#include "level-looks.h"
#include "level/art-properties.h"
#include "level/name-list.h"
#include "level/own-blocks.h"
#include "level/query.h"
#include "panels/menus.h"
#include "panels/sheet-dialog.h"
#include "panels/tab-stop.h"
#include "panels/tile-chooser.h"
#include "rule-panel.h"

struct _QdDressDialog {
    AdwWindow parent;
    GtkListBox *layouts;
    GtkBox *middle;
    GtkWidget *accept, *no_sheet, *gaps, *shapes, *hint, *blocks, *note, *bare_slopes, *everywhere, *reach;
    QdDressPreview *preview;

    QdWorkbench *bench;
    QdTileChooser *chooser;
    QdItem *fitted; ///< The sheet that the fits are of, or NULL.
    QdLayoutFit fits[QD_LAYOUTS];
    GtkWidget *badges[QD_LAYOUTS];
    QdPlacement placement;
    gunichar block;
    bool has_slope[QD_SLOPES];       ///< Whether the level's terrain has each.
    size_t best;                     ///< The layout that fits best.
    bool is_placed, is_reach_chosen; ///< By the designer, so that choosing a block must not change it.
    bool has_fit, is_updating;
};

G_DEFINE_FINAL_TYPE(QdDressDialog, qd_dress_dialog, ADW_TYPE_WINDOW)

static const QdLevel *level_of(QdDressDialog *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

static QdSheetView *view_of(QdDressDialog *self)
{
    return qd_tile_chooser_view(self->chooser);
}

static const QdBlock *block_of(QdDressDialog *self)
{
    const QdBlock *block = qd_level_block(level_of(self), self->block);
    return block != NULL ? block : qd_level_block(level_of(self), QD_WALL);
}

// NULL when the layout does not lie on a sheet.
static QdItem *make_rules(QdDressDialog *self)
{
    const QdRect places = qd_sheet_layout_places(qd_sheet_view_layout(view_of(self)));
    if (self->fitted == NULL || !qd_rect_encloses(places, qd_placement_frame(&self->placement)))
        return NULL;
    return qd_layout_make_rules(level_of(self), (const QdSheet *)self->fitted, &self->placement,
                                block_of(self));
}

static char *hint_for(QdDressDialog *self, bool lies_on_sheet)
{
    const QdRect frame = qd_placement_frame(&self->placement);
    if (!lies_on_sheet)
        return g_strdup_printf(_("This layout takes %d × %d tiles, and the sheet is smaller."), frame.width,
                               frame.height);
    return g_strjoin("\n", _(self->placement.layout->description),
                     self->has_fit || self->is_placed ||
                             qd_rulesets_find_dress(level_of(self), block_of(self)) != NULL
                         ? _("Drag the frame over your tiles, or move it with the arrow keys.")
                         : _("No layout was recognised. Check the sheet’s grid, or choose a layout "
                             "and drag its frame over your tiles."),
                     NULL);
}

// Slopes are the ground's edge, so they matter only to the wall.
static bool leaves_slopes_bare(QdDressDialog *self, const QdItem *ruleset)
{
    if (ruleset == NULL || block_of(self)->symbol != QD_WALL)
        return false;
    g_autoptr(GArray) covered = qd_name_list_parse(qd_item_text(ruleset, &qd_prop_covers));
    for (const QdSlope *slope = qd_slopes; slope < qd_slopes + QD_SLOPES; slope++) {
        if (self->has_slope[slope - qd_slopes] && qd_name_list_find(covered, slope->block) < 0 &&
            qd_rulesets_find_dress(level_of(self), qd_level_find_block(level_of(self), slope->block, NULL)) ==
                NULL)
            return true;
    }
    return false;
}

static void find_slopes(QdDressDialog *self)
{
    const QdGrid *terrain = qd_level_grid(level_of(self), QD_TERRAIN);
    const QdRect bounds = qd_grid_bounds(terrain);
    for (size_t i = 0; i < QD_SLOPES; i++) {
        const QdBlock *slope = qd_level_find_block(level_of(self), qd_slopes[i].block, NULL);
        if (slope == NULL)
            continue;
        QD_FOR_FILLED(cell, terrain, bounds, QD_EMPTY)
            self->has_slope[i] |= qd_grid_get(terrain, cell) == slope->symbol;
    }
}

// The other levels lack a block that is this one's own.
static bool can_dress_everywhere(QdDressDialog *self)
{
    return qd_document_project(qd_workbench_document(self->bench)) != NULL &&
           qd_asset_home(level_of(self), qd_asset_of(&block_of(self)->item)) != QD_HOME_LEVEL;
}

static bool dresses_everywhere(QdDressDialog *self)
{
    return can_dress_everywhere(self) && gtk_check_button_get_active(GTK_CHECK_BUTTON(self->everywhere));
}

static void show_reach(QdDressDialog *self)
{
    gtk_widget_set_visible(self->everywhere, can_dress_everywhere(self));
    qd_label_show(self->reach, dresses_everywhere(self)
                                   ? _("A level that has other tiles for this block keeps them.")
                                   : _("Only this level is dressed."));
    gtk_widget_set_visible(self->reach, qd_document_project(qd_workbench_document(self->bench)) != NULL);
}

static void show_result(QdDressDialog *self)
{
    g_autoptr(QdItem) ruleset = make_rules(self);
    const QdItem *old = qd_rulesets_find_dress(level_of(self), block_of(self));
    old = old != NULL && qd_item_is_shared(old) && !dresses_everywhere(self) ? NULL : old;
    g_autofree char *hint = hint_for(self, ruleset != NULL);
    g_autofree char *name = qd_text_excerpt(old != NULL ? qd_item_text(old, &qd_prop_name) : "");
    g_autofree char *note =
        g_strdup_printf(old != NULL && qd_item_is_shared(old)
                            ? _("This replaces the rule set “%s” in every level of the project.")
                            : _("This replaces the rule set “%s”."),
                        name);
    show_reach(self);
    qd_label_show(self->hint, self->fitted != NULL ? hint : "");
    qd_label_show(self->note, old != NULL ? note : "");
    gtk_widget_set_visible(self->bare_slopes, leaves_slopes_bare(self, ruleset));
    gtk_widget_set_sensitive(self->accept, ruleset != NULL);
    qd_dress_preview_show(self->preview, level_of(self), block_of(self), ruleset);
    gtk_widget_queue_draw(GTK_WIDGET(view_of(self)));
}

static void place(QdDressDialog *self, QdPlacement placement)
{
    self->placement = placement;
    qd_sheet_view_set_frame(view_of(self),
                            self->fitted != NULL ? qd_placement_frame(&placement) : (QdRect){0});
    const QdRect frame = qd_sheet_view_frame(view_of(self));
    self->placement.corner = (QdPoint){frame.x, frame.y};
    self->is_updating = true;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->gaps), placement.has_gaps);
    gtk_list_box_select_row(
        self->layouts, gtk_list_box_get_row_at_index(self->layouts, (int)(placement.layout - qd_layouts)));
    self->is_updating = false;
    show_result(self);
}

static void on_frame_moved(QdDressDialog *self)
{
    const QdRect frame = qd_sheet_view_frame(view_of(self));
    self->placement.corner = (QdPoint){frame.x, frame.y};
    self->is_placed = true;
    show_result(self);
}

// A layout that was not found stays where the designer has put the frame.
static void on_layout(QdDressDialog *self, GtkListBoxRow *row)
{
    if (self->is_updating || row == NULL || self->bench == NULL)
        return;
    const int index = gtk_list_box_row_get_index(row);
    self->is_placed = true;
    place(self, self->fitted != NULL && self->fits[index].score >= QD_FAIR_FIT
                    ? self->fits[index].placement
                    : (QdPlacement){&qd_layouts[index], self->placement.corner, self->placement.has_gaps});
}

static void on_gaps(QdDressDialog *self)
{
    if (self->is_updating)
        return;
    self->is_placed = true;
    place(self, (QdPlacement){self->placement.layout, self->placement.corner,
                              gtk_check_button_get_active(GTK_CHECK_BUTTON(self->gaps))});
}

static void on_everywhere(QdDressDialog *self)
{
    if (self->is_updating || self->bench == NULL)
        return;
    self->is_reach_chosen = true;
    show_result(self);
}

// The sheet that the block was last dressed from, or NULL.
static const QdSheet *recall(QdDressDialog *self, QdPlacement *placement)
{
    const QdItem *old = qd_rulesets_find_dress(level_of(self), block_of(self));
    return old != NULL ? qd_layout_recall(level_of(self), old, block_of(self), placement) : NULL;
}

static bool is_slope(const QdBlock *block)
{
    for (size_t i = 0; i < QD_SLOPES; i++) {
        if (strcmp(block->type->name, qd_slopes[i].block) == 0)
            return true;
    }
    return false;
}

// Without a fair fit, the simplest layout is the best start.
static QdPlacement first_placement(QdDressDialog *self)
{
    QdPlacement last;
    const QdSheet *sheet = recall(self, &last);
    if (sheet != NULL && &sheet->item == self->fitted)
        return last;
    for (size_t i = 0; is_slope(block_of(self)) && i < QD_LAYOUTS; i++) {
        if (qd_layouts[i].matching == QD_MATCH_NOTHING)
            return (QdPlacement){&qd_layouts[i], self->placement.corner};
    }
    return self->has_fit ? self->fits[self->best].placement : (QdPlacement){&qd_layouts[0]};
}

// Only once the rows have been laid out is there anywhere to scroll to.
static gboolean reveal_layout(GtkWidget *list, GdkFrameClock *clock, void *data)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(GTK_LIST_BOX(list)));
    graphene_rect_t box;
    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    if (row != NULL && gtk_widget_compute_bounds(row, list, &box))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(list))),
                                  box.origin.y, box.origin.y + box.size.height);
    return G_SOURCE_REMOVE;
}

static void place_afresh(QdDressDialog *self)
{
    place(self, first_placement(self));
    gtk_widget_add_tick_callback(GTK_WIDGET(self->layouts), reveal_layout, NULL, NULL);
}

static void fit_layouts(QdDressDialog *self, const QdSheet *sheet)
{
    qd_sheet_fit_layouts(sheet, self->fits);
    self->best = 0;
    for (size_t i = 0; i < QD_LAYOUTS; i++) {
        if (qd_layout_suits(&qd_layouts[i], level_of(self)) && self->fits[i].score >= QD_FAIR_FIT &&
            self->fits[i].score > self->fits[self->best].score)
            self->best = i;
    }
    self->has_fit = self->fits[self->best].score >= QD_FAIR_FIT;
    gtk_widget_set_visible(self->badges[self->best], self->has_fit);
    qd_sheet_view_fit(view_of(self));
    place_afresh(self);
}

static void follow_sheet(QdDressDialog *self)
{
    if (self->bench == NULL)
        return;
    const QdSheet *sheet = qd_level_sheet(level_of(self), qd_tile_chooser_sheet(self->chooser));
    gtk_widget_set_visible(self->no_sheet, sheet == NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->chooser), qd_level_count(level_of(self), QD_SHEETS) > 0);
    gtk_widget_set_visible(gtk_widget_get_parent(self->gaps), sheet != NULL);
    if (sheet != NULL && &sheet->item == self->fitted) {
        show_result(self);
        return;
    }
    g_clear_pointer(&self->fitted, qd_item_unref);
    for (size_t i = 0; i < QD_LAYOUTS; i++)
        gtk_widget_set_visible(self->badges[i], FALSE);
    if (sheet == NULL) {
        place(self, self->placement);
        return;
    }
    self->fitted = qd_item_ref(&sheet->item);
    fit_layouts(self, sheet);
}

static void focus_layout(QdDressDialog *self)
{
    if (self->fitted != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_selected_row(self->layouts)));
}

static void on_sheet_chosen(QdDressDialog *self)
{
    follow_sheet(self);
    self->is_placed = true;
    focus_layout(self);
}

// What the designer has not yet chosen starts as the block was last dressed.
static void follow_block(QdDressDialog *self)
{
    const QdItem *old = qd_rulesets_find_dress(level_of(self), block_of(self));
    self->is_updating = true;
    if (!self->is_reach_chosen)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->everywhere),
                                    old == NULL || qd_item_is_shared(old));
    self->is_updating = false;
    const QdSheet *sheet = self->is_placed ? NULL : recall(self, &(QdPlacement){0});
    if (sheet != NULL)
        qd_tile_chooser_show_sheet(self->chooser,
                                   (uint32_t)qd_item_number(&sheet->item, &qd_prop_sheet_number));
    follow_sheet(self);
    if (!self->is_placed && self->fitted != NULL)
        place_afresh(self);
}

static void on_block(QdDressDialog *self)
{
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->blocks));
    g_autoptr(GPtrArray) blocks = self->bench != NULL ? qd_level_shown_blocks(level_of(self)) : NULL;
    if (self->is_updating || blocks == NULL || chosen >= blocks->len)
        return;
    self->block = ((const QdBlock *)blocks->pdata[chosen])->symbol;
    follow_block(self);
}

static void dim_the_rest(QdDressDialog *self, cairo_t *cr)
{
    const QdRect areas[] = {qd_sheet_layout_places(qd_sheet_view_layout(view_of(self))),
                            qd_sheet_view_frame(view_of(self))};
    for (size_t i = 0; i < G_N_ELEMENTS(areas); i++) {
        const QdRect area = qd_sheet_view_area(view_of(self), qd_rect_intersect(areas[i], areas[0]));
        cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    }
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    qd_set_colour(cr, QD_INK, 0.35);
    cairo_fill(cr);
}

static void annotate(QdDressDialog *self, cairo_t *cr)
{
    const QdLayout *layout = self->placement.layout;
    if (self->fitted == NULL)
        return;
    dim_the_rest(self, cr);
    if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(self->shapes)))
        return;
    const QdRect places = {0, 0, layout->size.x, layout->size.y};
    QD_FOR_CELLS(at, places) {
        const QdRect area =
            qd_sheet_view_area(view_of(self), qd_rect_of_cell(qd_placement_cell(&self->placement, at)));
        if (!qd_layout_place(layout, at).is_used) {
            qd_set_colour(cr, QD_INK, 0.65);
            cairo_rectangle(cr, area.x, area.y, area.width, area.height);
        } else {
            qd_set_colour(cr, QD_RGB(0x62a0ea), 0.45);
            qd_layout_trace_tile(cr, layout, at, area);
        }
        cairo_fill(cr);
    }
}

static void on_shapes(QdDressDialog *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(view_of(self)));
}

static void on_add_sheet(QdDressDialog *self)
{
    qd_tile_chooser_add_sheet(self->chooser);
}

static void on_grid(QdDressDialog *self)
{
    qd_sheet_dialog_edit(GTK_WIDGET(self), self->bench, qd_tile_chooser_sheet(self->chooser));
}

static void on_accept(QdDressDialog *self)
{
    QdItem *ruleset = make_rules(self);
    if (ruleset == NULL)
        return;
    const gunichar symbol = block_of(self)->symbol;
    qd_workbench_cancel(self->bench);
    const size_t n_levels =
        qd_document_dress(qd_workbench_document(self->bench), symbol, ruleset, dresses_everywhere(self));
    g_autofree char *reach = g_strdup_printf(
        qd_plural("The block is dressed in %zu level", "The block is dressed in %zu levels", n_levels),
        n_levels);
    if (n_levels > 0) {
        qd_workbench_choose_block(self->bench, symbol);
        qd_workbench_notify(self->bench, n_levels > 1 ? reach : _("Paint the block, and its tiles follow"));
    }
    gtk_window_close(GTK_WINDOW(self));
}

static QdLook look_of_block(void *self, guint position)
{
    const QdLevel *level = level_of(self);
    g_autoptr(GPtrArray) blocks = qd_level_shown_blocks(level);
    return position < blocks->len ? qd_block_look(level, blocks->pdata[position]) : (QdLook){0};
}

static void list_blocks(QdDressDialog *self)
{
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    guint chosen = 0;
    QD_FOR_ITEMS(QdBlock, block, level_of(self), QD_BLOCKS) {
        if (qd_block_is_hidden(block))
            continue;
        chosen = block == block_of(self) ? labels->len : chosen;
        g_ptr_array_add(labels, qd_text_excerpt(qd_block_label(block)));
    }
    self->is_updating = true;
    qd_drop_down_set_up(self->blocks, look_of_block, self);
    qd_drop_down_show(self->blocks, labels, chosen);
    self->is_updating = false;
}

static void list_layouts(QdDressDialog *self)
{
    for (size_t i = 0; i < QD_LAYOUTS; i++) {
        const QdLayout *layout = &qd_layouts[i];
        GtkWidget *label = qd_label_new(_(layout->label), NULL);
        self->badges[i] = qd_label_new(_("Fits best"), "caption accent");
        GtkWidget *texts = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, label, self->badges[i], NULL);
        g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "xalign",
                     0.0, NULL);
        g_object_set(self->badges[i], "xalign", 0.0, NULL);
        g_object_set(texts, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
        GtkWidget *row = g_object_new(
            GTK_TYPE_LIST_BOX_ROW, "visible", qd_layout_suits(layout, level_of(self)), "child",
            qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, qd_layout_diagram_new(layout), texts, NULL), NULL);
        gtk_list_box_append(self->layouts, qd_named(row, _(layout->label)));
    }
}

// The game's drawings are in no layout.
static void avoid_decorations(QdDressDialog *self)
{
    const size_t count = qd_level_count(level_of(self), QD_SHEETS);
    if (qd_tile_chooser_sheet(self->chooser) == 0 && count > 0)
        qd_tile_chooser_show_sheet(
            self->chooser, (uint32_t)qd_item_number(qd_level_get(level_of(self), QD_SHEETS, count - 1),
                                                    &qd_prop_sheet_number));
}

void qd_dress_dialog_show(GtkWindow *parent, QdWorkbench *bench)
{
    if (!qd_workbench_adopt_piece(bench))
        return;
    QdDressDialog *self = g_object_new(QD_TYPE_DRESS_DIALOG, "transient-for", parent, NULL);
    const QdToolOptions *options = qd_workbench_options(bench);
    self->bench = g_object_ref(bench);
    self->block = options->layer == QD_TERRAIN ? options->block : QD_WALL;
    self->placement.layout = &qd_layouts[0];
    self->chooser = qd_tile_chooser_new(bench);
    gtk_widget_set_vexpand(GTK_WIDGET(self->chooser), TRUE);
    gtk_box_prepend(self->middle, GTK_WIDGET(self->chooser));
    g_signal_connect_object(view_of(self), "frame-moved", G_CALLBACK(on_frame_moved), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(view_of(self), "annotate", G_CALLBACK(annotate), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->chooser, "sheet-chosen", G_CALLBACK(on_sheet_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "settled", G_CALLBACK(follow_sheet), self, G_CONNECT_SWAPPED);
    find_slopes(self);
    list_layouts(self);
    list_blocks(self);
    avoid_decorations(self);
    follow_block(self);
    focus_layout(self);
    gtk_window_present(GTK_WINDOW(self));
}

static void qd_dress_dialog_dispose(GObject *object)
{
    QdDressDialog *self = QD_DRESS_DIALOG(object);
    g_clear_object(&self->bench);
    g_clear_pointer(&self->fitted, qd_item_unref);
    G_OBJECT_CLASS(qd_dress_dialog_parent_class)->dispose(object);
}

static void qd_dress_dialog_class_init(QdDressDialogClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_dress_dialog_dispose;
    g_type_ensure(QD_TYPE_DRESS_PREVIEW);
    g_type_ensure(QD_TYPE_TAB_STOP);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget, QD_TILING_RESOURCES "dress-dialog.ui");
    gtk_widget_class_bind_template_child(widget, QdDressDialog, layouts);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, middle);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, accept);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, no_sheet);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, gaps);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, shapes);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, hint);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, blocks);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, everywhere);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, reach);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, note);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, bare_slopes);
    gtk_widget_class_bind_template_child(widget, QdDressDialog, preview);
    gtk_widget_class_bind_template_callback(widget, on_layout);
    gtk_widget_class_bind_template_callback(widget, on_gaps);
    gtk_widget_class_bind_template_callback(widget, on_shapes);
    gtk_widget_class_bind_template_callback(widget, on_block);
    gtk_widget_class_bind_template_callback(widget, on_everywhere);
    gtk_widget_class_bind_template_callback(widget, on_add_sheet);
    gtk_widget_class_bind_template_callback(widget, on_grid);
    gtk_widget_class_bind_template_callback(widget, on_accept);
}

static void qd_dress_dialog_init(QdDressDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
