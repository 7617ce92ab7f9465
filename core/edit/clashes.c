#include "edit/clashes.h"

#include "base/error.h"
#include "edit/carry.h"
#include "edit/census.h"
#include "edit/sharing.h"
#include "edit/stamp.h"
#include "edit/sweep.h"
#include "level/expansion.h"
#include "level/link.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/types.h"
#include "script/compiler.h"
#include "script/rewrite.h"

static const char *text_of(const QdItem *script)
{
    return qd_item_text(script, &qd_prop_content);
}

static GArray *assets_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QdAsset));
}

static void add_once(GArray *assets, QdAsset asset)
{
    if (qd_assets_find(assets, asset) < 0)
        g_array_append_val(assets, asset);
}

// QdAsset: the types and pictures that a script or a block names.
static GArray *list_named(const QdLevel *level, const QdItem *item)
{
    GArray *named = assets_new();
    if (item->kind == QD_BLOCKS) {
        const QdPicture *picture = qd_level_picture(level, qd_item_text(item, &qd_prop_picture), NULL);
        add_once(named, qd_asset(QD_ASSET_BLOCK_TYPE, ((const QdBlock *)item)->type->name));
        if (picture != NULL)
            add_once(named, qd_asset_of(&picture->item));
    } else if (item->kind == QD_PREFABS) {
        QD_FOR_ITEMS(QdInstance, instance, ((const QdPrefab *)item)->body, QD_INSTANCES)
            add_once(named, qd_asset(QD_ASSET_PREFAB, qd_instance_prefab(instance)));
    } else if (item->kind == QD_SCRIPTS) {
        g_autoptr(GArray) namings = qd_script_namings(qd_level_schema(level)->vocabulary, text_of(item));
        for (guint i = 0; i < namings->len; i++)
            add_once(named, qd_asset_of_naming(&g_array_index(namings, QdNaming, i)));
    }
    return named;
}

// QdAsset: the blocks, scripts and pictures that a stamp's cells and objects need, however indirectly.
static GArray *list_needs(const QdLevel *stamp)
{
    g_autoptr(QdCensus) census = qd_census_take(NULL, 0, stamp);
    g_autoptr(GArray) all = qd_assets_list(stamp);
    GArray *needs = assets_new();
    for (guint i = 0; i < all->len; i++) {
        const QdAsset asset = g_array_index(all, QdAsset, i);
        const GArray *uses = qd_census_uses(census, asset);
        const QdItem *item = qd_asset_item(stamp, asset);
        const QdBlock *block = qd_asset_block(stamp, asset);
        // What lies in the level is listed before what scripts and blocks name.
        if (item != NULL && item->kind != QD_SHEETS && (block == NULL || block->symbol != QD_HOLE) &&
            uses->len > 0 && g_array_index(uses, QdUse, 0).kind <= QD_USE_OBJECT)
            add_once(needs, qd_asset_of(item));
    }
    for (guint i = 0; i < needs->len; i++) {
        g_autoptr(GArray) named = list_named(stamp, qd_asset_item(stamp, g_array_index(needs, QdAsset, i)));
        for (guint n = 0; n < named->len; n++) {
            const QdItem *item = qd_asset_item(stamp, g_array_index(named, QdAsset, n));
            if (item != NULL)
                add_once(needs, qd_asset_of(item));
        }
    }
    return needs;
}

static bool are_defined_alike(const QdLevel *level, const QdLevel *stamp, QdAsset type)
{
    const QdItem *ours = qd_asset_item(level, type);
    if (ours == NULL)
        return false;
    const QdSpan a = qd_asset_definition(level, type)->span;
    const QdSpan b = qd_asset_definition(stamp, type)->span;
    return a.end - a.start == b.end - b.start &&
           memcmp(text_of(ours) + a.start, text_of(qd_asset_item(stamp, type)) + b.start,
                  (size_t)(a.end - a.start)) == 0;
}

// Scripts are compared by their types, so a comment between them, or the script's name, is no difference.
static bool script_clashes(const QdLevel *level, const QdLevel *stamp, QdAsset script)
{
    g_autoptr(GArray) types = qd_assets_of_script(stamp, script.name);
    for (guint i = 0; i < types->len; i++) {
        const QdAsset type = g_array_index(types, QdAsset, i);
        if (qd_asset_definition(level, type) != NULL ? !are_defined_alike(level, stamp, type)
                                                     : qd_asset_item(level, script) != NULL)
            return true;
    }
    return false;
}

