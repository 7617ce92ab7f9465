#include "form-field.h"

#include "area-size.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "home-bar.h"
#include "level-menu.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "panel-widgets.h"
#include "picture-picker.h"
#include "spin-button.h"
#include "typing.h"

#include <math.h>

struct _QdFormField {
    GtkBox parent;
    GtkWidget *title, *note, *unify, *reset, *editor;
    gulong editor_handler;
    QdWorkbench *bench;
    const QdProperty *property;
    QdTypeSet *types; ///< Keeps alive a property that a script declared.
};

G_DEFINE_FINAL_TYPE(QdFormField, qd_form_field, GTK_TYPE_BOX)

static guint edited_signal, unify_signal;

static void emit_edited(QdFormField *self, const QdValue *value)
{
    g_signal_emit(self, edited_signal, 0, value);
}

static double scale_of(const QdProperty *property)
{
    return property->type == QD_TYPE_FIXED ? QD_FIXED_ONE : 1;
}

static GtkWidget *spin_button_new(QdFormField *self)
{
    const QdProperty *property = self->property;
    GtkWidget *spin = qd_spin_button_new(
        qd_property_label(property), (double)property->min / scale_of(property),
        (double)property->max / scale_of(property), property->type != QD_TYPE_FIXED, self->bench);
    if (property->unit == QD_UNIT_PERCENT)
        gtk_spin_button_set_increments(GTK_SPIN_BUTTON(spin), 1, 10);
    return spin;
}

static void on_number(QdFormField *self)
{
    emit_edited(self, &(QdValue){.number = llround(gtk_spin_button_get_value(GTK_SPIN_BUTTON(self->editor)) *
                                                   scale_of(self->property))});
}

static void on_switch(QdFormField *self)
{
    emit_edited(self, &(QdValue){.number = gtk_switch_get_active(GTK_SWITCH(self->editor))});
}

static void on_choice(QdFormField *self)
{
    emit_edited(self, &(QdValue){.number = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->editor))});
}

static void on_level(QdFormField *self)
{
    g_autofree char *id = g_strdup(qd_level_menu_chosen(self->editor));
    emit_edited(self, *id != '\0' ? &(QdValue){.text = id} : NULL);
}

static void on_colour(QdFormField *self)
{
    emit_edited(self, &(QdValue){.number = qd_colour_chosen(GTK_COLOR_CHOOSER(self->editor))});
}

// If the field has left its form while the dialog was open, nothing hears it.
static void on_picture_chosen(GtkWidget *field, const char *reference)
{
    emit_edited(QD_FORM_FIELD(field), &(QdValue){.text = (char *)reference});
}

static void on_picture(QdFormField *self)
{
    qd_picture_picker_show(GTK_WIDGET(self), self->bench, on_picture_chosen);
}

static void on_text(QdFormField *self)
{
    emit_edited(self, &(QdValue){.text = (char *)gtk_editable_get_text(GTK_EDITABLE(self->editor))});
}

static void on_area(QdFormField *self)
{
    g_autofree char *corner = qd_area_size_corner(QD_AREA_SIZE(self->editor));
    emit_edited(self, &(QdValue){.text = corner});
}

static void on_point(QdFormField *self)
{
    QdToolOptions options = *qd_workbench_options(self->bench);
    options.pointing = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->editor)) ? self->property : NULL;
    options.tool = QD_TOOL_OBJECT;
    qd_workbench_set_options(self->bench, options);
    gtk_widget_activate_action(self->editor, "win.focus-canvas", NULL);
}

static void on_unify(QdFormField *self)
{
    g_signal_emit(self, unify_signal, 0);
}

static void on_reset(QdFormField *self)
{
    emit_edited(self, NULL);
}

static GtkWidget *choice_editor_new(const QdProperty *property)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const QdChoice *choice = qd_property_choices(property); choice->name != NULL; choice++)
        gtk_string_list_append(labels, qd_choice_label(choice));
    return gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
}

static GtkWidget *connect_editor(QdFormField *self, GtkWidget *editor, const char *signal,
                                 void (*handler)(QdFormField *self))
{
    self->editor_handler =
        g_signal_connect_object(editor, signal, G_CALLBACK(handler), self, G_CONNECT_SWAPPED);
    return editor;
}

