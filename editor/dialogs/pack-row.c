#include "pack-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"

enum {
    THUMBNAIL_WIDTH = 66
};

struct _QdPackRow {
    GtkBox parent;
    GtkWidget *title, *game, *problem;
    GtkWidget *add, *open, *earlier, *later, *remove;

    QdPackEntry *entry;
};

G_DEFINE_FINAL_TYPE(QdPackRow, qd_pack_row, GTK_TYPE_BOX)

enum {
    SIGNAL_TRANSFER,
    SIGNAL_MOVE,
    SIGNAL_OPEN_COPY,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

QdPackEntry *qd_pack_row_entry(QdPackRow *self)
{
    return self->entry;
}

void qd_pack_row_focus_transfer(QdPackRow *self)
{
    gtk_widget_grab_focus(qd_pack_entry_number(self->entry) > 0 ? self->remove : self->add);
}

void qd_pack_row_allow_moves(QdPackRow *self, bool earlier, bool later)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "row.earlier", earlier);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "row.later", later);
}

static void on_number_changed(QdPackRow *self)
{
    const guint number = qd_pack_entry_number(self->entry);
    const char *title = qd_pack_entry_title(self->entry);
    g_autofree char *numbered = g_strdup_printf("%u. %s", number, title);
    qd_label_show(self->title, number > 0 ? numbered : title);
    gtk_widget_set_visible(self->add, number == 0);
    gtk_widget_set_visible(self->open, number > 0 && qd_pack_entry_file(self->entry) == NULL);
}

static void name_button(QdPackRow *self, GtkWidget *button, const char *format)
{
    g_autofree char *name = g_strdup_printf(format, qd_pack_entry_title(self->entry));
    qd_explained(button, name);
}

GtkWidget *qd_pack_row_new(QdPackEntry *entry)
{
    QdPackRow *self = g_object_new(QD_TYPE_PACK_ROW, NULL);
    self->entry = g_object_ref(entry);
    GtkWidget *thumbnail = qd_level_thumbnail_new(qd_pack_entry_level(entry), THUMBNAIL_WIDTH);
    gtk_widget_set_valign(thumbnail, GTK_ALIGN_CENTER);
    gtk_box_prepend(GTK_BOX(self), thumbnail);

    const char *problem = qd_pack_entry_problem(entry);
    qd_label_show(self->game, qd_schema_label(qd_level_schema(qd_pack_entry_level(entry))));
    qd_label_show(self->problem, problem);
    gtk_widget_set_visible(self->game, problem == NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "row.transfer", problem == NULL);

    name_button(self, self->add, _("Add “%s” to the pack"));
    name_button(self, self->open, _("Open a copy of “%s”"));
    name_button(self, self->earlier, _("Play “%s” earlier"));
    name_button(self, self->later, _("Play “%s” later"));
    name_button(self, self->remove, _("Take “%s” out of the pack"));
    g_signal_connect_object(entry, "notify::number", G_CALLBACK(on_number_changed), self, G_CONNECT_SWAPPED);
    on_number_changed(self);
    return GTK_WIDGET(self);
}

static void transfer(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_signal_emit(self, signals[SIGNAL_TRANSFER], 0);
}

static void move(GtkWidget *self, const char *action, GVariant *parameter)
{
    QdPackRow *row = QD_PACK_ROW(self);
    const bool is_earlier = strcmp(action, "row.earlier") == 0;
    g_signal_emit(self, signals[SIGNAL_MOVE], 0, is_earlier ? -1 : 1);
    // At the end of the list the button is disabled, and the focus stays in the row.
    if (!gtk_widget_grab_focus(is_earlier ? row->earlier : row->later))
        gtk_widget_grab_focus(is_earlier ? row->later : row->earlier);
}

static void open_copy(GtkWidget *self, const char *action, GVariant *parameter)
{
    g_signal_emit(self, signals[SIGNAL_OPEN_COPY], 0);
}

static void qd_pack_row_finalize(GObject *object)
{
    QdPackRow *self = QD_PACK_ROW(object);
    g_clear_object(&self->entry);
    G_OBJECT_CLASS(qd_pack_row_parent_class)->finalize(object);
}

static void qd_pack_row_class_init(QdPackRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_pack_row_finalize;
    signals[SIGNAL_TRANSFER] =
        g_signal_new("transfer", QD_TYPE_PACK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_MOVE] = g_signal_new("move", QD_TYPE_PACK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                        G_TYPE_NONE, 1, G_TYPE_INT);
    signals[SIGNAL_OPEN_COPY] =
        g_signal_new("open-copy", QD_TYPE_PACK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "row.transfer", NULL, transfer);
    gtk_widget_class_install_action(widget_class, "row.earlier", NULL, move);
    gtk_widget_class_install_action(widget_class, "row.later", NULL, move);
    gtk_widget_class_install_action(widget_class, "row.open-copy", NULL, open_copy);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/dialogs/pack-row.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, title);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, game);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, problem);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, add);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, open);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, earlier);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, later);
    gtk_widget_class_bind_template_child(widget_class, QdPackRow, remove);
}

static void qd_pack_row_init(QdPackRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
