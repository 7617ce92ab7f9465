#include "edit/asset-replace.h"

#include "art/themes.h"
#include "base/error.h"
#include "base/i18n.h"
#include "edit/asset-move.h"
#include "edit/block-design.h"
#include "edit/census.h"
#include "edit/instances.h"
#include "edit/rows.h"
#include "edit/sounds.h"
#include "edit/structure.h"
#include "level/expansion.h"
#include "level/link.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/sound.h"
#include "level/symbols.h"
#include "level/types.h"
#include "script/compiler.h"

typedef struct {
    QdAsset asset, replacement;
    QdHome home;
    bool is_everywhere;
    GArray *lost;           ///< QdAsset: those whose uses must go.
    const QdLevel *library; ///< As it was, or NULL.
    const QdLevel *level;   ///< The one that is being changed.
} Job;

static bool is_block(QdAsset asset)
{
    return asset.kind == QD_ASSET_BLOCK || asset.kind == QD_ASSET_BLOCK_TYPE;
}

// A start or a hero is no stand-in, since a level may have only so many.
static bool can_replace_object(const QdLevel *level, QdAsset asset, QdAsset other)
{
    const QdObjectType *type = qd_level_find_object_type(level, other.name, NULL);
    return type != NULL ? type->max == 0 && qd_properties_of_type(type->properties, QD_TYPE_SEAT) == NULL
                        : qd_level_find_object_type(level, asset.name, NULL) == NULL;
}

GArray *qd_asset_replacements(const QdLevel *level, QdAsset asset)
{
    g_autoptr(GArray) all = qd_assets_list(level);
    GArray *assets = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    for (guint i = 0; asset.kind != QD_ASSET_SCRIPT && asset.kind != QD_ASSET_SETTING && i < all->len; i++) {
        const QdAsset other = g_array_index(all, QdAsset, i);
        const QdBlock *block = qd_asset_block(level, other);
        if (block != NULL && qd_block_is_hidden(block))
            continue;
        if (!qd_asset_equal(other, asset) && (is_block(asset) ? is_block(other) : other.kind == asset.kind) &&
            (other.kind != QD_ASSET_OBJECT_TYPE || can_replace_object(level, asset, other)))
            g_array_append_val(assets, other);
    }
    return assets;
}

static bool fail_lacking(QdAsset replacement, GError **error)
{
    return qd_fail(error, _("there is no `%s` to put in its place"), replacement.name);
}

static bool replace_block(QdLevel *level, const Job *job, QdAsset asset, GError **error)
{
    const QdBlock *old = qd_asset_block(level, asset);
    const gunichar symbol = old->symbol;
    const QdBlock *block = job->replacement.name != NULL ? qd_asset_block(level, job->replacement)
                           : qd_block_is_hidden(old)     ? qd_block_base(level, old)
                                                         : qd_level_block(level, QD_EMPTY);
    const bool is_used = qd_level_uses_symbol(level, symbol);
    if (block == NULL)
        return !is_used || fail_lacking(job->replacement, error);
    const QdBlockType *type = block->type;
    if (is_used)
        qd_level_replace_symbol(level, symbol, block->symbol);
    if (asset.kind == QD_ASSET_BLOCK) {
        // Scripts name a block with behaviour by its type.
        if (qd_level_block_behaving_as(level, old->type->name) == old)
            qd_level_redirect_type(level, qd_asset_behaviour(level, asset), type->name, false);
        return true;
    }
    for (size_t i = 0; job->home != QD_HOME_BUILT_IN && i < qd_level_count(level, QD_BLOCKS); i++) {
        const QdBlock *made = qd_level_get(level, QD_BLOCKS, i);
        if (!qd_block_is_built_in(made) && made->type->symbol == symbol &&
            (job->is_everywhere || qd_level_owns(level, &made->item)))
            qd_block_set_type(qd_level_edit(level, QD_BLOCKS, i), type);
    }
    qd_level_redirect_type(level, asset, type->name, false);
    return true;
}

