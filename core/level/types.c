#include "level/types.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/own-blocks.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/symbols.h"

const QdObjectType *qd_level_object_type(const QdLevel *level, size_t index)
{
    const QdTypeSet *declared = qd_level_type_set(level);
    if (declared != NULL)
        return index < declared->objects->len ? declared->objects->pdata[index] : NULL;
    const QdObjectType *types = qd_level_schema(level)->objects;
    return types != NULL && types[index].name != NULL ? &types[index] : NULL;
}

const QdObjectType *qd_level_find_object_type(const QdLevel *level, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const QdObjectType *type = NULL;
    while ((type = qd_level_object_type(level, names->len)) != NULL &&
           g_ascii_strcasecmp(type->name, name) != 0)
        g_ptr_array_add(names, (char *)type->name);
    if (type == NULL)
        qd_fail_unknown(error, names, _("there is no object type `%s`"), name);
    return type;
}

const QdBlockType *qd_level_find_block_type(const QdLevel *level, const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (g_ascii_strcasecmp(block->type->name, name) == 0)
            return block->type;
        if (qd_block_is_built_in(block))
            g_ptr_array_add(names, (char *)block->type->name);
    }
    qd_fail_unknown(error, names, _("there is no built-in block `%s`"), name);
    return NULL;
}

// `item` already has its new type, and `old` the one before.
static void carry_values(QdItem *item, const QdItem *old)
{
    for (QdPropertyList at = qd_item_own_properties(old); at != NULL && *at != NULL; at++) {
        const QdProperty *now = qd_properties_find(qd_item_own_properties(item), (*at)->name);
        g_autofree char *text = qd_property_format(*at, qd_item_get(old, *at));
        g_auto(QdValue) value = {0};
        qd_item_unset(item, *at);
        if (qd_item_has(old, *at) && now != NULL && qd_property_parse(now, text, &value, NULL))
            qd_item_set(item, now, value);
    }
}

bool qd_fail_in_use(const char *name, GError **error)
{
    return qd_fail(
        error, _("the level still uses `%s`, which would be gone or changed; remove it from the level first"),
        name);
}

// Both kinds of type begin with their names.
static gboolean has_name(const void *type, const void *name)
{
    return g_ascii_strcasecmp(*(const char *const *)type, name) == 0;
}

// The type of the same name; or else one with a new name in the same place, which is that type renamed.
static const void *successor(const GPtrArray *old, const GPtrArray *now, const char *name)
{
    guint index = 0;
    if (g_ptr_array_find_with_equal_func((GPtrArray *)now, name, has_name, &index))
        return now->pdata[index];
    if (old == NULL || old->len != now->len ||
        !g_ptr_array_find_with_equal_func((GPtrArray *)old, name, has_name, &index) ||
        g_ptr_array_find_with_equal_func((GPtrArray *)old, *(const char **)now->pdata[index], has_name, NULL))
        return NULL;
    return now->pdata[index];
}

void qd_block_set_type(QdBlock *block, const QdBlockType *type)
{
    g_autoptr(QdItem) old = qd_item_copy(&block->item);
    block->type = type;
    qd_item_hold_type(&block->item);
    carry_values(&block->item, old);
}

// Whether a script now declares the symbol or the name of a block of the level's own.
static bool is_contested(const QdBlock *block, const QdLevel *level, const QdLevel *old)
{
    const QdBlockType *namesake = qd_level_find_block_type(level, qd_block_name(block), NULL);
    return qd_level_block(level, block->symbol) != NULL ||
           (namesake != NULL && !qd_block_type_is_hidden(namesake) &&
            qd_level_find_block_type(old, qd_block_name(block), NULL) == NULL);
}

