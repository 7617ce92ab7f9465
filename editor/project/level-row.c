#include "level-row.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "common/pictures.h"
#include "level/rooms.h"

enum {
    PICTURE_WIDTH = 54
};

struct _QdLevelRow {
    GtkBox parent;
    GtkWidget *frame, *mark;
    GtkInscription *title, *state;
    GtkWidget *picture; ///< Made when there is first a level to show.
    QdProjectChecker *checker;
    GtkListItem *item; ///< It holds the row.
    GSignalGroup *entry_signals;
    QdLevel *drawn;
};

G_DEFINE_FINAL_TYPE(QdLevelRow, qd_level_row, GTK_TYPE_BOX)

static const QdEntry *entry_of(const QdLevelRow *self)
{
    QdItemObject *object = self->item != NULL ? gtk_list_item_get_item(self->item) : NULL;
    return object != NULL ? (const QdEntry *)qd_item_object_get(object) : NULL;
}

static void draw(QdLevelRow *self, const QdLevel *level)
{
    if (self->picture == NULL && level != NULL) {
        self->picture = qd_level_thumbnail_new(level, PICTURE_WIDTH);
        gtk_box_append(GTK_BOX(self->frame), self->picture);
    } else if (level != NULL && (self->drawn == NULL || !qd_level_equal(self->drawn, level))) {
        qd_level_view_set(self->picture, level);
    }
    if (self->picture != NULL)
        gtk_widget_set_visible(self->picture, level != NULL);
    qd_level_free(self->drawn);
    self->drawn = level != NULL ? qd_level_copy(level) : NULL;
}

typedef struct {
    char *text;
    const char *icon, *style;
} State;

static State describe(const QdEntry *entry, QdEntryResult result)
{
    if (entry->level == NULL)
        return (State){g_strdup(_("Cannot be read")), "dialog-error-symbolic", "error"};
    if (result.problems == NULL)
        return (State){g_strdup(_("Checking…"))};
    if (!result.is_playable)
        return (State){g_strdup(_("Cannot be played")), "dialog-error-symbolic", "error"};
    const size_t count = qd_problems_count(result.problems, QD_SEVERITY_WARNING);
    if (result.verdict == QD_SOLUTION_FAILS)
        return (State){g_strdup(_("Solution fails")), "dialog-error-symbolic", "error"};
    const bool is_cleared = result.verdict == QD_SOLUTION_WINS;
    if (count == 0 && qd_entry_is_room(entry))
        return (State){g_strdup(_("A room"))};
    if (count == 0)
        return is_cleared ? (State){g_strdup(_("Cleared")), "object-select-symbolic", "success"}
                          : (State){g_strdup(_("Not cleared"))};
    char *text = g_strdup_printf(qd_plural("%zu problem", "%zu problems", count), count);
    return is_cleared ? (State){text, "object-select-symbolic", "success"}
                      : (State){text, "dialog-warning-symbolic", "warning"};
}

static void show_texts(QdLevelRow *self)
{
    const QdEntry *entry = entry_of(self);
    if (entry == NULL)
        return;
    const State state = describe(entry, qd_project_checker_result(self->checker, entry));
    g_autofree char *status = state.text;
    g_autofree char *title = qd_entry_title(entry);
    // Translators: a level's number and its title.
    g_autofree char *numbered =
        g_strdup_printf(C_("level", "%u. %s"), gtk_list_item_get_position(self->item) + 1, title);
    g_autofree char *spoken = g_strdup_printf("%s – %s", numbered, status);
    gtk_inscription_set_text(self->title, numbered);
    gtk_inscription_set_text(self->state, status);
    gtk_widget_set_visible(self->mark, state.icon != NULL);
    gtk_image_set_from_icon_name(GTK_IMAGE(self->mark), state.icon);
    gtk_widget_set_css_classes(self->mark, (const char *[]){state.style, NULL});
    // The parent is what takes the focus.
    if (gtk_widget_get_parent(GTK_WIDGET(self)) != NULL)
        qd_explained(gtk_widget_get_parent(GTK_WIDGET(self)), spoken);
}

static void on_bound(QdLevelRow *self)
{
    g_signal_group_set_target(self->entry_signals, gtk_list_item_get_item(self->item));
    if (entry_of(self) != NULL)
        draw(self, entry_of(self)->level);
    show_texts(self);
}