static bool is_same_prefab(const QdLevel *level, const QdItem *ours, const QdLevel *stamp,
                           const QdItem *theirs)
{
    g_autoptr(QdLevel) scratch = qd_level_copy(level);
    g_autoptr(QdItem) carried = &qd_prefab_carry((const QdPrefab *)theirs, stamp, scratch)->item;
    return qd_level_equal(((const QdPrefab *)ours)->body, ((const QdPrefab *)carried)->body);
}

// One whose file is missing is no version to choose.
static bool picture_clashes(const QdLevel *level, const QdItem *ours, const QdLevel *stamp,
                            const QdPicture *theirs)
{
    g_autoptr(QdLevel) scratch = qd_level_copy(level);
    g_autoptr(QdItem) carried = &qd_picture_bring_sheets(theirs, scratch, stamp)->item;
    return (theirs->picture != NULL || theirs->form == QD_PICTURE_TILES) && !qd_items_alike(ours, carried);
}

static bool clashes(const QdLevel *level, const QdLevel *stamp, QdAsset asset)
{
    const QdItem *ours = qd_asset_item(level, asset);
    const QdItem *theirs = qd_asset_item(stamp, asset);
    if (asset.kind == QD_ASSET_SCRIPT)
        return script_clashes(level, stamp, asset);
    if (asset.kind == QD_ASSET_PREFAB)
        return ours != NULL && !is_same_prefab(level, ours, stamp, theirs);
    if (asset.kind == QD_ASSET_PICTURE)
        return ours != NULL && picture_clashes(level, ours, stamp, (const QdPicture *)theirs);
    return ours != NULL && !qd_items_alike(ours, theirs);
}

GArray *qd_clashes_find(const QdLevel *level, const QdLevel *stamp)
{
    GArray *found = assets_new();
    g_autoptr(GArray) needs =
        qd_level_schema(level) == qd_level_schema(stamp) ? list_needs(stamp) : assets_new();
    for (guint i = 0; i < needs->len; i++) {
        if (clashes(level, stamp, g_array_index(needs, QdAsset, i)))
            g_array_append_val(found, g_array_index(needs, QdAsset, i));
    }
    return found;
}

// What holds the level's version. NULL when that is built in.
static const QdItem *rival_of(const QdLevel *level, const QdLevel *stamp, QdAsset clash)
{
    const QdItem *rival = qd_asset_item(level, clash);
    g_autoptr(GArray) types =
        clash.kind == QD_ASSET_SCRIPT ? qd_assets_of_script(stamp, clash.name) : assets_new();
    for (guint i = 0; rival == NULL && i < types->len; i++)
        rival = qd_asset_item(level, g_array_index(types, QdAsset, i));
    return rival;
}

bool qd_clash_is_shared(const QdLevel *level, const QdLevel *stamp, QdAsset clash)
{
    const QdItem *rival = rival_of(level, stamp, clash);
    return rival != NULL && qd_item_is_shared(rival);
}

static bool declare(QdLevel *level, GError **error)
{
    return qd_level_schema(level)->declare == NULL ||
           qd_level_schema(level)->declare(level, NULL, NULL, error);
}

// Puts one level's definition in the place of another's, which may be NULL.
static bool overwrite(QdLevel *level, const QdItem *old, const QdLevel *source, const QdItem *model,
                      GError **error)
{
    g_autoptr(QdItem) item =
        model->kind == QD_PREFABS    ? &qd_prefab_carry((const QdPrefab *)model, source, level)->item
        : model->kind == QD_PICTURES ? &qd_picture_bring_sheets((const QdPicture *)model, level, source)->item
                                     : qd_item_copy(model);
    if (model->kind != QD_PICTURES && model->kind != QD_PREFABS)
        qd_item_bring_pictures(item, level, source);
    if (model->kind == QD_SCRIPTS) {
        qd_level_put_script(level, qd_asset_of(old != NULL ? old : model).name, text_of(item), false);
        return declare(level, error);
    }
    g_autoptr(QdItem) kept = qd_item_ref(old);
    if (model->kind == QD_BLOCKS) {
        QdBlock *block = (QdBlock *)item;
        if (qd_level_find_block_type(level, block->type->name, NULL) == NULL)
            qd_level_adopt_scripts(level, source);
        const QdBlockType *type = qd_level_find_block_type(level, block->type->name, error);
        if (type == NULL)
            return false;
        const QdBlock *place = qd_level_find(level, QD_BLOCKS, kept->key);
        qd_block_set_type(block, type);
        block->symbol = place->symbol;
        block->file_symbol = place->file_symbol;
        block->yields = place->yields;
    }
    item->key = kept->key;
    qd_level_replace(level, (size_t)qd_level_index_of(level, kept->kind, kept->key), g_steal_pointer(&item));
    return model->kind != QD_PREFABS || qd_level_expand(level, error);
}