static bool move_blocks(QdLevel *level, const QdLevel *old, const GPtrArray *types, GError **error)
{
    const GPtrArray *old_types = qd_level_type_set(old) != NULL ? qd_level_type_set(old)->blocks : NULL;
    // A project's scripts are written without an eye on each level's blocks.
    const bool makes_room = qd_item_has(&qd_level_header(level)->item, &qd_prop_project);
    qd_level_clear(level, QD_BLOCKS);
    for (guint i = 0; i < types->len; i++) {
        QdBlock *block = qd_item_new(QD_BLOCKS);
        block->type = types->pdata[i];
        block->symbol = block->type->symbol;
        block->file_symbol = block->type->file_symbol;
        qd_level_append(level, block);
    }
    QD_FOR_ITEMS(QdBlock, block, old, QD_BLOCKS) {
        const QdBlockType *type = successor(old_types, types, block->type->name);
        if (qd_block_is_built_in(block)) {
            if ((type == NULL || type->symbol != block->symbol) && qd_level_uses_symbol(old, block->symbol))
                return qd_fail_in_use(block->type->name, error);
            continue;
        }
        if (type == NULL || (!makes_room && is_contested(block, level, old)))
            return qd_fail_in_use(qd_block_name(block), error);
        QdBlock *moved = qd_item_copy(&block->item);
        qd_block_set_type(moved, type);
        if (qd_level_block(level, block->symbol) != NULL) {
            moved->file_symbol = qd_block_file_symbol(block);
            moved->symbol = qd_level_spare_symbol(level, old);
            qd_level_replace_symbol(level, block->symbol, moved->symbol);
        }
        qd_level_hold(level, qd_level_count(level, QD_BLOCKS), &moved->item);
    }
    return true;
}

void qd_object_set_type(QdObject *object, const QdObjectType *type)
{
    g_autoptr(QdItem) old = qd_item_copy(&object->item);
    object->type = type;
    // What follows from another type is no override.
    g_clear_pointer(&object->item.unedited, qd_item_unref);
    qd_item_hold_type(&object->item);
    carry_values(&object->item, old);
}

bool qd_object_adapt(QdObject *object, const QdLevel *level)
{
    if (qd_level_type_set(level) == NULL)
        return true;
    const QdObjectType *type = qd_level_find_object_type(level, object->type->name, NULL);
    if (type != NULL && type != object->type)
        qd_object_set_type(object, type);
    return type != NULL;
}

// A shared prefab follows only a new name, since the level's version of a type may not be the project's.
static bool move_objects(QdLevel *content, const QdTypeSet *old, const QdTypeSet *types, bool only_renamed,
                         GError **error)
{
    for (size_t i = 0; i < qd_level_count(content, QD_OBJECTS); i++) {
        const QdObjectType *was = ((const QdObject *)qd_level_get(content, QD_OBJECTS, i))->type;
        if (g_ptr_array_find(types->objects, was, NULL))
            continue;
        const QdObjectType *type = successor(old != NULL ? old->objects : NULL, types->objects, was->name);
        if (type == NULL)
            return qd_fail_in_use(was->name, error);
        if (!only_renamed || !has_name(type, was->name))
            qd_object_set_type(qd_level_edit(content, QD_OBJECTS, i), type);
    }
    return true;
}

bool qd_level_set_types(QdLevel *level, const QdTypeSet *types, GError **error)
{
    const QdTypeSet *old = qd_level_type_set(level);
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    qd_level_hold_type_set(changed, types);
    if (!move_blocks(changed, level, types->blocks, error) ||
        !move_objects(changed, old, types, false, error))
        return false;
    for (size_t i = 0; i < qd_level_count(changed, QD_PREFABS); i++) {
        const bool is_foreign =
            qd_item_is_shared(qd_level_get(changed, QD_PREFABS, i)) && !qd_level_is_library(level);
        if (!move_objects(qd_level_edit_body(changed, i), old, types, is_foreign, error))
            return false;
    }
    qd_level_assign(level, changed);
    return true;
}

static bool is_named(const QdItem *script, const void *name)
{
    return strcmp(qd_item_text(script, &qd_prop_name), name) == 0;
}

const QdScript *qd_level_script(const QdLevel *level, const char *name, bool unfinished)
{
    QD_FOR_ITEMS(QdScript, script, level, QD_SCRIPTS) {
        if (is_named(&script->item, name) && qd_item_number(&script->item, &qd_prop_unfinished) == unfinished)
            return script;
    }
    return NULL;
}

void qd_script_set_text(QdScript *script, const char *text, int32_t line)
{
    script->item.line = line;
    script->column = 1;
    for (const char *at = text; g_ascii_isspace(*at); at++) {
        script->item.line += *at == '\n';
        script->column = *at == '\n' ? 1 : script->column + 1;
    }
    qd_item_set_text(&script->item, &qd_prop_content, text);
}

