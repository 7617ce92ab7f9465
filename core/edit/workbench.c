#include "base/i18n.h"
#include "edit/rows.h"
#include "edit/workbench-private.h"
#include "level/art-properties.h"
#include "level/expansion.h"
#include "level/prefab.h"
#include "level/types.h"
#include "level/wires.h"
#include "level/wording.h"
#include "sim/roles.h"

G_DEFINE_FINAL_TYPE(QdWorkbench, qd_workbench, G_TYPE_OBJECT)

static GParamSpec *properties[QD_WORKBENCH_N_PROPS];
static guint settled_signal;

static int property_value(QdWorkbench *self, guint id)
{
    const int values[QD_WORKBENCH_N_PROPS] = {
        [QD_WORKBENCH_PROP_TOOL] = (int)self->options.tool,
        [QD_WORKBENCH_PROP_SYMMETRY] = (int)self->options.symmetry,
        [QD_WORKBENCH_PROP_SIZE] = self->options.size,
        [QD_WORKBENCH_PROP_DENSITY] = self->options.density,
        [QD_WORKBENCH_PROP_SNAP] = self->options.snap,
        [QD_WORKBENCH_PROP_LAYER] = self->options.layer,
        [QD_WORKBENCH_PROP_FILLED] = self->options.filled,
    };
    return values[id];
}

static void qd_workbench_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (G_VALUE_HOLDS_BOOLEAN(value))
        g_value_set_boolean(value, property_value(QD_WORKBENCH(object), id));
    else
        g_value_set_int(value, property_value(QD_WORKBENCH(object), id));
}

static void qd_workbench_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdWorkbench *self = QD_WORKBENCH(object);
    const int number = G_VALUE_HOLDS_BOOLEAN(value) ? g_value_get_boolean(value) : g_value_get_int(value);
    if (number == property_value(self, id))
        return;
    QdToolOptions options = self->options;
    switch (id) {
    case QD_WORKBENCH_PROP_TOOL:
        options.tool = (QdTool)number;
        break;
    case QD_WORKBENCH_PROP_SYMMETRY:
        options.symmetry = (QdSymmetry)number;
        break;
    case QD_WORKBENCH_PROP_SIZE:
        options.size = number;
        break;
    case QD_WORKBENCH_PROP_DENSITY:
        options.density = number;
        break;
    case QD_WORKBENCH_PROP_SNAP:
        options.snap = number;
        break;
    case QD_WORKBENCH_PROP_LAYER:
        g_return_if_fail(number < (int)qd_level_count(qd_workbench_level(self), QD_LAYERS));
        options.layer = number;
        break;
    default:
        g_assert(id == QD_WORKBENCH_PROP_FILLED);
        options.filled = number != 0;
    }
    qd_workbench_set_options(self, options);
}

static gboolean emit_settled(void *data)
{
    QdWorkbench *self = data;
    self->settle_source = 0;
    // The end of the gesture queues it again.
    if (!qd_workbench_is_busy(self))
        g_signal_emit(self, settled_signal, 0);
    return G_SOURCE_REMOVE;
}

// Notifies the properties that have changed, and queues "settled".
static void announce(QdWorkbench *self)
{
    for (guint id = 1; id < QD_WORKBENCH_N_PROPS; id++) {
        const int value = property_value(self, id);
        if (self->notified[id] != value) {
            self->notified[id] = value;
            g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
        }
    }
    if (self->settle_source == 0 && !qd_workbench_is_busy(self) &&
        g_signal_has_handler_pending(self, settled_signal, 0, TRUE))
        self->settle_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, emit_settled, self, NULL);
}

static void qd_workbench_finalize(GObject *object)
{
    QdWorkbench *self = QD_WORKBENCH(object);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_object_unref(self->document);
    qd_type_set_unref(self->types);
    qd_level_free(self->stamp);
    qd_level_free(self->pieces.model);
    qd_tile_hand_drop(&self->hand);
    g_hash_table_unref(self->hand.weights);
    qd_mask_clear(&self->cells);
    qd_mask_clear(&self->cells_before);
    g_hash_table_unref(self->keys);
    qd_floating_clear(&self->floating);
    g_clear_pointer(&self->decorating.held, qd_item_unref);
    g_clear_pointer(&self->decorating.selected, qd_item_unref);
    G_OBJECT_CLASS(qd_workbench_parent_class)->finalize(object);
}

static const GParamFlags OPTION_FLAGS = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

static GParamSpec *option_spec(const char *name, int min, int max)
{
    return g_param_spec_int(name, NULL, NULL, min, max, min, OPTION_FLAGS);
}

