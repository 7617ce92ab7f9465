#include "backdrop-page.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "cairo/sprites.h"
#include "common/labels.h"
#include "edit/theme-choice.h"
#include "edit/theme-edits.h"
#include "level/children.h"
#include "level/expansion.h"
#include "panels/menus.h"
#include "panels/picture-picker.h"
#include "part-list.h"
#include "resources.h"
#include "theme-form.h"
#include "theme-preview.h"

enum {
    /// A longer menu would be no use. Such a layer is worked on in the canvas.
    MAX_LISTED_DECORATIONS = 200,
    NEW_DECORATION_SIZE = 4,
};

struct _QdBackdropPage {
    QdWorkbenchPanel parent;
    QdPartList *layers; ///< From the front to the back, as the level's are listed.
    GtkWidget *sky, *raise, *lower, *remove, *take, *details, *layer, *edit_rules;
    GtkWidget *decorations, *remove_decoration, *decoration;

    bool wants_last_decoration;
};

G_DEFINE_FINAL_TYPE(QdBackdropPage, qd_backdrop_page, QD_TYPE_WORKBENCH_PANEL)

static const QdProperty *const SKY[] = {&qd_prop_sky, &qd_prop_horizon, NULL};
static const QdProperty *const SCENERY[] = {
    &qd_prop_name,      &qd_prop_parallax[0], &qd_prop_parallax[1], &qd_prop_repeat[0],
    &qd_prop_period[0], &qd_prop_drift[0],    &qd_prop_repeat[1],   &qd_prop_period[1],
    &qd_prop_drift[1],  &qd_prop_opacity,     &qd_prop_tint,        &qd_prop_depth,
    &qd_prop_anchor,    &qd_prop_offset_x,    &qd_prop_offset_y,    NULL};
static const QdProperty *const RULES[] = {&qd_prop_name,  &qd_prop_opacity, &qd_prop_tint,
                                          &qd_prop_depth, &qd_prop_seed,    NULL};
static const QdProperty *const DECORATION[] = {
    &qd_prop_picture, &qd_prop_foot[0], &qd_prop_foot[1], &qd_prop_decoration_size,
    &qd_prop_flip,    &qd_prop_opacity, &qd_prop_glow,    NULL};

static const QdItem *theme_of(QdBackdropPage *self)
{
    return qd_level_theme(qd_workbench_panel_level(self));
}

static int count_layers(const QdItem *theme)
{
    return theme != NULL ? (int)qd_item_count_inside(theme, QD_BACKDROPS) : 0;
}

// The index among the theme's children of the layer in a row of the list, or -1.
static ptrdiff_t child_in_row(const QdItem *theme, int row)
{
    const int count = count_layers(theme);
    return row >= 0 && row < count ? qd_theme_nth_part(theme, QD_BACKDROPS, (size_t)(count - 1 - row)) : -1;
}

static ptrdiff_t selected_child(QdBackdropPage *self)
{
    return child_in_row(theme_of(self), qd_part_list_selected(self->layers));
}

static QdItem *begin(QdBackdropPage *self)
{
    return qd_theme_begin(qd_workbench_panel_document(self));
}

static bool commit(QdBackdropPage *self, const char *label)
{
    return qd_theme_commit(qd_workbench_panel_document(self), label, NULL);
}

static QdPoint measure(const QdLevel *level, const char *reference)
{
    enum {
        MEASURED_SIZE = 256
    };
    const QdPoint size = qd_artwork_size(level, (QdArtwork){reference});
    if (size.x > 0 || qd_picture_is_built_in(reference))
        return size;
    // The window's own sprites would not wait for the file to be decoded.
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    const QdLook look = {{qd_sprite_with_picture((QdSprite){.fills = true}, level, reference)}};
    const QdRect ink = qd_sprites_extent(sprites, &look, MEASURED_SIZE);
    const QdPoint drawn = {ink.width, MEASURED_SIZE - ink.y};
    return drawn.x < MEASURED_SIZE * 0.98 && drawn.y < MEASURED_SIZE * 0.98 ? (QdPoint){1, 1} : drawn;
}

static const char *short_name(const char *reference)
{
    return strrchr(reference, '/') != NULL ? strrchr(reference, '/') + 1 : reference;
}

static void on_backdrop_chosen(GtkWidget *page, const char *reference)
{
    QdBackdropPage *self = QD_BACKDROP_PAGE(page);
    const QdLevel *level = qd_workbench_panel_level(self);
    qd_theme_add_backdrop(begin(self), short_name(reference), (QdArtwork){reference},
                          measure(level, reference), qd_theme_view_rows(level));
    if (commit(self, C_("edit", "Add a layer")))
        qd_part_list_select(self->layers, 0);
}