static bool is_of_type(const QdItem *object, const void *name)
{
    return strcmp(((const QdObject *)object)->type->name, name) == 0;
}

// Fails when there are some, and no type for them.
static bool retype_objects(QdLevel *content, const char *name, const QdObjectType *type)
{
    for (size_t i = 0; i < qd_level_count(content, QD_OBJECTS); i++) {
        if (!is_of_type(qd_level_get(content, QD_OBJECTS, i), name))
            continue;
        if (type == NULL)
            return false;
        qd_object_set_type(qd_level_edit(content, QD_OBJECTS, i), type);
    }
    for (size_t i = 0; i < qd_level_count(content, QD_PREFABS); i++) {
        if (!retype_objects(qd_level_edit_body(content, i), name, type))
            return false;
    }
    return true;
}

static void remove_objects(QdLevel *level, const void *name)
{
    qd_objects_remove_if(level, is_of_type, name);
}

static void drop_broken_links(QdLevel *level, const void *data)
{
    qd_objects_drop_broken_links(level);
}

static void detach_instances(QdLevel *level, const void *name)
{
    g_autoptr(GHashTable) keys = qd_keys_new();
    QD_FOR_ITEMS(QdInstance, instance, level, QD_INSTANCES) {
        if (strcmp(qd_instance_prefab(instance), name) == 0)
            qd_keys_add(keys, &instance->item);
    }
    qd_instances_detach(level, keys);
}

static bool replace_instances(QdLevel *level, QdAsset asset, QdAsset replacement, GError **error)
{
    if (!qd_level_uses_prefab(level, asset.name))
        return true;
    if (replacement.name == NULL) {
        qd_level_change_prefabs(level, detach_instances, asset.name);
        detach_instances(level, asset.name);
        return true;
    }
    if (qd_level_prefab(level, replacement.name) == NULL)
        return fail_lacking(replacement, error);
    qd_level_redirect_prefab(level, asset.name, replacement.name);
    if (!qd_level_expand(level, error))
        return false;
    qd_objects_drop_broken_links(level);
    return true;
}

static bool replace_objects(QdLevel *level, QdAsset asset, QdAsset replacement, GError **error)
{
    if (replacement.name == NULL) {
        const size_t count = qd_level_count(level, QD_OBJECTS);
        qd_level_change_prefabs(level, remove_objects, asset.name);
        // A link into an instance is broken only once that has been expanded again.
        qd_level_change_prefabs(level, drop_broken_links, NULL);
        if (qd_level_count(level, QD_OBJECTS) != count)
            qd_objects_drop_broken_links(level);
        remove_objects(level, asset.name);
        return true;
    }
    if (!retype_objects(level, asset.name, qd_level_find_object_type(level, replacement.name, NULL)))
        return fail_lacking(replacement, error);
    qd_level_redirect_type(level, asset, replacement.name, false);
    return true;
}

// A frame that the replacement lacks becomes its first.
static char *redirect(const char *reference, void *data)
{
    const Job *job = data;
    const size_t length = strcspn(reference, ":");
    if (strncmp(reference, job->asset.name, length) != 0 || job->asset.name[length] != '\0')
        return NULL;
    if (job->replacement.name == NULL)
        return g_strdup("");
    g_autofree char *same_frame = g_strconcat(job->replacement.name, reference + length, NULL);
    return g_strdup(qd_level_picture(job->level, same_frame, NULL) != NULL ? same_frame
                                                                           : job->replacement.name);
}

static char *redirect_in_art(QdKind kind, const char *reference, void *job)
{
    return kind == QD_PICTURES ? redirect(reference, job) : NULL;
}

