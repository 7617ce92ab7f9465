#include "base/i18n.h"
#include "common/background.h"
#include "common/desktop.h"
#include "common/dialogs.h"
#include "editor-dialogs.h"
#include "exchange/tiled/plan.h"
#include "level/query.h"
#include "level/types.h"
#include "panels/form.h"
#include "sim/registry.h"
#include "tiled/image-backend.h"

enum {
    MAX_ROWS = 100,
    MAX_SWATCHES = 400,
    SWATCH_SIZE = 28,
    PREVIEW_DELAY = 80,
};

typedef struct {
    QdEditorWindow *window;
    GtkWindow *dialog;
    QdTiledMap *map;
    QdProblems *remarks; ///< From reading the map.
    char *title;
    QdTiledPlan *plan;
    QdLevel *level;
    GPtrArray *games;
    GtkWidget *game, *rules, *preview, *notes, *accept, *tile_target, *swatch;
    guint pending;
} Dialog;

static void list_notes(GString *notes, const QdProblems *problems)
{
    for (size_t i = 0; i < qd_problems_length(problems); i++) {
        g_autofree char *sentence = qd_message_capitalise(qd_problems_get(problems, i)->message);
        g_string_append_printf(notes, "%s• %s", notes->len > 0 ? "\n" : "", sentence);
    }
}

static gboolean show_preview(void *data)
{
    Dialog *self = data;
    g_autoptr(QdProblems) problems = qd_problems_new();
    self->pending = 0;
    qd_level_free(self->level);
    self->level = qd_tiled_import(self->plan, problems);
    qd_level_view_set(self->preview, self->level != NULL ? self->level : self->plan->base);
    gtk_widget_set_sensitive(self->accept, self->level != NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    list_notes(notes, problems);
    list_notes(notes, self->remarks);
    qd_label_show(self->notes, notes->len > 0 ? notes->str : _("Everything is carried over."));
    return G_SOURCE_REMOVE;
}

// A menu lists nothing, the blocks, and then the objects.
static guint index_of(const QdLevel *base, const QdTiledRule *rule)
{
    guint index = 1;
    QD_FOR_ITEMS(QdBlock, block, base, QD_BLOCKS) {
        if (block == rule->block)
            return index;
        index++;
    }
    QD_FOR_OBJECT_TYPES(type, base) {
        if (type == rule->object)
            return index;
        index++;
    }
    return 0;
}

static void mark_swatch(GtkWidget *swatch, const QdTiledRule *rule)
{
    (rule->block != NULL || rule->object != NULL ? gtk_widget_add_css_class
                                                 : gtk_widget_remove_css_class)(swatch, "is-mapped");
}

static void on_target(GtkDropDown *menu, GParamSpec *spec, Dialog *self)
{
    QdTiledRule *rule = g_object_get_data(G_OBJECT(menu), "rule");
    const QdLevel *base = self->plan->base;
    const guint index = gtk_drop_down_get_selected(menu);
    const size_t n_blocks = qd_level_count(base, QD_BLOCKS);
    if (self->dialog == NULL || rule == NULL || index == index_of(base, rule))
        return;
    rule->block = index > 0 && index <= n_blocks ? qd_level_get(base, QD_BLOCKS, index - 1) : NULL;
    rule->object = index > n_blocks ? qd_level_object_type(base, index - n_blocks - 1) : NULL;
    if (rule->kind == QD_RULE_TILE)
        mark_swatch(self->swatch, rule);
    if (self->pending == 0)
        self->pending = g_timeout_add(PREVIEW_DELAY, show_preview, self);
}

static GtkWidget *target_new(Dialog *self, QdTiledRule *rule)
{
    const QdLevel *base = self->plan->base;
    GtkStringList *labels = gtk_string_list_new((const char *[]){
        rule->kind == QD_RULE_CLASS ? C_("import", "Nothing") : C_("import", "Only art"), NULL});
    QD_FOR_ITEMS(QdBlock, block, base, QD_BLOCKS)
        gtk_string_list_append(labels, qd_block_label(block));
    QD_FOR_OBJECT_TYPES(type, base) {
        if (rule->kind != QD_RULE_LAYER)
            gtk_string_list_append(labels, qd_object_type_label(type));
    }
    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), index_of(base, rule));
    g_object_set_data(G_OBJECT(menu), "rule", rule);
    g_signal_connect(menu, "notify::selected", G_CALLBACK(on_target), self);
    return menu;
}

static GtkWidget *add_card(Dialog *self, const char *heading)
{
    GtkWidget *card = qd_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "card form");
    gtk_box_append(GTK_BOX(self->rules), qd_label_new(heading, "heading"));
    gtk_box_append(GTK_BOX(self->rules), card);
    return card;
}