static GtkWidget *editor_new(QdFormField *self)
{
    const QdProperty *property = self->property;
    if (property == &qd_prop_picture)
        return connect_editor(self, gtk_button_new_with_label(_("Choose…")), "clicked", on_picture);
    if (property->names_level)
        return connect_editor(self, qd_level_menu_new(), "notify::selected", on_level);
    if (property->is_area)
        return connect_editor(self, qd_area_size_new(self->bench), "changed", on_area);
    if (property->is_prose)
        return connect_editor(
            self,
            g_object_new(GTK_TYPE_ENTRY, "width-chars", 1, "placeholder-text", property->default_text, NULL),
            "changed", on_text);
    switch (property->type) {
    case QD_TYPE_INT:
    case QD_TYPE_SEAT:
    case QD_TYPE_FIXED:
        return connect_editor(self, spin_button_new(self), "value-changed", on_number);
    case QD_TYPE_BOOL:
        return connect_editor(self, gtk_switch_new(), "notify::active", on_switch);
    case QD_TYPE_CHOICE:
    case QD_TYPE_DIRECTION:
        return connect_editor(self, choice_editor_new(property), "notify::selected", on_choice);
    case QD_TYPE_COLOUR:
        return connect_editor(self, gtk_color_button_new(), "color-set", on_colour);
    case QD_TYPE_TEXT:
        return connect_editor(self,
                              g_object_new(GTK_TYPE_ENTRY, "width-chars", 14, "max-width-chars", 14, NULL),
                              "changed", on_text);
    case QD_TYPE_LINK:
    case QD_TYPE_PATH:
        break;
    }
    return connect_editor(
        self,
        // Translators: verbs, on buttons: pick an object on the level, or draw a path on it.
        gtk_toggle_button_new_with_label(property->type == QD_TYPE_LINK ? _("Pick") : _("Draw")), "toggled",
        on_point);
}

static char *describe(QdFormField *self, QdValue value)
{
    const QdProperty *property = self->property;
    const char *unit = qd_unit_label(property->unit);
    if (property->type == QD_TYPE_LINK) {
        const QdObject *target =
            qd_level_object_with_id(qd_document_committed(qd_workbench_document(self->bench)), value.text);
        // Translators: an object and its cell, such as "Door at 3, 4".
        return target != NULL ? g_strdup_printf(_("%s at %d, %d"), qd_object_type_label(target->type),
                                                target->cell.x, target->cell.y)
                              : g_strdup(_("Not linked"));
    }
    if (property->type == QD_TYPE_PATH && !property->is_area) {
        g_autoptr(GArray) points = qd_path_parse(value.text);
        return g_strdup_printf(qd_plural("%u point", "%u points", points->len), points->len);
    }
    if (property->names_level && qd_document_project(qd_workbench_document(self->bench)) == NULL &&
        *value.text == '\0')
        return g_strdup(_("Only a project has other levels"));
    if (property == &qd_prop_picture && *value.text != '\0')
        return qd_text_excerpt(value.text);
    if (!GTK_IS_SPIN_BUTTON(self->editor))
        return NULL;
    // A place may be anywhere.
    if (property == &qd_prop_foot[0] || property == &qd_prop_foot[1])
        return g_strdup(unit);
    const double min = (double)property->min / scale_of(property);
    const double max = (double)property->max / scale_of(property);
    // Translators: a range with its unit, such as "1 to 9 cells".
    return unit != NULL ? g_strdup_printf(_("%g to %g %s"), min, max, unit)
                        : g_strdup_printf(_("%g to %g"), min, max);
}

// A place such as 112.0625 has more digits than most numbers.
static void fit_to_text(GtkEditable *spin, const QdProperty *property)
{
    enum {
        USUAL_CHARACTERS = 5
    };
    const int characters = MAX((int)strlen(gtk_editable_get_text(spin)), USUAL_CHARACTERS);
    if (property->type == QD_TYPE_FIXED && characters != gtk_editable_get_width_chars(spin))
        g_object_set(spin, "width-chars", characters, "max-width-chars", characters, NULL);
}

static void show_value(QdFormField *self, QdValue value)
{
    GtkWidget *editor = self->editor;
    if (GTK_IS_SPIN_BUTTON(editor)) {
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(editor), (double)value.number / scale_of(self->property));
        fit_to_text(GTK_EDITABLE(editor), self->property);
    } else if (QD_IS_AREA_SIZE(editor)) {
        qd_area_size_show(QD_AREA_SIZE(editor), value.text);
    } else if (GTK_IS_SWITCH(editor)) {
        gtk_switch_set_active(GTK_SWITCH(editor), value.number != 0);
    } else if (self->property->names_level) {
        qd_level_menu_show(editor, qd_workbench_document(self->bench), value.text);
    } else if (GTK_IS_DROP_DOWN(editor)) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(editor), (guint)value.number);
    } else if (GTK_IS_COLOR_BUTTON(editor)) {
        qd_colour_show(GTK_COLOR_CHOOSER(editor), value.number);
    } else if (GTK_IS_ENTRY(editor)) {
        qd_entry_show(editor, value.text);
    } else if (GTK_IS_TOGGLE_BUTTON(editor)) {
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(editor),
                                     qd_workbench_options(self->bench)->pointing == self->property);
    }
}

void qd_form_field_set_note(QdFormField *self, const char *text)
{
    qd_label_show(self->note, text);
    gtk_widget_set_visible(self->note, text != NULL);
}