// Pictures first, so that scripts and blocks find them in place.
static bool take(QdLevel *level, QdLevel *stamp, const GArray *found, QdVerdict verdict, GError **error)
{
    static const QdAssetKind ORDER[] = {QD_ASSET_PICTURE, QD_ASSET_SCRIPT, QD_ASSET_BLOCK, QD_ASSET_PREFAB};
    for (size_t n = 0; n < G_N_ELEMENTS(ORDER); n++) {
        for (guint i = 0; i < found->len; i++) {
            const QdAsset clash = g_array_index(found, QdAsset, i);
            if (clash.kind != ORDER[n])
                continue;
            const QdItem *ours = rival_of(level, stamp, clash);
            const QdItem *theirs = qd_asset_item(stamp, clash);
            if (verdict == QD_TAKE_THEIRS && !overwrite(level, ours, stamp, theirs, error))
                return false;
            if (verdict == QD_TAKE_THEIRS)
                continue;
            // Where the stamp cannot take the level's script, pasting leaves out what has no type.
            g_autoptr(QdLevel) changed = qd_level_copy(stamp);
            if (ours == NULL)
                qd_level_remove_item(changed, theirs);
            if (ours != NULL ? overwrite(changed, theirs, level, ours, NULL) : declare(changed, NULL))
                qd_level_assign(stamp, changed);
        }
    }
    return true;
}

static bool has_any_type(const QdLevel *level, const QdLevel *stamp, QdAsset script)
{
    g_autoptr(GArray) types = qd_assets_of_script(stamp, script.name);
    bool has_any = false;
    for (guint i = 0; i < types->len; i++)
        has_any |= qd_asset_definition(level, g_array_index(types, QdAsset, i)) != NULL;
    return has_any;
}

// QdAsset: the scripts that clash, and those that the level has too and that name something that does.
static GArray *list_doubled(const QdLevel *level, const QdLevel *stamp)
{
    g_autoptr(GArray) needs = list_needs(stamp);
    GArray *doubled = qd_clashes_find(level, stamp);
    for (guint before = 0; before < doubled->len;) {
        before = doubled->len;
        for (guint i = 0; i < needs->len; i++) {
            const QdAsset script = g_array_index(needs, QdAsset, i);
            if (script.kind != QD_ASSET_SCRIPT || !has_any_type(level, stamp, script))
                continue;
            g_autoptr(GArray) named = list_named(stamp, qd_asset_item(stamp, script));
            for (guint n = 0; n < named->len; n++) {
                const QdItem *item = qd_asset_item(stamp, g_array_index(named, QdAsset, n));
                if (item != NULL && qd_assets_find(doubled, qd_asset_of(item)) >= 0)
                    add_once(doubled, script);
            }
        }
    }
    for (guint i = doubled->len; i-- > 0;) {
        if (g_array_index(doubled, QdAsset, i).kind != QD_ASSET_SCRIPT)
            g_array_remove_index(doubled, i);
    }
    return doubled;
}

bool qd_clashes_allow_both(const QdLevel *level, const QdLevel *stamp)
{
    g_autoptr(GArray) scripts = list_doubled(level, stamp);
    for (guint i = 0; i < scripts->len; i++) {
        g_autoptr(GArray) types = qd_assets_of_script(stamp, g_array_index(scripts, QdAsset, i).name);
        for (guint n = 0; n < types->len; n++) {
            const QdDefinition *definition = qd_asset_definition(stamp, g_array_index(types, QdAsset, n));
            if ((definition->is_block && !definition->is_hidden) || (definition->casts & QD_CAST_HERO) != 0)
                return false;
        }
    }
    return true;
}

