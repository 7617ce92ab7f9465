#include "level-grid.h"

#include "base/i18n.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/widgets.h"
#include "level/level-xml.h"
#include "level/query.h"
#include "progress.h"
#include "sim/registry.h"

enum {
    CARD_WIDTH = 222,
    PAGE_WIDTH = 1060,
    COLUMNS = 4,
};

typedef struct {
    QdLevel *level; ///< NULL when it cannot be read.
    char *key;      ///< Of its record.
    GtkWidget *card, *badge;
} Slot;

struct _QdLevelGridPage {
    AdwBin parent;
    QdCollection *collection;
    char *fingerprint;
    GArray *slots;
    const QdLevel *example; ///< The level whose seats are shown, or NULL.
    QdSeatSetup *setup;
    GtkWidget *tally, *column, *cards, *spinner;
    GCancellable *cancelled;
    GFile *wanted_focus; ///< Until the cards are there.
};

G_DEFINE_FINAL_TYPE(QdLevelGridPage, qd_level_grid_page, ADW_TYPE_BIN)

static void on_button(GObject *button, QdLevelGridPage *self)
{
    g_autoptr(GFile) file = g_object_ref(g_object_get_data(button, "file"));
    g_signal_emit_by_name(self, g_object_get_data(button, "signal"), file);
}

static GtkWidget *wired(QdLevelGridPage *self, GtkWidget *button, const char *signal, GFile *file)
{
    g_object_set_data(G_OBJECT(button), "signal", (void *)signal);
    g_object_set_data(G_OBJECT(button), "file", file);
    g_signal_connect(button, "clicked", G_CALLBACK(on_button), self);
    return button;
}

static GtkWidget *card_new(GFile *file, const QdLevel *level)
{
    g_autofree char *title = qd_desktop_level_title(level, file);
    if (level == NULL || !qd_schema_has_terrain(qd_level_schema(level)))
        return qd_card_new(GTK_ORIENTATION_VERTICAL,
                           g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "pixel-size",
                                        48, "width-request", CARD_WIDTH, "height-request", CARD_WIDTH * 2 / 3,
                                        NULL),
                           title, _("This level cannot be opened. Click it to see why."), NULL);
    const char *description = qd_level_text(level, QD_TEXT_DESCRIPTION);
    return qd_level_card_new(level, title,
                             description != NULL ? description : qd_schema_label(qd_level_schema(level)),
                             CARD_WIDTH);
}

static GtkWidget *add_slot(QdLevelGridPage *self, GFile *file, Slot slot)
{
    slot.badge = qd_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 1), "record");
    slot.card = wired(self, card_new(file, slot.level), "play", file);
    g_array_append_val(self->slots, slot);
    const uint32_t seats = slot.level != NULL && qd_schema_has_terrain(qd_level_schema(slot.level))
                               ? qd_game_seats(slot.level)
                               : 0;
    if ((seats & (seats - 1)) != 0 && (self->example == NULL || (!g_file_has_uri_scheme(file, "resource") &&
                                                                 seats > qd_game_seats(self->example))))
        self->example = slot.level;

    // The arrows go from card to card, and Ctrl+E edits the one that has the focus.
    GtkWidget *edit = qd_explained(
        qd_styled(gtk_button_new_from_icon_name("document-edit-symbolic"), "circular osd"), _("Edit Level"));
    g_object_set(edit, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "margin-top", 12, "margin-end", 12,
                 "can-focus", FALSE, NULL);
    g_object_set(slot.badge, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, "can-target", FALSE, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", slot.card, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), wired(self, edit, "edit", file));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), slot.badge);
    return overlay;
}

GFile *qd_level_grid_page_focused_file(QdLevelGridPage *self)
{
    for (guint i = 0; i < self->slots->len; i++) {
        if (gtk_widget_is_focus(g_array_index(self->slots, Slot, i).card))
            return self->collection->files->pdata[i];
    }
    return NULL;
}