void qd_form_field_show(QdFormField *self, const QdFieldState *state)
{
    g_signal_handler_block(self->editor, self->editor_handler);
    show_value(self, state->value);
    g_signal_handler_unblock(self->editor, self->editor_handler);
    const bool is_whole = !GTK_IS_ENTRY(self->editor) || qd_text_fits_field(state->value.text);
    const char *why_fixed = is_whole ? state->why_fixed : qd_text_too_long();
    g_autofree char *note = why_fixed != NULL  ? g_strdup(why_fixed)
                            : state->is_mixed  ? g_strdup(_("They differ"))
                            : state->is_shared ? g_strdup(_("Shared by the whole project"))
                                               : describe(self, state->value);
    qd_form_field_set_note(self, note);
    qd_widget_set_greyed(self->editor, why_fixed);
    gtk_widget_set_visible(self->unify, state->is_mixed);
    gtk_widget_set_sensitive(self->reset, state->can_reset);
    gtk_widget_set_opacity(self->reset, state->can_reset ? 1 : 0);
}

// Under X11, a selection that is made in the same millisecond as another is given up gets cleared by the news
// of that. The caret is then at the start, where no typing would have left it.
static gboolean select_again(void *editor)
{
    if (gtk_editable_get_position(editor) == 0 && !gtk_editable_get_selection_bounds(editor, NULL, NULL))
        gtk_editable_select_region(editor, 0, -1);
    return G_SOURCE_REMOVE;
}

void qd_form_field_focus(QdFormField *self)
{
    gtk_widget_grab_focus(self->editor);
    if (!GTK_IS_EDITABLE(self->editor))
        return;
    gtk_editable_select_region(GTK_EDITABLE(self->editor), 0, -1);
    gdk_display_sync(gtk_widget_get_display(self->editor));
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, select_again, g_object_ref(self->editor), g_object_unref);
}

void qd_form_field_offer_move(QdFormField *self)
{
    GtkWidget *home = qd_home_bar_new_compact(self->bench);
    qd_home_bar_show(home, qd_asset(QD_ASSET_SETTING, self->property->name));
    gtk_box_insert_child_after(GTK_BOX(self), home, gtk_widget_get_prev_sibling(self->unify));
}

bool qd_form_field_focus_prose(GtkWidget *container)
{
    if (QD_IS_FORM_FIELD(container))
        return QD_FORM_FIELD(container)->property->is_prose &&
               gtk_widget_grab_focus(QD_FORM_FIELD(container)->editor);
    for (GtkWidget *child = gtk_widget_get_first_child(container); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (gtk_widget_get_mapped(child) && qd_form_field_focus_prose(child))
            return true;
    }
    return false;
}

const QdProperty *qd_form_field_property(QdFormField *self)
{
    return self->property;
}

static void qd_form_field_finalize(GObject *object)
{
    QdFormField *self = QD_FORM_FIELD(object);
    g_clear_object(&self->bench);
    qd_type_set_unref(self->types);
    G_OBJECT_CLASS(qd_form_field_parent_class)->finalize(object);
}

static void qd_form_field_class_init(QdFormFieldClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_form_field_finalize;
    edited_signal = g_signal_new("edited", QD_TYPE_FORM_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    unify_signal =
        g_signal_new("unify", QD_TYPE_FORM_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "form-field.ui");
    gtk_widget_class_bind_template_child(widget, QdFormField, title);
    gtk_widget_class_bind_template_child(widget, QdFormField, note);
    gtk_widget_class_bind_template_child(widget, QdFormField, unify);
    gtk_widget_class_bind_template_child(widget, QdFormField, reset);
    gtk_widget_class_bind_template_callback(widget, on_unify);
    gtk_widget_class_bind_template_callback(widget, on_reset);
}

static void qd_form_field_init(QdFormField *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

QdFormField *qd_form_field_new(QdWorkbench *bench, const QdProperty *property)
{
    QdFormField *self =
        g_object_new(QD_TYPE_FORM_FIELD, "tooltip-text", qd_property_description(property), NULL);
    self->bench = g_object_ref(bench);
    self->property = property;
    self->types = qd_type_set_ref(qd_level_type_set(qd_workbench_level(bench)));
    self->editor = qd_named(editor_new(self), qd_property_label(property));
    if (GTK_IS_ENTRY(self->editor))
        qd_typing_watch(self->editor, bench);
    gtk_widget_set_valign(self->editor, GTK_ALIGN_CENTER);
    GtkWidget *heading = gtk_widget_get_parent(self->title);
    // These need the row's whole width, so they go under its title.
    if (property->is_prose || property->is_area || property->names_level) {
        g_object_set(self->editor, "margin-top", 4, "margin-bottom", 2, NULL);
        gtk_box_append(GTK_BOX(heading), self->editor);
    } else {
        gtk_box_insert_child_after(GTK_BOX(self), self->editor, heading);
    }
    qd_label_show(self->title, qd_property_label(property));
    g_autofree char *reset = g_strdup_printf(_("Reset “%s”"), qd_property_label(property));
    qd_explained(self->reset, reset);
    return self;
}