bool qd_level_put_script(QdLevel *level, const char *name, const char *text, bool unfinished)
{
    const QdScript *old = qd_level_script(level, name, unfinished);
    if (old == NULL && qd_level_room(level, QD_SCRIPTS) == 0)
        return false;
    QdScript *script =
        old != NULL
            ? qd_level_edit(level, QD_SCRIPTS, (size_t)qd_level_index_of(level, QD_SCRIPTS, old->item.key))
            : qd_level_append(level, qd_item_new(QD_SCRIPTS));
    qd_item_set_text(&script->item, &qd_prop_name, name);
    if (unfinished)
        qd_item_set_number(&script->item, &qd_prop_unfinished, true);
    qd_script_set_text(script, text, 1);
    return true;
}

static bool is_unfinished(const QdItem *script, const void *name)
{
    return is_named(script, name) && qd_item_number(script, &qd_prop_unfinished);
}

bool qd_level_set_script(QdLevel *level, const char *name, const char *text, QdProblems *problems)
{
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    qd_level_remove_if(changed, QD_SCRIPTS, text != NULL ? is_unfinished : is_named, name);
    if (text != NULL && !qd_level_put_script(changed, name, text, false))
        qd_problems_error(problems, 0, _("the level has more scripts than the limit of %zu"),
                          (size_t)QD_MAX_SCRIPTS);
    g_autoptr(GError) error = NULL;
    if (!qd_level_schema(level)->declare(changed, NULL, problems, &error) &&
        qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier)
        qd_problems_error(problems, 0, "%s", error->message);
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) > earlier)
        return false;
    qd_level_assign(level, changed);
    return true;
}

bool qd_level_load_script(QdLevel *level, GFile *file, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = qd_file_read_text(file, &error);
    if (text == NULL) {
        qd_problems_error(problems, 0, "%s", error->message);
        return false;
    }
    if (strlen(text) > (size_t)QD_MAX_SCRIPT_KIB << 10) {
        qd_problems_error(problems, 0, _("the script is longer than the limit of %d KiB"), QD_MAX_SCRIPT_KIB);
        return false;
    }
    g_autofree char *base = g_file_get_basename(file);
    g_autofree char *name = qd_text_storable(base);
    return qd_level_set_script(level, name, text, problems);
}

void qd_level_adopt_scripts(QdLevel *level, const QdLevel *source)
{
    if (qd_level_count(source, QD_SCRIPTS) == 0)
        return;
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    QD_FOR_ITEMS(QdItem, script, source, QD_SCRIPTS) {
        if (qd_level_script(level, qd_item_text(script, &qd_prop_name), false) == NULL &&
            !qd_item_number(script, &qd_prop_unfinished) && qd_level_room(changed, QD_SCRIPTS) > 0)
            qd_item_bring_pictures(qd_level_append(changed, qd_item_copy(script)), changed, source);
    }
    if (qd_level_lists_equal(level, changed, QD_SCRIPTS) ||
        !qd_level_schema(level)->declare(changed, source, NULL, NULL))
        return;
    qd_level_adopt_behaving_blocks(changed, level, source);
    qd_level_assign(level, changed);
}

typedef struct {
    const QdLevel *level;
    const char *picture;
    int32_t frame;
} LostFrame;

static char *renumber(const char *reference, void *data)
{
    const LostFrame *lost = data;
    const QdPicture *losing = qd_level_picture(lost->level, lost->picture, NULL);
    const int64_t last = qd_item_number(&losing->item, &qd_prop_frames) - 1;
    int32_t shown = 0;
    if (qd_level_picture(lost->level, reference, &shown) != losing || (shown <= lost->frame && shown < last))
        return NULL;
    return shown > 1 ? g_strdup_printf("%s:%d", lost->picture, shown) : g_strdup(lost->picture);
}

void qd_level_forget_frame(QdLevel *level, const char *picture, int32_t frame)
{
    static const QdKind KINDS[] = {QD_SCRIPTS, QD_BLOCKS};
    for (size_t n = 0; n < G_N_ELEMENTS(KINDS); n++) {
        const QdKind kind = KINDS[n];
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdItem *item = qd_level_get(level, kind, i);
            const QdProperty *property = qd_item_references(item);
            g_autofree char *text =
                qd_item_change_references(item, renumber, &(LostFrame){level, picture, frame});
            if (strcmp(text, qd_item_text(item, property)) != 0)
                qd_item_set_text(qd_level_edit(level, kind, i), property, text);
        }
    }
    if (qd_level_schema(level)->declare != NULL)
        qd_level_schema(level)->declare(level, NULL, NULL, NULL);
}
