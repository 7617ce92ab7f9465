#pragma once

#include "common/layout.h"
#include "level/level.h"

#define QD_PANEL_RESOURCES "/app/quadrille/editor/panels/"

/// Gives a drop-down these texts unless it has them already, and chooses one.
void qd_drop_down_show(GtkWidget *menu, const GPtrArray *texts, guint chosen);

/// As 0xRRGGBB. QD_NO_COLOUR shows as white.
int32_t qd_colour_chosen(GtkColorChooser *chooser);
void qd_colour_show(GtkColorChooser *chooser, int64_t colour);

/// Scrolls up and down only.
GtkWidget *qd_panel_scroller_new(GtkWidget *child);

/// Makes a list with a GtkSingleSelection scroll to its selected row whenever it appears.
void qd_list_open_at_selection(GtkWidget *list);

/// Sets an entry unless it holds that text already, give or take the spaces that are being typed.
void qd_entry_show(GtkWidget *entry, const char *text);
void qd_text_view_show(GtkWidget *view, const char *text);

/// If not, those two show only its beginning, and the field must stay insensitive.
bool qd_text_fits_field(const char *text);
const char *qd_text_too_long(void);

/// Makes a field, or a box of them, insensitive, and says why in its tooltip and to screen readers. NULL
/// makes it sensitive again, with no tooltip.
void qd_widget_set_greyed(GtkWidget *widget, const char *reason);

/// Tells another level, put in the document's place, from an edit of `earlier`, which may be NULL. Their
/// items' keys may coincide. A change of the title or the other texts also counts as another level.
bool qd_is_another_level(const QdLevel *level, const QdLevel *earlier);

/// A block's picture and name.
GtkWidget *qd_block_row_new(const QdLevel *level, const QdBlock *block);

/// Makes a list model of empty strings as long as `count`. Views use only the positions.
void qd_positions_resize(GtkStringList *positions, size_t count);

/// Makes a list hold these strings, and leaves alone those that it already begins and ends with.
void qd_string_list_update(GtkStringList *list, const GPtrArray *strings);

/// A qd_flow_new() with a child for each of a model's items. `create` returns a qd_flow_cell_new().
GtkFlowBox *qd_model_flow_new(void *model, int spacing, guint max_per_line, GtkFlowBoxCreateWidgetFunc create,
                              void *data);
GtkWidget *qd_flow_cell_new(GtkWidget *child);

/// The child of one of a flow's cells, or NULL past the last; and the other way round.
void *qd_flow_child(GtkFlowBox *flow, guint position);
guint qd_flow_position(GtkWidget *child);
