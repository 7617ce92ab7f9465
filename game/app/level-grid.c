#include "level-grid.h"

#include "base/i18n.h"
#include "board/seat-setup.h"
#include "card-grid.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/page-column.h"
#include "ending-dialog.h"
#include "level-grid-cell.h"
#include "map/map-view.h"
#include "map/title-picture.h"
#include "page-heading.h"
#include "sim/registry.h"
#include "tally.h"

enum {
    CARDS_AT_ONCE = 100 ///< Thousands would take seconds to lay out.
};

struct _QdLevelGridPage {
    AdwBin parent;
    GtkWidget *heading, *tally, *remove_pack, *spinner, *empty, *unopened, *seat_bar;
    GtkWidget *gears, *column, *ending, *map_switch;
    QdTitlePicture *picture;
    QdMapView *map;
    QdCardGrid *grid;
    GtkDropDown *ranges;
    GtkBox *seat_box;
    QdSeatSetup *setup; ///< NULL unless `example` is set.
    QdCollection *collection;
    GListModel *levels;       ///< A store of QdLevelItem, empty until the grid is first shown.
    GtkSliceListModel *shown; ///< Those that have cards.
    const QdLevel *example;   ///< The level whose seats are shown, or NULL.
    GCancellable *cancellable;
    GFile *pending_focus; ///< The level to focus once the cards are there.
};

G_DEFINE_FINAL_TYPE(QdLevelGridPage, qd_level_grid_page, ADW_TYPE_BIN)

static GtkWidget *card_at(QdLevelGridPage *self, guint position)
{
    return qd_level_grid_cell_card(QD_LEVEL_GRID_CELL(qd_card_grid_get_card(self->grid, position)));
}

static bool shows_map(QdLevelGridPage *self)
{
    return gtk_widget_get_visible(GTK_WIDGET(self->map));
}

GFile *qd_level_grid_page_focused_file(QdLevelGridPage *self)
{
    const ptrdiff_t on_map = shows_map(self) ? qd_map_view_focused(self->map) : -1;
    if (on_map >= 0)
        return qd_level_item_file(self->collection->items->pdata[on_map]);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->shown)); i++) {
        g_autoptr(QdLevelItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), i);
        if (gtk_widget_is_focus(card_at(self, i)))
            return qd_level_item_file(item);
    }
    return NULL;
}

void qd_level_grid_page_update_records(QdLevelGridPage *self)
{
    const QdTotals totals = qd_collection_update_records(self->collection);
    const QdJourney *journey = self->collection->journey;
    guint hidden = 0;
    for (size_t i = 0; journey != NULL && i < journey->map->n_levels; i++)
        hidden += journey->access[i] == QD_ACCESS_HIDDEN;
    g_object_set(self->tally, "total", totals.levels - MIN(hidden, totals.levels), "won", totals.cleared,
                 NULL);
    g_autofree char *gears =
        qd_gears_text((int32_t)MIN(totals.score, INT32_MAX), (int32_t)MIN(totals.top_score, INT32_MAX));
    g_object_set(self->gears, "label", gears, "visible", journey != NULL && totals.top_score > 0, NULL);
}

static void show_map(QdLevelGridPage *self)
{
    const QdCollection *collection = self->collection;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    QdMapRecord *records = g_new0(QdMapRecord, collection->items->len);
    for (guint i = 0; i < collection->items->len; i++) {
        const QdRecord record = qd_level_item_record(collection->items->pdata[i]);
        g_ptr_array_add(texts, qd_record_describe_fully(record));
        records[i] =
            (QdMapRecord){texts->pdata[i], record.medal, record.top_score, qd_record_is_assisted(record)};
    }
    qd_map_view_show_progress(self->map, collection->project, collection->best, records);
    g_free(records);
}

static GPtrArray *list_without_rooms(const GPtrArray *items)
{
    GPtrArray *levels = g_ptr_array_new();
    for (guint i = 0; i < items->len; i++) {
        if (!qd_level_item_is_room(items->pdata[i]))
            g_ptr_array_add(levels, items->pdata[i]);
    }
    return levels;
}

