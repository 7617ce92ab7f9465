#include "import-map-dialog.h"

#include "base/i18n.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "common/labels.h"
#include "common/layout.h"
#include "common/pictures.h"
#include "import-choice.h"
#include "level/query.h"
#include "panels/form-row.h"
#include "sim/registry.h"
#include "tiled/image-backend.h"

// A large map takes seconds to import, so each preview is made on another thread. One job runs at a time.
// Choices that are made meanwhile wait in their QdImportChoice, and the next job takes them all at once.

enum {
    MAX_ROWS = 100,
    MAX_SWATCHES = 400,
    SWATCH_SIZE = 28,
    SWATCHES_PER_LINE = 12,
    PREVIEW_WIDTH = 520,
    PREVIEW_HEIGHT = 360,
    PREVIEW_DELAY_MILLISECONDS = 80,
};

/// Counted, since a job may outlive the dialog. While a job runs, nothing else touches it.
typedef struct {
    GFile *file;
    QdTiledMap *map;
    QdProblems *map_problems;
    const QdGame *game;
    QdTiledPlan *plan; ///< NULL has the next job guess one for `game`.
    QdLevel *level;    ///< NULL when it would be over a limit.
    QdProblems *level_problems;
} Import;

struct _QdImportMapDialog {
    AdwWindow parent;
    GtkBox *layers, *objects, *tiles, *result;
    GtkStringList *game_labels;
    GtkWidget *game, *tile_target, *notes, *accept;

    GtkWidget *swatches, *preview;
    GPtrArray *games;   ///< In the order of `game_labels`.
    GPtrArray *choices; ///< Of QdImportChoice, for the rules on show. Empty until a plan has been shown.
    guint tile;         ///< The index among `choices` of the chosen swatch.
    GBinding *tile_binding;

    Import *import;
    guint preview_timeout;
    bool is_running;
    bool is_outdated; ///< A choice has changed since the last job began.
    bool is_accepted; ///< Import was pressed, and waits for a job.
};

G_DEFINE_FINAL_TYPE(QdImportMapDialog, qd_import_map_dialog, ADW_TYPE_WINDOW)

enum {
    PROP_TILE = 1,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];

enum {
    SIGNAL_IMPORTED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void clear_import(void *data)
{
    Import *import = data;
    g_clear_pointer(&import->level, qd_level_free);
    g_clear_pointer(&import->level_problems, qd_problems_free);
    g_clear_pointer(&import->plan, qd_tiled_plan_free);
    g_clear_pointer(&import->map, qd_tiled_map_free);
    g_clear_pointer(&import->map_problems, qd_problems_free);
    g_clear_object(&import->file);
}

static void release_import(void *import)
{
    g_rc_box_release_full(import, clear_import);
}

// On the other thread.
static void make_level(void *data)
{
    Import *import = data;
    if (import->plan == NULL) {
        g_autoptr(QdLevel) model = qd_game_default_level(import->game);
        import->plan = qd_tiled_guess(import->map, model);
    }
    g_clear_pointer(&import->level, qd_level_free);
    g_clear_pointer(&import->level_problems, qd_problems_free);
    import->level_problems = qd_problems_new();
    import->level = qd_tiled_import(import->plan, import->level_problems);
}

// On the other thread.
static void load_map(void *data)
{
    Import *import = data;
    import->map = qd_tiled_load(import->file, &qd_image_backend, import->map_problems);
    if (import->map == NULL)
        return;
    const QdLevel *remainder = import->map->remainder;
    if (remainder != NULL && qd_schema_has_terrain(qd_level_schema(remainder)))
        import->game = qd_game_of(remainder);
    make_level(import);
}

static void on_level_made(GtkWidget *widget, void *data);

static void unbind_tile(QdImportMapDialog *self)
{
    if (self->tile_binding != NULL)
        g_binding_unbind(g_steal_pointer(&self->tile_binding));
}

static void clear_choices(QdImportMapDialog *self)
{
    unbind_tile(self);
    qd_box_empty(GTK_WIDGET(self->layers));
    qd_box_empty(GTK_WIDGET(self->objects));
    qd_box_empty(self->swatches);
    gtk_widget_set_visible(GTK_WIDGET(self->layers), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->objects), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->tiles), FALSE);
    g_ptr_array_set_size(self->choices, 0);
}

