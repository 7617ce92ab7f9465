#include "palette.h"

#include "base/i18n.h"
#include "common/labels.h"
#include "edit/picks.h"
#include "panel-heading.h"
#include "prefabs.h"
#include "swatch.h"

enum {
    PROP_FOOTER = 1,
    MIN_PER_LINE = 3,
    MAX_PER_LINE = 12,
};

typedef struct {
    QdPanelHeading *heading;
    GtkFlowBox *flow;
    GtkStringList *ids;
} Group;

struct _QdPalette {
    QdWorkbenchPanel parent;
    GtkWidget *top, *search, *recent_box, *scroller, *content, *groups_box, *nothing, *new_type;
    AdwBin *footer;
    QdPrefabsPanel *prefabs;
    Group groups[QD_PICK_GROUPS];
    QdSwatch *recent_swatches[QD_MAX_RECENT_PICKS];

    QdLevel *shown;
    GArray *picks; ///< Of `shown`.
    QdRecentPicks recent;
    const char *newcomer; ///< The id of a pick that is waiting to be scrolled to.
    guint reveal_tick;
    bool is_laid_out; ///< A frame has passed since the newcomer came into a palette that is on the screen.
};

G_DEFINE_FINAL_TYPE(QdPalette, qd_palette, QD_TYPE_WORKBENCH_PANEL)

