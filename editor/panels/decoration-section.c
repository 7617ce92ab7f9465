#include "decoration-section.h"

#include "base/i18n.h"
#include "command-button.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "edit/tool-decoration.h"
#include "form.h"
#include "level/art-properties.h"

struct _QdDecorationSection {
    QdWorkbenchPanel parent;
    GtkBox *header;
    GtkWidget *picture, *title, *detail, *commands, *form;
};

G_DEFINE_FINAL_TYPE(QdDecorationSection, qd_decoration_section, QD_TYPE_WORKBENCH_PANEL)

static void show_picture(QdDecorationSection *self, const QdLevel *level, const QdItem *decoration)
{
    QdLook look = {0};
    if (decoration != NULL) {
        const QdSprite plain = {.turn = qd_item_number(decoration, &qd_prop_flip) ? QD_FLIP_X : QD_UNTURNED,
                                .fills = true};
        look.sprites[0] = qd_sprite_of_item(plain, level, decoration);
    }
    qd_look_view_set(self->picture, &look);
    gtk_widget_set_visible(self->picture, decoration != NULL);
}

static void qd_decoration_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdDecorationSection *self = QD_DECORATION_SECTION(panel);
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const QdToolOptions *options = qd_workbench_options(bench);
    const QdItem *selected = qd_workbench_decoration(bench);
    gtk_widget_set_visible(GTK_WIDGET(self), options->tool == QD_TOOL_DECORATION);
    gtk_widget_set_visible(self->commands, selected != NULL);
    if (selected != NULL) {
        qd_form_show_child(self->form, qd_level_get(level, QD_LAYERS, (size_t)options->layer),
                           (size_t)qd_workbench_decoration_index(bench));
        show_picture(self, level, selected);
        qd_label_show(self->title, _("Decoration"));
        qd_label_show(self->detail, _("Its place is the middle of its foot."));
        return;
    }
    qd_form_show(self->form, QD_LAYERS, NULL, 0);
    if (options->tool != QD_TOOL_DECORATION)
        return;
    g_autoptr(QdLevel) scratch = qd_level_copy(level);
    g_autoptr(QdItem) in_hand = qd_workbench_decoration_in_hand(bench, scratch, NULL);
    show_picture(self, scratch, in_hand);
    qd_label_show(self->title, _("New decoration"));
    qd_label_show(self->detail,
                  in_hand != NULL
                      ? _("Click the level to place it. Choose another in the palette, or any picture.")
                      : _("Choose a tile, a rectangle of your sheet, or a picture."));
}

static void qd_decoration_section_class_init(QdDecorationSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_decoration_section_update;
    g_type_ensure(QD_TYPE_COMMAND_BUTTON);
    g_type_ensure(QD_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "decoration-section.ui");
    gtk_widget_class_bind_template_child(widget, QdDecorationSection, header);
    gtk_widget_class_bind_template_child(widget, QdDecorationSection, title);
    gtk_widget_class_bind_template_child(widget, QdDecorationSection, detail);
    gtk_widget_class_bind_template_child(widget, QdDecorationSection, commands);
    gtk_widget_class_bind_template_child(widget, QdDecorationSection, form);
}

static void qd_decoration_section_init(QdDecorationSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_look_view_new_whole(36, 8);
    gtk_box_prepend(self->header, self->picture);
}