static void rename_pictures(QdLevel *stamp, const QdLevel *level, const GArray *found)
{
    g_autoptr(QdLevel) both = qd_level_copy(level);
    for (guint i = 0; i < found->len; i++) {
        const QdAsset clash = g_array_index(found, QdAsset, i);
        const QdItem *picture = clash.kind == QD_ASSET_PICTURE ? qd_asset_item(stamp, clash) : NULL;
        g_autofree char *name = picture != NULL ? qd_level_bring_picture(both, stamp, clash.name) : NULL;
        // Failing that, pasting finds it a name.
        if (name == NULL || qd_level_picture(stamp, name, NULL) != NULL)
            continue;
        qd_item_set_text(qd_level_edit_item(stamp, picture), &qd_prop_name, name);
        qd_level_redirect_picture(stamp, clash.name, name);
    }
}

// Returns false when a new name is one that the stamp has.
static bool number_script(QdLevel *copy, const QdLevel *stamp, QdAsset script, int number)
{
    g_autoptr(GArray) types = qd_assets_of_script(stamp, script.name);
    const char *suffix = qd_level_schema(stamp)->script_suffix;
    g_autofree char *stem = g_strndup(
        script.name, strlen(script.name) - (g_str_has_suffix(script.name, suffix) ? strlen(suffix) : 0));
    g_autofree char *file = g_strdup_printf("%s-%d%s", stem, number, suffix);
    bool is_free = qd_level_script(stamp, file, false) == NULL;
    for (guint i = 0; i < types->len; i++) {
        const QdAsset type = g_array_index(types, QdAsset, i);
        g_autoptr(QdProgram) program = qd_level_program(copy, NULL);
        const QdDefinition *definition =
            qd_program_find(program, type.name, type.kind == QD_ASSET_BLOCK_TYPE);
        g_autofree char *name = g_strdup_printf("%s-%d", type.name, number);
        g_autofree char *title = g_strdup_printf("%s %d", qd_definition_title(definition), number);
        g_autofree char *text = qd_rewrite_title(text_of(qd_asset_item(copy, script)), definition, title);
        qd_level_put_script(copy, script.name, text, false);
        qd_level_redirect_type(copy, type, name, true);
        is_free &= qd_asset_definition(stamp, qd_asset(type.kind, name)) == NULL;
    }
    qd_item_set_text(qd_level_edit_item(copy, qd_asset_item(copy, script)), &qd_prop_name, file);
    return is_free;
}

// The objects are set aside while their types change, since the old name may still be a built-in type's.
static QdLevel *number_scripts(const QdLevel *stamp, const GArray *scripts, int number)
{
    g_autoptr(QdLevel) copy = qd_level_copy(stamp);
    qd_level_clear(copy, QD_OBJECTS);
    for (guint i = 0; i < scripts->len; i++) {
        if (!number_script(copy, stamp, g_array_index(scripts, QdAsset, i), number))
            return NULL;
    }
    declare(copy, NULL);
    QD_FOR_ITEMS(QdItem, old, stamp, QD_OBJECTS) {
        const QdItem *script = qd_asset_item(stamp, qd_asset_of(old));
        g_autofree char *name = script != NULL && qd_assets_find(scripts, qd_asset_of(script)) >= 0
                                    ? g_strdup_printf("%s-%d", qd_asset_of(old).name, number)
                                    : g_strdup(qd_asset_of(old).name);
        const QdObjectType *type = qd_level_find_object_type(copy, name, NULL);
        if (type != NULL && !qd_item_is_part(old))
            qd_object_set_type(qd_level_append(copy, qd_item_copy(old)), type);
    }
    qd_level_expand(copy, NULL);
    return g_steal_pointer(&copy);
}