static void replace_picture(QdLevel *level, Job *job)
{
    static const QdKind KINDS[] = {QD_SCRIPTS, QD_BLOCKS, QD_HEADERS};
    job->level = level;
    for (size_t n = job->replacement.name == NULL; n < G_N_ELEMENTS(KINDS); n++) {
        for (size_t i = 0; i < qd_level_count(level, KINDS[n]); i++) {
            const QdItem *item = qd_level_get(level, KINDS[n], i);
            const QdProperty *property = qd_item_references(item);
            g_autofree char *text =
                qd_level_owns(level, item) ? qd_item_change_references(item, redirect, job) : NULL;
            if (text != NULL && strcmp(text, qd_item_text(item, property)) != 0)
                qd_item_set_text(qd_level_edit(level, KINDS[n], i), property, text);
        }
    }
    qd_level_rewrite_art(level, &(QdRewriter){NULL, redirect_in_art, job}, false);
}

static bool replace_art(QdLevel *level, QdAsset asset, QdAsset replacement, GError **error)
{
    const QdKind kind = qd_asset_item_kind(asset.kind);
    if (replacement.name != NULL && qd_asset_item(level, replacement) == NULL &&
        qd_level_art_names(level, kind, asset.name, false))
        return fail_lacking(replacement, error);
    qd_level_redirect_art(level, kind, asset.name, replacement.name != NULL ? replacement.name : "");
    return true;
}

static bool replace_tiles(QdLevel *level, QdAsset asset, QdAsset replacement, GError **error)
{
    const QdItem *old = qd_asset_item(level, asset);
    const QdItem *sheet = qd_asset_item(level, replacement);
    const uint32_t number = (uint32_t)qd_item_number(old, &qd_prop_sheet_number);
    if (replacement.name == NULL)
        qd_sheets_remove(level, number);
    else if (sheet != NULL)
        qd_level_renumber_tiles(level, (const QdSheet *)old, (const QdSheet *)sheet);
    return !(qd_level_has_tiles_of(level, number) || qd_level_art_uses_sheet(level, number, false)) ||
           fail_lacking(replacement, error);
}

// The replacement takes over the effects too.
static bool replace_sound(QdLevel *level, QdAsset asset, QdAsset replacement, GError **error)
{
    const QdItem *old = qd_asset_item(level, asset);
    const QdItem *sound = qd_asset_item(level, replacement);
    const bool hands_over =
        replacement.name != NULL && qd_level_owns(level, old) && qd_item_has(old, &qd_prop_effects);
    if (replacement.name != NULL && sound == NULL &&
        (hands_over || qd_level_art_names(level, QD_SOUNDS, asset.name, false)))
        return fail_lacking(replacement, error);
    qd_level_redirect_art(level, QD_SOUNDS, asset.name, replacement.name != NULL ? replacement.name : "");
    g_auto(GStrv) effects = hands_over ? qd_sound_effects((const QdSound *)old) : NULL;
    for (char **effect = effects; effect != NULL && *effect != NULL; effect++)
        qd_sounds_set_effect(level, *effect, replacement.name);
    return true;
}

static bool replace_one(QdLevel *level, Job *job, QdAsset asset, GError **error)
{
    if (is_block(asset))
        return replace_block(level, job, asset, error);
    if (asset.kind == QD_ASSET_OBJECT_TYPE)
        return replace_objects(level, asset, job->replacement, error);
    if (asset.kind == QD_ASSET_PREFAB)
        return replace_instances(level, asset, job->replacement, error);
    if (asset.kind == QD_ASSET_SHEET)
        return replace_tiles(level, asset, job->replacement, error);
    if (asset.kind == QD_ASSET_RULESET || asset.kind == QD_ASSET_THEME)
        return replace_art(level, asset, job->replacement, error);
    if (asset.kind == QD_ASSET_SOUND)
        return replace_sound(level, asset, job->replacement, error);
    replace_picture(level, job);
    return true;
}