static void show_record(GtkWidget *badge, QdRecord record)
{
    g_autofree char *text = qd_record_describe(record);
    qd_box_empty(badge);
    gtk_widget_set_visible(badge, text != NULL);
    for (int32_t i = 0; record.stars > 0 && i < QD_MAX_STARS; i++)
        gtk_box_append(
            GTK_BOX(badge),
            qd_look_view_new(&(QdLook){{{.name = i < record.stars ? "common/star" : "common/star-empty"}}},
                             20, 0));
    if (record.stars == 0)
        gtk_box_append(GTK_BOX(badge), gtk_image_new_from_icon_name("object-select-symbolic"));
    gtk_box_append(GTK_BOX(badge), qd_label_new(text, "caption-heading"));
}

void qd_level_grid_page_refresh(QdLevelGridPage *self, GFile *file)
{
    g_set_object(&self->wanted_focus, file);
    g_auto(QdStore) progress = qd_progress_open();
    GtkWidget *focus = NULL;
    guint cleared = 0;
    for (guint i = 0; i < self->slots->len; i++) {
        const Slot *slot = &g_array_index(self->slots, Slot, i);
        const QdRecord record = qd_progress_record(&progress, slot->key);
        show_record(slot->badge, record);
        cleared += record.is_cleared;
        if ((focus == NULL && !record.is_cleared) ||
            (file != NULL && g_file_equal(file, self->collection->files->pdata[i])))
            focus = slot->card;
    }
    qd_tally_show(self->tally, cleared, self->slots->len);
    if (focus != NULL)
        gtk_widget_grab_focus(focus);
    else if (!gtk_widget_get_visible(self->spinner))
        gtk_widget_child_focus(GTK_WIDGET(self), GTK_DIR_TAB_FORWARD);
}

static GtkWidget *seats_new(QdLevelGridPage *self)
{
    self->setup = g_object_new(QD_TYPE_SEAT_SETUP, NULL);
    const QdSeating usual = qd_seating_default(qd_game_of(self->example));
    qd_seat_setup_show(self->setup, self->example, &usual);
    GtkWidget *bar = qd_box_new(
        GTK_ORIENTATION_VERTICAL, 4, GTK_WIDGET(self->setup),
        qd_styled(gtk_label_new(_("Press any button on a gamepad to join.")), "dim-label caption"), NULL);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 0, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL),
                      g_object_new(ADW_TYPE_CLAMP, "maximum-size", PAGE_WIDTH, "tightening-threshold",
                                   PAGE_WIDTH, "child", qd_styled(bar, "seat-bar"), NULL),
                      NULL);
}

static GtkWidget *action_button_new(const char *label, const char *action, const char *style)
{
    return qd_styled(g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "action-name",
                                  action, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL),
                     style);
}

typedef struct {
    GPtrArray *files;
    GArray *slots;
    GCancellable *cancelled;
} Load;

static void clear_slot(void *slot)
{
    g_clear_pointer(&((Slot *)slot)->level, qd_level_free);
    g_clear_pointer(&((Slot *)slot)->key, g_free);
}

static GArray *slots_new(void)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_array_set_clear_func(slots, clear_slot);
    return slots;
}

static void load_levels(void *data)
{
    const Load *load = data;
    for (guint i = 0; i < load->files->len && !g_cancellable_is_cancelled(load->cancelled); i++) {
        g_autoptr(QdProblems) problems = qd_problems_new();
        Slot slot = {qd_level_load(load->files->pdata[i], problems)};
        slot.key = qd_progress_key(load->files->pdata[i], slot.level);
        g_array_append_val(load->slots, slot);
    }
}

static void show_levels(GtkWidget *shelf, void *data)
{
    QdLevelGridPage *self = QD_LEVEL_GRID_PAGE(shelf);
    const Load *load = data;
    for (guint i = 0; i < load->slots->len; i++) {
        Slot *slot = &g_array_index(load->slots, Slot, i);
        qd_flow_append(self->cards, add_slot(self, load->files->pdata[i], *slot));
        *slot = (Slot){0};
    }
    gtk_widget_hide(self->spinner);
    if (self->example != NULL)
        gtk_box_append(GTK_BOX(self->column), seats_new(self));
    if (gtk_widget_get_mapped(shelf))
        qd_level_grid_page_refresh(self, self->wanted_focus);
}

