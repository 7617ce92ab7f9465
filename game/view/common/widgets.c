#include "widgets.h"

#include "base/i18n.h"
#include "desktop.h"
#include "focus.h"
#include "level-paint.h"
#include "still.h"

#include <math.h>

char *qd_shorten(const char *text, size_t characters)
{
    enum {
        MAX_STACKED_MARKS = 4,
        LINE_LENGTH = 60,
    };
    GString *shown = g_string_new(NULL);
    const char *at = text != NULL ? text : "";
    for (size_t used = 0, marks = 0; used < characters && *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const GUnicodeBreakType type = g_unichar_break_type(character);
        // A line break takes as much room as a line, and a pile of accents reaches over other widgets.
        used += type == G_UNICODE_BREAK_LINE_FEED || type == G_UNICODE_BREAK_MANDATORY ||
                        type == G_UNICODE_BREAK_CARRIAGE_RETURN
                    ? LINE_LENGTH
                    : 1;
        marks = g_unichar_ismark(character) ? marks + 1 : 0;
        if (marks <= MAX_STACKED_MARKS)
            g_string_append_unichar(shown, character);
    }
    return g_string_free(*at != '\0' ? g_string_append(shown, "…") : shown, FALSE);
}

GtkWidget *qd_styled(GtkWidget *widget, const char *style)
{
    g_auto(GStrv) classes = g_strsplit(style != NULL ? style : "", " ", -1);
    for (char **name = classes; *name != NULL; name++)
        gtk_widget_add_css_class(widget, *name);
    return widget;
}

GtkWidget *qd_label_new(const char *text, const char *style)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    return qd_styled(g_object_new(GTK_TYPE_LABEL, "label", shown, "xalign", 0.0, NULL), style);
}

void qd_label_show(GtkWidget *label, const char *text)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    if (strcmp(gtk_label_get_text(GTK_LABEL(label)), shown) != 0)
        gtk_label_set_text(GTK_LABEL(label), shown);
}

GtkWidget *qd_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = qd_label_new(text, style);
    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand",
                 TRUE, NULL);
    return label;
}

GtkWidget *qd_box_new(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child = va_arg(children, GtkWidget *); child != NULL;
         child = va_arg(children, GtkWidget *))
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

void qd_box_empty(GtkWidget *box)
{
    for (GtkWidget *child = gtk_widget_get_last_child(box); child != NULL;
         child = gtk_widget_get_last_child(box)) {
        if (GTK_IS_FLOW_BOX(box))
            gtk_flow_box_remove(GTK_FLOW_BOX(box), child);
        else if (GTK_IS_LIST_BOX(box))
            gtk_list_box_remove(GTK_LIST_BOX(box), child);
        else
            gtk_box_remove(GTK_BOX(box), child);
    }
}

// A flow box's own arrows move a cursor over its cells, and these take no focus.
static gboolean on_flow_key(GtkWidget *flow, guint keyval, guint keycode, GdkModifierType state)
{
    static const GtkDirectionType WAYS[] = {GTK_DIR_LEFT, GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN};
    // A page that was just left keeps the focus, and so gets keys, until the next frame.
    if (!gtk_widget_get_mapped(flow) || keyval < GDK_KEY_Left || keyval > GDK_KEY_Down ||
        (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)) != 0)
        return FALSE;
    qd_focus_move(GTK_WINDOW(gtk_widget_get_root(flow)), WAYS[keyval - GDK_KEY_Left]);
    return TRUE;
}

GtkWidget *qd_flow_new(int spacing, guint max_per_line)
{
    GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                   TRUE, "row-spacing", spacing, "column-spacing", spacing,
                                   "max-children-per-line", max_per_line, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_flow_key), flow);
    gtk_widget_add_controller(flow, keys);
    return qd_styled(flow, "plain-flow");
}

void qd_flow_append(GtkWidget *flow, GtkWidget *child)
{
    gtk_flow_box_append(GTK_FLOW_BOX(flow), child);
    gtk_widget_set_focusable(gtk_widget_get_parent(child), FALSE);
}

GtkWidget *qd_named(GtkWidget *widget, const char *name)
{
    g_autofree char *spoken = qd_shorten(name, QD_MAX_PARAGRAPH);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    return widget;
}

GtkWidget *qd_explained(GtkWidget *widget, const char *text)
{
    g_autofree char *shown = qd_shorten(text, QD_MAX_PARAGRAPH);
    gtk_widget_set_tooltip_text(widget, shown);
    return qd_named(widget, text);
}

GtkWidget *qd_icon_button_new(const char *icon, const char *text, const char *action)
{
    GtkWidget *button = qd_styled(gtk_button_new_from_icon_name(icon), "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (action != NULL)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return qd_explained(button, text);
}

typedef struct {
    QdLook look;
    int size;
} LookView;

static void hold_look(LookView *view, const QdLook *look)
{
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++) {
        if (look->sprites[i].sheet != NULL)
            g_bytes_ref(look->sprites[i].sheet);
        g_clear_pointer(&view->look.sprites[i].sheet, g_bytes_unref);
    }
    view->look = *look;
}

static void free_look_view(void *view)
{
    hold_look(view, &(QdLook){0});
    g_free(view);
}

static void draw_look(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const LookView *view = data;
    const QdRect pixels = qd_desktop_use_device_pixels(GTK_WIDGET(area), cr);
    const int32_t size = view->size * gtk_widget_get_scale_factor(GTK_WIDGET(area));
    // Hats reach upwards, so the spare room goes mostly above.
    qd_sprites_draw_look(qd_desktop_sprites(), cr, &view->look,
                         (QdPoint){(pixels.width - size) / 2, (pixels.height - size) * 7 / 8}, size, 1);
}