static void add_rows(Dialog *self, QdRuleKind kind, const char *heading)
{
    GtkWidget *card = NULL;
    for (guint i = 0, shown = 0; i < self->plan->rules->len && shown < MAX_ROWS; i++) {
        QdTiledRule *rule = self->plan->rules->pdata[i];
        if (rule->kind != kind || (kind == QD_RULE_CLASS && rule->count == 0))
            continue;
        card = shown++ == 0 ? add_card(self, heading) : card;
        g_autofree char *name = qd_text_excerpt(*rule->name != '\0' ? rule->name : _("Unnamed"));
        g_autofree char *count =
            g_strdup_printf(kind == QD_RULE_LAYER ? qd_plural("%zu tile", "%zu tiles", rule->count)
                                                  : qd_plural("%zu object", "%zu objects", rule->count),
                            rule->count);
        gtk_box_append(GTK_BOX(card), qd_form_row_new(name, count, target_new(self, rule)));
    }
}

static void on_swatch(GtkWidget *swatch, Dialog *self)
{
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(swatch)))
        return;
    QdTiledRule *rule = g_object_get_data(G_OBJECT(swatch), "rule");
    self->swatch = swatch;
    g_object_set_data(G_OBJECT(self->tile_target), "rule", rule);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->tile_target), index_of(self->plan->base, rule));
}

static GtkWidget *swatch_new(Dialog *self, QdTiledRule *rule)
{
    const QdDecal decal = qd_tiled_decal(self->map, rule->subject);
    const bool is_drawable = !qd_rect_is_empty(decal.part) && decal.png != NULL;
    const QdLook look = {{is_drawable ? (QdSprite){.sheet = decal.png, .part = decal.part}
                                      : (QdSprite){.name = "common/missing"}}};
    GtkWidget *swatch = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", qd_look_view_new(&look, SWATCH_SIZE, 0),
                                     "group", self->swatch, NULL);
    g_autofree char *name = g_strdup_printf(_("Tile %u of tileset %u"), qd_tile_unpack(rule->subject).number,
                                            qd_tile_unpack(rule->subject).sheet);
    g_object_set_data(G_OBJECT(swatch), "rule", rule);
    g_signal_connect(swatch, "toggled", G_CALLBACK(on_swatch), self);
    mark_swatch(swatch, rule);
    return qd_explained(qd_styled(swatch, "flat colour-swatch"), name);
}

static void add_tiles(Dialog *self)
{
    GtkWidget *flow = NULL;
    self->swatch = NULL;
    for (guint i = 0, shown = 0; i < self->plan->rules->len && shown < MAX_SWATCHES; i++) {
        QdTiledRule *rule = self->plan->rules->pdata[i];
        if (rule->kind != QD_RULE_TILE)
            continue;
        if (shown++ == 0) {
            GtkWidget *card = add_card(self, _("Tiles"));
            self->tile_target = target_new(self, rule);
            flow = qd_styled(qd_flow_new(0, 12), "form-row");
            gtk_box_append(GTK_BOX(card), qd_form_row_new(_("The chosen tile"),
                                                          _("Wherever it is, and before its layer’s choice"),
                                                          self->tile_target));
            gtk_box_append(GTK_BOX(card), flow);
        }
        GtkWidget *swatch = swatch_new(self, rule);
        qd_flow_append(flow, swatch);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(swatch), shown == 1);
    }
}

static void on_game(Dialog *self)
{
    const QdGame *game = self->games->pdata[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->game))];
    g_autoptr(QdLevel) model = qd_game_default_level(game);
    g_clear_handle_id(&self->pending, g_source_remove);
    qd_box_empty(self->rules);
    g_clear_pointer(&self->plan, qd_tiled_plan_free);
    self->plan = qd_tiled_guess(self->map, model);
    add_rows(self, QD_RULE_LAYER, _("Layers"));
    add_rows(self, QD_RULE_CLASS, _("Objects"));
    add_tiles(self);
    show_preview(self);
}

static void on_import(Dialog *self)
{
    if (self->pending != 0 && g_source_remove(self->pending))
        show_preview(self);
    if (self->level == NULL)
        return;
    if (!self->plan->is_ours && *qd_level_text_in(self->level, QD_TEXT_TITLE, "") == '\0')
        qd_level_set_text(self->level, QD_TEXT_TITLE, "", self->title);
    qd_editor_window_add(self->window, qd_page_new(self->level, NULL, NULL));
    gtk_window_close(self->dialog);
}

static void on_hidden(Dialog *self)
{
    self->dialog = NULL;
    g_clear_handle_id(&self->pending, g_source_remove);
}

