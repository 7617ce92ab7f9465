#include "level-panel.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "form-row.h"
#include "form.h"
#include "hint-field.h"
#include "level/query.h"
#include "scripts.h"
#include "sound-section.h"
#include "typing.h"

struct _QdLevelPanel {
    QdWorkbenchPanel parent;
    GtkWidget *title, *author, *description, *hints, *size, *settings, *scripts;
    GtkWidget *hints_title, *hints_note;
    QdSoundSection *sounds;
};

G_DEFINE_FINAL_TYPE(QdLevelPanel, qd_level_panel, QD_TYPE_WORKBENCH_PANEL)

static void set_text(QdLevelPanel *self, QdTextRole role, const char *text)
{
    static const char *const STEPS[QD_TEXT_ROLES] = {
        [QD_TEXT_TITLE] = NC_("edit", "Change the title"),
        [QD_TEXT_AUTHOR] = NC_("edit", "Change the author"),
        [QD_TEXT_DESCRIPTION] = NC_("edit", "Change the description"),
        [QD_TEXT_HINT] = NC_("edit", "Change the hints"),
    };
    qd_level_set_text(qd_workbench_begin(qd_workbench_panel_bench(self)), role, "", text);
    qd_document_commit_joining(qd_workbench_panel_document(self), qd_translate("edit", STEPS[role]),
                               STEPS[role]);
}

static void on_entry_changed(QdLevelPanel *self, GtkWidget *entry)
{
    set_text(self, entry == self->title ? QD_TEXT_TITLE : QD_TEXT_AUTHOR,
             gtk_editable_get_text(GTK_EDITABLE(entry)));
}

static void on_buffer_changed(QdLevelPanel *self, GtkTextBuffer *buffer)
{
    g_autofree char *typed = NULL;
    g_object_get(buffer, "text", &typed, NULL);
    const bool is_hints = buffer == gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->hints));
    const bool is_line =
        is_hints && !qd_hint_field(qd_level_schema(qd_workbench_panel_level(self))).has_lines;
    g_autofree char *text = qd_text_storable(is_line ? g_strdelimit(typed, "\n", ' ') : typed);
    set_text(self, is_hints ? QD_TEXT_HINT : QD_TEXT_DESCRIPTION, text);
}

static void show_line(QdLevelPanel *self, GtkWidget *entry, const char *text)
{
    g_signal_handlers_block_by_func(entry, on_entry_changed, self);
    qd_entry_show(entry, text);
    g_signal_handlers_unblock_by_func(entry, on_entry_changed, self);
}

static void show_paragraph(QdLevelPanel *self, GtkWidget *view, const char *text)
{
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    g_signal_handlers_block_by_func(buffer, on_buffer_changed, self);
    qd_text_view_show(view, text);
    g_signal_handlers_unblock_by_func(buffer, on_buffer_changed, self);
}

static void qd_level_panel_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdLevelPanel *self = QD_LEVEL_PANEL(panel);
    show_line(self, self->title, qd_level_text_in(level, QD_TEXT_TITLE, ""));
    show_line(self, self->author, qd_level_text_in(level, QD_TEXT_AUTHOR, ""));
    show_paragraph(self, self->description, qd_level_text_in(level, QD_TEXT_DESCRIPTION, ""));
    show_paragraph(self, self->hints, qd_level_text_in(level, QD_TEXT_HINT, ""));
    g_autofree char *size =
        g_strdup_printf("%d × %d", qd_level_bounds(level).width, qd_level_bounds(level).height);
    gtk_button_set_label(GTK_BUTTON(self->size), size);
    qd_form_show(self->settings, QD_SETTINGS, &qd_level_settings(level)->key, 1);
}

static void qd_level_panel_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    QdLevelPanel *self = QD_LEVEL_PANEL(panel);
    GtkWidget *const fields[] = {self->title, self->author, self->description, self->hints};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        qd_typing_watch(fields[i], bench);
    const QdHintField hint = qd_hint_field(qd_level_schema(qd_workbench_level(bench)));
    qd_label_show(self->hints_title, hint.title);
    qd_label_show(self->hints_note, hint.note);
    gtk_accessible_update_property(GTK_ACCESSIBLE(qd_named(self->hints, hint.title)),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, hint.note, -1);
    gtk_widget_set_visible(self->scripts, qd_level_schema(qd_workbench_level(bench))->declare != NULL);
}

void qd_level_panel_reveal_sounds(QdLevelPanel *self)
{
    qd_sound_section_reveal(self->sounds);
}

static void qd_level_panel_class_init(QdLevelPanelClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_level_panel_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_level_panel_update;
    g_type_ensure(QD_TYPE_FORM);
    g_type_ensure(QD_TYPE_FORM_ROW);
    g_type_ensure(QD_TYPE_SCRIPT_LIST);
    g_type_ensure(QD_TYPE_SOUND_SECTION);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "level-panel.ui");
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, title);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, author);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, description);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, hints);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, hints_title);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, hints_note);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, size);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, settings);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, scripts);
    gtk_widget_class_bind_template_child(widget, QdLevelPanel, sounds);
    gtk_widget_class_bind_template_callback(widget, on_entry_changed);
    gtk_widget_class_bind_template_callback(widget, on_buffer_changed);
}

static void qd_level_panel_init(QdLevelPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
