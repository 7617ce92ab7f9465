#include "theme-editor.h"

#include "art/built-in.h"
#include "art/themes.h"
#include "backdrop-page.h"
#include "base/i18n.h"
#include "base/message.h"
#include "common/labels.h"
#include "decorations-page.h"
#include "edit/asset-rename.h"
#include "edit/theme-choice.h"
#include "level/query.h"
#include "light-page.h"
#include "music-page.h"
#include "panels/home-bar.h"
#include "panels/replace-dialog.h"
#include "panels/title-dialog.h"
#include "panels/typing.h"
#include "resources.h"
#include "skins-page.h"
#include "theme-preview.h"

struct _QdThemeEditor {
    AdwWindow parent;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkWidget *tabs, *copy_note, *home;
    GMenu *samples;

    QdWorkbench *bench;
    GtkWidget *page; ///< It outlives this modal window.
};

G_DEFINE_FINAL_TYPE(QdThemeEditor, qd_theme_editor, ADW_TYPE_WINDOW)

enum {
    PROP_WORKBENCH = 1
};

static guint sample_signal;

static QdDocument *document_of(GtkWidget *widget)
{
    return qd_workbench_document(QD_THEME_EDITOR(widget)->bench);
}

// No asset while the theme is built in.
static QdAsset own_theme(QdThemeEditor *self)
{
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdItem *theme = qd_level_theme(level);
    return theme != NULL && qd_theme_home(level, theme) != QD_HOME_BUILT_IN ? qd_asset_of(theme)
                                                                            : (QdAsset){0};
}

static void update(QdThemeEditor *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const QdLevel *level = qd_workbench_level(self->bench);
    const QdItem *theme = qd_level_theme(level);
    const bool is_own = own_theme(self).name != NULL;
    g_autofree char *title = theme != NULL ? qd_shorten(qd_theme_title(level, theme), QD_MAX_TITLE) : NULL;
    g_object_set(self->heading, "title", _("Edit Theme"), "subtitle", title, NULL);
    gtk_widget_set_visible(self->copy_note, !is_own && theme != NULL);
    qd_home_bar_show(self->home, own_theme(self));
    gtk_widget_action_set_enabled(widget, "theme.rename", is_own);
    gtk_widget_action_set_enabled(widget, "theme.delete", is_own);
    QdDocument *document = document_of(widget);
    gtk_widget_action_set_enabled(widget, "win.undo", qd_document_position(document) > 0);
    gtk_widget_action_set_enabled(widget, "win.redo",
                                  qd_document_position(document) + 1 < qd_document_length(document));
}

static void show_notice(QdThemeEditor *self, const char *message)
{
    g_autofree char *sentence = qd_message_sentence(message);
    g_autofree char *markup = g_markup_escape_text(sentence, -1);
    adw_toast_overlay_add_toast(self->toasts, adw_toast_new(markup));
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_document_undo(document_of(widget));
}

static void redo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_document_redo(document_of(widget));
}

static void add_new(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_theme_add_new(document_of(widget));
}

static void duplicate(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_theme_duplicate(document_of(widget));
}

static void on_renamed(QdThemeEditor *self, const char *name)
{
    QdAsset theme = own_theme(self);
    g_autoptr(GError) error = NULL;
    if (theme.name != NULL && !qd_asset_rename(document_of(GTK_WIDGET(self)), &theme, name, &error) &&
        error != NULL)
        show_notice(self, error->message);
}

static void ask_for_name(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWindow *dialog = qd_title_dialog_new(GTK_WINDOW(widget), _("Rename the Theme"),
                                            own_theme(QD_THEME_EDITOR(widget)).name);
    g_signal_connect_object(dialog, "renamed", G_CALLBACK(on_renamed), widget, G_CONNECT_SWAPPED);
    gtk_window_present(dialog);
}

static void ask_to_delete(GtkWidget *widget, const char *action, GVariant *parameter)
{
    qd_ask_to_delete(widget, QD_THEME_EDITOR(widget)->bench, own_theme(QD_THEME_EDITOR(widget)));
}

static void open_sample(GtkWidget *widget, const char *action, GVariant *index)
{
    const QdSchema *game = qd_level_schema(qd_workbench_level(QD_THEME_EDITOR(widget)->bench));
    g_signal_emit(widget, sample_signal, 0, qd_game_theme_sample(game, g_variant_get_uint32(index)));
    gtk_window_close(GTK_WINDOW(widget));
}