// Does nothing while a job runs, whose end calls this again.
static void start_job(QdImportMapDialog *self)
{
    static const QdBackgroundJob JOB = {make_level, on_level_made, release_import};
    g_clear_handle_id(&self->preview_timeout, g_source_remove);
    if (self->is_running)
        return;
    const QdGame *game = self->games->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->game))];
    if (game != self->import->game) {
        clear_choices(self);
        g_clear_pointer(&self->import->plan, qd_tiled_plan_free);
        self->import->game = game;
    }
    for (guint i = 0; i < self->choices->len; i++)
        qd_import_choice_apply(self->choices->pdata[i]);
    self->is_outdated = false;
    self->is_running = true;
    qd_background_run(GTK_WIDGET(self), &JOB, g_rc_box_acquire(self->import));
}

static gboolean on_preview_timeout(void *data)
{
    QdImportMapDialog *self = data;
    self->preview_timeout = 0;
    start_job(self);
    return G_SOURCE_REMOVE;
}

static void on_choice_changed(QdImportMapDialog *self)
{
    self->is_outdated = true;
    self->is_accepted = false;
    if (self->preview_timeout == 0)
        self->preview_timeout = g_timeout_add(PREVIEW_DELAY_MILLISECONDS, on_preview_timeout, self);
}

static void on_game_selected(QdImportMapDialog *self)
{
    on_choice_changed(self);
    start_job(self);
}

static QdImportChoice *add_choice(QdImportMapDialog *self, QdTiledRule *rule)
{
    QdImportChoice *choice = qd_import_choice_new(self->import->plan, rule);
    g_signal_connect_swapped(choice, "notify::target", G_CALLBACK(on_choice_changed), self);
    g_ptr_array_add(self->choices, choice);
    return choice;
}

static GBinding *bind_choice(QdImportChoice *choice, GtkWidget *drop_down)
{
    return g_object_bind_property(choice, "target", drop_down, "selected",
                                  G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void add_rows(QdImportMapDialog *self, QdRuleKind kind, GtkBox *card)
{
    const GPtrArray *rules = self->import->plan->rules;
    guint shown = 0;
    for (guint i = 0; i < rules->len && shown < MAX_ROWS; i++) {
        QdTiledRule *rule = rules->pdata[i];
        if (rule->kind != kind || (kind == QD_RULE_CLASS && rule->count == 0))
            continue;
        g_autofree char *name = qd_text_excerpt(*rule->name != '\0' ? rule->name : _("Unnamed"));
        g_autofree char *count =
            g_strdup_printf(kind == QD_RULE_LAYER ? qd_plural("%zu tile", "%zu tiles", rule->count)
                                                  : qd_plural("%zu object", "%zu objects", rule->count),
                            rule->count);
        QdImportChoice *choice = add_choice(self, rule);
        GtkWidget *drop_down = gtk_drop_down_new(qd_import_choice_labels(choice), NULL);
        bind_choice(choice, drop_down);
        gtk_box_append(card, qd_form_row_new(name, count, drop_down));
        shown++;
    }
    gtk_widget_set_visible(GTK_WIDGET(card), shown > 0);
}

static void mark_swatch(QdImportChoice *choice, GParamSpec *spec, GtkWidget *swatch)
{
    qd_widget_set_css_class(swatch, "is-mapped", qd_import_choice_is_mapped(choice));
}

static GtkWidget *add_swatch(QdImportMapDialog *self, QdTiledRule *rule, GtkWidget *group)
{
    const QdDecal decal = qd_tiled_decal(self->import->map, rule->subject);
    const bool is_drawable = !qd_rect_is_empty(decal.part) && decal.png != NULL;
    const QdLook look = {{is_drawable ? (QdSprite){.sheet = decal.png, .part = decal.part}
                                      : (QdSprite){.name = "common/missing"}}};
    GtkWidget *swatch = g_object_new(
        GTK_TYPE_TOGGLE_BUTTON, "child", qd_look_view_new(&look, SWATCH_SIZE, 0), "group", group,
        "action-target", g_variant_new_uint32(self->choices->len), "action-name", "dialog.tile", NULL);
    g_autofree char *name = g_strdup_printf(_("Tile %u of tileset %u"), qd_tile_unpack(rule->subject).number,
                                            qd_tile_unpack(rule->subject).sheet);
    QdImportChoice *choice = add_choice(self, rule);
    g_signal_connect_object(choice, "notify::target", G_CALLBACK(mark_swatch), swatch, G_CONNECT_DEFAULT);
    mark_swatch(choice, NULL, swatch);
    qd_flow_append(self->swatches, qd_explained(qd_styled(swatch, "flat colour-swatch"), name));
    return swatch;
}

static void add_swatches(QdImportMapDialog *self)
{
    const GPtrArray *rules = self->import->plan->rules;
    const guint first = self->choices->len;
    GtkWidget *group = NULL;
    for (guint i = 0; i < rules->len && self->choices->len - first < MAX_SWATCHES; i++) {
        QdTiledRule *rule = rules->pdata[i];
        if (rule->kind == QD_RULE_TILE)
            group = add_swatch(self, rule, group);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->tiles), group != NULL);
    if (group == NULL)
        return;
    g_autoptr(GListModel) labels = qd_import_choice_labels(self->choices->pdata[first]);
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->tile_target), labels);
    g_object_set(self, "tile", first, NULL);
}