// Only the map knows of locks. Without them it is the player's choice, or else the designer's.
static void choose_view(QdLevelGridPage *self)
{
    const QdMap *map = self->collection->map;
    g_autoptr(GPtrArray) items = list_without_rooms(self->collection->items);
    g_autofree char *choice = g_settings_get_string(qd_preferences(), "level-view");
    // The shipped games open on the grid, which has room for each level's description.
    const bool is_shipped = qd_game_find(self->collection->page, NULL) != NULL;
    const bool has_map = map != NULL && items->len > 0;
    const bool is_map =
        has_map && (map->has_locks || (strcmp(choice, "designed") == 0 ? map->is_arranged && !is_shipped
                                                                       : strcmp(choice, "map") == 0));
    gtk_widget_set_visible(self->map_switch, has_map && !map->has_locks);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->map_switch), is_map);
    gtk_widget_set_visible(GTK_WIDGET(self->map), is_map);
    gtk_widget_set_visible(self->column, !is_map);
    gtk_widget_set_visible(GTK_WIDGET(self->ranges), !is_map && items->len > CARDS_AT_ONCE);
    if (is_map)
        show_map(self);
    else if (g_list_model_get_n_items(self->levels) == 0)
        g_list_store_splice(G_LIST_STORE(self->levels), 0, 0, items->pdata, items->len);
}

// `file`, or else the first open level that is not cleared; or -1.
static ptrdiff_t level_to_focus(const QdCollection *collection, GFile *file)
{
    ptrdiff_t index = qd_collection_index(collection, file);
    if (index >= 0 && collection->journey != NULL && collection->journey->access[index] == QD_ACCESS_HIDDEN)
        index = -1;
    for (guint i = 0; index < 0 && i < collection->items->len; i++) {
        if (!qd_level_item_record(collection->items->pdata[i]).is_cleared &&
            (collection->journey == NULL || collection->journey->access[i] == QD_ACCESS_OPEN))
            index = i;
    }
    return index;
}

void qd_level_grid_page_refresh(QdLevelGridPage *self, GFile *file)
{
    g_set_object(&self->pending_focus, file);
    qd_level_grid_page_update_records(self);
    choose_view(self);
    gtk_widget_set_visible(self->ending, qd_collection_ending(self->collection) != NULL);
    const ptrdiff_t focus = level_to_focus(self->collection, file);
    guint card = 0;
    if (focus >= 0 && shows_map(self)) {
        qd_map_view_focus(self->map, (size_t)focus);
    } else if (focus >= 0 &&
               g_list_store_find(G_LIST_STORE(self->levels), self->collection->items->pdata[focus], &card)) {
        gtk_drop_down_set_selected(self->ranges, card / CARDS_AT_ONCE);
        gtk_widget_grab_focus(card_at(self, card % CARDS_AT_ONCE));
    } else if (!gtk_widget_get_visible(self->spinner) &&
               !gtk_widget_child_focus(shows_map(self) ? GTK_WIDGET(self->map) : self->column,
                                       GTK_DIR_TAB_FORWARD)) {
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
    }
}

static void on_range_chosen(QdLevelGridPage *self)
{
    const guint range = gtk_drop_down_get_selected(self->ranges);
    if (range != GTK_INVALID_LIST_POSITION)
        gtk_slice_list_model_set_offset(self->shown, range * CARDS_AT_ONCE);
}

static void offer_ranges(QdLevelGridPage *self, guint total)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
    for (guint first = 0; first < total; first += CARDS_AT_ONCE)
        gtk_string_list_take(
            names, g_strdup_printf(_("Levels %u to %u"), first + 1, MIN(first + CARDS_AT_ONCE, total)));
    gtk_drop_down_set_model(self->ranges, G_LIST_MODEL(names));
}

static void on_switched(QdLevelGridPage *self)
{
    g_settings_set_string(qd_preferences(), "level-view", shows_map(self) ? "grid" : "map");
    qd_level_grid_page_refresh(self, self->pending_focus);
}

// Of the levels with several seats: the first of a game's own, or else the one with the most.
static const QdLevel *choose_example(const GPtrArray *items)
{
    const QdLevel *example = NULL;
    for (guint i = 0; i < items->len; i++) {
        QdLevelItem *item = items->pdata[i];
        const uint32_t seats =
            qd_level_item_level(item) != NULL ? qd_game_open_seats(qd_level_item_level(item)) : 0;
        const bool has_several = (seats & (seats - 1)) != 0;
        const bool is_shipped = g_file_has_uri_scheme(qd_level_item_file(item), "resource");
        if (has_several && (example == NULL || (!is_shipped && seats > qd_game_open_seats(example))))
            example = qd_level_item_level(item);
    }
    return example;
}