static void go_to_page(GtkWidget *widget, const char *action, GVariant *parameter)
{
    GtkWidget *page = QD_THEME_EDITOR(widget)->page;
    g_autofree char *name = g_strdup(action);
    g_autoptr(GVariant) target = g_variant_ref(parameter);
    gtk_window_close(GTK_WINDOW(widget));
    gtk_widget_activate_action_variant(page, name, target);
}

// What is being typed in a field counts.
static gboolean qd_theme_editor_close_request(GtkWindow *window)
{
    qd_typing_apply(GTK_WIDGET(window));
    return GTK_WINDOW_CLASS(qd_theme_editor_parent_class)->close_request(window);
}

static void list_samples(QdThemeEditor *self)
{
    const QdSchema *game = qd_level_schema(qd_workbench_level(self->bench));
    for (size_t i = 0; i < qd_game_count_themes(game); i++) {
        g_autoptr(GMenuItem) item =
            g_menu_item_new(qd_level_text(qd_game_theme_sample(game, i), QD_TEXT_TITLE), NULL);
        g_menu_item_set_action_and_target(item, "theme.open-sample", "u", (guint32)i);
        g_menu_append_item(self->samples, item);
    }
}

GtkWindow *qd_theme_editor_new(GtkWidget *page, QdWorkbench *bench)
{
    QdThemeEditor *self = g_object_new(QD_TYPE_THEME_EDITOR, "transient-for", gtk_widget_get_root(page),
                                       "workbench", bench, NULL);
    self->page = page;
    g_signal_connect_object(bench, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "notice", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
    list_samples(self);
    update(self);
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->tabs));
    return GTK_WINDOW(self);
}

static void qd_theme_editor_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    g_set_object(&QD_THEME_EDITOR(object)->bench, g_value_get_object(value));
}

static void qd_theme_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, QD_THEME_EDITOR(object)->bench);
}

static void qd_theme_editor_dispose(GObject *object)
{
    QdThemeEditor *self = QD_THEME_EDITOR(object);
    if (self->bench != NULL)
        g_signal_handlers_disconnect_by_data(self->bench, self);
    G_OBJECT_CLASS(qd_theme_editor_parent_class)->dispose(object);
    g_clear_object(&self->bench);
}

static void install_actions(GtkWidgetClass *widget)
{
    gtk_widget_class_install_action(widget, "win.undo", NULL, undo);
    gtk_widget_class_install_action(widget, "win.redo", NULL, redo);
    gtk_widget_class_install_action(widget, "theme.new", NULL, add_new);
    gtk_widget_class_install_action(widget, "theme.duplicate", NULL, duplicate);
    gtk_widget_class_install_action(widget, "theme.rename", NULL, ask_for_name);
    gtk_widget_class_install_action(widget, "theme.delete", NULL, ask_to_delete);
    gtk_widget_class_install_action(widget, "theme.open-sample", "u", open_sample);
    gtk_widget_class_install_action(widget, "win.edit-rules", "s", go_to_page);
    gtk_widget_class_install_action(widget, "page.draw-picture", "s", go_to_page);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.redo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_y, GDK_CONTROL_MASK, "win.redo", NULL);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void qd_theme_editor_class_init(QdThemeEditorClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_theme_editor_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_theme_editor_get_property;
    G_OBJECT_CLASS(class)->dispose = qd_theme_editor_dispose;
    GTK_WINDOW_CLASS(class)->close_request = qd_theme_editor_close_request;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_WORKBENCH,
                                    g_param_spec_object("workbench", NULL, NULL, QD_TYPE_WORKBENCH,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    sample_signal = g_signal_new("sample-chosen", QD_TYPE_THEME_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    install_actions(widget);
    g_type_ensure(QD_TYPE_BACKDROP_PAGE);
    g_type_ensure(QD_TYPE_DECORATIONS_PAGE);
    g_type_ensure(QD_TYPE_HOME_BAR);
    g_type_ensure(QD_TYPE_LIGHT_PAGE);
    g_type_ensure(QD_TYPE_MUSIC_PAGE);
    g_type_ensure(QD_TYPE_SKINS_PAGE);
    g_type_ensure(QD_TYPE_THEME_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "theme-editor.ui");
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, heading);
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, toasts);
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, tabs);
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, copy_note);
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, home);
    gtk_widget_class_bind_template_child(widget, QdThemeEditor, samples);
}

static void qd_theme_editor_init(QdThemeEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_typing_apply_on_clicks(GTK_WIDGET(self));
}