static void on_add(QdBackdropPage *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), qd_workbench_panel_bench(self), on_backdrop_chosen);
}

static void move(QdBackdropPage *self, int step)
{
    const int row = qd_part_list_selected(self->layers);
    const ptrdiff_t from = child_in_row(theme_of(self), row);
    const ptrdiff_t to = child_in_row(theme_of(self), row + step);
    if (from < 0 || to < 0)
        return;
    qd_item_move_child(begin(self), (size_t)from, (size_t)to);
    if (commit(self, C_("edit", "Reorder the theme’s layers")))
        qd_part_list_select(self->layers, row + step);
}

static void on_raise(QdBackdropPage *self)
{
    move(self, -1);
}

static void on_lower(QdBackdropPage *self)
{
    move(self, 1);
}

static void on_remove(QdBackdropPage *self)
{
    const ptrdiff_t child = selected_child(self);
    if (child < 0)
        return;
    qd_item_remove_child(begin(self), (size_t)child);
    commit(self, C_("edit", "Remove a layer"));
}

static void take_layer(GtkWidget *page, const char *action, GVariant *key)
{
    QdBackdropPage *self = QD_BACKDROP_PAGE(page);
    const ptrdiff_t index =
        qd_level_index_of(qd_workbench_panel_level(self), QD_LAYERS, g_variant_get_uint32(key));
    if (index < 0)
        return;
    QdItem *theme = begin(self);
    qd_theme_take_layer(theme, qd_document_draft(qd_workbench_panel_document(self)), (size_t)index);
    if (commit(self, C_("edit", "Move a layer into the theme")))
        qd_part_list_select(self->layers, 0);
}

static void on_give(QdBackdropPage *self)
{
    const ptrdiff_t child = selected_child(self);
    QdDocument *document = qd_workbench_panel_document(self);
    if (child < 0)
        return;
    QdItem *theme = begin(self);
    if (qd_theme_give_layer(theme, qd_document_draft(document), (size_t)child)) {
        commit(self, C_("edit", "Move a layer into the level"));
        return;
    }
    qd_document_cancel(document);
    qd_workbench_notify(qd_workbench_panel_bench(self), _("The level has no room for another layer"));
}

static void on_edit_rules(QdBackdropPage *self)
{
    const ptrdiff_t child = selected_child(self);
    if (child >= 0)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.edit-rules", "s",
                                   qd_item_text(qd_item_children(theme_of(self))[child], &qd_prop_rules));
}

// It stands on the level's bottom edge, to the right of the layer's last.
static void on_decoration_chosen(GtkWidget *page, const char *reference)
{
    QdBackdropPage *self = QD_BACKDROP_PAGE(page);
    const ptrdiff_t child = selected_child(self);
    if (child < 0)
        return;
    QdItem *layer = qd_item_edit_child(begin(self), (size_t)child);
    const size_t count = qd_item_count_children(layer);
    const QdFixed x = count > 0 ? qd_item_number(qd_item_children(layer)[count - 1], &qd_prop_foot[0]) : 0;
    QdItem *decoration = qd_item_add_child(layer, qd_item_new(QD_DECORATIONS));
    qd_item_set_text(decoration, &qd_prop_picture, reference);
    qd_item_set_number(decoration, &qd_prop_decoration_size, QD_FIXED(NEW_DECORATION_SIZE));
    qd_item_set_number(decoration, &qd_prop_foot[0], x + QD_FIXED(NEW_DECORATION_SIZE));
    if (qd_item_number(layer, &qd_prop_anchor) != QD_ANCHOR_BOTTOM)
        qd_item_set_number(decoration, &qd_prop_foot[1],
                           (QdFixed)qd_level_bounds(qd_workbench_panel_level(self)).height * QD_FIXED_ONE);
    self->wants_last_decoration = commit(self, C_("edit", "Add a decoration"));
}

static void on_add_decoration(QdBackdropPage *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), qd_workbench_panel_bench(self), on_decoration_chosen);
}

static void on_remove_decoration(QdBackdropPage *self)
{
    const ptrdiff_t child = selected_child(self);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->decorations));
    if (child < 0 || chosen >= qd_item_count_children(qd_item_children(theme_of(self))[child]))
        return;
    qd_item_remove_child(qd_item_edit_child(begin(self), (size_t)child), chosen);
    commit(self, C_("edit", "Remove a decoration"));
}

static char *layer_title(const QdItem *layer)
{
    return qd_item_has(layer, &qd_prop_name) ? qd_shorten(qd_item_text(layer, &qd_prop_name), QD_MAX_TITLE)
                                             : g_strdup(_("Art layer"));
}

