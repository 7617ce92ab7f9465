#pragma once

#include "common/widgets.h"
#include "edit/workbench.h"

/// A panel is a widget that shows a workbench. Its own state is a struct that begins with a QdPanel, and
/// lives as long as the widget.
typedef struct {
    GtkWidget *root;
    QdWorkbench *bench;
    void (*refresh)(void *panel);
    GDestroyNotify clear;
    guint pending;
    bool is_refreshing; ///< Widgets are being set from the level, so their signals are not the user's doing.
    bool is_gone;
} QdPanel;

/// Returns the zeroed struct. `refresh` runs once after any run of changes, before the next frame and never
/// in the middle of a gesture, so it may rebuild the very widget that made the change. `clear` may be NULL.
void *qd_panel_attach(GtkWidget *root, QdWorkbench *bench, size_t size, void (*refresh)(void *panel),
                      GDestroyNotify clear);

void *qd_panel_of(GtkWidget *root);
void qd_panel_queue_refresh(QdPanel *panel);

/// Refreshes on a signal of something else, too.
void qd_panel_follow(QdPanel *panel, void *instance, const char *signal);

static inline const QdLevel *qd_panel_level(const QdPanel *panel)
{
    return qd_document_committed(qd_workbench_document(panel->bench));
}

static inline void qd_panel_commit(const QdPanel *panel, const char *label)
{
    qd_document_commit(qd_workbench_document(panel->bench), label);
}

/// A section's title, with room for buttons at its end.
GtkWidget *qd_panel_heading_new(const char *title);

/// Appends an icon button. `clicked` gets `data`, and then the button.
GtkWidget *qd_panel_add_button(GtkWidget *box, const char *icon, const char *name, GCallback clicked,
                               void *data);

/// Gives a drop-down these texts unless it has them already, and chooses one.
void qd_drop_down_show(GtkWidget *menu, const GPtrArray *texts, guint chosen);

/// As 0xRRGGBB. QD_NO_COLOUR shows as white.
int32_t qd_colour_chosen(GtkColorChooser *chooser);
void qd_colour_show(GtkColorChooser *chooser, int64_t colour);

/// Scrolls up and down only.
GtkWidget *qd_panel_scroller_new(GtkWidget *child);

/// Sets an entry unless it holds that text already, give or take the spaces that are being typed.
void qd_entry_show(GtkWidget *entry, const char *text);
void qd_text_view_show(GtkWidget *view, const char *text);

/// A block's picture and name.
GtkWidget *qd_block_row_new(const QdLevel *level, const QdBlock *block);

/// Makes a list model of empty strings as long as `count`. Views use only the positions.
void qd_positions_resize(GtkStringList *positions, size_t count);

GtkWidget *qd_palette_new(QdWorkbench *bench);
GtkWidget *qd_tile_palette_new(QdWorkbench *bench);
GtkWidget *qd_stamp_shelf_new(QdWorkbench *bench);
GtkWidget *qd_layer_list_new(QdWorkbench *bench);
GtkWidget *qd_inspector_new(QdWorkbench *bench);
GtkWidget *qd_level_panel_new(QdWorkbench *bench);
GtkWidget *qd_history_list_new(QdWorkbench *bench);
GtkWidget *qd_obstacle_table_new(QdWorkbench *bench);
GtkWidget *qd_wave_table_new(QdWorkbench *bench);
GtkWidget *qd_script_list_new(QdWorkbench *bench);
GtkWidget *qd_toolbar_new(QdWorkbench *bench);
GtkWidget *qd_tool_options_new(QdWorkbench *bench);

/// Puts the selection, or else the stamp in hand, in the library.
void qd_stamp_shelf_keep(GtkWidget *root);