static bool replace_in(QdLevel *level, void *data, GError **error)
{
    Job *job = data;
    for (guint i = 0; i < job->lost->len; i++) {
        const QdAsset asset = g_array_index(job->lost, QdAsset, i);
        if (qd_asset_home(level, asset) == job->home && !replace_one(level, job, asset, error))
            return false;
    }
    return true;
}

static bool share_replacement(QdSweep *sweep, Job *job, GError **error)
{
    if (!job->is_everywhere || qd_asset_home(qd_sweep_level(sweep), job->replacement) != QD_HOME_LEVEL ||
        qd_asset_hides_shared(sweep->document, job->replacement))
        return true;
    g_autoptr(QdCensus) census = qd_census_of(sweep->document);
    return !qd_census_is_used_elsewhere(census, job->asset, qd_document_entry(sweep->document)) ||
           qd_sweep_share(sweep, &job->replacement, error);
}

static Job job_for(QdDocument *document, QdAsset asset, QdAsset replacement)
{
    const QdProject *project = qd_document_project(document);
    const QdHome home = qd_asset_home(qd_document_committed(document), asset);
    return (Job){asset, replacement, home, project != NULL && home != QD_HOME_LEVEL,
                 .library = project != NULL ? qd_project_library(project) : NULL};
}

bool qd_asset_replace(QdDocument *document, QdAsset asset, QdAsset replacement, bool only_here,
                      GError **error)
{
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    Job job = job_for(document, asset, replacement);
    job.lost = g_array_append_val(lost, asset);
    job.is_everywhere &= !only_here;
    return share_replacement(&sweep, &job, error) &&
           qd_sweep_run(&sweep, job.is_everywhere, replace_in, &job, error) &&
           qd_sweep_commit(&sweep, C_("edit", "Replace all uses"), error);
}

bool qd_asset_can_delete(const QdLevel *level, QdAsset asset)
{
    return qd_asset_home(level, asset) >= QD_HOME_PROJECT;
}

static bool is_named(const QdItem *script, const void *name)
{
    return qd_asset_of(script).name == name;
}

// Cuts a type out of its script, which goes too if it has no other.
static void remove_source(QdLevel *level, QdAsset asset)
{
    const QdItem *script = qd_asset_item(level, asset);
    const char *name = qd_asset_of(script).name;
    g_autoptr(GArray) types = qd_assets_of_script(level, name);
    if (asset.kind == QD_ASSET_SCRIPT || types->len == 1) {
        qd_level_remove_if(level, QD_SCRIPTS, is_named, name);
        return;
    }
    const QdSpan span = qd_asset_definition(level, asset)->span;
    g_autoptr(GString) text = g_string_new(qd_item_text(script, &qd_prop_content));
    g_string_erase(text, span.start, span.end - span.start + (gssize)strspn(text->str + span.end, " \t\n;"));
    qd_item_set_text(qd_level_edit_item(level, script), &qd_prop_content, text->str);
}

// Lists the types that would be left with no definition, and returns the last home of those that keep one.
static QdHome find_lost_types(QdDocument *document, const Job *job, GArray *lost)
{
    const QdLevel *level = qd_document_committed(document);
    g_autoptr(QdLevel) after = qd_level_copy(job->home == QD_HOME_PROJECT ? job->library : level);
    g_autoptr(GArray) types = qd_assets_of_script(after, qd_asset_of(qd_asset_item(after, job->asset)).name);
    remove_source(after, job->asset);
    if (job->home == QD_HOME_LEVEL && job->library != NULL)
        qd_level_link_list(after, job->library, QD_SCRIPTS);
    g_autoptr(QdProgram) program = qd_level_program(after, NULL);
    QdHome home = QD_HOME_NOWHERE;
    for (guint i = 0; i < types->len; i++) {
        const QdAsset type = g_array_index(types, QdAsset, i);
        const QdDefinition *left = qd_program_find(program, type.name, type.kind == QD_ASSET_BLOCK_TYPE);
        if (left == NULL)
            g_array_append_val(lost, type);
        else if (left->is_built_in)
            home = MAX(home, QD_HOME_BUILT_IN);
        else
            home = MAX(home, qd_asset_home(after, (QdAsset){QD_ASSET_SCRIPT, left->script}));
    }
    return lost->len > 0 ? QD_HOME_NOWHERE : home;
}

