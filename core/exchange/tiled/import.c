#include "base/i18n.h"
#include "exchange/tiled/plan.h"
#include "level/hints.h"
#include "level/level-xml.h"
#include "level/markers.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/sheets.h"

#include <math.h>
#include <string.h>

// The terrain, obstacles and objects of an import.

typedef struct {
    const QdTiledPlan *plan;
    QdLevel *level;
    QdProblems *problems;
} Import;

static void warn_once(Import *import, int32_t line, const char *format, const char *name)
{
    g_autofree char *quoted = qd_text_excerpt(name);
    qd_problems_warn_once(import->problems, line, format, quoted);
}

static bool has_room(Import *import, QdKind kind)
{
    if (qd_level_room(import->level, kind) == 0 &&
        qd_problems_count(import->problems, QD_SEVERITY_ERROR) == 0)
        qd_problems_error(import->problems, 0,
                          _("the level would have more objects or obstacles than the limit of %d"),
                          QD_MAX_OBJECTS);
    return qd_level_room(import->level, kind) > 0;
}

static void read_property(Import *import, const QdXmlNode *property, QdItem *item)
{
    const char *name = qd_tiled_name(property);
    const QdProperty *ours = qd_item_find_property(item, name);
    if (ours == NULL) {
        if (!g_str_has_prefix(name, QD_TILED_PREFIX))
            warn_once(import, property->line,
                      _("the custom property `%s` means nothing here, and is left out"), name);
        return;
    }
    const char *text = qd_tiled_value(property);
    g_autofree char *opaque = ours->type == QD_TYPE_COLOUR && strlen(text) == strlen("#aarrggbb")
                                  ? g_strconcat("#", text + 3, NULL)
                                  : NULL;
    g_autoptr(GError) error = NULL;
    g_auto(QdValue) value = {0};
    if (qd_property_parse(ours, opaque != NULL ? opaque : text, &value, &error))
        qd_item_set(item, ours, value);
    else
        // Translators: %s is what is wrong with a value.
        qd_problems_warn(import->problems, property->line, _("%s; the property is left out"), error->message);
}

static void read_map_properties(Import *import)
{
    QD_FOR_TILED_PROPERTIES(property, import->plan->map->element)
    {
        int role = 0;
        while (role < QD_TEXT_ROLES &&
               !qd_text_same_word(qd_tiled_name(property), qd_text_role_name((QdTextRole)role)))
            role++;
        if (role < QD_TEXT_ROLES)
            qd_level_set_text(import->level, (QdTextRole)role, "", qd_tiled_value(property));
        else
            read_property(import, property, qd_level_edit(import->level, QD_SETTINGS, 0));
    }
}

static QdObject *object_new(const QdObjectType *type, QdPoint cell)
{
    QdObject *object = qd_item_new(QD_OBJECTS);
    object->type = type;
    object->cell = cell;
    return object;
}

static bool has_effect(const QdTiledRule *rule)
{
    return rule != NULL && (rule->block != NULL || rule->object != NULL);
}

static void read_tiles(Import *import, guint index, bool has_tile_rules)
{
    const QdTiledPlan *plan = import->plan;
    const QdTiledLayer *layer = plan->map->layers->pdata[index];
    if (!has_tile_rules && !has_effect(plan->of_layer[index]))
        return;
    const QdPoint shift = {(int32_t)lround(layer->x / plan->map->cell.x),
                           (int32_t)lround(layer->y / plan->map->cell.y)};
    const QdRect bounds = qd_grid_bounds(layer->cells);
    QdGrid **terrain = qd_level_edit_grid(import->level, QD_TERRAIN);
    QD_FOR_CELLS(cell, bounds) {
        const uint32_t tile = qd_tile_unturned(qd_grid_get(layer->cells, cell));
        const QdTiledRule *rule =
            tile != QD_NO_TILE ? g_hash_table_lookup(plan->of_tile, GUINT_TO_POINTER(tile)) : NULL;
        rule = tile != QD_NO_TILE && !has_effect(rule) ? plan->of_layer[index] : rule;
        if (rule != NULL && rule->block != NULL)
            qd_grid_set(terrain, qd_point_add(cell, shift), rule->block->symbol);
        else if (rule != NULL && rule->object != NULL && has_room(import, QD_OBJECTS))
            qd_level_append(import->level, object_new(rule->object, qd_point_add(cell, shift)));
    }
}

typedef struct {
    double left, top, right, bottom; ///< In cells.
} Box;