static void qd_workbench_class_init(QdWorkbenchClass *class)
{
    properties[QD_WORKBENCH_PROP_TOOL] = option_spec("tool", 0, QD_TOOLS - 1);
    properties[QD_WORKBENCH_PROP_SYMMETRY] = option_spec("symmetry", 0, QD_SYMMETRY_ROTATIONAL);
    properties[QD_WORKBENCH_PROP_SIZE] = option_spec("size", 1, QD_LARGEST_BRUSH);
    properties[QD_WORKBENCH_PROP_DENSITY] = option_spec("density", 1, 100);
    properties[QD_WORKBENCH_PROP_SNAP] = option_spec("snap", 1, QD_SIXTEENTHS);
    properties[QD_WORKBENCH_PROP_LAYER] = option_spec("layer", QD_TERRAIN, QD_MAX_LAYERS - 1);
    properties[QD_WORKBENCH_PROP_FILLED] = g_param_spec_boolean("filled", NULL, NULL, FALSE, OPTION_FLAGS);
    G_OBJECT_CLASS(class)->get_property = qd_workbench_get_property;
    G_OBJECT_CLASS(class)->set_property = qd_workbench_set_property;
    g_object_class_install_properties(G_OBJECT_CLASS(class), QD_WORKBENCH_N_PROPS, properties);
    settled_signal =
        g_signal_new("settled", QD_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    G_OBJECT_CLASS(class)->finalize = qd_workbench_finalize;
    g_signal_new("changed", QD_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("notice", QD_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
}

static void qd_workbench_init(QdWorkbench *self)
{
    self->other_size = 5;
    self->hand.weights = g_hash_table_new(NULL, NULL);
    self->keys = g_hash_table_new(NULL, NULL);
    self->options = (QdToolOptions){.size = 1,
                                    .density = 30,
                                    .snap = QD_SIXTEENTHS / 4,
                                    .layer = QD_TERRAIN,
                                    .block = QD_WALL,
                                    .tile = qd_tile_pack((QdTile){0})};
}

void qd_workbench_changed(QdWorkbench *self)
{
    announce(self);
    g_signal_emit_by_name(self, "changed");
}

void qd_workbench_notify(QdWorkbench *self, const char *text)
{
    g_autofree char *wording = qd_level_reword(qd_document_committed(self->document), text, NULL);
    g_signal_emit_by_name(self, "notice", wording);
}

// Undo frees the keys of the items that it removes, and new items would come up selected.
static void forget_lost_items(QdWorkbench *self, const QdLevel *level)
{
    g_autoptr(GHashTable) selected = self->keys;
    self->keys = g_hash_table_new(NULL, NULL);
    static const QdKind KINDS[] = {QD_OBSTACLES, QD_OBJECTS, QD_INSTANCES};
    for (size_t n = 0; g_hash_table_size(selected) > 0 && n < G_N_ELEMENTS(KINDS); n++) {
        QD_FOR_ITEMS(QdItem, item, level, KINDS[n]) {
            if (g_hash_table_contains(selected, GUINT_TO_POINTER(item->key)))
                g_hash_table_add(self->keys, GUINT_TO_POINTER(item->key));
        }
    }
}

static bool has_property(const QdTypeSet *types, const QdProperty *property)
{
    for (guint i = 0; i < types->objects->len; i++) {
        if (qd_properties_find(((const QdObjectType *)types->objects->pdata[i])->properties,
                               property->name) == property)
            return true;
    }
    return false;
}

// A script may have changed the type that is in hand, or taken it away.
static void follow_types(QdWorkbench *self)
{
    const QdLevel *level = qd_workbench_level(self);
    QdTypeSet *old = self->types;
    self->types = qd_type_set_ref(qd_level_type_set(level));
    if (self->options.object != NULL)
        self->options.object = qd_level_find_object_type(level, self->options.object->name, NULL);
    qd_piece_hand_follow(self);
    if (self->types != NULL && self->options.pointing != NULL && self->options.pointing != &qd_prop_wires &&
        !has_property(self->types, self->options.pointing))
        self->options.pointing = NULL;
    qd_type_set_unref(old);
}

static QdTool tool_for_layer(const QdToolOptions *options)
{
    return options->tool == QD_TOOL_DECORATION && options->layer == QD_TERRAIN ? QD_TOOL_BRUSH
                                                                               : options->tool;
}

// Undo can take away the block, the layer or the cells that the tools were using.
static void on_document_changed(QdWorkbench *self)
{
    if (qd_document_draft(self->document) != NULL)
        return;
    self->gesture.kind = NULL;
    const QdLevel *level = qd_workbench_level(self);
    const bool lost_block = qd_level_block(level, self->options.block) == NULL;
    const bool lost_layer = self->options.layer >= (int32_t)qd_level_count_own(level, QD_LAYERS);
    if (lost_block)
        self->options.block = QD_WALL;
    // Placing a prefab that has been renamed or deleted would bring it back.
    if (self->holds_prefab &&
        qd_level_prefab(level, qd_instance_prefab(qd_level_get(self->stamp, QD_INSTANCES, 0))) == NULL) {
        self->holds_prefab = false;
        g_clear_pointer(&self->stamp, qd_level_free);
    }
    follow_types(self);
    const bool lost_wires = self->options.tool == QD_TOOL_WIRE && !qd_level_allows_wires(level);
    if (lost_wires) {
        self->options.tool = QD_TOOL_OBJECT;
        self->options.pointing = NULL;
    }
    if (lost_layer)
        self->options.layer = QD_TERRAIN;
    qd_tile_hand_follow(self);
    self->options.tool = tool_for_layer(&self->options);
    qd_workbench_follow_decoration(self);
    const bool went_back = qd_document_position(self->document) < self->position;
    self->position = qd_document_position(self->document);
    if (self->floating.result != NULL && !qd_level_equal(self->floating.result, level)) {
        qd_floating_clear(&self->floating);
        // What was selected has gone back to where it came from.
        if (went_back)
            qd_mask_clear(&self->cells);
    }
    if (went_back)
        forget_lost_items(self, level);
    if (self->floating.stamp == NULL && !qd_rect_encloses(qd_level_bounds(level), self->cells.bounds))
        qd_mask_trim(&self->cells, qd_level_bounds(level));
    if (lost_block || lost_layer || lost_wires)
        qd_workbench_changed(self);
}

// What was selected, and the layer, belong to the level that was shown before.
static void on_entry_changed(QdWorkbench *self)
{
    self->gesture.kind = NULL;
    self->has_stroked = false;
    self->options.layer = QD_TERRAIN;
    self->options.pointing = NULL;
    self->probe = (QdProbe){.serial = self->probe.serial + 1};
    qd_floating_clear(&self->floating);
    qd_mask_clear(&self->cells);
    g_hash_table_remove_all(self->keys);
    on_document_changed(self);
    qd_workbench_changed(self);
}

QdWorkbench *qd_workbench_new(QdDocument *document)
{
    QdWorkbench *self = g_object_new(QD_TYPE_WORKBENCH, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(announce), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::entry", G_CALLBACK(on_entry_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notify::prefab", G_CALLBACK(on_entry_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "refused", G_CALLBACK(qd_workbench_notify), self, G_CONNECT_SWAPPED);
    announce(self);
    return self;
}

QdDocument *qd_workbench_document(QdWorkbench *self)
{
    return self->document;
}

const QdLevel *qd_workbench_level(QdWorkbench *self)
{
    return qd_document_level(self->document);
}

const QdToolOptions *qd_workbench_options(QdWorkbench *self)
{
    return &self->options;
}

void qd_workbench_set_options(QdWorkbench *self, QdToolOptions options)
{
    qd_workbench_cancel(self);
    options.tool = tool_for_layer(&options);
    if (options.tool != self->options.tool && options.pointing == self->options.pointing)
        options.pointing = NULL;
    self->probe.is_placed &= !qd_tool_probes(options.tool) || options.tool == self->probe_tool;
    if (options.layer != self->options.layer)
        qd_floating_clear(&self->floating);
    if (options.layer != QD_TERRAIN)
        g_hash_table_remove_all(self->keys);
    if ((options.tool == QD_TOOL_SCATTER) != (self->options.tool == QD_TOOL_SCATTER)) {
        options.size = self->other_size;
        self->other_size = self->options.size;
    }
    options.size = CLAMP(options.size, 1, QD_LARGEST_BRUSH);
    if (options.block != self->options.block)
        self->pieces.block = NULL;
    if (options.object != self->options.object)
        self->pieces.object = NULL;
    self->options = options;
    follow_types(self);
    qd_tile_hand_follow(self);
    qd_workbench_follow_decoration(self);
    qd_workbench_changed(self);
}

static void take_up(QdWorkbench *self, QdToolOptions options, const QdLevel *stamp)
{
    QdLevel *copy = stamp != NULL ? qd_level_copy(stamp) : NULL;
    qd_level_free(self->stamp);
    self->stamp = copy;
    qd_tile_hand_drop(&self->hand);
    self->holds_prefab = false;
    g_clear_pointer(&self->decorating.held, qd_item_unref);
    g_clear_pointer(&self->decorating.selected, qd_item_unref);
    const bool draws_obstacles =
        options.tool == QD_TOOL_OBSTACLE && options.layer == QD_TERRAIN && stamp == NULL;
    if (!qd_tool_paints(options.tool) && !draws_obstacles && options.tool != QD_TOOL_DECORATION)
        options.tool = QD_TOOL_BRUSH;
    qd_workbench_set_options(self, options);
}

void qd_workbench_choose_block(QdWorkbench *self, gunichar symbol)
{
    QdToolOptions options = self->options;
    self->pieces.block = NULL;
    options.block = symbol;
    options.layer = QD_TERRAIN;
    take_up(self, options, NULL);
}

void qd_workbench_choose_tile(QdWorkbench *self, uint32_t tile)
{
    QdToolOptions options = self->options;
    options.tile = tile;
    take_up(self, options, NULL);
}

void qd_workbench_choose_stamp(QdWorkbench *self, const QdLevel *stamp)
{
    QdToolOptions options = self->options;
    if (stamp != NULL || options.tool != QD_TOOL_DECORATION)
        options.tool = QD_TOOL_BRUSH;
    take_up(self, options, stamp);
}

void qd_workbench_choose_object(QdWorkbench *self, const QdObjectType *type)
{
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_OBJECT;
    options.object = type;
    options.layer = QD_TERRAIN;
    options.pointing = NULL;
    qd_workbench_set_options(self, options);
}

const QdLevel *qd_workbench_stamp(QdWorkbench *self)
{
    return self->stamp;
}

GHashTable *qd_workbench_selected_keys(QdWorkbench *self)
{
    return self->keys;
}

bool qd_workbench_has_obstacles(QdWorkbench *self)
{
    return qd_rows_first(qd_workbench_level(self), QD_OBSTACLES, self->keys) >= 0;
}

void qd_workbench_select_keys(QdWorkbench *self, GHashTable *keys)
{
    g_autoptr(GList) wanted = g_hash_table_get_keys(keys);
    qd_workbench_cancel(self);
    qd_workbench_select_item(self, 0);
    for (const GList *key = wanted; key != NULL; key = key->next)
        g_hash_table_add(self->keys, key->data);
    qd_workbench_changed(self);
}

QdLevel *qd_workbench_begin(QdWorkbench *self)
{
    qd_workbench_cancel(self);
    return qd_document_begin(self->document);
}

size_t qd_workbench_images(QdWorkbench *self, QdTurn turns[4])
{
    // The half turn comes second, so that the first two seats face each other.
    static const QdTurn IMAGES[][4] = {
        [QD_SYMMETRY_LEFT_RIGHT] = {QD_UNTURNED, QD_FLIP_X},
        [QD_SYMMETRY_TOP_BOTTOM] = {QD_UNTURNED, QD_FLIP_Y},
        [QD_SYMMETRY_BOTH] = {QD_UNTURNED, QD_HALF_TURN, QD_FLIP_X, QD_FLIP_Y},
        [QD_SYMMETRY_ROTATIONAL] = {QD_UNTURNED, QD_HALF_TURN, QD_TURN_RIGHT, QD_TURN_LEFT},
    };
    const QdRect bounds = qd_level_bounds(qd_workbench_level(self));
    size_t count = 0;
    for (size_t i = 0; i < 4; i++) {
        const QdTurn turn = IMAGES[self->options.symmetry][i];
        if (i == 0 || (turn != QD_UNTURNED && ((turn & QD_TRANSPOSE) == 0 || bounds.width == bounds.height)))
            turns[count++] = turn;
    }
    return count;
}

const char *qd_workbench_layer_obstacle(QdWorkbench *self)
{
    if (self->options.layer == QD_TERRAIN)
        return NULL;
    const QdItem *layer = qd_level_get(qd_workbench_level(self), QD_LAYERS, (size_t)self->options.layer);
    if (qd_item_number(layer, &qd_prop_locked))
        return _("This layer is locked");
    if (!qd_item_number(layer, &qd_prop_visible))
        return _("This layer is out of play. To edit it, turn on “Shown in play” under Properties");
    return qd_item_number(layer, &qd_prop_hidden) ? _("This layer is hidden") : NULL;
}

bool qd_workbench_may_edit(QdWorkbench *self)
{
    qd_workbench_cancel(self);
    const char *obstacle = qd_workbench_layer_obstacle(self);
    if (obstacle != NULL)
        qd_workbench_notify(self, obstacle);
    return obstacle == NULL;
}

uint32_t *qd_workbench_visible_values(QdWorkbench *self, const QdLevel *level)
{
    const QdRect bounds = qd_level_bounds(level);
    if (self->options.layer == QD_TERRAIN)
        return qd_level_flatten(level, bounds);
    uint32_t *values = g_new(uint32_t, qd_rect_area(bounds));
    qd_grid_read(qd_level_grid(level, self->options.layer), bounds, values);
    return values;
}