GtkWidget *qd_look_view_new(const QdLook *look, int size, int margin)
{
    LookView *view = g_new0(LookView, 1);
    view->size = size;
    hold_look(view, look);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size + margin, "content-height", size + margin,
                     "valign", GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_look, view, NULL);
    g_object_set_data_full(G_OBJECT(area), "picture", view, free_look_view);
    return area;
}

void qd_look_view_set(GtkWidget *view, const QdLook *look)
{
    hold_look(g_object_get_data(G_OBJECT(view), "picture"), look);
    gtk_widget_queue_draw(view);
}

static void draw_level(const QdFrame *frame, const QdLevel *level, const void *is_cropped)
{
    enum {
        LARGEST_CELL = 48,
        PAPER_SQUARE = 12
    };
    const QdRect pixels = frame->view;
    const QdRect bounds = qd_level_bounds(level);
    QdCamera camera = qd_camera_fit(bounds, qd_rect_grow(pixels, -pixels.height / 24), LARGEST_CELL);
    // A long level would be a sliver, so a card shows a stretch of it.
    if (*(const bool *)is_cropped && bounds.width > 3 * bounds.height)
        camera = qd_camera_follow(bounds, pixels, ceil((double)pixels.height / bounds.height),
                                  (QdVector){bounds.width / 3.0, bounds.height});
    qd_paint_paper(frame->cr, pixels, camera.origin, PAPER_SQUARE * frame->scale, frame->dark);
    qd_paint_level(frame->cr, frame->sprites, level, &camera, pixels);
}

GtkWidget *qd_level_view_new(const QdLevel *level, int width, int height)
{
    static const bool IS_CROPPED = false;
    GtkWidget *view = qd_still_new(width, height, draw_level, &IS_CROPPED);
    qd_still_set_level(view, level);
    return view;
}

void qd_level_view_set(GtkWidget *view, const QdLevel *level)
{
    qd_still_set_level(view, level);
}

GtkWidget *qd_level_thumbnail_new(const QdLevel *level, int width)
{
    static const bool IS_CROPPED = true;
    GtkWidget *picture = qd_still_new(width, width * 2 / 3, draw_level, &IS_CROPPED);
    qd_still_set_level(picture, level);
    return picture;
}

static void draw_cover(const QdFrame *frame, const QdLevel *level, const void *renderer)
{
    ((const QdRenderer *)renderer)->introduction.draw_cover(frame);
}

GtkWidget *qd_cover_new(const QdSchema *game, int width, int height)
{
    return qd_still_new(width, height, draw_cover, qd_renderer_of_game(game));
}

GtkWidget *qd_card_new(GtkOrientation orientation, GtkWidget *picture, const char *whole_title,
                       const char *whole_description, GtkWidget *footer)
{
    g_autofree char *title = qd_shorten(whole_title, QD_MAX_TITLE);
    g_autofree char *description = qd_shorten(whole_description, 3 * (size_t)QD_MAX_TITLE);
    GtkWidget *about = qd_paragraph_new(description, "dim-label caption");
    g_object_set(about, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, "yalign", 0.0, "vexpand",
                 footer != NULL, "visible", *description != '\0', NULL);
    GtkWidget *heading = qd_paragraph_new(title, "heading");
    g_object_set(heading, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *text = qd_box_new(GTK_ORIENTATION_VERTICAL, 2, heading, about, footer, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        qd_styled(text, "card-text");
    else
        gtk_widget_set_valign(text, GTK_ALIGN_CENTER);
    GtkWidget *content =
        qd_box_new(orientation, orientation == GTK_ORIENTATION_VERTICAL ? 8 : 12, picture, text, NULL);
    GtkWidget *card =
        qd_styled(g_object_new(GTK_TYPE_BUTTON, "child", content, "vexpand", FALSE, NULL), "card level-card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                   -1);
    return qd_named(card, title);
}

GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width)
{
    return qd_card_new(GTK_ORIENTATION_VERTICAL, qd_level_thumbnail_new(level, width), title, description,
                       NULL);
}

GtkWidget *qd_page_heading_new(const char *title, const char *description)
{
    g_autofree char *heading = qd_shorten(title, QD_MAX_TITLE);
    g_autofree char *about = qd_shorten(description, 3 * (size_t)QD_MAX_TITLE);
    GtkWidget *labels[] = {qd_paragraph_new(heading, "title-1"), qd_paragraph_new(about, "dim-label")};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        g_object_set(labels[i], "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 4, labels[0], labels[1], NULL);
}

GtkWidget *qd_spinner_new(const char *name)
{
    return qd_named(
        g_object_new(GTK_TYPE_SPINNER, "spinning", TRUE, "height-request", 32, "margin-top", 48, NULL), name);
}

GtkWidget *qd_tally_new(void)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "valign", GTK_ALIGN_CENTER, "margin-top", 4, NULL);
    return qd_styled(bar, "tally");
}

void qd_tally_show(GtkWidget *tally, guint won, guint levels)
{
    g_autofree char *text =
        g_strdup_printf(qd_plural("%u of %u level won", "%u of %u levels won", levels), won, levels);
    g_object_set(qd_named(tally, text), "text", text, "fraction", (double)won / MAX(levels, 1), "visible",
                 levels > 0, NULL);
}

GtkWidget *qd_keep_left_to_right(GtkWidget *widget)
{
    gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        qd_keep_left_to_right(child);
    return widget;
}

GtkWidget *qd_page_column_new(GtkWidget *content, int widest)
{
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", widest, "tightening-threshold", widest,
                                    "child", qd_styled(content, "page-content"), NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE,
                        "child",
                        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL), NULL);
}