static const char *query_of(QdPalette *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

// The level may have changed since the palette was drawn.
static void take(QdPalette *self, const char *id)
{
    g_autoptr(GArray) picks = qd_picks_list(qd_workbench_panel_level(self));
    const QdPick *pick = qd_picks_find(picks, id);
    if (pick != NULL)
        qd_pick_take(pick, qd_workbench_panel_bench(self));
}

static void focus_canvas(QdPalette *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

static void on_swatch_clicked(QdPalette *self, QdSwatch *swatch)
{
    take(self, qd_swatch_id(swatch));
    // Or the tools' keys would go on being typed there.
    if ((gtk_widget_get_state_flags(self->search) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
        focus_canvas(self);
}

static void end_search(QdPalette *self)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    focus_canvas(self);
}

// Takes the first match, unless another has exactly the name that was typed.
static void on_search_activated(QdPalette *self)
{
    const char *id = NULL;
    for (guint i = 0; *query_of(self) != '\0' && i < self->picks->len; i++) {
        const QdPick *pick = &g_array_index(self->picks, QdPick, i);
        const bool is_exact = qd_text_same_word(qd_pick_label(pick), query_of(self));
        if (is_exact || (id == NULL && qd_pick_matches(pick, query_of(self))))
            id = pick->id;
        if (is_exact)
            break;
    }
    if (qd_prefabs_panel_take(self->prefabs, query_of(self), id != NULL)) {
        end_search(self);
    } else if (id != NULL) {
        take(self, id);
        end_search(self);
    }
}

void qd_palette_search(QdPalette *self)
{
    g_object_set(qd_workbench_panel_bench(self), "layer", QD_TERRAIN, NULL);
    gtk_widget_set_visible(self->top, TRUE);
    gtk_widget_grab_focus(self->search);
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

static QdSwatch *connect_swatch(QdPalette *self, QdSwatch *swatch)
{
    g_signal_connect_object(swatch, "clicked", G_CALLBACK(on_swatch_clicked), self, G_CONNECT_SWAPPED);
    return swatch;
}

static GtkWidget *create_cell(void *id, void *self)
{
    return qd_flow_cell_new(GTK_WIDGET(connect_swatch(self, qd_swatch_new())));
}

// Once the layout has given the swatch a place.
static gboolean reveal_newcomer(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    QdPalette *self = QD_PALETTE(widget);
    if (!self->is_laid_out) {
        self->is_laid_out = true;
        return G_SOURCE_CONTINUE;
    }
    const QdPick *pick = qd_picks_find(self->picks, self->newcomer);
    graphene_rect_t place;
    // The designer's own are the first in the list.
    if (pick != NULL && pick->group == QD_PICKS_OWN &&
        gtk_widget_compute_bounds(qd_flow_child(self->groups[QD_PICKS_OWN].flow,
                                                (guint)(pick - &g_array_index(self->picks, QdPick, 0))),
                                  self->content, &place)) {
        GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
        gtk_adjustment_set_value(adjustment, 0);
        gtk_adjustment_clamp_page(adjustment, place.origin.y, place.origin.y + place.size.height);
    }
    self->newcomer = NULL;
    self->reveal_tick = 0;
    return G_SOURCE_REMOVE;
}

// Also when the palette comes back from behind the workshop, where new types are made.
static void queue_reveal(QdPalette *self)
{
    self->is_laid_out = false;
    if (self->newcomer != NULL && self->reveal_tick == 0 && gtk_widget_get_mapped(self->groups_box))
        self->reveal_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_newcomer, NULL, NULL);
}

static void welcome_newcomer(QdPalette *self, const QdLevel *level, const GArray *picks)
{
    if (qd_is_another_level(level, self->shown))
        return;
    for (guint i = 0; i < picks->len && g_array_index(picks, QdPick, i).group == QD_PICKS_OWN; i++) {
        const QdPick *old = qd_picks_find(self->picks, g_array_index(picks, QdPick, i).id);
        if (old != NULL && old->group == QD_PICKS_OWN)
            continue;
        self->newcomer = g_array_index(picks, QdPick, i).id;
        gtk_editable_set_text(GTK_EDITABLE(self->search), "");
        qd_panel_heading_expand(self->groups[QD_PICKS_OWN].heading);
        queue_reveal(self);
        return;
    }
}

// Their cells do not count, since those change with every stroke.
static bool has_same_layers(const QdLevel *a, const QdLevel *b)
{
    bool is_same = qd_level_count(a, QD_LAYERS) == qd_level_count(b, QD_LAYERS);
    for (size_t i = 0; is_same && i < qd_level_count(a, QD_LAYERS); i++)
        is_same = qd_item_values_equal(qd_level_get(a, QD_LAYERS, i), qd_level_get(b, QD_LAYERS, i));
    return is_same;
}

static bool has_same_swatches(const QdLevel *a, const QdLevel *b)
{
    return qd_level_lists_equal(a, b, QD_BLOCKS) && qd_level_lists_equal(a, b, QD_SCRIPTS) &&
           qd_level_lists_equal(a, b, QD_PICTURES) && qd_level_lists_equal(a, b, QD_SETTINGS) &&
           qd_level_lists_equal(a, b, QD_SHEETS) && qd_level_lists_equal(a, b, QD_RULESETS) &&
           qd_level_lists_equal(a, b, QD_THEMES) && qd_level_lists_equal(a, b, QD_TRANSLATIONS) &&
           has_same_layers(a, b);
}

static void draw_swatches(QdPalette *self)
{
    const QdPick *picks = &g_array_index(self->picks, QdPick, 0);
    guint first = 0;
    for (QdPickGroup group = 0; group < G_N_ELEMENTS(self->groups); group++) {
        g_autoptr(GPtrArray) ids = g_ptr_array_new();
        while (first + ids->len < self->picks->len && picks[first + ids->len].group == group)
            g_ptr_array_add(ids, (void *)picks[first + ids->len].id);
        qd_string_list_update(self->groups[group].ids, ids);
        for (guint i = 0; i < ids->len; i++)
            qd_swatch_show(qd_flow_child(self->groups[group].flow, i), self->shown, &picks[first + i]);
        first += ids->len;
    }
}

// A search looks into folded groups too. Returns how many of its swatches match.
static guint filter_group(QdPalette *self, const Group *group, const char *held)
{
    const bool is_searching = *query_of(self) != '\0';
    guint found = 0;
    QdSwatch *swatch = NULL;
    for (guint i = 0; (swatch = qd_flow_child(group->flow, i)) != NULL; i++) {
        const bool matches =
            !is_searching ||
            qd_pick_matches(qd_picks_find(self->picks, qd_swatch_id(swatch)), query_of(self));
        gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(swatch)), matches);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(swatch), qd_swatch_id(swatch) == held);
        found += matches;
    }
    gtk_widget_set_visible(GTK_WIDGET(group->flow),
                           found > 0 && (is_searching || qd_panel_heading_is_expanded(group->heading)));
    // The other headings have the buttons that make the first of the designer's own.
    gtk_widget_set_visible(GTK_WIDGET(group->heading),
                           found > 0 || (!is_searching && group != &self->groups[QD_PICKS_OWN] &&
                                         group != &self->groups[QD_PICKS_PIECES]));
    return found;
}

static void show_recent(QdPalette *self, const char *held, bool is_stale)
{
    qd_recent_picks_keep(&self->recent, self->picks);
    if (qd_picks_find(self->picks, held) != NULL)
        qd_recent_picks_note(&self->recent, held);
    for (size_t i = 0; i < QD_MAX_RECENT_PICKS; i++) {
        QdSwatch *swatch = self->recent_swatches[i];
        const char *id = self->recent.ids[i];
        if (is_stale || qd_swatch_id(swatch) != id)
            qd_swatch_show(swatch, self->shown, qd_picks_find(self->picks, id));
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(swatch), id != NULL && id == held);
    }
}

