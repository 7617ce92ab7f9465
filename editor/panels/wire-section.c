#include "wire-section.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/tool-wire.h"
#include "form-row.h"
#include "level/wires.h"
#include "sim/roles.h"

enum {
    MAX_ROWS = 20
};

typedef struct {
    GtkWidget *box, *title, *show, *remove;
    uint32_t key; ///< Of the object at the wire's other end.
    QdPoint cell;
} Row;

/// The wires that start at the subject, or those that end at it.
typedef struct {
    GtkWidget *card, *add, *list, *more;
    Row rows[MAX_ROWS]; ///< Each is made when it is first needed.
} Side;

struct _QdWireSection {
    QdWorkbenchPanel parent;
    Side out, in;
    GtkWidget *inverted_row, *inverted;
    uint32_t subject;
};

G_DEFINE_FINAL_TYPE(QdWireSection, qd_wire_section, QD_TYPE_WORKBENCH_PANEL)

static void focus_canvas(QdWireSection *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_add(QdWireSection *self, GtkWidget *button)
{
    qd_workbench_begin_wire(qd_workbench_panel_bench(self), self->subject, button == self->in.add);
    focus_canvas(self);
}

static void on_inverted(QdWireSection *self)
{
    qd_workbench_invert(qd_workbench_panel_bench(self), self->subject,
                        gtk_switch_get_active(GTK_SWITCH(self->inverted)));
}

static void on_row_button(QdWireSection *self, GtkWidget *button)
{
    QdWorkbench *bench = qd_workbench_panel_bench(self);
    const bool is_out = gtk_widget_is_ancestor(button, self->out.card);
    const Row *row = is_out ? self->out.rows : self->in.rows;
    while (button != row->show && button != row->remove)
        row++;
    if (button == row->remove) {
        qd_workbench_remove_wire(bench, is_out ? self->subject : row->key, is_out ? row->key : self->subject);
    } else {
        qd_workbench_select_item(bench, row->key);
        gtk_widget_activate_action(button, "view.reveal", "(ii)", row->cell.x, row->cell.y);
    }
    focus_canvas(self);
}

static GtkWidget *row_button_new(QdWireSection *self, const char *icon)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(on_row_button), self, G_CONNECT_SWAPPED);
    return qd_styled(button, "flat");
}

static void make_row(QdWireSection *self, Side *side, Row *row)
{
    row->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
    row->show = row_button_new(self, "find-location-symbolic");
    row->remove = row_button_new(self, "user-trash-symbolic");
    row->box = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, row->title, row->show, row->remove, NULL);
    gtk_box_append(GTK_BOX(side->list), qd_styled(row->box, "form-row"));
}

static void show_row(Row *row, const QdLevel *level, const QdObject *other, bool is_out)
{
    g_autofree char *label = qd_text_excerpt(qd_object_role(level, other).label);
    g_autofree char *title = g_strdup_printf(_("%s at %d, %d"), label, other->cell.x, other->cell.y);
    // Translators: in these three, %s is an object or a block and its cell, such as "Door at 3, 4".
    g_autofree char *show = g_strdup_printf(_("Show %s"), title);
    g_autofree char *remove = is_out ? g_strdup_printf(_("Remove the Wire to %s"), title)
                                     : g_strdup_printf(_("Remove the Wire From %s"), title);
    row->key = other->item.key;
    row->cell = other->cell;
    qd_label_show(row->title, title);
    qd_explained(row->show, show);
    qd_explained(row->remove, remove);
}

// Returns how many wires it has.
static size_t show_side(QdWireSection *self, Side *side, const QdLevel *level, const GArray *wires,
                        bool may_add)
{
    const bool is_out = side == &self->out;
    size_t count = 0;
    for (guint i = 0; i < wires->len; i++) {
        const QdWire wire = g_array_index(wires, QdWire, i);
        if ((is_out ? wire.from : wire.to)->item.key != self->subject || count++ >= MAX_ROWS)
            continue;
        if (side->rows[count - 1].box == NULL)
            make_row(self, side, &side->rows[count - 1]);
        show_row(&side->rows[count - 1], level, is_out ? wire.to : wire.from, is_out);
    }
    for (size_t i = 0; i < MAX_ROWS && side->rows[i].box != NULL; i++)
        gtk_widget_set_visible(side->rows[i].box, i < count);
    const size_t rest = count - MIN(count, MAX_ROWS);
    g_autofree char *more = g_strdup_printf(
        qd_plural("%zu more wire is not listed.", "%zu more wires are not listed.", rest), rest);
    qd_label_show(side->more, count > 0 ? more : _("No wires yet."));
    gtk_widget_set_visible(side->more, count == 0 || rest > 0);
    gtk_widget_set_visible(side->add, may_add);
    gtk_widget_set_visible(side->card, may_add || count > 0);
    return count;
}

static void qd_wire_section_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdWireSection *self = QD_WIRE_SECTION(panel);
    const QdObject *subject = qd_workbench_wire_subject(qd_workbench_panel_bench(self));
    if (subject == NULL) {
        gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
        return;
    }
    self->subject = subject->item.key;
    const QdRole role = qd_object_role(level, subject);
    const bool is_allowed = qd_level_allows_wires(level);
    g_autoptr(GArray) wires = qd_level_list_wires(level);
    show_side(self, &self->out, level, wires, is_allowed && role.gives_power);
    const size_t inputs = show_side(self, &self->in, level, wires, is_allowed && role.takes_power);
    gtk_widget_set_visible(self->inverted_row, role.takes_power && inputs > 0);
    g_signal_handlers_block_by_func(self->inverted, on_inverted, self);
    gtk_switch_set_active(GTK_SWITCH(self->inverted), qd_item_number(&subject->item, &qd_prop_inverted) != 0);
    g_signal_handlers_unblock_by_func(self->inverted, on_inverted, self);
    gtk_widget_set_visible(GTK_WIDGET(self),
                           gtk_widget_get_visible(self->out.card) || gtk_widget_get_visible(self->in.card));
}

static void bind_side(GtkWidgetClass *widget, const char *side, gssize offset)
{
    static const struct {
        const char *name;
        gssize offset;
    } PARTS[] = {{"card", G_STRUCT_OFFSET(Side, card)},
                 {"add", G_STRUCT_OFFSET(Side, add)},
                 {"list", G_STRUCT_OFFSET(Side, list)},
                 {"more", G_STRUCT_OFFSET(Side, more)}};
    for (size_t i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        g_autofree char *name = g_strconcat(side, "_", PARTS[i].name, NULL);
        gtk_widget_class_bind_template_child_full(widget, name, FALSE, offset + PARTS[i].offset);
    }
}

static void qd_wire_section_class_init(QdWireSectionClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_wire_section_update;
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "wire-section.ui");
    bind_side(widget, "out", G_STRUCT_OFFSET(QdWireSection, out));
    bind_side(widget, "in", G_STRUCT_OFFSET(QdWireSection, in));
    gtk_widget_class_bind_template_callback(widget, on_add);
}

static void qd_wire_section_init(QdWireSection *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->inverted = gtk_switch_new();
    self->inverted_row = qd_form_row_new(qd_property_label(&qd_prop_inverted),
                                         qd_property_description(&qd_prop_inverted), self->inverted);
    gtk_box_append(GTK_BOX(self->in.card), self->inverted_row);
    g_signal_connect_object(self->inverted, "notify::active", G_CALLBACK(on_inverted), self,
                            G_CONNECT_SWAPPED);
}