static void show_seats(QdLevelGridPage *self)
{
    self->setup = g_object_new(QD_TYPE_SEAT_SETUP, NULL);
    const QdSeating seating = qd_seating_default(qd_game_of(self->example));
    qd_seat_setup_show(self->setup, self->example, &seating);
    gtk_box_prepend(self->seat_box, GTK_WIDGET(self->setup));
    gtk_widget_set_visible(self->seat_bar, TRUE);
}

typedef struct {
    QdCollection *collection;
    GCancellable *cancellable;
} Load;

static void load_levels(void *data)
{
    const Load *load = data;
    qd_collection_load(load->collection, load->cancellable);
}

static void show_heading(QdLevelGridPage *self)
{
    g_object_set(self->heading, "title", self->collection->title, "description",
                 self->collection->description, NULL);
}

static void show_problems(QdLevelGridPage *self)
{
    g_autofree char *reasons = qd_problems_describe(self->collection->problems);
    g_autofree char *shown = qd_shorten(reasons, QD_MAX_PARAGRAPH);
    g_autofree char *markup = g_markup_escape_text(shown, -1);
    g_object_set(self->unopened, "description", markup, "visible", TRUE, NULL);
}

static void show_levels(GtkWidget *page, void *data)
{
    QdLevelGridPage *self = QD_LEVEL_GRID_PAGE(page);
    Load *load = data;
    qd_collection_free(self->collection);
    self->collection = g_steal_pointer(&load->collection);
    g_autoptr(GPtrArray) items = list_without_rooms(self->collection->items);
    show_heading(self);
    gtk_widget_set_visible(self->empty, items->len == 0 && self->collection->problems == NULL);
    if (self->collection->problems != NULL)
        show_problems(self);
    // Less than a row of cards would be stretched to fill it.
    guint columns = 0;
    g_object_get(self->grid, "columns", &columns, NULL);
    gtk_widget_set_halign(GTK_WIDGET(self->grid), items->len < columns ? GTK_ALIGN_START : GTK_ALIGN_FILL);
    offer_ranges(self, items->len);
    if (self->collection->project != NULL)
        qd_title_picture_show(self->picture, self->collection->project);
    gtk_widget_set_visible(self->spinner, FALSE);
    self->example = choose_example(items);
    if (self->example != NULL)
        show_seats(self);
    if (gtk_widget_get_mapped(page)) {
        qd_level_grid_page_refresh(self, self->pending_focus);
    } else {
        qd_level_grid_page_update_records(self);
        choose_view(self);
    }
    g_signal_emit_by_name(self, "loaded");
}

static void free_load(void *data)
{
    g_autofree Load *load = data;
    g_clear_pointer(&load->collection, qd_collection_free);
    g_object_unref(load->cancellable);
}

// The heading, with Remove Pack, never waits for the levels.
GtkWidget *qd_level_grid_page_new(QdCollection *collection)
{
    static const QdBackgroundJob LOAD = {load_levels, show_levels, free_load};
    QdLevelGridPage *self = g_object_new(QD_TYPE_LEVEL_GRID_PAGE, NULL);
    self->collection = qd_collection_outline(collection);
    show_heading(self);
    gtk_widget_set_visible(self->remove_pack, collection->pack != NULL);
    const Load load = {collection, g_object_ref(self->cancellable)};
    qd_background_run(GTK_WIDGET(self), &LOAD, g_memdup2(&load, sizeof load));
    return GTK_WIDGET(self);
}

const QdCollection *qd_level_grid_page_collection(QdLevelGridPage *self)
{
    return self->collection;
}

bool qd_level_grid_page_is_current(QdLevelGridPage *self)
{
    return qd_collection_is_current(self->collection);
}

static bool shows_seats_of(QdLevelGridPage *self, const QdGame *game)
{
    return self->example != NULL && qd_game_of(self->example) == game;
}

QdSeating qd_level_grid_page_seating(QdLevelGridPage *self, const QdGame *game)
{
    return shows_seats_of(self, game) ? *qd_seat_setup_seating(self->setup) : qd_seating_default(game);
}