static void qd_palette_update(QdWorkbenchPanel *panel, const QdLevel *level)
{
    QdPalette *self = QD_PALETTE(panel);
    const bool is_stale = self->shown == NULL || !has_same_swatches(self->shown, level);
    GArray *picks = qd_picks_list(level);
    if (is_stale)
        welcome_newcomer(self, level, picks);
    g_array_unref(self->picks);
    self->picks = picks;
    qd_level_free(self->shown);
    self->shown = qd_level_copy(level);
    if (is_stale)
        draw_swatches(self);

    QdWorkbench *bench = qd_workbench_panel_bench(self);
    guint found = qd_prefabs_panel_show(self->prefabs, level, query_of(self));
    for (size_t i = 0; i < G_N_ELEMENTS(self->groups); i++)
        found += filter_group(self, &self->groups[i], qd_pick_in_hand(bench));
    gtk_widget_set_visible(self->nothing, found == 0);
    show_recent(self, qd_pick_in_hand(bench), is_stale);
    gtk_widget_set_visible(self->top, qd_workbench_options(bench)->layer == QD_TERRAIN);
}

static void qd_palette_setup(QdWorkbenchPanel *panel, QdWorkbench *bench)
{
    gtk_widget_set_visible(QD_PALETTE(panel)->new_type,
                           qd_level_schema(qd_workbench_level(bench))->declare != NULL);
}

static void qd_palette_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    adw_bin_set_child(QD_PALETTE(object)->footer, g_value_get_object(value));
}

static void qd_palette_finalize(GObject *object)
{
    QdPalette *self = QD_PALETTE(object);
    for (size_t i = 0; i < G_N_ELEMENTS(self->groups); i++)
        g_object_unref(self->groups[i].ids);
    g_array_unref(self->picks);
    qd_level_free(self->shown);
    G_OBJECT_CLASS(qd_palette_parent_class)->finalize(object);
}

static void qd_palette_class_init(QdPaletteClass *class)
{
    static const char *const HEADINGS[QD_PICK_GROUPS] = {"own", "terrain", "objects", "special", "pieces"};
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->set_property = qd_palette_set_property;
    G_OBJECT_CLASS(class)->finalize = qd_palette_finalize;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_FOOTER,
                                    g_param_spec_object("footer", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    QD_WORKBENCH_PANEL_CLASS(class)->setup = qd_palette_setup;
    QD_WORKBENCH_PANEL_CLASS(class)->update = qd_palette_update;
    g_type_ensure(QD_TYPE_PREFABS_PANEL);
    gtk_widget_class_set_template_from_resource(widget, QD_PANEL_RESOURCES "palette.ui");
    for (size_t i = 0; i < QD_PICK_GROUPS; i++)
        gtk_widget_class_bind_template_child_full(
            widget, HEADINGS[i], FALSE,
            (gssize)(offsetof(QdPalette, groups) + i * sizeof(Group) + offsetof(Group, heading)));
    gtk_widget_class_bind_template_child(widget, QdPalette, top);
    gtk_widget_class_bind_template_child(widget, QdPalette, search);
    gtk_widget_class_bind_template_child(widget, QdPalette, recent_box);
    gtk_widget_class_bind_template_child(widget, QdPalette, scroller);
    gtk_widget_class_bind_template_child(widget, QdPalette, content);
    gtk_widget_class_bind_template_child(widget, QdPalette, groups_box);
    gtk_widget_class_bind_template_child(widget, QdPalette, nothing);
    gtk_widget_class_bind_template_child(widget, QdPalette, new_type);
    gtk_widget_class_bind_template_child(widget, QdPalette, footer);
    gtk_widget_class_bind_template_child(widget, QdPalette, prefabs);
    gtk_widget_class_bind_template_callback(widget, on_search_activated);
    gtk_widget_class_bind_template_callback(widget, end_search);
    gtk_widget_class_bind_template_callback(widget, queue_reveal);
    gtk_widget_class_bind_template_callback(widget, qd_workbench_panel_queue_update);
}

static void qd_palette_init(QdPalette *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picks = g_array_new(FALSE, FALSE, sizeof(QdPick));
    for (Group *group = self->groups; group < self->groups + QD_PICK_GROUPS; group++) {
        group->ids = gtk_string_list_new(NULL);
        group->flow = qd_model_flow_new(group->ids, 0, MAX_PER_LINE, create_cell, self);
        gtk_flow_box_set_min_children_per_line(group->flow, MIN_PER_LINE);
        gtk_box_insert_child_after(GTK_BOX(self->groups_box), GTK_WIDGET(group->flow),
                                   GTK_WIDGET(group->heading));
        g_signal_connect_object(group->heading, "notify::expanded",
                                G_CALLBACK(qd_workbench_panel_queue_update), self, G_CONNECT_SWAPPED);
    }
    for (size_t i = 0; i < QD_MAX_RECENT_PICKS; i++) {
        self->recent_swatches[i] = connect_swatch(self, qd_swatch_new_recent());
        // The bin keeps the room of a swatch that is hidden.
        gtk_box_append(
            GTK_BOX(self->recent_box),
            qd_styled(g_object_new(ADW_TYPE_BIN, "child", self->recent_swatches[i], NULL), "recent-place"));
    }
}