static void list_notes(GString *notes, const QdProblems *problems)
{
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        g_autofree char *sentence = qd_problem_sentence(qd_problems_get(problems, i));
        g_string_append_printf(notes, "%s• %s", notes->len > 0 ? "\n" : "", sentence);
    }
}

static void show_result(QdImportMapDialog *self)
{
    const Import *import = self->import;
    g_assert(!self->is_running);
    if (self->choices->len == 0) {
        add_rows(self, QD_RULE_LAYER, self->layers);
        add_rows(self, QD_RULE_CLASS, self->objects);
        add_swatches(self);
    }
    qd_level_view_set(self->preview, import->level != NULL ? import->level : import->plan->base);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "dialog.import", import->level != NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    list_notes(notes, import->level_problems);
    list_notes(notes, import->map_problems);
    qd_label_show(self->notes, notes->len > 0 ? notes->str : _("Everything is carried over."));
}

static void finish(QdImportMapDialog *self)
{
    const Import *import = self->import;
    self->is_accepted = false;
    if (import->level == NULL)
        return;
    if (!import->plan->is_ours && *qd_level_text_in(import->level, QD_TEXT_TITLE, "") == '\0') {
        g_autofree char *title = qd_desktop_file_name(import->file);
        char *suffix = strrchr(title, '.');
        if (suffix != NULL)
            *suffix = '\0';
        qd_level_set_text(import->level, QD_TEXT_TITLE, "", title);
    }
    g_signal_emit(self, signals[SIGNAL_IMPORTED], 0, import->level);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_level_made(GtkWidget *widget, void *data)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(widget);
    self->is_running = false;
    if (!gtk_widget_get_visible(widget))
        return;
    show_result(self);
    if (self->is_outdated)
        start_job(self);
    else if (self->is_accepted)
        finish(self);
}

static void accept_level(GtkWidget *widget, const char *action, GVariant *parameter)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(widget);
    self->is_accepted = true;
    if (self->is_outdated)
        start_job(self);
    else if (!self->is_running)
        finish(self);
}