void qd_level_grid_page_set_seating(QdLevelGridPage *self, const QdGame *game, const QdSeating *seating)
{
    if (shows_seats_of(self, game))
        qd_seat_setup_show(self->setup, self->example, seating);
}

static void emit_for_uri(GtkWidget *page, const char *signal, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    QdLevelItem *item = qd_collection_find(QD_LEVEL_GRID_PAGE(page)->collection, file);
    if (item != NULL && qd_level_item_problems(item) != NULL)
        qd_dialog_tell_unopened(page, file, qd_level_item_problems(item));
    else
        g_signal_emit_by_name(page, signal, file);
}

static void act_play(GtkWidget *page, const char *action, GVariant *uri)
{
    emit_for_uri(page, "play", uri);
}

static void on_map_activated(QdLevelGridPage *self, guint level)
{
    g_autofree char *uri = g_file_get_uri(qd_level_item_file(self->collection->items->pdata[level]));
    if (self->collection->journey->access[level] == QD_ACCESS_OPEN)
        gtk_widget_activate_action(GTK_WIDGET(self), "levels.play", "s", uri);
    else
        gtk_widget_error_bell(GTK_WIDGET(self));
}

static void act_ending(GtkWidget *page, const char *action, GVariant *parameter)
{
    const QdCollection *collection = QD_LEVEL_GRID_PAGE(page)->collection;
    if (qd_collection_ending(collection) != NULL)
        gtk_window_present(qd_ending_dialog_new(GTK_WINDOW(gtk_widget_get_root(page)), collection->project));
}

static void act_edit(GtkWidget *page, const char *action, GVariant *uri)
{
    emit_for_uri(page, "edit", uri);
}

static void qd_level_grid_page_finalize(GObject *object)
{
    QdLevelGridPage *self = QD_LEVEL_GRID_PAGE(object);
    g_cancellable_cancel(self->cancellable);
    g_object_unref(self->cancellable);
    qd_collection_free(self->collection);
    g_object_unref(self->levels);
    g_object_unref(self->shown);
    g_clear_object(&self->pending_focus);
    G_OBJECT_CLASS(qd_level_grid_page_parent_class)->finalize(object);
}

static void qd_level_grid_page_class_init(QdLevelGridPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_level_grid_page_finalize;
    g_signal_new("play", QD_TYPE_LEVEL_GRID_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
    g_signal_new("edit", QD_TYPE_LEVEL_GRID_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
    g_signal_new("loaded", QD_TYPE_LEVEL_GRID_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_CARD_GRID);
    g_type_ensure(QD_TYPE_PAGE_COLUMN);
    g_type_ensure(QD_TYPE_PAGE_HEADING);
    g_type_ensure(QD_TYPE_TALLY);
    g_type_ensure(QD_TYPE_MAP_VIEW);
    g_type_ensure(QD_TYPE_TITLE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/app/level-grid.ui");
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, heading);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, tally);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, gears);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, remove_pack);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, spinner);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, empty);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, unopened);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, seat_bar);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, grid);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, ranges);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, seat_box);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, column);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, ending);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, map_switch);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, picture);
    gtk_widget_class_bind_template_child(widget_class, QdLevelGridPage, map);
    gtk_widget_class_bind_template_callback(widget_class, on_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_map_activated);
    gtk_widget_class_install_action(widget_class, "levels.ending", NULL, act_ending);
    gtk_widget_class_install_action(widget_class, "levels.play", "s", act_play);
    gtk_widget_class_install_action(widget_class, "levels.edit", "s", act_edit);
}

static void qd_level_grid_page_init(QdLevelGridPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->cancellable = g_cancellable_new();
    self->levels = G_LIST_MODEL(g_list_store_new(QD_TYPE_LEVEL_ITEM));
    self->shown = gtk_slice_list_model_new(g_object_ref(self->levels), 0, CARDS_AT_ONCE);
    g_signal_connect_object(self->ranges, "notify::selected", G_CALLBACK(on_range_chosen), self,
                            G_CONNECT_SWAPPED);
    qd_card_grid_bind_model(self->grid, G_LIST_MODEL(self->shown), (QdCreateCard)qd_level_grid_cell_new);
}