static void extend(Box *box, const QdTiledMap *map, const QdTiledLayer *layer, const QdTiledObject *object,
                   double x, double y)
{
    const double angle = object->rotation * G_PI / 180;
    const double across = (layer->x + object->x + x * cos(angle) - y * sin(angle)) / map->cell.x;
    const double down = (layer->y + object->y + x * sin(angle) + y * cos(angle)) / map->cell.y;
    *box = (Box){fmin(box->left, across), fmin(box->top, down), fmax(box->right, across),
                 fmax(box->bottom, down)};
}

static const QdXmlNode *shape_of(const QdTiledObject *object)
{
    const QdXmlNode *const holders[] = {object->element, object->model};
    for (size_t i = 0; i < G_N_ELEMENTS(holders) && holders[i] != NULL; i++) {
        for (const QdXmlNode *child = holders[i]->children; child != NULL; child = child->next) {
            if (child->kind == QD_XML_ELEMENT && !qd_xml_is(child, "properties") &&
                !qd_xml_is(child, "point"))
                return child;
        }
    }
    return NULL;
}

// The game's own tiles have a margin all round for what reaches out of the cell, which their offset takes
// back.
static Box box_of(const QdTiledMap *map, const QdTiledLayer *layer, const QdTiledObject *object,
                  bool with_outline)
{
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    const QdTileset *tileset =
        object->tile != QD_NO_TILE ? map->tilesets->pdata[qd_tile_unpack(object->tile).sheet - 1] : NULL;
    const double margin = tileset != NULL && qd_tiled_index(tileset->element, QD_TILED_SHEET) == 0
                              ? 2.0 * tileset->offset.y
                              : 0;
    for (int corner = 0; corner < 4; corner++)
        extend(&box, map, layer, object, object->left + (corner % 2 == 1 ? object->width - margin : 0),
               object->top + (corner >= 2 ? object->height : margin));
    const char *points =
        with_outline && shape_of(object) != NULL ? qd_xml_attribute(shape_of(object), "points") : NULL;
    for (char *end = (char *)points; end != NULL && *end != '\0';) {
        const double x = g_ascii_strtod(end, &end);
        if (*end != ',')
            break;
        extend(&box, map, layer, object, x, g_ascii_strtod(end + 1, &end));
    }
    return box;
}

static int32_t near_whole(double value, double farthest)
{
    return (int32_t)lround(fmax(fmin(value, farthest), -farthest));
}

static QdItem *obstacle_new(Import *import, const QdTiledRule *rule, const QdTiledObject *object, Box box)
{
    const int32_t grain = qd_level_schema(import->level)->obstacle_grain;
    const double scale = (double)QD_SIXTEENTHS / grain;
    const double edges[] = {box.left * scale, box.top * scale, box.right * scale, box.bottom * scale};
    int32_t snapped[G_N_ELEMENTS(edges)];
    for (size_t i = 0; i < G_N_ELEMENTS(edges); i++) {
        snapped[i] = near_whole(edges[i], (i < 2 ? QD_FARTHEST : 2 * QD_FARTHEST) * scale);
        if (!(fabs(edges[i] - snapped[i]) < 0.02))
            warn_once(import, object->element->line,
                      _("the edges of `%s` are moved to where the game can have them"), rule->name);
    }
    const int32_t longest = (int32_t)(QD_FARTHEST * scale);
    QdObstacle *obstacle = qd_item_new(QD_OBSTACLES);
    obstacle->symbol = rule->block->symbol;
    obstacle->area =
        qd_rect_scale((QdRect){snapped[0], snapped[1], CLAMP(snapped[2] - snapped[0], 1, longest),
                               CLAMP(snapped[3] - snapped[1], 1, longest)},
                      grain);
    qd_item_set_text(&obstacle->item, &qd_prop_name, object->name);
    return &obstacle->item;
}

// A rectangle that stands for something with an area gives it the cells that it covers.
static void take_area(QdObject *object, Box box)
{
    const QdProperty *property = qd_object_type_area(object->type);
    const QdPoint first = {near_whole(box.left, QD_FARTHEST), near_whole(box.top, QD_FARTHEST)};
    const QdPoint size = {near_whole(box.right - first.x, QD_MAX_SIDE),
                          near_whole(box.bottom - first.y, QD_MAX_SIDE)};
    if (property == NULL || (size.x <= 1 && size.y <= 1))
        return;
    g_autofree char *corner = g_strdup_printf("%d,%d", MAX(size.x - 1, 0), MAX(size.y - 1, 0));
    object->cell = first;
    qd_item_set_text(&object->item, property, corner);
}

