#include "base/i18n.h"
#include "form.h"
#include "level-paint.h"
#include "level/query.h"

// Shows the selected objects; or else the art layer and its sheet; or else the block in hand.

typedef struct {
    QdPanel panel;
    GtkWidget *picture, *title, *detail, *form, *sheet_heading, *sheet_form, *design, *delete, *workshop;
} Inspector;

static void introduce(Inspector *inspector, const QdLook *look, const char *title, const char *detail)
{
    qd_look_view_set(inspector->picture, look);
    gtk_widget_set_visible(inspector->picture, look->sprites[0].name != NULL);
    qd_label_show(inspector->title, title);
    qd_label_show(inspector->detail, detail != NULL ? detail : "");
}

static bool show_objects(Inspector *inspector, const QdLevel *level)
{
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    const QdObject *first = NULL;
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_workbench_is_selected(inspector->panel.bench, object)) {
            first = first != NULL ? first : object;
            g_array_append_val(keys, object->item.key);
        }
    }
    if (first == NULL)
        return false;
    const QdLook look = qd_renderer_of(level)->looks.object(level, first);
    g_autofree char *title =
        keys->len == 1 ? g_strdup_printf(_("%s at %d, %d"), qd_object_type_label(first->type), first->cell.x,
                                         first->cell.y)
                       : g_strdup_printf(qd_plural("%u object", "%u objects", keys->len), keys->len);
    introduce(inspector, &look, title,
              keys->len == 1 ? qd_translate("object", first->type->description)
                             : _("A change here applies to all of them."));
    qd_form_show(inspector->form, QD_OBJECTS, (const uint32_t *)keys->data, keys->len);
    return true;
}

static void show_block(Inspector *inspector, const QdLevel *level, const QdBlock *block)
{
    const QdLook look = qd_block_look(level, block);
    const bool is_built_in = qd_block_is_built_in(block);
    char symbol[8] = {0};
    g_unichar_to_utf8(block->symbol, symbol);
    g_autofree char *own =
        g_strdup_printf(_("This level’s own block, made from “%s”. In the file it is “%s”."),
                        qd_translate("block", block->type->label), symbol);
    introduce(inspector, &look, qd_block_label(block),
              is_built_in ? qd_translate("block", block->type->description) : own);
    qd_form_show(inspector->form, QD_BLOCKS, &block->item.key, 1);
    gtk_widget_set_visible(is_built_in ? inspector->design : inspector->delete, TRUE);
}

static void refresh(void *data)
{
    Inspector *inspector = data;
    const QdLevel *level = qd_panel_level(&inspector->panel);
    const QdToolOptions *options = qd_workbench_options(inspector->panel.bench);
    const QdSheet *sheet =
        options->layer != QD_TERRAIN ? qd_level_sheet(level, qd_tile_unpack(options->tile).sheet) : NULL;
    qd_form_show(inspector->sheet_form, QD_SHEETS, sheet != NULL ? &sheet->item.key : NULL, sheet != NULL);
    gtk_widget_set_visible(inspector->sheet_heading, sheet != NULL);
    gtk_widget_set_visible(inspector->design, FALSE);
    gtk_widget_set_visible(inspector->delete, FALSE);
    const bool has_picture =
        qd_tool_paints(options->tool) &&
        qd_level_picture(level, qd_item_text(&qd_level_block(level, options->block)->item, &qd_prop_picture),
                         NULL) != NULL;
    gtk_widget_set_visible(inspector->workshop, options->layer == QD_TERRAIN &&
                                                    (has_picture || qd_level_schema(level)->declare != NULL));

    if (options->layer != QD_TERRAIN) {
        introduce(inspector, &(QdLook){0}, _("Art layer"), _("Art has no effect on the rules."));
        qd_form_show(inspector->form, QD_LAYERS,
                     &((const QdItem *)qd_level_get(level, QD_LAYERS, (size_t)options->layer))->key, 1);
    } else if (show_objects(inspector, level)) {
        return;
    } else if (qd_tool_paints(options->tool) || options->tool == QD_TOOL_OBSTACLE) {
        show_block(inspector, level, qd_level_block(level, options->block));
    } else {
        introduce(inspector, &(QdLook){0}, _("No object selected"),
                  _("Select objects on the level, or pick a block in the palette, to see their properties."));
        qd_form_show(inspector->form, QD_OBJECTS, NULL, 0);
    }
}

static GtkWidget *button_new(const char *label, const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action, "halign", GTK_ALIGN_START,
                        NULL);
}

GtkWidget *qd_inspector_new(QdWorkbench *bench)
{
    GtkWidget *root = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "panel-content");
    Inspector *inspector = qd_panel_attach(root, bench, sizeof *inspector, refresh, NULL);
    inspector->picture = qd_look_view_new(&(QdLook){0}, 36, 8);
    inspector->title = qd_paragraph_new("", "heading");
    inspector->detail = qd_paragraph_new("", "dim-label caption");
    inspector->form = qd_form_new(bench);
    inspector->sheet_heading = qd_label_new(_("Sheet"), "heading");
    inspector->sheet_form = qd_form_new(bench);
    inspector->design = button_new(_("Design a Block Like This"), "win.new-block");
    inspector->delete = button_new(_("Delete This Block"), "win.delete-block");
    inspector->workshop = button_new(_("Open the Workshop"), "win.workshop");
    GtkWidget *text = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, inspector->title, inspector->detail, NULL);
    gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    GtkWidget *const parts[] = {qd_box_new(GTK_ORIENTATION_HORIZONTAL, 8, inspector->picture, text, NULL),
                                inspector->form,
                                inspector->workshop,
                                inspector->design,
                                inspector->delete,
                                inspector->sheet_heading,
                                inspector->sheet_form};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(root), parts[i]);
    return root;
}