static void free_load(void *data)
{
    g_autofree Load *load = data;
    g_ptr_array_unref(load->files);
    g_array_unref(load->slots);
    g_object_unref(load->cancelled);
}

// The heading, with Remove Pack, never waits for the levels.
GtkWidget *qd_level_grid_page_new(QdCollection *collection)
{
    QdLevelGridPage *self = g_object_new(QD_TYPE_LEVEL_GRID_PAGE, NULL);
    self->collection = collection;
    self->fingerprint = qd_collection_fingerprint(collection);
    self->tally = qd_tally_new();
    self->spinner = qd_spinner_new(_("Opening the levels…"));
    GtkWidget *cards = self->cards = qd_flow_new(12, COLUMNS);
    gtk_widget_set_halign(cards, collection->files->len < COLUMNS ? GTK_ALIGN_START : GTK_ALIGN_FILL);
    GtkWidget *heading = qd_box_new(
        GTK_ORIENTATION_HORIZONTAL, 18, qd_page_heading_new(collection->title, collection->description),
        self->tally,
        collection->pack != NULL ? action_button_new(_("_Remove Pack"), "win.remove-pack", NULL) : NULL,
        NULL);
    gtk_widget_set_size_request(self->tally, 180, -1);
    GtkWidget *empty = NULL;
    if (collection->files->len == 0)
        empty =
            g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "document-edit-symbolic", "title",
                         _("No levels yet"), "vexpand", TRUE, "child",
                         action_button_new(_("Level _Editor"), "win.edit", "pill suggested-action"), NULL);
    GtkWidget *page = qd_page_column_new(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, heading, self->spinner, cards, empty, NULL), PAGE_WIDTH);
    self->column = qd_box_new(GTK_ORIENTATION_VERTICAL, 0, page, NULL);
    adw_bin_set_child(ADW_BIN(self), self->column);
    static const QdBackgroundJob LOAD = {load_levels, show_levels, free_load};
    const Load load = {g_ptr_array_ref(collection->files), slots_new(), g_object_ref(self->cancelled)};
    qd_background_run(GTK_WIDGET(self), &LOAD, g_memdup2(&load, sizeof load));
    return GTK_WIDGET(self);
}

const QdCollection *qd_level_grid_page_collection(QdLevelGridPage *self)
{
    return self->collection;
}

bool qd_level_grid_page_is_current(QdLevelGridPage *self)
{
    g_autoptr(QdCollection) now = qd_collection_open(self->collection->page);
    g_autofree char *fingerprint = now != NULL ? qd_collection_fingerprint(now) : NULL;
    return g_strcmp0(fingerprint, self->fingerprint) == 0;
}

static bool seats_game(QdLevelGridPage *self, const QdGame *game)
{
    return self->example != NULL && qd_game_of(self->example) == game;
}

QdSeating qd_level_grid_page_seating(QdLevelGridPage *self, const QdGame *game)
{
    return seats_game(self, game) ? *qd_seat_setup_seating(self->setup) : qd_seating_default(game);
}

void qd_level_grid_page_set_seating(QdLevelGridPage *self, const QdGame *game, const QdSeating *seating)
{
    if (seats_game(self, game))
        qd_seat_setup_show(self->setup, self->example, seating);
}

static void qd_level_grid_page_finalize(GObject *object)
{
    QdLevelGridPage *self = QD_LEVEL_GRID_PAGE(object);
    qd_collection_free(self->collection);
    g_free(self->fingerprint);
    g_array_unref(self->slots);
    g_cancellable_cancel(self->cancelled);
    g_object_unref(self->cancelled);
    g_clear_object(&self->wanted_focus);
    G_OBJECT_CLASS(qd_level_grid_page_parent_class)->finalize(object);
}

static void qd_level_grid_page_class_init(QdLevelGridPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = qd_level_grid_page_finalize;
    g_signal_new("play", QD_TYPE_LEVEL_GRID_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
    g_signal_new("edit", QD_TYPE_LEVEL_GRID_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_FILE);
}

static void qd_level_grid_page_init(QdLevelGridPage *self)
{
    self->slots = slots_new();
    self->cancelled = g_cancellable_new();
}
