#include "edit-view.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "document/settings.h"
#include "level/goal-table.h"
#include "panels/game-table.h"
#include "panels/goals.h"
#include "panels/history.h"
#include "panels/inspector.h"
#include "panels/layers.h"
#include "panels/level-panel.h"
#include "panels/minimap.h"
#include "panels/object-list.h"
#include "panels/obstacles.h"
#include "panels/palette.h"
#include "panels/prefab-banner.h"
#include "panels/stamps.h"
#include "panels/status.h"
#include "panels/toolbar.h"
#include "playtest/test-panel.h"
#include "sim/goal-check.h"
#include "themes/theme-section.h"
#include "tiling/auto-tiles-section.h"

enum {
    /// The range that the settings allow.
    MAX_PANEL_WIDTH = 5000
};

struct _QdEditView {
    AdwBin parent;
    GtkPaned *left_pane, *right_pane;
    GtkWidget *left, *right, *right_panels;
    GtkBox *middle, *sections;
    AdwToastOverlay *toasts;
    GtkOverlay *canvas_overlay;
    GtkStack *panels;
    QdPalette *palette;
    QdInspector *inspector;
    QdTilePalette *tiles;
    GtkWidget *stamps;

    QdWorkbench *bench;
    QdCanvas *canvas;
    QdObjectList *objects;
    QdRuleEditor *rules; ///< Made when it is first wanted.
    GtkWidget *problems;
    QdLevelPanel *level_panel;
    bool is_stale;
    int narrow_left_width;  ///< What the left side goes back to, or 0.
    int wanted_right_width; ///< Until the view has a size to measure it from.
};

G_DEFINE_FINAL_TYPE(QdEditView, qd_edit_view, ADW_TYPE_BIN)