static bool has_built_in_art(const QdSchema *schema, QdAsset asset)
{
    g_autoptr(QdLevel) bare = qd_level_new_content(schema, 0, 0);
    if (asset.kind == QD_ASSET_THEME)
        return qd_level_find_theme(bare, asset.name) != NULL;
    return asset.kind == QD_ASSET_RULESET && qd_level_find_ruleset(bare, asset.name) != NULL;
}

static QdHome find_lost(QdDocument *document, const Job *job, GArray *lost)
{
    if (qd_asset_is_type(job->asset) || job->asset.kind == QD_ASSET_SCRIPT)
        return find_lost_types(document, job, lost);
    if (qd_asset_hides_shared(document, job->asset))
        return QD_HOME_PROJECT;
    if (job->asset.kind == QD_ASSET_SETTING ||
        has_built_in_art(qd_level_schema(qd_document_committed(document)), job->asset))
        return QD_HOME_BUILT_IN;
    g_array_append_val(lost, job->asset);
    return QD_HOME_NOWHERE;
}

QdHome qd_asset_fallback(QdDocument *document, QdAsset asset)
{
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    const Job job = job_for(document, asset, (QdAsset){0});
    return find_lost(document, &job, lost);
}

static bool delete_in(QdLevel *level, void *data, GError **error)
{
    const Job *job = data;
    const QdProperty *setting = qd_asset_setting(level, job->asset);
    const QdItem *item = qd_asset_item(level, job->asset);
    if (qd_asset_home(level, job->asset) != job->home)
        return true;
    if (is_block(job->asset) && job->lost->len > 0)
        qd_level_redirect_art(level, QD_BLOCKS, job->asset.name, "");
    if (setting != NULL) {
        qd_item_unset(qd_level_edit(level, QD_SETTINGS, 0), setting);
    } else if (item->kind == QD_SCRIPTS) {
        if (qd_level_owns(level, item))
            remove_source(level, job->asset);
    } else if (item->kind == QD_BLOCKS && job->lost->len == 0) {
        // Under the shared block's key it keeps its symbol, and linking brings the rest.
        QdItem *held = qd_item_copy(item);
        held->key = qd_asset_item(job->library, job->asset)->key;
        qd_level_replace(level, (size_t)qd_level_index_of(level, QD_BLOCKS, item->key), held);
    } else {
        qd_level_remove_item(level, item);
    }
    return true;
}

// Uses go first and on their own, since rewriting a script moves the definitions in it.
static bool delete_asset(QdSweep *sweep, QdAsset asset, QdAsset replacement, GError **error)
{
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    Job job = job_for(sweep->document, asset, replacement);
    job.lost = lost;
    find_lost(sweep->document, &job, lost);
    return (lost->len == 0 || (share_replacement(sweep, &job, error) &&
                               qd_sweep_run(sweep, job.is_everywhere, replace_in, &job, error))) &&
           qd_sweep_run(sweep, job.is_everywhere, delete_in, &job, error);
}

bool qd_asset_delete(QdDocument *document, QdAsset asset, QdAsset replacement, GError **error)
{
    g_return_val_if_fail(qd_asset_can_delete(qd_document_committed(document), asset), false);
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    const QdAsset behaviour = qd_asset_sole_behaviour(document, asset);
    return delete_asset(&sweep, asset, replacement, error) &&
           (behaviour.name == NULL || delete_asset(&sweep, behaviour, (QdAsset){0}, error)) &&
           qd_sweep_commit(&sweep, C_("edit", "Delete"), error);
}
