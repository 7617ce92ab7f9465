#include "edit-view.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/settings.h"
#include "panels/game-table.h"
#include "panels/history.h"
#include "panels/inspector.h"
#include "panels/layers.h"
#include "panels/level-panel.h"
#include "panels/minimap.h"
#include "panels/obstacles.h"
#include "panels/palette.h"
#include "panels/stamps.h"
#include "panels/status.h"
#include "panels/tiles.h"
#include "panels/toolbar.h"
#include "playtest/test-panel.h"

enum {
    /// The range that the settings allow.
    MAX_PANEL_WIDTH = 5000
};

struct _QdEditView {
    AdwBin parent;
    GtkPaned *left_pane, *right_pane;
    GtkBox *middle, *right;
    AdwToastOverlay *toasts;
    GtkOverlay *canvas_overlay;
    GtkStack *panels;
    GtkWidget *stamps;

    QdWorkbench *bench;
    QdCanvas *canvas;
    GtkWidget *problems;
    bool is_stale;
    int wanted_right_width; ///< Until the view has a size to measure it from.
};

G_DEFINE_FINAL_TYPE(QdEditView, qd_edit_view, ADW_TYPE_BIN)

enum {
    PROP_WORKBENCH = 1,
    PROP_STALE,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

// A stack can only be appended to, so the pages from the game's tables on are not in the template.
static void add_panels(QdEditView *self, GtkWidget *test_panel)
{
    const QdTableType *const *tables = qd_level_schema(qd_workbench_level(self->bench))->tables;
    for (size_t i = 0; i < QD_MAX_TABLES && tables[i] != NULL; i++)
        gtk_stack_add_titled(self->panels,
                             qd_panel_scroller_new(qd_game_table_panel_new(self->bench, qd_row_kind(i))),
                             tables[i]->name, _(tables[i]->texts.label));
    gtk_stack_add_titled(self->panels, qd_panel_scroller_new(test_panel), "test", C_("panel", "Test"));
    gtk_stack_add_titled(self->panels, g_object_new(QD_TYPE_HISTORY_LIST, "workbench", self->bench, NULL),
                         "history", _("History"));
}

QdEditView *qd_edit_view_new(QdWorkbench *bench, QdRunChecker *checker, QdAnalyst *analyst)
{
    QdEditView *self = g_object_new(QD_TYPE_EDIT_VIEW, NULL);
    self->bench = g_object_ref(bench);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_WORKBENCH]);

    // The template holds the panels that need only the workbench. These need the canvas too.
    self->canvas = qd_canvas_new(bench);
    gtk_overlay_set_child(self->canvas_overlay, GTK_WIDGET(self->canvas));
    gtk_overlay_add_overlay(self->canvas_overlay, qd_minimap_new(bench, self->canvas));
    gtk_box_append(self->middle, qd_status_line_new(bench, self->canvas));
    add_panels(self, qd_test_panel_new(bench, self->canvas, checker, analyst));
    self->problems = qd_problem_list_new(bench, self->canvas);
    gtk_box_append(self->right, qd_styled(self->problems, "panel-section divided"));
    return self;
}

QdCanvas *qd_edit_view_canvas(QdEditView *self)
{
    return self->canvas;
}

void qd_edit_view_add_toast(QdEditView *self, AdwToast *toast)
{
    adw_toast_overlay_add_toast(self->toasts, toast);
}

void qd_edit_view_set_notes(QdEditView *self, QdNoteSource source, QdProblems *notes)
{
    qd_problem_list_set_notes(self->problems, source, notes);
}

void qd_edit_view_keep_stamp(QdEditView *self)
{
    qd_stamps_panel_keep(self->stamps);
}

void qd_edit_view_show_panel(QdEditView *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->panels, name);
}

QdKind qd_edit_view_table_in_view(QdEditView *self)
{
    const QdTableType *const *tables = qd_level_schema(qd_workbench_level(self->bench))->tables;
    for (size_t i = 0; i < QD_MAX_TABLES && tables[i] != NULL; i++) {
        if (g_strcmp0(gtk_stack_get_visible_child_name(self->panels), tables[i]->name) == 0)
            return qd_row_kind(i);
    }
    return QD_OBSTACLES;
}

void qd_edit_view_store_layout(QdEditView *self)
{
    const int width = gtk_widget_get_width(GTK_WIDGET(self->right_pane));
    if (width == 0 || self->wanted_right_width != 0)
        return;
    g_settings_set_int(qd_settings(), "left-panel-width",
                       CLAMP(gtk_paned_get_position(self->left_pane), 1, MAX_PANEL_WIDTH));
    g_settings_set_int(qd_settings(), "right-panel-width",
                       CLAMP(width - gtk_paned_get_position(self->right_pane), 1, MAX_PANEL_WIDTH));
}

static gboolean place_right_divider(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdEditView *self = QD_EDIT_VIEW(widget);
    const int width = gtk_widget_get_width(GTK_WIDGET(self->right_pane));
    if (width == 0)
        return G_SOURCE_CONTINUE;
    if (self->wanted_right_width != 0)
        gtk_paned_set_position(self->right_pane, width - self->wanted_right_width);
    self->wanted_right_width = 0;
    return G_SOURCE_REMOVE;
}

void qd_edit_view_restore_layout(QdEditView *self)
{
    gtk_paned_set_position(self->left_pane, g_settings_get_int(qd_settings(), "left-panel-width"));
    self->wanted_right_width = g_settings_get_int(qd_settings(), "right-panel-width");
    gtk_widget_add_tick_callback(GTK_WIDGET(self), place_right_divider, NULL, NULL);
}

static void qd_edit_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdEditView *self = QD_EDIT_VIEW(object);
    if (id == PROP_WORKBENCH)
        g_value_set_object(value, self->bench);
    else
        g_value_set_boolean(value, self->is_stale);
}

static void qd_edit_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    g_assert(id == PROP_STALE);
    QD_EDIT_VIEW(object)->is_stale = g_value_get_boolean(value);
}

static void qd_edit_view_finalize(GObject *object)
{
    g_clear_object(&QD_EDIT_VIEW(object)->bench);
    G_OBJECT_CLASS(qd_edit_view_parent_class)->finalize(object);
}

static void qd_edit_view_class_init(QdEditViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_edit_view_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_edit_view_set_property;
    G_OBJECT_CLASS(class)->finalize = qd_edit_view_finalize;
    properties[PROP_WORKBENCH] = g_param_spec_object("workbench", NULL, NULL, QD_TYPE_WORKBENCH,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    properties[PROP_STALE] =
        g_param_spec_boolean("stale", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_type_ensure(QD_TYPE_INSPECTOR);
    g_type_ensure(QD_TYPE_LAYER_LIST);
    g_type_ensure(QD_TYPE_LEVEL_PANEL);
    g_type_ensure(QD_TYPE_OBSTACLE_TABLE);
    g_type_ensure(QD_TYPE_PALETTE);
    g_type_ensure(QD_TYPE_STAMPS_PANEL);
    g_type_ensure(QD_TYPE_TILE_PALETTE);
    g_type_ensure(QD_TYPE_TOOLBAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/edit-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QdEditView, left_pane);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, right_pane);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, middle);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, right);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, toasts);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, canvas_overlay);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, panels);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, stamps);
}

static void qd_edit_view_init(QdEditView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
