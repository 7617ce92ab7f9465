#include "inspector.h"

#include "arrange-bar.h"
#include "base/i18n.h"
#include "base/message.h"
#include "command-button.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "decoration-section.h"
#include "edit/block-design.h"
#include "edit/tool-decoration.h"
#include "edit/tool-prefab.h"
#include "form.h"
#include "home-bar.h"
#include "instance-section.h"
#include "level-looks.h"
#include "level/prefab.h"
#include "level/query.h"
#include "skin-row.h"
#include "swatch.h"
#include "wire-section.h"

enum {
    PROP_LAYER_SECTION = 1
};

struct _QdInspector {
    QdWorkbenchPanel parent;
    GtkBox *header;
    GtkWidget *dress;

    GtkWidget *make_prefab, *picture, *title, *detail, *form, *sheet_heading, *sheet_form, *design, *delete,
        *workshop;
    GtkWidget *behaviour, *behaviour_note;
    GtkWidget *skin_card, *skin;
    GtkWidget *home, *sheet_home;
};

G_DEFINE_FINAL_TYPE(QdInspector, qd_inspector, QD_TYPE_WORKBENCH_PANEL)

static void show_header(QdInspector *self, const QdLook *look, const char *title, const char *detail)
{
    gtk_widget_set_visible(GTK_WIDGET(self->header), TRUE);
    qd_look_view_set(self->picture, look);
    gtk_widget_set_visible(self->picture, !qd_sprite_is_blank(&look->sprites[0]));
    g_autofree char *heading = qd_shorten(title, QD_MAX_TITLE);
    qd_label_show(self->title, heading);
    qd_label_show(self->detail, detail != NULL ? detail : "");
}

static bool show_objects(QdInspector *self, const QdLevel *level)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdObject *first = NULL;
    bool are_alike = true;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_workbench_is_selected(bench, object)) {
            first = first != NULL ? first : object;
            are_alike = are_alike && object->type == first->type;
            g_array_append_val(keys, object->item.key);
        }
    }
    if (first == NULL)
        return false;
    const QdLook look = qd_object_look(level, first);
    g_autofree char *title =
        keys->len == 1 ? g_strdup_printf(_("%s at %d, %d"), qd_object_type_label(first->type), first->cell.x,
                                         first->cell.y)
                       : g_strdup_printf(qd_plural("%u object", "%u objects", keys->len), keys->len);
    show_header(self, &look, title,
                keys->len == 1 ? qd_translate("object", first->type->description)
                               : _("A change here applies to all of them."));
    qd_form_show(self->form, QD_OBJECTS, (const uint32_t *)keys->data, keys->len);
    const QdGameFigure *figure = are_alike ? qd_object_figure(level, first) : NULL;
    if (figure != NULL)
        qd_skin_row_show_figure(self->skin, figure);
    gtk_widget_set_visible(self->skin_card, figure != NULL);
    gtk_widget_set_visible(self->workshop, first->type->signature != NULL);
    return true;
}

// A selected instance has a section of its own.
static bool show_prefab(QdInspector *self)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdPrefab *in_hand = qd_workbench_prefab_in_hand(bench);
    if (qd_workbench_has_instances(bench))
        gtk_widget_set_visible(GTK_WIDGET(self->header), FALSE);
    else if (in_hand != NULL)
        show_header(self, &(QdLook){0}, qd_prefab_name(in_hand),
                    _("Click to place an instance of this prefab."));
    else
        return false;
    return true;
}

// An object in hand, or a new piece. Once the level has a block, there is more to show of it.
static bool show_pick(QdInspector *self, const QdLevel *level)
{
    g_autoptr(GArray) picks = qd_picks_list(level);
    const QdPick *pick = qd_picks_find(picks, qd_pick_in_hand(qd_workbench_panel_bench(self)));
    if (pick == NULL || (pick->block != NULL && !pick->is_new))
        return false;
    const QdLook look = qd_pick_look(level, pick);
    show_header(self, &look, qd_pick_label(pick), qd_pick_description(pick));
    gtk_widget_set_visible(self->design, pick->block != NULL);
    return true;
}

