#include "effect-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/sound.h"
#include "edit/sounds.h"
#include "level/sound-files.h"
#include "menus.h"
#include "music-chooser.h"
#include "panel-widgets.h"
#include "sound-import.h"

struct _QdEffectRow {
    GtkBox parent;
    GtkWidget *title, *note, *listen, *replace, *reset;
    QdWorkbench *bench;
    const QdSoundEffect *effect;
};

G_DEFINE_FINAL_TYPE(QdEffectRow, qd_effect_row, GTK_TYPE_BOX)

static void on_listen(QdEffectRow *self)
{
    qd_sound_stop_effects();
    if (qd_listening_check(GTK_WIDGET(self), false))
        qd_sound_play_effect(qd_workbench_level(self->bench), self->effect);
}

static void set_sound(QdEffectRow *self, const char *name, const char *step)
{
    qd_sounds_set_effect(qd_workbench_begin(self->bench), self->effect->name, name);
    qd_document_commit(qd_workbench_document(self->bench), step);
}

static void on_reset(QdEffectRow *self)
{
    gtk_widget_grab_focus(self->listen);
    set_sound(self, NULL, C_("edit", "Reset a sound effect"));
}

static void on_use(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdEffectRow *self = QD_EFFECT_ROW(widget);
    const char *name = g_variant_get_string(parameter, NULL);
    if (qd_level_sound(qd_workbench_level(self->bench), name) != NULL)
        set_sound(self, name, C_("edit", "Replace a sound effect"));
}

static void on_choose_file(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_sound_import_effect(widget, QD_EFFECT_ROW(widget)->bench, QD_EFFECT_ROW(widget)->effect->name);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    const QdEffectRow *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) sounds = g_menu_new();
    QD_FOR_ITEMS(QdSound, sound, qd_workbench_level(self->bench), QD_SOUNDS) {
        if (!qd_sound_suits_effects(sound))
            continue;
        const char *name = qd_item_text(&sound->item, &qd_prop_name);
        g_autoptr(GMenuItem) item = qd_menu_item_new_plain(name, "effect.use", g_variant_new_string(name));
        g_menu_append_item(sounds, item);
    }
    g_menu_append(menu, _("From a File…"), "effect.choose-file");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(sounds));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void qd_effect_row_show(QdEffectRow *self, const QdLevel *level)
{
    const QdSound *sound = qd_level_effect_sound(level, self->effect->name);
    qd_label_show(self->note, sound != NULL ? qd_item_text(&sound->item, &qd_prop_name) : "");
    gtk_widget_set_visible(self->note, sound != NULL);
    gtk_widget_set_sensitive(self->reset, sound != NULL);
}

static void qd_effect_row_finalize(GObject *object)
{
    g_clear_object(&QD_EFFECT_ROW(object)->bench);
    G_OBJECT_CLASS(qd_effect_row_parent_class)->finalize(object);
}

static void qd_effect_row_class_init(QdEffectRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_effect_row_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "effect-row.ui");
    gtk_widget_class_bind_template_child(widget, QdEffectRow, title);
    gtk_widget_class_bind_template_child(widget, QdEffectRow, note);
    gtk_widget_class_bind_template_child(widget, QdEffectRow, listen);
    gtk_widget_class_bind_template_child(widget, QdEffectRow, replace);
    gtk_widget_class_bind_template_child(widget, QdEffectRow, reset);
    gtk_widget_class_bind_template_callback(widget, on_listen);
    gtk_widget_class_bind_template_callback(widget, on_reset);
    gtk_widget_class_install_action(widget, "effect.use", "s", on_use);
    gtk_widget_class_install_action(widget, "effect.choose-file", NULL, on_choose_file);
}

static void qd_effect_row_init(QdEffectRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->replace), fill_menu, self, NULL);
}

GtkWidget *qd_effect_row_new(QdWorkbench *bench, const QdSoundEffect *effect)
{
    QdEffectRow *self = g_object_new(QD_TYPE_EFFECT_ROW, NULL);
    const char *label = qd_translate("sound", effect->label);
    self->bench = g_object_ref(bench);
    self->effect = effect;
    qd_label_show(self->title, label);
    g_autofree char *listen = g_strdup_printf(C_("sound", "Listen to “%s”"), label);
    g_autofree char *replace = g_strdup_printf(C_("sound", "Replace “%s”"), label);
    g_autofree char *reset = g_strdup_printf(C_("sound", "Reset “%s”"), label);
    qd_explained(self->listen, listen);
    qd_explained(self->replace, replace);
    qd_explained(self->reset, reset);
    return GTK_WIDGET(self);
}
