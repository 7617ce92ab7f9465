#include "skin-row.h"

#include "art/themes.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/theme-choice.h"
#include "edit/theme-edits.h"
#include "level-looks.h"
#include "level/query.h"
#include "picture-picker.h"
#include "tile-dialog.h"

struct _QdSkinRow {
    QdWorkbenchPanel parent;
    GtkWidget *title, *note, *tile, *picture, *reset;

    GtkWidget *view; ///< May be NULL.
    QdThemeTarget target;
    const QdGameFigure *figure; ///< NULL for a block.
};

G_DEFINE_FINAL_TYPE(QdSkinRow, qd_skin_row, QD_TYPE_WORKBENCH_PANEL)

static void set_skin(GtkWidget *row, QdArtwork art)
{
    // It may have gone while a dialog was open.
    if (qd_workbench_panel_bench(row) == NULL)
        return;
    QdDocument *document = qd_workbench_panel_document(row);
    qd_theme_set_skin(qd_theme_begin(document), qd_level_schema(qd_workbench_panel_level(row)),
                      QD_SKIN_ROW(row)->target, art);
    qd_theme_commit(document, C_("edit", "Change a skin"), NULL);
}

static void on_tile_chosen(GtkWidget *row, const GArray *tiles)
{
    set_skin(row, (QdArtwork){.tile = g_array_index(tiles, uint32_t, 0)});
}

static void on_picture_chosen(GtkWidget *row, const char *reference)
{
    set_skin(row, (QdArtwork){reference});
}

static void on_tile(QdSkinRow *self)
{
    qd_tile_dialog_show(GTK_WIDGET(self), qd_workbench_panel_bench(self), false, on_tile_chosen);
}

static void on_picture(QdSkinRow *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), qd_workbench_panel_bench(self), on_picture_chosen);
}

static void on_reset(QdSkinRow *self)
{
    gtk_widget_grab_focus(self->picture);
    qd_theme_remove_skin(qd_theme_begin(qd_workbench_panel_document(self)), self->target);
    qd_theme_commit(qd_workbench_panel_document(self), C_("edit", "Remove a skin"), NULL);
}

static char *describe(const QdSkinRow *self, const QdLevel *level, const QdBlock *block, bool is_skinned)
{
    if (block != NULL && qd_item_has(&block->item, &qd_prop_picture))
        return g_strdup(_("Its own picture shows instead."));
    const QdItem *layer = block != NULL ? qd_level_layer_hiding(level, block) : NULL;
    if (layer != NULL) {
        g_autofree char *name = qd_text_excerpt(qd_item_text(layer, &qd_prop_name));
        return g_strdup_printf(_("The layer “%s” shows instead."), name);
    }
    if (self->view != NULL || !is_skinned)
        return NULL;
    g_autofree char *theme = qd_text_excerpt(qd_theme_title(level, qd_level_theme(level)));
    return g_strdup_printf(_("In the theme “%s”"), theme);
}

static void name_button(GtkWidget *button, char *name)
{
    qd_explained(button, name);
    g_free(name);
}

static void qd_skin_row_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdSkinRow *self = QD_SKIN_ROW(panel);
    const bool is_block = self->target.property == &qd_prop_block;
    const QdBlock *block = is_block ? qd_level_find_block(level, self->target.name, NULL) : NULL;
    if (block == NULL && self->figure == NULL)
        return;
    g_autofree char *name =
        qd_text_excerpt(block != NULL ? qd_block_label(block) : qd_translate("figure", self->figure->label));
    qd_label_show(self->title, self->view != NULL ? name : _("Skin"));
    name_button(self->tile, g_strdup_printf(_("Skin “%s” with a tile"), name));
    name_button(self->picture, g_strdup_printf(_("Skin “%s” with a picture"), name));
    name_button(self->reset, g_strdup_printf(_("Remove the skin of “%s”"), name));
    const QdItem *theme = qd_level_theme(level);
    const bool is_skinned =
        theme != NULL && qd_theme_has_own_skin(theme, qd_level_schema(level), self->target);
    gtk_widget_set_sensitive(self->reset, is_skinned);
    gtk_widget_set_opacity(self->reset, is_skinned);
    g_autofree char *note = describe(self, level, block, is_skinned);
    qd_label_show(self->note, note);
    gtk_widget_set_visible(self->note, note != NULL);
    if (self->view == NULL)
        return;
    const QdLook look = block != NULL ? qd_block_look(level, block)
                                      : qd_look_skinned((QdLook){{{.name = self->figure->sample}}}, level);
    qd_look_view_set(self->view, &look);
}

static bool is_drawing_of(const QdGameFigure *figure, const QdSprite *sprite)
{
    if (sprite->sheet != NULL || sprite->name == NULL || !g_str_has_prefix(sprite->name, figure->drawing))
        return false;
    const char next = sprite->name[strlen(figure->drawing)];
    return next == '\0' || next == '-';
}

const QdGameFigure *qd_object_figure(const QdLevel *level, const QdObject *object)
{
    const QdLevelLooks *looks = &qd_renderer_of(level)->looks;
    const QdLook look = qd_object_own_look(level, object);
    for (size_t n = 0; looks->figures != NULL && looks->figures->figures[n].drawing != NULL; n++) {
        for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
            if (is_drawing_of(&looks->figures->figures[n], &look.sprites[i]))
                return &looks->figures->figures[n];
        }
    }
    return NULL;
}

static void show_target(QdSkinRow *self, QdThemeTarget target, const QdGameFigure *figure)
{
    self->target = target;
    self->figure = figure;
    qd_workbench_panel_queue_update(self);
}

void qd_skin_row_show_block(GtkWidget *row, const QdBlock *block)
{
    show_target(QD_SKIN_ROW(row), (QdThemeTarget){&qd_prop_block, qd_intern(qd_block_name(block))}, NULL);
}

void qd_skin_row_show_figure(GtkWidget *row, const QdGameFigure *figure)
{
    show_target(QD_SKIN_ROW(row), (QdThemeTarget){&qd_prop_drawing, figure->drawing}, figure);
}

GtkWidget *qd_skin_row_new(QdWorkbench *bench)
{
    QdSkinRow *self = g_object_new(QD_TYPE_SKIN_ROW, "workbench", bench, NULL);
    self->view = qd_look_view_new_whole(28, 6);
    gtk_box_prepend(GTK_BOX(self), self->view);
    return GTK_WIDGET(self);
}

static void qd_skin_row_class_init(QdSkinRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_skin_row_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "skin-row.ui");
    gtk_widget_class_bind_template_child(widget, QdSkinRow, title);
    gtk_widget_class_bind_template_child(widget, QdSkinRow, note);
    gtk_widget_class_bind_template_child(widget, QdSkinRow, tile);
    gtk_widget_class_bind_template_child(widget, QdSkinRow, picture);
    gtk_widget_class_bind_template_child(widget, QdSkinRow, reset);
    gtk_widget_class_bind_template_callback(widget, on_tile);
    gtk_widget_class_bind_template_callback(widget, on_picture);
    gtk_widget_class_bind_template_callback(widget, on_reset);
}

static void qd_skin_row_init(QdSkinRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
