#include "palette.h"

#include "base/i18n.h"
#include "document/item-list.h"
#include "level-looks.h"
#include "level/query.h"
#include "level/types.h"
#include "swatch.h"

typedef struct {
    GtkFlowBox *flow;
    QdItemList *blocks;
} BlockSection;

struct _QdPalette {
    QdWorkbenchPanel parent;
    AdwBin *terrain_slot, *objects_slot, *special_slot;
    GtkWidget *new_type;
    BlockSection terrain, special;
    GtkFlowBox *objects;
    GtkStringList *type_names; ///< In the order of qd_level_object_type().
    QdLevel *shown;            ///< The level that the swatches were drawn from.
};

G_DEFINE_FINAL_TYPE(QdPalette, qd_palette, QD_TYPE_WORKBENCH_PANEL)

static void collect(const QdLevel *level, GPtrArray *blocks, bool wants_terrain)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        const bool is_terrain =
            block->symbol == QD_EMPTY || block->symbol == QD_WALL || block->symbol == QD_CRUMBLING;
        const bool applies =
            !qd_block_is_built_in(block) || block->type->applies == NULL || block->type->applies(level);
        if (applies && is_terrain == wants_terrain)
            g_ptr_array_add(blocks, (void *)block);
    }
}

static void collect_terrain(const QdLevel *level, GPtrArray *blocks)
{
    collect(level, blocks, true);
}

static void collect_special(const QdLevel *level, GPtrArray *blocks)
{
    collect(level, blocks, false);
}

static const QdBlock *block_at(const BlockSection *section, guint position)
{
    return (const QdBlock *)qd_item_list_get(section->blocks, position);
}

static void on_swatch_clicked(QdPalette *self, GtkWidget *swatch)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const guint position = qd_flow_position(swatch);
    if (gtk_widget_is_ancestor(swatch, GTK_WIDGET(self->objects))) {
        const char *name = gtk_string_list_get_string(self->type_names, position);
        qd_workbench_choose_object(bench,
                                   qd_level_find_object_type(qd_workbench_panel_level(self), name, NULL));
        return;
    }
    const bool is_terrain = gtk_widget_is_ancestor(swatch, GTK_WIDGET(self->terrain.flow));
    qd_workbench_select_item(bench, 0);
    qd_workbench_choose_block(bench,
                              block_at(is_terrain ? &self->terrain : &self->special, position)->symbol);
}

static GtkWidget *create_swatch(void *item, void *self)
{
    GtkWidget *swatch = g_object_new(QD_TYPE_SWATCH, NULL);
    g_signal_connect_object(swatch, "clicked", G_CALLBACK(on_swatch_clicked), self, G_CONNECT_SWAPPED);
    return qd_flow_cell_new(swatch);
}

static void show_blocks(const BlockSection *section, const QdLevel *level)
{
    qd_item_list_set_level(section->blocks, level);
    const QdBlock *block = NULL;
    for (guint i = 0; (block = block_at(section, i)) != NULL; i++) {
        const QdLook look = qd_block_look(level, block);
        qd_swatch_show(qd_flow_child(section->flow, i), &look, qd_block_label(block),
                       qd_block_is_built_in(block) ? qd_translate("block", block->type->description)
                                                   : qd_block_label(block));
    }
}

static void show_objects(QdPalette *self, const QdLevel *level)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_OBJECT_TYPES(type, level)
        g_ptr_array_add(names, (void *)type->name);
    qd_string_list_update(self->type_names, names);
    for (guint i = 0; i < names->len; i++) {
        const QdObjectType *type = qd_level_object_type(level, i);
        const QdLook look =
            qd_renderer_of(level)->looks.object(level, &(QdObject){.item.kind = QD_OBJECTS, .type = type});
        qd_swatch_show(qd_flow_child(self->objects, i), &look, qd_object_type_label(type),
                       qd_translate("object", type->description));
    }
}

static bool has_same_swatches(const QdLevel *a, const QdLevel *b)
{
    return qd_level_lists_equal(a, b, QD_BLOCKS) && qd_level_lists_equal(a, b, QD_SCRIPTS) &&
           qd_level_lists_equal(a, b, QD_PICTURES) && qd_level_lists_equal(a, b, QD_SETTINGS);
}

// No block has the symbol 0.
static void check_block(const BlockSection *section, gunichar symbol)
{
    for (guint i = 0; block_at(section, i) != NULL; i++)
        gtk_toggle_button_set_active(qd_flow_child(section->flow, i), block_at(section, i)->symbol == symbol);
}

static void qd_palette_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdPalette *self = QD_PALETTE(panel);
    if (self->shown == NULL || !has_same_swatches(self->shown, level)) {
        show_blocks(&self->terrain, level);
        show_blocks(&self->special, level);
        show_objects(self, level);
        qd_level_free(self->shown);
        self->shown = qd_level_copy(level);
    }
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdToolOptions *options = qd_workbench_options(bench);
    const bool holds_block = options->tool == QD_TOOL_OBSTACLE ||
                             (qd_tool_paints(options->tool) && qd_workbench_stamp(bench) == NULL);
    check_block(&self->terrain, holds_block ? options->block : 0);
    check_block(&self->special, holds_block ? options->block : 0);
    const char *held =
        options->tool == QD_TOOL_OBJECT && options->object != NULL ? options->object->name : NULL;
    for (guint i = 0; qd_flow_child(self->objects, i) != NULL; i++)
        gtk_toggle_button_set_active(qd_flow_child(self->objects, i),
                                     g_strcmp0(gtk_string_list_get_string(self->type_names, i), held) == 0);
    gtk_widget_set_visible(GTK_WIDGET(self), options->layer == QD_TERRAIN);
}

static void qd_palette_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    gtk_widget_set_visible(QD_PALETTE(panel)->new_type,
                           qd_level_schema(qd_workbench_level(bench))->declare != NULL);
}

static GtkFlowBox *add_flow(QdPalette *self, AdwBin *slot, void *model)
{
    GtkFlowBox *flow = qd_model_flow_new(model, 0, 12, create_swatch, self);
    gtk_flow_box_set_min_children_per_line(flow, 3);
    adw_bin_set_child(slot, GTK_WIDGET(flow));
    return flow;
}

static void qd_palette_finalize(GObject *object)
{
    QdPalette *self = QD_PALETTE(object);
    g_object_unref(self->terrain.blocks);
    g_object_unref(self->special.blocks);
    g_object_unref(self->type_names);
    qd_level_free(self->shown);
    G_OBJECT_CLASS(qd_palette_parent_class)->finalize(object);
}

static void qd_palette_class_init(QdPaletteClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_palette_finalize;
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_palette_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_palette_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "palette.ui");
    gtk_widget_class_bind_template_child(widget, QdPalette, terrain_slot);
    gtk_widget_class_bind_template_child(widget, QdPalette, objects_slot);
    gtk_widget_class_bind_template_child(widget, QdPalette, special_slot);
    gtk_widget_class_bind_template_child(widget, QdPalette, new_type);
}

static void qd_palette_init(QdPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->terrain.blocks = qd_item_list_new_collected(collect_terrain);
    self->special.blocks = qd_item_list_new_collected(collect_special);
    self->type_names = gtk_string_list_new(NULL);
    self->terrain.flow = add_flow(self, self->terrain_slot, self->terrain.blocks);
    self->special.flow = add_flow(self, self->special_slot, self->special.blocks);
    self->objects = add_flow(self, self->objects_slot, self->type_names);
}
