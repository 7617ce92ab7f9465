#pragma once

#include "level/level.h"
#include "sprites.h"

#include <adwaita.h>

/// Pango lays out all of a text to show two lines of it, so a stranger's texts are cut first. The labels,
/// names and tooltips below are cut to a paragraph.
enum {
    QD_MAX_TITLE = 120,
    QD_MAX_PARAGRAPH = 4000,
};

/// A copy that ends in an ellipsis if it had more characters. NULL gives an empty text.
char *qd_shorten(const char *text, size_t characters);

/// Small pieces that the windows are put together from. Text is always shown as text, never as markup.

/// `style` is a list of style classes with spaces between, or NULL.
GtkWidget *qd_styled(GtkWidget *widget, const char *style);
GtkWidget *qd_label_new(const char *text, const char *style);

/// Setting a label lays the window out again even when the text is the same; this does not.
void qd_label_show(GtkWidget *label, const char *text);

/// A label that wraps to the width that it is given.
GtkWidget *qd_paragraph_new(const char *text, const char *style);

/// A box of the given children, which end with NULL.
GtkWidget *qd_box_new(GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
void qd_box_empty(GtkWidget *box);

/// A flow of equal children that takes no focus itself.
GtkWidget *qd_flow_new(int spacing, guint max_per_line);
void qd_flow_append(GtkWidget *flow, GtkWidget *child);

/// Gives a widget its accessible name, and the same as a tooltip.
GtkWidget *qd_explained(GtkWidget *widget, const char *text);
GtkWidget *qd_named(GtkWidget *widget, const char *name);

/// `action` may be NULL.
GtkWidget *qd_icon_button_new(const char *icon, const char *text, const char *action);

/// A sprite's picture, `size` pixels a side, with a margin for what reaches outside its cell.
GtkWidget *qd_look_view_new(const QdLook *look, int size, int margin);
void qd_look_view_set(GtkWidget *view, const QdLook *look);

/// A picture of a whole level.
GtkWidget *qd_level_view_new(const QdLevel *level, int width, int height);
void qd_level_view_set(GtkWidget *view, const QdLevel *level);

/// A button with a level's picture, a title and a line about it.
GtkWidget *qd_level_card_new(const QdLevel *level, const char *title, const char *description, int width);

/// A game's picture.
GtkWidget *qd_cover_new(const QdSchema *game, int width, int height);

/// The parts of a card: the picture, and a button with any picture above or beside its words. `footer` may be
/// NULL.
GtkWidget *qd_level_thumbnail_new(const QdLevel *level, int width);
GtkWidget *qd_card_new(GtkOrientation orientation, GtkWidget *picture, const char *title,
                       const char *description, GtkWidget *footer);

GtkWidget *qd_page_heading_new(const char *title, const char *description);

/// A bar of how many levels are won.
GtkWidget *qd_tally_new(void);
void qd_tally_show(GtkWidget *tally, guint won, guint levels);

/// For what lies as the level, the keyboard or time does, in any language. It covers the children that the
/// widget has now.
GtkWidget *qd_keep_left_to_right(GtkWidget *widget);

/// A page that scrolls, with its content in a centred column.
GtkWidget *qd_page_column_new(GtkWidget *content, int widest);

/// Stands in for a page's contents while they are read.
GtkWidget *qd_spinner_new(const char *name);