static void read_object(Import *import, const QdTiledLayer *layer, const QdTiledObject *object)
{
    const QdTiledRule *rule = qd_tiled_rule_of(import->plan, object);
    const int32_t line = object->element->line;
    if (!has_effect(rule)) {
        warn_once(import, line,
                  object->tile != QD_NO_TILE
                      ? _("the objects `%s` stand for nothing in the game, and are kept only as art")
                      : _("the objects `%s` stand for nothing in the game, and are left out"),
                  rule->name);
        return;
    }
    if (!has_room(import, rule->block != NULL ? QD_OBSTACLES : QD_OBJECTS))
        return;
    if (shape_of(object) != NULL || object->rotation != 0)
        warn_once(import, line, _("the objects `%s` lose their shape and rotation"), rule->name);
    const Box box = box_of(import->plan->map, layer, object, rule->block != NULL);
    const QdPoint cell = {near_whole(floor((box.left + box.right) / 2), QD_FARTHEST),
                          near_whole(floor((box.top + box.bottom) / 2), QD_FARTHEST)};
    QdItem *item =
        rule->block != NULL ? obstacle_new(import, rule, object, box) : &object_new(rule->object, cell)->item;
    if (item->kind == QD_OBJECTS && object->tile == QD_NO_TILE)
        take_area((QdObject *)item, box);
    if (item->kind == QD_OBJECTS)
        qd_item_set_text(item, &qd_prop_id,
                         import->plan->is_ours || *object->class_name != '\0' ? object->name : "");
    QD_FOR_TILED_PROPERTIES(property, object->model)
    read_property(import, property, item);
    QD_FOR_TILED_PROPERTIES(property, object->element)
    read_property(import, property, item);
    const int32_t index = import->plan->is_ours ? qd_tiled_index(object->element, QD_TILED_ITEM) : -1;
    if (index >= 0 && (size_t)index < qd_level_count(import->plan->base, item->kind))
        item->extras = qd_extras_ref(
            ((const QdItem *)qd_level_get(import->plan->base, item->kind, (size_t)index))->extras);
    qd_level_append(import->level, item);
}

// Tiled's names need not be unique.
static void settle_objects(Import *import)
{
    QdLevel *level = import->level;
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; !import->plan->is_ours && i < qd_level_count(level, QD_OBJECTS); i++) {
        QdItem *item = qd_level_edit(level, QD_OBJECTS, i);
        if (qd_item_has(item, &qd_prop_id) &&
            !g_hash_table_add(ids, g_strdup(qd_item_text(item, &qd_prop_id)))) {
            warn_once(import, 0, _("several objects are named `%s`, and only the first keeps that name"),
                      qd_item_text(item, &qd_prop_id));
            qd_item_unset(item, &qd_prop_id);
        }
    }
    qd_level_seat_the_unseated(level);
}

QdLevel *qd_tiled_import(const QdTiledPlan *plan, QdProblems *problems)
{
    const QdTiledMap *map = plan->map;
    g_autoptr(QdLevel) level = qd_level_copy(plan->base);
    Import import = {plan, level, problems};
    qd_level_clear(level, QD_OBSTACLES);
    qd_level_clear(level, QD_OBJECTS);
    qd_level_clear(level, QD_LAYERS);
    QdGrid **terrain = qd_level_edit_grid(level, QD_TERRAIN);
    qd_grid_unref(*terrain);
    *terrain = qd_grid_new(map->bounds.width, map->bounds.height, QD_EMPTY);
    if (map->remainder != NULL && !plan->is_ours)
        qd_problems_warn(
            problems, 0,
            _("the map was exported from a %s level, whose titles, settings and own blocks are left out"),
            qd_schema_label(qd_level_schema(map->remainder)));
    read_map_properties(&import);
    bool has_tile_rules = false;
    for (guint i = 0; i < plan->rules->len; i++)
        has_tile_rules =
            has_tile_rules || (((const QdTiledRule *)plan->rules->pdata[i])->kind == QD_RULE_TILE &&
                               has_effect(plan->rules->pdata[i]));
    for (guint i = 0; i < map->layers->len; i++) {
        const QdTiledLayer *layer = map->layers->pdata[i];
        if (layer->cells != NULL)
            read_tiles(&import, i, has_tile_rules);
        for (guint k = 0; layer->objects != NULL && k < layer->objects->len; k++)
            read_object(&import, layer, &g_array_index(layer->objects, QdTiledObject, k));
    }
    settle_objects(&import);
    qd_tiled_import_art(plan, level, problems);
    qd_level_budget_pictures(level);
    qd_level_record_columns(level, NULL);
    qd_level_migrate_hints(level, false);
    return qd_problems_count(problems, QD_SEVERITY_ERROR) == 0 ? g_steal_pointer(&level) : NULL;
}