static void on_map_loaded(GtkWidget *widget, void *data)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(widget);
    const Import *import = self->import;
    self->is_running = false;
    if (import->map == NULL) {
        qd_dialog_tell_unopened(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self))), import->file,
                                import->map_problems);
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    guint index = 0;
    g_ptr_array_find(self->games, import->game, &index);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->game), index);
    g_signal_connect_swapped(self->game, "notify::selected", G_CALLBACK(on_game_selected), self);
    self->preview = qd_level_view_new(import->plan->base, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    gtk_box_prepend(self->result, self->preview);
    show_result(self);
    gtk_widget_grab_focus(self->accept);
    gtk_window_present(GTK_WINDOW(self));
}

QdImportMapDialog *qd_import_map_dialog_new(GtkWindow *parent)
{
    return g_object_new(QD_TYPE_IMPORT_MAP_DIALOG, "transient-for", parent, NULL);
}

void qd_import_map_dialog_load(QdImportMapDialog *self, GFile *file, const QdGame *game)
{
    static const QdBackgroundJob JOB = {load_map, on_map_loaded, release_import};
    g_assert(self->import == NULL);
    self->import = g_rc_box_new0(Import);
    *self->import = (Import){.file = g_object_ref(file),
                             .map_problems = qd_problems_new(),
                             .game = game != NULL ? game : self->games->pdata[0]};
    self->is_running = true;
    qd_background_run(GTK_WIDGET(self), &JOB, g_rc_box_acquire(self->import));
}

static void qd_import_map_dialog_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(object);
    g_assert(id == PROP_TILE);
    g_value_set_uint(value, self->tile);
}

static void qd_import_map_dialog_set_property(GObject *object, guint id, const GValue *value,
                                              GParamSpec *spec)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(object);
    g_assert(id == PROP_TILE);
    self->tile = g_value_get_uint(value);
    unbind_tile(self);
    if (self->tile < self->choices->len)
        self->tile_binding = bind_choice(self->choices->pdata[self->tile], self->tile_target);
}

static void qd_import_map_dialog_dispose(GObject *object)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(object);
    unbind_tile(self);
    g_ptr_array_set_size(self->choices, 0);
    g_clear_handle_id(&self->preview_timeout, g_source_remove);
    G_OBJECT_CLASS(qd_import_map_dialog_parent_class)->dispose(object);
}

static void qd_import_map_dialog_finalize(GObject *object)
{
    QdImportMapDialog *self = QD_IMPORT_MAP_DIALOG(object);
    g_ptr_array_unref(self->choices);
    g_ptr_array_unref(self->games);
    g_clear_pointer(&self->import, release_import);
    G_OBJECT_CLASS(qd_import_map_dialog_parent_class)->finalize(object);
}

static void qd_import_map_dialog_class_init(QdImportMapDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->get_property = qd_import_map_dialog_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_import_map_dialog_set_property;
    G_OBJECT_CLASS(class)->dispose = qd_import_map_dialog_dispose;
    G_OBJECT_CLASS(class)->finalize = qd_import_map_dialog_finalize;
    properties[PROP_TILE] =
        g_param_spec_uint("tile", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    signals[SIGNAL_IMPORTED] = g_signal_new("imported", QD_TYPE_IMPORT_MAP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                            NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_install_property_action(widget_class, "dialog.tile", "tile");
    gtk_widget_class_install_action(widget_class, "dialog.import", NULL, accept_level);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    g_type_ensure(QD_TYPE_FORM_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/dialogs/import-map-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, layers);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, objects);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, tiles);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, result);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, game_labels);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, game);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, tile_target);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, notes);
    gtk_widget_class_bind_template_child(widget_class, QdImportMapDialog, accept);
}

static void qd_import_map_dialog_init(QdImportMapDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->choices = g_ptr_array_new_with_free_func(g_object_unref);
    self->games = g_ptr_array_new();
    for (const QdGame *const *game = qd_games_with_terrain(); *game != NULL; game++) {
        gtk_string_list_append(self->game_labels, qd_schema_label((*game)->schema));
        g_ptr_array_add(self->games, (void *)*game);
    }
    self->swatches = qd_styled(qd_flow_new(0, SWATCHES_PER_LINE), "form-row");
    gtk_box_append(self->tiles, self->swatches);
}