// The inner ones first, since one that holds a renamed prefab has changed too.
static void rename_prefab(const QdLevel *level, QdLevel *stamp, const char *old)
{
    g_autoptr(QdItem) prefab = qd_item_ref(&qd_level_prefab(stamp, old)->item);
    QD_FOR_ITEMS(QdInstance, instance, ((const QdPrefab *)prefab)->body, QD_INSTANCES) {
        if (qd_level_prefab(stamp, qd_instance_prefab(instance)) != NULL)
            rename_prefab(level, stamp, qd_instance_prefab(instance));
    }
    g_autofree char *stem = g_utf8_substring(old, 0, MIN(g_utf8_strlen(old, -1), QD_MAX_PREFAB_NAME - 4));
    g_autofree char *name = g_strdup(old);
    for (int number = 2;; number++) {
        const QdItem *theirs = qd_level_find(stamp, QD_PREFABS, prefab->key);
        const QdItem *ours = (const QdItem *)qd_level_prefab(level, name);
        if ((number == 2 || qd_level_prefab(stamp, name) == NULL) &&
            (ours == NULL || is_same_prefab(level, ours, stamp, theirs))) {
            qd_item_set_text(qd_level_edit_item(stamp, theirs), &qd_prop_name, name);
            qd_level_redirect_prefab(stamp, old, name);
            return;
        }
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
}

static void rename_prefabs(const QdLevel *level, QdLevel *stamp)
{
    g_autoptr(QdLevel) old = qd_level_copy(stamp);
    QD_FOR_ITEMS(QdPrefab, prefab, old, QD_PREFABS) {
        if (qd_level_prefab(stamp, qd_prefab_name(prefab)) != NULL)
            rename_prefab(level, stamp, qd_prefab_name(prefab));
    }
}

// Blocks get their numbers as they are pasted. A version that was kept before is found again.
static void keep_both(const QdLevel *level, QdLevel *stamp, const GArray *found)
{
    g_autoptr(GArray) scripts = list_doubled(level, stamp);
    rename_pictures(stamp, level, found);
    declare(stamp, NULL);
    for (int number = 2; scripts->len > 0 && number <= 2 * QD_MAX_SCRIPTS; number++) {
        g_autoptr(QdLevel) numbered = number_scripts(stamp, scripts, number);
        g_autoptr(GArray) left = numbered != NULL ? qd_clashes_find(level, numbered) : NULL;
        bool is_settled = left != NULL;
        for (guint i = 0; is_settled && i < left->len; i++)
            is_settled = g_array_index(left, QdAsset, i).kind != QD_ASSET_SCRIPT;
        if (is_settled) {
            qd_level_assign(stamp, numbered);
            return;
        }
    }
}

static bool is_not_needed(const QdItem *script, const void *needs)
{
    return qd_assets_find(needs, qd_asset_of(script)) < 0;
}

typedef struct {
    const QdLevel *stamp;
    const GArray *needs;
} Needs;

static bool has_needless_behaviour(const QdItem *block, const void *data)
{
    const Needs *needs = data;
    const QdItem *script = qd_asset_item(needs->stamp, qd_asset_behaviour(needs->stamp, qd_asset_of(block)));
    return script != NULL && is_not_needed(script, needs->needs);
}

// A stamp is cut with all its level's scripts, and one of them might replace a type where it is pasted.
static void drop_idle_scripts(QdLevel *stamp)
{
    g_autoptr(GArray) needs = list_needs(stamp);
    g_autoptr(QdLevel) lean = qd_level_copy(stamp);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_remove_if(lean, QD_BLOCKS, has_needless_behaviour, &(Needs){stamp, needs});
    qd_level_remove_if(lean, QD_SCRIPTS, is_not_needed, needs);
    if (qd_level_count(lean, QD_SCRIPTS) < qd_level_count(stamp, QD_SCRIPTS) &&
        qd_level_declare_types(lean, NULL, problems, NULL) &&
        qd_problems_count(problems, QD_SEVERITY_ERROR) == 0)
        qd_level_assign(stamp, lean);
}

// A script that was taken may name types that the level lacks.
static bool complete(QdLevel *level, const QdLevel *stamp, GError **error)
{
    if (qd_level_type_set(level) != NULL && ((const QdProgram *)qd_level_type_set(level))->has_problems)
        qd_level_adopt_scripts(level, stamp);
    return qd_level_check_count(level, QD_SCRIPTS, error);
}

QdLevel *qd_clashes_settle(QdLevel *level, const QdLevel *stamp, QdVerdict verdict, GError **error)
{
    g_autoptr(QdLevel) settled = qd_level_copy(stamp);
    g_autoptr(GArray) found = qd_clashes_find(level, stamp);
    drop_idle_scripts(settled);
    if (verdict == QD_KEEP_BOTH) {
        keep_both(level, settled, found);
        rename_prefabs(level, settled);
    } else if (!take(level, settled, found, verdict, error) ||
               (verdict == QD_TAKE_THEIRS && !complete(level, settled, error))) {
        return NULL;
    }
    return g_steal_pointer(&settled);
}