// The picture waits for the check, and so is not painted again with each stroke.
static void on_checked(QdLevelRow *self, guint key)
{
    if (entry_of(self) != NULL && entry_of(self)->item.key == key)
        on_bound(self);
}

static GdkContentProvider *on_drag(QdLevelRow *self, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(self->frame);
    g_autoptr(GdkPaintable) icon = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, icon, 0, 0);
    return entry_of(self) != NULL
               ? gdk_content_provider_new_typed(G_TYPE_UINT, gtk_list_item_get_position(self->item))
               : NULL;
}

// A line shows on which side of this row the dragged level will land.
static void show_landing(QdLevelRow *self, GParamSpec *spec, GtkDropTarget *target)
{
    const GValue *from = entry_of(self) != NULL ? gtk_drop_target_get_value(target) : NULL;
    const char *side = NULL;
    if (from != NULL && g_value_get_uint(from) != gtk_list_item_get_position(self->item))
        side =
            g_value_get_uint(from) > gtk_list_item_get_position(self->item) ? "lands-above" : "lands-below";
    gtk_widget_remove_css_class(GTK_WIDGET(self), "lands-above");
    gtk_widget_remove_css_class(GTK_WIDGET(self), "lands-below");
    if (side != NULL)
        gtk_widget_add_css_class(GTK_WIDGET(self), side);
}

static gboolean on_drop(QdLevelRow *self, const GValue *from)
{
    return entry_of(self) != NULL &&
           gtk_widget_activate_action(GTK_WIDGET(self), "sidebar.move", "(uu)", g_value_get_uint(from),
                                      gtk_list_item_get_position(self->item));
}

static void on_menu(QdLevelRow *self, int presses, double x, double y)
{
    if (entry_of(self) != NULL)
        gtk_widget_activate_action(GTK_WIDGET(self), "sidebar.menu", "u",
                                   gtk_list_item_get_position(self->item));
}

GtkWidget *qd_level_row_new(QdProjectChecker *checker, GtkListItem *item)
{
    QdLevelRow *self = g_object_new(QD_TYPE_LEVEL_ROW, NULL);
    self->checker = g_object_ref(checker);
    g_set_weak_pointer(&self->item, item);
    g_signal_connect_object(checker, "checked", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "notify::item", G_CALLBACK(on_bound), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "notify::position", G_CALLBACK(show_texts), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void qd_level_row_dispose(GObject *object)
{
    QdLevelRow *self = QD_LEVEL_ROW(object);
    g_clear_weak_pointer(&self->item);
    g_clear_object(&self->entry_signals);
    g_clear_object(&self->checker);
    g_clear_pointer(&self->drawn, qd_level_free);
    G_OBJECT_CLASS(qd_level_row_parent_class)->dispose(object);
}

static void qd_level_row_class_init(QdLevelRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_level_row_dispose;
    gtk_widget_class_set_template_from_resource(widget, "/app/quadrille/editor/project/level-row.ui");
    gtk_widget_class_bind_template_child(widget, QdLevelRow, frame);
    gtk_widget_class_bind_template_child(widget, QdLevelRow, mark);
    gtk_widget_class_bind_template_child(widget, QdLevelRow, title);
    gtk_widget_class_bind_template_child(widget, QdLevelRow, state);
    gtk_widget_class_bind_template_callback(widget, on_drag);
    gtk_widget_class_bind_template_callback(widget, on_menu);
}

static void qd_level_row_init(QdLevelRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_set_size_request(self->frame, PICTURE_WIDTH, PICTURE_WIDTH * 2 / 3);
    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_UINT, GDK_ACTION_MOVE);
    gtk_drop_target_set_preload(drop, TRUE);
    g_signal_connect_swapped(drop, "notify::current-drop", G_CALLBACK(show_landing), self);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    // The group looks the signal up at once, and there may be no item yet to have made its class.
    void *item_class = g_type_class_ref(QD_TYPE_ITEM_OBJECT);
    self->entry_signals = g_signal_group_new(QD_TYPE_ITEM_OBJECT);
    g_signal_group_connect_swapped(self->entry_signals, "changed", G_CALLBACK(show_texts), self);
    g_type_class_unref(item_class);
}
