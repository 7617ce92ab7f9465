// GtkSpinButton is a final class, so what reads the typing is its adjustment.

#include "spin-button.h"
#include "base/message.h"

#include "panel-widgets.h"
#include "typing.h"

#include <math.h>

#define QD_TYPE_NUMBER_ADJUSTMENT (qd_number_adjustment_get_type())
G_DECLARE_FINAL_TYPE(QdNumberAdjustment, qd_number_adjustment, QD, NUMBER_ADJUSTMENT, GtkAdjustment)

struct _QdNumberAdjustment {
    GtkAdjustment parent;
    char *name;
    QdWorkbench *bench; ///< Weak; NULL in a dialog.
    bool is_whole;
    bool keeps_typing; ///< Through the "output" that follows a refused "input".
};

G_DEFINE_FINAL_TYPE(QdNumberAdjustment, qd_number_adjustment, GTK_TYPE_ADJUSTMENT)

static void qd_number_adjustment_finalize(GObject *object)
{
    QdNumberAdjustment *self = QD_NUMBER_ADJUSTMENT(object);
    g_clear_weak_pointer(&self->bench);
    g_free(self->name);
    G_OBJECT_CLASS(qd_number_adjustment_parent_class)->finalize(object);
}

static void qd_number_adjustment_class_init(QdNumberAdjustmentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_number_adjustment_finalize;
}

static void qd_number_adjustment_init(QdNumberAdjustment *self)
{
}

static QdNumberAdjustment *adjustment_of(GtkWidget *spin)
{
    return QD_NUMBER_ADJUSTMENT(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(spin)));
}

static QdFixedText text_of_value(GtkWidget *spin)
{
    const double value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    return qd_fixed_format(llround(value * QD_FIXED_ONE));
}

static bool read_typing(GtkWidget *spin, double *value, GError **error)
{
    const QdNumberAdjustment *self = adjustment_of(spin);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
    *value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    if (strcmp(text, text_of_value(spin).text) == 0)
        return true;
    double min = 0;
    double max = 0;
    gtk_spin_button_get_range(GTK_SPIN_BUTTON(spin), &min, &max);
    const double scale = self->is_whole ? 1 : QD_FIXED_ONE;
    const QdProperty property = {.name = self->name,
                                 .type = self->is_whole ? QD_TYPE_INT : QD_TYPE_FIXED,
                                 .min = llround(min * scale),
                                 .max = llround(max * scale)};
    QdValue typed;
    if (!qd_property_parse(&property, text, &typed, error))
        return false;
    *value = (double)typed.number / scale;
    return true;
}

static int on_input(GtkWidget *spin, double *value)
{
    QdNumberAdjustment *self = adjustment_of(spin);
    g_autoptr(GError) error = NULL;
    if (read_typing(spin, value, &error))
        return TRUE;
    if (self->bench != NULL)
        qd_workbench_notify(self->bench, error->message);
    else
        self->keeps_typing = true;
    return TRUE;
}

static gboolean on_output(GtkWidget *spin)
{
    QdNumberAdjustment *self = adjustment_of(spin);
    // Rewriting empties the field for a moment, which would disable the dialog's button in mid-click.
    double typed = 0;
    const bool is_shown = self->bench == NULL && read_typing(spin, &typed, NULL) &&
                          typed == gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    if (!self->keeps_typing && !is_shown)
        qd_entry_show(spin, text_of_value(spin).text);
    self->keeps_typing = false;
    return TRUE;
}

GtkWidget *qd_spin_button_new(const char *name, double min, double max, bool is_whole, QdWorkbench *bench)
{
    const double step = is_whole ? 1 : 0.1;
    QdNumberAdjustment *self = g_object_new(QD_TYPE_NUMBER_ADJUSTMENT, NULL);
    gtk_adjustment_configure(GTK_ADJUSTMENT(self), min, min, max, step, 10 * step, 0);
    self->name = g_strdup(name);
    self->is_whole = is_whole;
    g_set_weak_pointer(&self->bench, bench);
    // It is not "numeric", which drops the characters that it dislikes as they are typed, so that 1,5
    // becomes 15.
    GtkWidget *spin = gtk_spin_button_new(GTK_ADJUSTMENT(self), step, is_whole ? 0 : 4);
    g_object_set(spin, "width-chars", is_whole ? 4 : 5, "max-width-chars", 5, NULL);
    g_signal_connect(spin, "input", G_CALLBACK(on_input), NULL);
    g_signal_connect(spin, "output", G_CALLBACK(on_output), NULL);
    // GTK would undo the filling of the field, and leave it blank.
    gtk_editable_set_enable_undo(GTK_EDITABLE(spin), FALSE);
    if (bench != NULL)
        qd_typing_watch(spin, bench);
    return spin;
}

int32_t qd_spin_button_whole(GtkWidget *spin)
{
    double value = 0;
    read_typing(spin, &value, NULL);
    return (int32_t)lround(value);
}

QdFixed qd_spin_button_fixed(GtkWidget *spin)
{
    double value = 0;
    read_typing(spin, &value, NULL);
    return llround(value * QD_FIXED_ONE);
}

char *qd_spin_buttons_problem(GtkWidget *const *spins, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        double value = 0;
        if (!read_typing(spins[i], &value, &error))
            return qd_message_sentence(error->message);
    }
    return NULL;
}
