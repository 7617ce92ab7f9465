#include "spin-button.h"

#include <math.h>

typedef struct {
    char *name;
    QdWorkbench *bench;
    bool is_whole;
    bool keeps_typing; ///< Through the "output" that follows a refused "input".
} Reader;

static Reader *reader_of(GtkWidget *spin)
{
    return g_object_get_data(G_OBJECT(spin), "reader");
}

static QdFixedText text_of_value(GtkWidget *spin)
{
    const double value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    return qd_fixed_format(llround(value * QD_FIXED_ONE));
}

static bool read_typing(GtkWidget *spin, double *value, GError **error)
{
    const Reader *reader = reader_of(spin);
    const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
    *value = gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    if (strcmp(text, text_of_value(spin).text) == 0)
        return true;
    double min = 0;
    double max = 0;
    gtk_spin_button_get_range(GTK_SPIN_BUTTON(spin), &min, &max);
    const double scale = reader->is_whole ? 1 : QD_FIXED_ONE;
    const QdProperty property = {.name = reader->name,
                                 .type = reader->is_whole ? QD_TYPE_INT : QD_TYPE_FIXED,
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
    Reader *reader = reader_of(spin);
    g_autoptr(GError) error = NULL;
    if (read_typing(spin, value, &error))
        return TRUE;
    if (reader->bench != NULL)
        g_signal_emit_by_name(reader->bench, "notice", error->message);
    else
        reader->keeps_typing = true;
    return TRUE;
}

static gboolean on_output(GtkWidget *spin)
{
    Reader *reader = reader_of(spin);
    // Rewriting empties the field for a moment, which would disable the dialog's button in mid-click.
    double typed = 0;
    const bool is_shown = reader->bench == NULL && read_typing(spin, &typed, NULL) &&
                          typed == gtk_spin_button_get_value(GTK_SPIN_BUTTON(spin));
    if (!reader->keeps_typing && !is_shown)
        qd_entry_show(spin, text_of_value(spin).text);
    reader->keeps_typing = false;
    return TRUE;
}

static void free_reader(void *data)
{
    Reader *reader = data;
    g_clear_weak_pointer(&reader->bench);
    g_free(reader->name);
    g_free(reader);
}

GtkWidget *qd_spin_button_new(const char *name, double min, double max, bool is_whole, QdWorkbench *bench)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, is_whole ? 1 : 0.1);
    // A numeric spin button drops the characters that it dislikes as they are typed, so that 1,5 becomes 15.
    g_object_set(spin, "numeric", FALSE, "digits", is_whole ? 0 : 4, "width-chars", is_whole ? 4 : 5,
                 "max-width-chars", 5, NULL);
    Reader *reader = g_new0(Reader, 1);
    *reader = (Reader){.name = g_strdup(name), .is_whole = is_whole};
    g_set_weak_pointer(&reader->bench, bench);
    g_object_set_data_full(G_OBJECT(spin), "reader", reader, free_reader);
    g_signal_connect(spin, "input", G_CALLBACK(on_input), NULL);
    g_signal_connect(spin, "output", G_CALLBACK(on_output), NULL);
    return spin;
}

int32_t qd_spin_button_whole(GtkWidget *spin)
{
    double value = 0;
    read_typing(spin, &value, NULL);
    return (int32_t)lround(value);
}

char *qd_spin_buttons_problem(GtkWidget *const *spins, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        g_autoptr(GError) error = NULL;
        double value = 0;
        if (!read_typing(spins[i], &value, &error))
            return g_strdup(error->message);
    }
    return NULL;
}
