#include "word-wrap.h"

#include <stdbool.h>

enum {
    SPACE = 4,
    LEADING = 2,
};

struct _QdWordWrap {
    GtkWidget parent;
    GtkWidget *word; ///< The box that is being filled, or NULL after a space.
};

G_DEFINE_FINAL_TYPE(QdWordWrap, qd_word_wrap, GTK_TYPE_WIDGET)

static int width_within(GtkWidget *word, int room)
{
    int least = 0;
    int natural = 0;
    gtk_widget_measure(word, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    return MAX(MIN(natural, room), least);
}

static void place_line(GtkWidget *first, GtkWidget *end, GtkAllocation line)
{
    const bool is_mirrored = gtk_widget_get_direction(first) == GTK_TEXT_DIR_RTL;
    int x = 0;
    for (GtkWidget *word = first; word != end; word = gtk_widget_get_next_sibling(word)) {
        const int width = width_within(word, line.width);
        gtk_widget_size_allocate(
            word, &(GtkAllocation){is_mirrored ? line.width - x - width : x, line.y, width, line.height}, -1);
        x += width + SPACE;
    }
}

// Returns the height.
static int lay_out(GtkWidget *self, int room, bool places)
{
    int y = 0;
    for (GtkWidget *word = gtk_widget_get_first_child(self); word != NULL;) {
        GtkWidget *first = word;
        int height = 0;
        for (int64_t x = 0; word != NULL && (word == first || x + width_within(word, room) <= room);
             word = gtk_widget_get_next_sibling(word)) {
            int own = 0;
            gtk_widget_measure(word, GTK_ORIENTATION_VERTICAL, width_within(word, room), NULL, &own, NULL,
                               NULL);
            height = MAX(height, own);
            x += width_within(word, room) + SPACE;
        }
        if (places)
            place_line(first, word, (GtkAllocation){0, y, room, height});
        y += height + LEADING;
    }
    return MAX(y - LEADING, 0);
}

static void measure(GtkWidget *self, GtkOrientation orientation, int other, int *least, int *natural,
                    int *least_baseline, int *natural_baseline)
{
    *least_baseline = *natural_baseline = -1;
    *least = *natural =
        orientation == GTK_ORIENTATION_VERTICAL ? lay_out(self, other >= 0 ? other : G_MAXINT, false) : 0;
    for (GtkWidget *word = gtk_widget_get_first_child(self);
         orientation == GTK_ORIENTATION_HORIZONTAL && word != NULL;
         word = gtk_widget_get_next_sibling(word)) {
        *least = MAX(*least, width_within(word, 0));
        *natural += width_within(word, G_MAXINT) + SPACE;
    }
}

static void allocate(GtkWidget *self, int width, int height, int baseline)
{
    lay_out(self, width, true);
}

static GtkSizeRequestMode request_mode(GtkWidget *self)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void qd_word_wrap_dispose(GObject *object)
{
    while (gtk_widget_get_first_child(GTK_WIDGET(object)) != NULL)
        gtk_widget_unparent(gtk_widget_get_first_child(GTK_WIDGET(object)));
    G_OBJECT_CLASS(qd_word_wrap_parent_class)->dispose(object);
}

static void qd_word_wrap_class_init(QdWordWrapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = qd_word_wrap_dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->get_request_mode = request_mode;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void qd_word_wrap_init(QdWordWrap *self)
{
}

QdWordWrap *qd_word_wrap_new(void)
{
    return g_object_new(QD_TYPE_WORD_WRAP, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
}

void qd_word_wrap_add_widget(QdWordWrap *self, GtkWidget *widget)
{
    if (self->word == NULL) {
        self->word = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
        gtk_widget_set_parent(self->word, GTK_WIDGET(self));
    }
    gtk_box_append(GTK_BOX(self->word), widget);
}

// A word is broken only when it is wider than the line, as in a language without spaces.
void qd_word_wrap_add_text(QdWordWrap *self, const char *text)
{
    while (*text != '\0') {
        g_autofree char *word = g_strndup(text, strcspn(text, " "));
        if (*word == '\0')
            self->word = NULL;
        else
            qd_word_wrap_add_widget(self,
                                    g_object_new(GTK_TYPE_LABEL, "label", word, "wrap", strlen(word) > 24,
                                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
        text += MAX(strlen(word), 1);
    }
}