// As the menu opens.
static void offer_level_layers(GtkMenuButton *button, void *self)
{
    g_autoptr(GMenu) menu = g_menu_new();
    QD_FOR_ITEMS(QdItem, layer, qd_workbench_panel_level(self), QD_LAYERS) {
        g_autofree char *title = layer_title(layer);
        g_autoptr(GMenuItem) item =
            qd_menu_item_new_plain(title, "backdrop.take", g_variant_new_uint32(layer->key));
        if (!qd_item_is_part(layer))
            g_menu_prepend_item(menu, item);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void show_decorations(QdBackdropPage *self, const QdItem *layer, ptrdiff_t child)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < MIN(qd_item_count_children(layer), MAX_LISTED_DECORATIONS); i++) {
        const QdItem *decoration = qd_item_children(layer)[i];
        g_autofree char *name = qd_shorten(qd_item_has(decoration, &qd_prop_picture)
                                               ? short_name(qd_item_text(decoration, &qd_prop_picture))
                                               : qd_item_text(decoration, &qd_prop_tile),
                                           16);
        g_ptr_array_add(names, g_strdup_printf("%zu · %s", i + 1, name));
    }
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->decorations));
    if (self->wants_last_decoration || chosen >= names->len)
        chosen = self->wants_last_decoration ? names->len - 1 : 0;
    self->wants_last_decoration = false;
    g_signal_handlers_block_by_func(self->decorations, qd_workbench_panel_queue_update, self);
    qd_drop_down_show(self->decorations, names, chosen);
    g_signal_handlers_unblock_by_func(self->decorations, qd_workbench_panel_queue_update, self);
    gtk_widget_set_visible(self->decorations, names->len > 0);
    gtk_widget_set_sensitive(self->remove_decoration, names->len > 0);
    qd_theme_form_show(self->decoration, names->len > 0 ? DECORATION : NULL, (QdThemePath){child, chosen});
}

static void qd_backdrop_page_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdBackdropPage *self = QD_BACKDROP_PAGE(panel);
    const QdItem *theme = qd_level_theme(level);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    for (int row = 0; row < count_layers(theme); row++)
        g_ptr_array_add(titles, layer_title(qd_item_children(theme)[child_in_row(theme, row)]));
    qd_part_list_show(self->layers, titles);
    const int row = qd_part_list_selected(self->layers);
    gtk_widget_set_sensitive(self->raise, row > 0);
    gtk_widget_set_sensitive(self->lower, row >= 0 && row + 1 < count_layers(theme));
    gtk_widget_set_sensitive(self->remove, row >= 0);
    qd_widget_set_greyed(self->take,
                         qd_level_count_own(level, QD_LAYERS) == 0
                             ? _("Paint or dress an art layer in the canvas, then take it into the theme.")
                             : NULL);
    gtk_widget_set_visible(self->details, row >= 0);
    if (row < 0)
        return;
    const ptrdiff_t child = child_in_row(theme, row);
    const QdItem *layer = qd_item_children(theme)[child];
    const bool has_rules = qd_item_has(layer, &qd_prop_rules);
    qd_theme_form_show(self->layer, has_rules ? RULES : SCENERY, (QdThemePath){child, -1});
    gtk_widget_set_visible(self->edit_rules, has_rules);
    show_decorations(self, layer, child);
}

static void qd_backdrop_page_class_init(QdBackdropPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_backdrop_page_update;
    g_type_ensure(QD_TYPE_PART_LIST);
    g_type_ensure(QD_TYPE_THEME_FORM);
    gtk_widget_class_install_action(widget, "backdrop.take", "u", take_layer);
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "backdrop-page.ui");
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, layers);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, sky);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, raise);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, lower);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, remove);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, take);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, details);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, layer);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, edit_rules);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, decorations);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, remove_decoration);
    gtk_widget_class_bind_template_child(widget, QdBackdropPage, decoration);
    gtk_widget_class_bind_template_callback(widget, on_add);
    gtk_widget_class_bind_template_callback(widget, on_raise);
    gtk_widget_class_bind_template_callback(widget, on_lower);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, on_give);
    gtk_widget_class_bind_template_callback(widget, on_edit_rules);
    gtk_widget_class_bind_template_callback(widget, on_add_decoration);
    gtk_widget_class_bind_template_callback(widget, on_remove_decoration);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_backdrop_page_init(QdBackdropPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_theme_form_show(self->sky, SKY, QD_WHOLE_THEME);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->take), offer_level_layers, self, NULL);
}