static void show_behaviour(QdInspector *self, const QdLevel *level, const QdBlock *block)
{
    const char *refusal = qd_level_behaviour_refusal(level);
    g_autofree char *note = refusal != NULL ? qd_message_sentence(refusal) : NULL;
    const bool has_behaviour = qd_block_has_behaviour(block);
    gtk_button_set_label(GTK_BUTTON(self->behaviour),
                         has_behaviour ? _("Edit Behaviour") : _("Add Behaviour"));
    gtk_widget_set_visible(self->behaviour, has_behaviour || refusal == NULL);
    qd_label_show(self->behaviour_note, note != NULL ? note : "");
    gtk_widget_set_visible(self->behaviour_note, note != NULL);
}

static void show_block(QdInspector *self, const QdLevel *level, const QdBlock *block)
{
    const QdLook look = qd_block_palette_look(level, block);
    const bool is_built_in = qd_block_is_built_in(block);
    char symbol[8] = {0};
    g_unichar_to_utf8(block->symbol, symbol);
    g_autofree char *own =
        g_strdup_printf(qd_item_is_shared(&block->item)
                            ? _("The project’s block, made from “%s”. In the file it is “%s”.")
                            : _("This level’s own block, made from “%s”. In the file it is “%s”."),
                        qd_block_label(qd_block_base(level, block)), symbol);
    if (qd_block_has_behaviour(block)) {
        g_free(own);
        own = g_strdup_printf(qd_item_is_shared(&block->item)
                                  ? _("The project’s block, with behaviour. In the file it is “%s”.")
                                  : _("This level’s own block, with behaviour. In the file it is “%s”."),
                              symbol);
    }
    show_header(self, &look, qd_block_label(block),
                is_built_in ? qd_translate("block", block->type->description) : own);
    qd_form_show(self->form, QD_BLOCKS, &block->item.key, 1);
    qd_home_bar_show(self->home, qd_asset_of(&block->item));
    qd_skin_row_show_block(self->skin, block);
    gtk_widget_set_visible(self->skin_card, is_built_in);
    gtk_widget_set_visible(self->design, TRUE);
    gtk_widget_set_visible(self->delete, !is_built_in);
    if (!is_built_in && qd_level_schema(level)->declare != NULL)
        show_behaviour(self, level, block);
    // For any other, there would be only what this panel offers.
    const bool has_drawing =
        !qd_block_has_behaviour(block) &&
        qd_level_picture(level, qd_item_text(&block->item, &qd_prop_picture), NULL) != NULL;
    gtk_widget_set_visible(self->workshop, is_built_in ? block->type->signature != NULL : has_drawing);
    gtk_widget_set_visible(self->dress, TRUE);
}

