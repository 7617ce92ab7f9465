#include "light-page.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "edit/picks.h"
#include "edit/theme-choice.h"
#include "edit/theme-edits.h"
#include "level/children.h"
#include "level/overrides.h"
#include "level/query.h"
#include "level/tile-lists.h"
#include "level/types.h"
#include "panels/menus.h"
#include "panels/tile-dialog.h"
#include "part-list.h"
#include "renderers.h"
#include "resources.h"
#include "theme-form.h"

struct _QdLightPage {
    QdWorkbenchPanel parent;
    QdPartList *lamps;
    GtkWidget *dark, *remove, *add, *lamp;
};

G_DEFINE_FINAL_TYPE(QdLightPage, qd_light_page, QD_TYPE_WORKBENCH_PANEL)

static const QdProperty *const DARK[] = {&qd_prop_darkness, &qd_prop_shade, NULL};
static const QdProperty *const LAMP[] = {&qd_prop_radius, &qd_prop_colour, &qd_prop_flicker, NULL};

static const QdChoice *lamp_bearers(const QdLevel *level)
{
    static const QdChoice NONE = {0};
    const QdGameFigures *cast = qd_renderer_of(level)->looks.figures;
    return cast != NULL && cast->lamp_bearers != NULL ? cast->lamp_bearers : &NONE;
}

static const char *object_label(const QdLevel *level, const char *name)
{
    for (const QdChoice *bearer = lamp_bearers(level); bearer->name != NULL; bearer++) {
        if (strcmp(bearer->name, name) == 0)
            return qd_choice_label(bearer);
    }
    const QdObjectType *type = qd_level_find_object_type(level, name, NULL);
    return type != NULL ? qd_object_type_label(type) : name;
}

static char *lamp_title(const QdLevel *level, const QdItem *lamp)
{
    if (qd_item_has(lamp, &qd_prop_object))
        return qd_text_excerpt(object_label(level, qd_item_text(lamp, &qd_prop_object)));
    if (qd_item_has(lamp, &qd_prop_tile))
        // Translators: %s is a tile's number, such as "1:12".
        return g_strdup_printf(_("Tile %s"), qd_item_text(lamp, &qd_prop_tile));
    const QdBlock *block = qd_level_find_block(level, qd_item_text(lamp, &qd_prop_block), NULL);
    return qd_text_excerpt(block != NULL ? qd_block_label(block) : qd_item_text(lamp, &qd_prop_block));
}

static void add_lamp(QdLightPage *self, QdThemeTarget target)
{
    QdDocument *document = qd_workbench_panel_document(self);
    const size_t place = qd_theme_add_lamp(qd_theme_begin(document), target);
    if (qd_theme_commit(document, C_("edit", "Add a lamp"), NULL))
        qd_part_list_select(self->lamps, (int)place);
}

static void on_tile_chosen(GtkWidget *page, const GArray *tiles)
{
    g_autofree char *tile = qd_tile_list_format((const uint32_t *)tiles->data, 1);
    add_lamp(QD_LIGHT_PAGE(page), (QdThemeTarget){&qd_prop_tile, tile});
}

static void add_to_tile(GtkWidget *page, const char *action, GVariant *parameter)
{
    qd_tile_dialog_show(page, qd_workbench_panel_bench(page), false, on_tile_chosen);
}

static void add_to_block(GtkWidget *page, const char *action, GVariant *name)
{
    add_lamp(QD_LIGHT_PAGE(page), (QdThemeTarget){&qd_prop_block, g_variant_get_string(name, NULL)});
}

static void add_to_object(GtkWidget *page, const char *action, GVariant *name)
{
    add_lamp(QD_LIGHT_PAGE(page), (QdThemeTarget){&qd_prop_object, g_variant_get_string(name, NULL)});
}

static void offer(GMenu *menu, const char *title, const char *action, const char *name)
{
    g_autoptr(GMenuItem) item = qd_menu_item_new_plain(title, action, g_variant_new_string(name));
    g_menu_append_item(menu, item);
}

// As the menu opens.
static void offer_lamps(GtkMenuButton *button, void *self)
{
    const QdLevel *level = qd_workbench_panel_level(self);
    g_autoptr(GMenu) objects = g_menu_new();
    g_autoptr(GMenu) blocks = g_menu_new();
    g_autoptr(GArray) picks = qd_picks_list(level);
    for (guint i = 0; i < picks->len; i++) {
        const QdPick *pick = &g_array_index(picks, QdPick, i);
        if (pick->is_new)
            continue;
        if (pick->block != NULL)
            offer(blocks, qd_pick_label(pick), "light.add-to-block", qd_block_name(pick->block));
        else
            offer(objects, qd_pick_label(pick), "light.add-to-object", pick->type->name);
    }
    for (const QdChoice *bearer = lamp_bearers(level); bearer->name != NULL; bearer++)
        offer(objects, qd_choice_label(bearer), "light.add-to-object", bearer->name);
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append_submenu(menu, _("On a Character or a Thing"), G_MENU_MODEL(objects));
    g_menu_append_submenu(menu, _("On a Block"), G_MENU_MODEL(blocks));
    g_menu_append(menu, _("On a Tile…"), "light.add-to-tile");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static ptrdiff_t selected_child(QdLightPage *self, const QdItem *theme)
{
    const int row = qd_part_list_selected(self->lamps);
    return row >= 0 && theme != NULL ? qd_theme_nth_part(theme, QD_LAMPS, (size_t)row) : -1;
}

static void on_remove(QdLightPage *self)
{
    const ptrdiff_t child = selected_child(self, qd_level_theme(qd_workbench_panel_level(self)));
    if (child < 0)
        return;
    qd_item_remove_child(qd_theme_begin(qd_workbench_panel_document(self)), (size_t)child);
    qd_theme_commit(qd_workbench_panel_document(self), C_("edit", "Remove a lamp"), NULL);
}

static void qd_light_page_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdLightPage *self = QD_LIGHT_PAGE(panel);
    const QdItem *theme = qd_level_theme(level);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    if (theme != NULL) {
        QD_FOR_CHILDREN(lamp, theme, QD_LAMPS)
        {
            g_ptr_array_add(titles, lamp_title(level, lamp));
        }
    }
    qd_part_list_show(self->lamps, titles);
    const ptrdiff_t child = selected_child(self, theme);
    gtk_widget_set_sensitive(self->remove, child >= 0);
    qd_theme_form_show(self->lamp, child >= 0 ? LAMP : NULL, (QdThemePath){child, -1});
}

static void qd_light_page_class_init(QdLightPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_light_page_update;
    g_type_ensure(QD_TYPE_PART_LIST);
    g_type_ensure(QD_TYPE_THEME_FORM);
    gtk_widget_class_install_action(widget, "light.add-to-block", "s", add_to_block);
    gtk_widget_class_install_action(widget, "light.add-to-object", "s", add_to_object);
    gtk_widget_class_install_action(widget, "light.add-to-tile", NULL, add_to_tile);
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "light-page.ui");
    gtk_widget_class_bind_template_child(widget, QdLightPage, lamps);
    gtk_widget_class_bind_template_child(widget, QdLightPage, dark);
    gtk_widget_class_bind_template_child(widget, QdLightPage, remove);
    gtk_widget_class_bind_template_child(widget, QdLightPage, add);
    gtk_widget_class_bind_template_child(widget, QdLightPage, lamp);
    gtk_widget_class_bind_template_callback(widget, on_remove);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_light_page_init(QdLightPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_theme_form_show(self->dark, DARK, QD_WHOLE_THEME);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->add), offer_lamps, self, NULL);
}