enum {
    PROP_WORKBENCH = 1,
    PROP_STALE,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void offer_goals(QdEditView *self)
{
    gtk_stack_page_set_visible(
        gtk_stack_get_page(self->panels, gtk_stack_get_child_by_name(self->panels, qd_goal_table.name)),
        qd_level_offers_goals(qd_workbench_level(self->bench)));
}

// A stack can only be appended to, so the pages from the game's tables on are not in the template.
static void add_panels(QdEditView *self, GtkWidget *test_panel)
{
    const QdTableType *const *tables = qd_level_schema(qd_workbench_level(self->bench))->tables;
    for (size_t i = 0; i < QD_MAX_TABLES && tables[i] != NULL; i++) {
        if (tables[i] != &qd_goal_table)
            gtk_stack_add_titled(self->panels,
                                 qd_panel_scroller_new(qd_game_table_panel_new(self->bench, qd_row_kind(i))),
                                 tables[i]->name, _(tables[i]->texts.label));
    }
    if (tables[qd_table_index(QD_GOAL_ROWS)] == &qd_goal_table) {
        gtk_stack_add_titled(self->panels, qd_panel_scroller_new(qd_goals_panel_new(self->bench)),
                             qd_goal_table.name, _(qd_goal_table.texts.label));
        g_signal_connect_object(self->bench, "settled", G_CALLBACK(offer_goals), self, G_CONNECT_SWAPPED);
        offer_goals(self);
    }
    gtk_stack_add_titled(self->panels, qd_panel_scroller_new(test_panel), "test", C_("panel", "Test"));
    gtk_stack_add_titled(self->panels, g_object_new(QD_TYPE_HISTORY_LIST, "workbench", self->bench, NULL),
                         "history", _("History"));
}

// The keys would go nowhere if the focus stayed in a side that is hidden.
static void show_side(QdEditView *self, GtkWidget *side, const char *key)
{
    const bool is_shown = g_settings_get_boolean(qd_settings(), key);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (!is_shown && focus != NULL && gtk_widget_is_ancestor(focus, side))
        gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    gtk_widget_set_visible(side, is_shown);
}

// A side that comes back has the width that it had, whatever the window has done meanwhile.
static void on_side_toggled(QdEditView *self)
{
    const bool is_in_view = gtk_widget_get_mapped(GTK_WIDGET(self));
    if (is_in_view)
        qd_edit_view_store_layout(self);
    show_side(self, self->left, "left-panel");
    show_side(self, self->right, "right-panel");
    if (is_in_view)
        qd_edit_view_restore_layout(self);
}

static void open_side(const char *key)
{
    if (!g_settings_get_boolean(qd_settings(), key))
        g_settings_set_boolean(qd_settings(), key, TRUE);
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
    gtk_box_append(self->sections, qd_styled(self->problems, "panel-section divided"));
    self->objects = qd_object_list_new(bench, self->canvas);
    gtk_box_insert_child_after(self->sections, qd_styled(GTK_WIDGET(self->objects), "panel-section divided"),
                               GTK_WIDGET(self->panels));

    g_signal_connect_object(qd_settings(), "changed::left-panel", G_CALLBACK(on_side_toggled), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_settings(), "changed::right-panel", G_CALLBACK(on_side_toggled), self,
                            G_CONNECT_SWAPPED);
    on_side_toggled(self);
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

static void show_on_right(QdEditView *self, GtkWidget *child)
{
    open_side("right-panel");
    gtk_stack_set_visible_child(GTK_STACK(self->right), child);
}

static void on_rules_closed(QdEditView *self)
{
    show_on_right(self, self->right_panels);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

QdRuleEditor *qd_edit_view_show_rules(QdEditView *self)
{
    if (self->rules == NULL) {
        self->rules = qd_rule_editor_new(self->bench, self->canvas);
        g_signal_connect_object(self->rules, "closed", G_CALLBACK(on_rules_closed), self, G_CONNECT_SWAPPED);
        gtk_stack_add_child(GTK_STACK(self->right), GTK_WIDGET(self->rules));
    }
    show_on_right(self, GTK_WIDGET(self->rules));
    return self->rules;
}

void qd_edit_view_show_panel(QdEditView *self, const char *name)
{
    show_on_right(self, self->right_panels);
    gtk_stack_set_visible_child_name(self->panels, name);
}

void qd_edit_view_focus_panel(QdEditView *self)
{
    GtkWidget *panel = gtk_stack_get_visible_child(self->panels);
    if (gtk_widget_get_focus_child(panel) == NULL)
        gtk_widget_child_focus(panel, GTK_DIR_TAB_FORWARD);
}

void qd_edit_view_show_sounds(QdEditView *self)
{
    qd_edit_view_show_panel(self, "level");
    qd_level_panel_reveal_sounds(self->level_panel);
}

void qd_edit_view_focus_block_name(QdEditView *self)
{
    qd_edit_view_show_panel(self, "inspector");
    qd_inspector_focus_name(self->inspector);
}

void qd_edit_view_search_palette(QdEditView *self)
{
    open_side("left-panel");
    qd_palette_search(self->palette);
}

QdTilePalette *qd_edit_view_tiles(QdEditView *self)
{
    return self->tiles;
}

void qd_edit_view_focus_tiles(QdEditView *self)
{
    open_side("left-panel");
    qd_tile_palette_focus(self->tiles);
}

void qd_edit_view_toggle_wide_palette(QdEditView *self)
{
    open_side("left-panel");
    g_autoptr(GVariant) usual = g_settings_get_default_value(qd_settings(), "left-panel-width");
    int widest = 0;
    g_object_get(self->left_pane, "max-position", &widest, NULL);
    const int width = gtk_paned_get_position(self->left_pane);
    const int wide = MIN(gtk_widget_get_width(GTK_WIDGET(self)) * 2 / 5, widest);
    const int narrow = self->narrow_left_width > 0 ? self->narrow_left_width : g_variant_get_int32(usual);
    const bool widens = width < (narrow + wide) / 2;
    self->narrow_left_width = widens ? width : 0;
    gtk_paned_set_position(self->left_pane, widens ? wide : narrow);
}

void qd_edit_view_search_objects(QdEditView *self)
{
    show_on_right(self, self->right_panels);
    qd_object_list_search(self->objects);
}

QdKind qd_edit_view_table_in_view(QdEditView *self)
{
    const QdTableType *const *tables = qd_level_schema(qd_workbench_level(self->bench))->tables;
    if (!gtk_widget_get_visible(self->right) || !gtk_widget_get_child_visible(self->right_panels))
        return QD_OBSTACLES;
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
    if (gtk_widget_get_visible(self->left))
        g_settings_set_int(qd_settings(), "left-panel-width",
                           CLAMP(gtk_paned_get_position(self->left_pane), 1, MAX_PANEL_WIDTH));
    if (gtk_widget_get_visible(self->right))
        g_settings_set_int(qd_settings(), "right-panel-width",
                           CLAMP(width - gtk_paned_get_position(self->right_pane), 1, MAX_PANEL_WIDTH));
}

// The divider is placed from the left, so this waits until the pane has been laid out.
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

// For the panels in the template, which have no canvas.
static void reveal_cell(GtkWidget *view, const char *action, GVariant *place)
{
    QdPoint cell;
    g_variant_get(place, "(ii)", &cell.x, &cell.y);
    qd_canvas_reveal(QD_EDIT_VIEW(view)->canvas, qd_rect_of_cell(cell));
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
    gtk_widget_class_install_action(widget_class, "view.reveal", "(ii)", reveal_cell);
    g_type_ensure(QD_TYPE_AUTO_TILES_SECTION);
    g_type_ensure(QD_TYPE_INSPECTOR);
    g_type_ensure(QD_TYPE_LAYER_LIST);
    g_type_ensure(QD_TYPE_LEVEL_PANEL);
    g_type_ensure(QD_TYPE_OBSTACLE_TABLE);
    g_type_ensure(QD_TYPE_PALETTE);
    g_type_ensure(QD_TYPE_PREFAB_BANNER);
    g_type_ensure(QD_TYPE_STAMPS_PANEL);
    g_type_ensure(QD_TYPE_TILE_PALETTE);
    g_type_ensure(QD_TYPE_THEME_SECTION);
    g_type_ensure(QD_TYPE_TOOLBAR);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/app/edit-view.ui");
    gtk_widget_class_bind_template_child(widget_class, QdEditView, left_pane);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, right_pane);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, left);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, middle);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, right);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, right_panels);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, sections);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, toasts);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, canvas_overlay);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, panels);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, palette);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, inspector);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, level_panel);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, tiles);
    gtk_widget_class_bind_template_child(widget_class, QdEditView, stamps);
}

static void qd_edit_view_init(QdEditView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