static void free_dialog(void *data)
{
    Dialog *self = data;
    qd_level_free(self->level);
    qd_tiled_plan_free(self->plan);
    qd_tiled_map_free(self->map);
    qd_problems_free(self->remarks);
    g_ptr_array_unref(self->games);
    g_free(self->title);
    g_free(self);
}

// It begins with the game that the map was exported from, or else that of the open level.
static GtkWidget *games_new(Dialog *self)
{
    QdPage *page = qd_editor_window_page(self->window);
    const QdLevel *hint = self->map->remainder == NULL && page != NULL
                              ? qd_workbench_level(qd_page_workbench(page))
                              : self->map->remainder;
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const QdGame *const *game = qd_games(); *game != NULL; game++) {
        if (qd_schema_has_terrain((*game)->schema)) {
            gtk_string_list_append(labels, qd_schema_label((*game)->schema));
            g_ptr_array_add(self->games, (void *)*game);
        }
    }
    guint index = 0;
    g_ptr_array_find(self->games, hint != NULL ? qd_game_of(hint) : NULL, &index);
    GtkWidget *menu = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(menu), index);
    g_signal_connect_swapped(menu, "notify::selected", G_CALLBACK(on_game), self);
    return menu;
}

static GtkWidget *scroller_new(GtkWidget *child, int width)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "vexpand", TRUE, "hexpand", TRUE, "width-request", width, NULL);
}

typedef struct {
    GFile *file;
    QdTiledMap *map;
    QdProblems *remarks;
} Load;

static void load_map(void *data)
{
    Load *load = data;
    load->map = qd_tiled_load(load->file, &qd_image_backend, load->remarks);
}

static void free_load(void *data)
{
    g_autofree Load *load = data;
    g_object_unref(load->file);
    g_clear_pointer(&load->map, qd_tiled_map_free);
    g_clear_pointer(&load->remarks, qd_problems_free);
}

static void show_map(GtkWidget *owner, void *data)
{
    QdEditorWindow *window = QD_EDITOR_WINDOW(owner);
    Load *load = data;
    GFile *file = load->file;
    if (load->map == NULL) {
        qd_dialog_tell_unopened(owner, file, load->remarks);
        return;
    }
    Dialog *self = g_memdup2(&(Dialog){window, .map = g_steal_pointer(&load->map),
                                       .remarks = g_steal_pointer(&load->remarks),
                                       .title = qd_desktop_file_name(file), .games = g_ptr_array_new()},
                             sizeof *self);
    if (strrchr(self->title, '.') != NULL)
        *strrchr(self->title, '.') = '\0';
    self->game = games_new(self);
    self->rules = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    g_autoptr(QdLevel) blank = qd_level_new(((const QdGame *)self->games->pdata[0])->schema, 1, 1);
    self->preview = qd_level_view_new(blank, 520, 360);
    self->notes = qd_paragraph_new("", "caption");
    g_object_set(self->notes, "valign", GTK_ALIGN_START, "selectable", TRUE, NULL);
    self->accept = gtk_button_new_with_mnemonic(_("_Import"));
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(on_import), self);
    on_game(self);
    GtkWidget *choices = qd_box_new(
        GTK_ORIENTATION_VERTICAL, 8,
        qd_styled(qd_box_new(GTK_ORIENTATION_VERTICAL, 0, qd_form_row_new(_("Game"), NULL, self->game), NULL),
                  "card form"),
        self->rules, NULL);
    g_object_set(choices, "margin-start", 3, "margin-end", 3, "margin-top", 3, "margin-bottom", 3, NULL);
    GtkWidget *result =
        qd_box_new(GTK_ORIENTATION_VERTICAL, 8, self->preview, qd_label_new(_("Not carried over"), "heading"),
                   scroller_new(self->notes, 520), NULL);
    self->dialog = qd_dialog_new(
        GTK_WIDGET(window), _("Import a Tiled Map"),
        qd_styled(qd_box_new(GTK_ORIENTATION_HORIZONTAL, 18, scroller_new(choices, 390), result, NULL),
                  "page-content"),
        self->accept);
    g_object_set_data_full(G_OBJECT(self->dialog), "dialog", self, free_dialog);
    g_signal_connect_swapped(self->dialog, "unmap", G_CALLBACK(on_hidden), self);
    gtk_window_set_default_size(self->dialog, 980, 640);
    gtk_widget_grab_focus(self->accept);
    gtk_window_present(self->dialog);
}

void qd_import_map_dialog_show(QdEditorWindow *window, GFile *file)
{
    static const QdBackgroundJob LOAD = {load_map, show_map, free_load};
    const Load load = {g_object_ref(file), .remarks = qd_problems_new()};
    qd_background_run(GTK_WIDGET(window), &LOAD, g_memdup2(&load, sizeof load));
}