static void qd_inspector_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdInspector *self = QD_INSPECTOR(panel);
    const QdToolOptions *options = qd_workbench_options(qd_workbench_panel_bench(self));
    const QdSheet *sheet =
        options->layer != QD_TERRAIN ? qd_level_sheet(level, qd_tile_unpack(options->tile).sheet) : NULL;
    qd_form_show(self->sheet_form, QD_SHEETS, sheet != NULL ? &sheet->item.key : NULL, sheet != NULL);
    gtk_widget_set_visible(self->sheet_heading, sheet != NULL);
    qd_home_bar_show(self->sheet_home, sheet != NULL ? qd_asset_of(&sheet->item) : (QdAsset){0});
    qd_home_bar_show(self->home, (QdAsset){0});
    gtk_widget_set_visible(self->make_prefab,
                           !qd_mask_is_empty(qd_workbench_selection(qd_workbench_panel_bench(self))));
    gtk_widget_set_visible(self->skin_card, FALSE);
    gtk_widget_set_visible(self->design, FALSE);
    gtk_widget_set_visible(self->delete, FALSE);
    gtk_widget_set_visible(self->dress, FALSE);
    gtk_widget_set_visible(self->behaviour, FALSE);
    gtk_widget_set_visible(self->behaviour_note, FALSE);
    gtk_widget_set_visible(self->workshop,
                           options->layer == QD_TERRAIN && qd_level_schema(level)->declare != NULL);

    if (qd_workbench_decoration(qd_workbench_panel_bench(self)) != NULL) {
        gtk_widget_set_visible(GTK_WIDGET(self->header), FALSE);
        qd_form_show(self->form, QD_LAYERS, NULL, 0);
    } else if (options->layer != QD_TERRAIN) {
        show_header(self, &(QdLook){0}, _("Art layer"), _("Art has no effect on the rules."));
        qd_form_show(self->form, QD_LAYERS,
                     &((const QdItem *)qd_level_get(level, QD_LAYERS, (size_t)options->layer))->key, 1);
    } else if (show_objects(self, level)) {
        return;
    } else if (show_prefab(self)) {
        gtk_widget_set_visible(self->workshop, FALSE);
        qd_form_show(self->form, QD_OBJECTS, NULL, 0);
    } else if (show_pick(self, level)) {
        qd_form_show(self->form, QD_OBJECTS, NULL, 0);
    } else if (qd_tool_paints(options->tool) || options->tool == QD_TOOL_OBSTACLE) {
        show_block(self, level, qd_level_block(level, options->block));
    } else {
        show_header(
            self, &(QdLook){0}, _("No object selected"),
            _("Select objects on the level, or pick a block in the palette, to see their properties."));
        qd_form_show(self->form, QD_OBJECTS, NULL, 0);
    }
}

void qd_inspector_focus_name(QdInspector *self)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    qd_inspector_update(QD_WORKBENCH_PANEL(self), level);
    qd_form_focus(self->form, &qd_prop_name);
}

static void qd_inspector_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    gtk_box_insert_child_after(GTK_BOX(object), g_value_get_object(value), QD_INSPECTOR(object)->home);
}

static void qd_inspector_class_init(QdInspectorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_inspector_set_property;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_inspector_update;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_LAYER_SECTION,
                                    g_param_spec_object("layer-section", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    g_type_ensure(QD_TYPE_ARRANGE_BAR);
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    g_type_ensure(QD_TYPE_DECORATION_SECTION);
    g_type_ensure(QD_TYPE_FORM);
    g_type_ensure(QD_TYPE_HOME_BAR);
    g_type_ensure(QD_TYPE_INSTANCE_SECTION);
    g_type_ensure(QD_TYPE_SKIN_ROW);
    g_type_ensure(QD_TYPE_WIRE_SECTION);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "inspector.ui");
    gtk_widget_class_bind_template_child(widget, QdInspector, header);
    gtk_widget_class_bind_template_child(widget, QdInspector, title);
    gtk_widget_class_bind_template_child(widget, QdInspector, detail);
    gtk_widget_class_bind_template_child(widget, QdInspector, form);
    gtk_widget_class_bind_template_child(widget, QdInspector, make_prefab);
    gtk_widget_class_bind_template_child(widget, QdInspector, workshop);
    gtk_widget_class_bind_template_child(widget, QdInspector, design);
    gtk_widget_class_bind_template_child(widget, QdInspector, behaviour);
    gtk_widget_class_bind_template_child(widget, QdInspector, behaviour_note);
    gtk_widget_class_bind_template_child(widget, QdInspector, dress);
    gtk_widget_class_bind_template_child(widget, QdInspector, delete);
    gtk_widget_class_bind_template_child(widget, QdInspector, sheet_heading);
    gtk_widget_class_bind_template_child(widget, QdInspector, sheet_form);
    gtk_widget_class_bind_template_child(widget, QdInspector, skin_card);
    gtk_widget_class_bind_template_child(widget, QdInspector, skin);
    gtk_widget_class_bind_template_child(widget, QdInspector, home);
    gtk_widget_class_bind_template_child(widget, QdInspector, sheet_home);
}

static void qd_inspector_init(QdInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_look_view_new_whole(36, 8);
    gtk_box_prepend(self->header, self->picture);
}
