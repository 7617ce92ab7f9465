#include "edit/asset.h"

#include "base/i18n.h"
#include "level/markers.h"
#include "level/own-blocks.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sound.h"
#include "level/types.h"

// NULL in a game without scripts.
static const QdProgram *program_of(const QdLevel *level)
{
    return (const QdProgram *)qd_level_type_set(level);
}

QdAsset qd_asset_of_sheet(uint32_t number)
{
    char name[16];
    g_snprintf(name, sizeof name, "%u", number);
    return qd_asset(QD_ASSET_SHEET, name);
}

G_STATIC_ASSERT(QD_RULESETS - QD_SOUNDS == QD_ASSET_RULESET - QD_ASSET_SOUND &&
                QD_THEMES - QD_SOUNDS == QD_ASSET_THEME - QD_ASSET_SOUND);

QdAsset qd_asset_of_reference(QdKind kind, const char *reference)
{
    static const QdAssetKind KINDS[] = {[QD_BLOCKS] = QD_ASSET_BLOCK,
                                        [QD_PICTURES] = QD_ASSET_PICTURE,
                                        [QD_SOUNDS] = QD_ASSET_SOUND,
                                        [QD_RULESETS] = QD_ASSET_RULESET,
                                        [QD_THEMES] = QD_ASSET_THEME};
    g_autofree char *name = g_strndup(reference, strcspn(reference, kind == QD_PICTURES ? ":" : ""));
    return qd_asset(KINDS[kind], name);
}

QdAsset qd_asset_of(const QdItem *item)
{
    switch (item->kind) {
    case QD_BLOCKS:
        return qd_asset(qd_block_is_built_in((const QdBlock *)item) ? QD_ASSET_BLOCK_TYPE : QD_ASSET_BLOCK,
                        qd_block_name((const QdBlock *)item));
    case QD_OBJECTS:
        return qd_asset(QD_ASSET_OBJECT_TYPE, ((const QdObject *)item)->type->name);
    case QD_PREFABS:
        return qd_asset(QD_ASSET_PREFAB, qd_item_text(item, &qd_prop_name));
    case QD_SOUNDS:
    case QD_RULESETS:
    case QD_THEMES:
        return qd_asset_of_reference(item->kind, qd_item_text(item, &qd_prop_name));
    case QD_SHEETS:
        return qd_asset_of_sheet((uint32_t)qd_item_number(item, &qd_prop_sheet_number));
    default:
        return qd_asset(item->kind == QD_SCRIPTS ? QD_ASSET_SCRIPT : QD_ASSET_PICTURE,
                        qd_item_text(item, &qd_prop_name));
    }
}

QdAsset qd_asset_of_naming(const QdNaming *naming)
{
    static const QdAssetKind KINDS[] = {[QD_NAMES_OBJECT] = QD_ASSET_OBJECT_TYPE,
                                        [QD_NAMES_BLOCK] = QD_ASSET_BLOCK_TYPE,
                                        [QD_NAMES_PICTURE] = QD_ASSET_PICTURE};
    return (QdAsset){KINDS[naming->what], naming->name};
}

QdAsset qd_asset_of_definition(const QdDefinition *definition)
{
    return (QdAsset){definition->is_block ? QD_ASSET_BLOCK_TYPE : QD_ASSET_OBJECT_TYPE, definition->name};
}

const QdBlock *qd_asset_block(const QdLevel *level, QdAsset asset)
{
    if (asset.name == NULL || (asset.kind != QD_ASSET_BLOCK && asset.kind != QD_ASSET_BLOCK_TYPE))
        return NULL;
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (qd_block_is_built_in(block) == (asset.kind == QD_ASSET_BLOCK_TYPE) &&
            g_ascii_strcasecmp(qd_block_name(block), asset.name) == 0)
            return block;
    }
    return NULL;
}

const QdDefinition *qd_asset_definition(const QdLevel *level, QdAsset asset)
{
    return qd_asset_is_type(asset) && program_of(level) != NULL
               ? qd_program_find(program_of(level), asset.name, asset.kind == QD_ASSET_BLOCK_TYPE)
               : NULL;
}

const QdProperty *qd_asset_setting(const QdLevel *level, QdAsset asset)
{
    return asset.kind == QD_ASSET_SETTING ? qd_properties_find(qd_level_schema(level)->settings, asset.name)
                                          : NULL;
}

const QdItem *qd_asset_item(const QdLevel *level, QdAsset asset)
{
    if (asset.name == NULL)
        return NULL;
    const QdDefinition *definition = qd_asset_definition(level, asset);
    switch (asset.kind) {
    case QD_ASSET_BLOCK:
        return (const QdItem *)qd_asset_block(level, asset);
    case QD_ASSET_SCRIPT:
        return (const QdItem *)qd_level_script(level, asset.name, false);
    case QD_ASSET_PREFAB:
        return (const QdItem *)qd_level_prefab(level, asset.name);
    case QD_ASSET_PICTURE:
        return (const QdItem *)qd_level_picture(level, asset.name, NULL);
    case QD_ASSET_RULESET:
        return qd_level_find_named(level, QD_RULESETS, asset.name);
    case QD_ASSET_THEME:
        return qd_level_find_named(level, QD_THEMES, asset.name);
    case QD_ASSET_SOUND:
        return (const QdItem *)qd_level_sound(level, asset.name);
    case QD_ASSET_SHEET:
        return (const QdItem *)qd_level_sheet(level, (uint32_t)g_ascii_strtoull(asset.name, NULL, 10));
    default:
        return definition != NULL && !definition->is_built_in
                   ? (const QdItem *)qd_level_script(level, definition->script, false)
                   : NULL;
    }
}

QdHome qd_asset_home(const QdLevel *level, QdAsset asset)
{
    if (asset.name == NULL)
        return QD_HOME_NOWHERE;
    const QdItem *item = qd_asset_item(level, asset);
    if (item != NULL)
        return qd_item_is_shared(item) ? QD_HOME_PROJECT : QD_HOME_LEVEL;
    const QdProperty *setting = qd_asset_setting(level, asset);
    if (setting != NULL && qd_item_has(qd_level_settings(level), setting))
        return qd_level_is_library(level) || qd_item_value_is_shared(qd_level_settings(level), setting)
                   ? QD_HOME_PROJECT
                   : QD_HOME_LEVEL;
    const bool exists =
        setting != NULL || qd_asset_definition(level, asset) != NULL ||
        qd_asset_block(level, asset) != NULL ||
        (asset.kind == QD_ASSET_OBJECT_TYPE && qd_level_find_object_type(level, asset.name, NULL) != NULL);
    return exists ? QD_HOME_BUILT_IN : QD_HOME_NOWHERE;
}

QdAsset qd_asset_behaviour(const QdLevel *level, QdAsset asset)
{
    const QdBlock *block = qd_asset_block(level, asset);
    return block != NULL && qd_block_has_behaviour(block) ? qd_asset(QD_ASSET_BLOCK_TYPE, block->type->name)
                                                          : (QdAsset){0};
}

QdAsset qd_asset_as_shown(const QdLevel *level, QdAsset asset)
{
    g_autoptr(GArray) types = asset.kind == QD_ASSET_SCRIPT ? qd_assets_of_script(level, asset.name) : NULL;
    const QdAsset type = types != NULL && types->len == 1 ? g_array_index(types, QdAsset, 0) : asset;
    const QdBlock *block =
        type.kind == QD_ASSET_BLOCK_TYPE ? qd_level_block_behaving_as(level, type.name) : NULL;
    return block != NULL ? qd_asset_of(&block->item) : asset;
}

const char *qd_asset_label(const QdLevel *level, QdAsset asset)
{
    if (asset.kind == QD_ASSET_BLOCK_TYPE)
        asset = qd_asset_as_shown(level, asset);
    if (qd_asset_definition(level, asset) != NULL)
        return qd_definition_title(qd_asset_definition(level, asset));
    switch (asset.kind) {
    case QD_ASSET_OBJECT_TYPE:
        return qd_object_type_label(qd_level_find_object_type(level, asset.name, NULL));
    case QD_ASSET_BLOCK_TYPE:
        return qd_block_label(qd_asset_block(level, asset));
    case QD_ASSET_SHEET: {
        const char *file = qd_item_text(qd_asset_item(level, asset), &qd_prop_file);
        return strrchr(file, '/') != NULL ? strrchr(file, '/') + 1 : file;
    }
    case QD_ASSET_SETTING:
        return qd_property_label(qd_asset_setting(level, asset));
    default:
        return asset.name;
    }
}

const char *qd_asset_kind_label(QdAssetKind kind)
{
    static const char *const LABELS[] = {
        [QD_ASSET_OBJECT_TYPE] = NC_("asset", "Object"), [QD_ASSET_BLOCK_TYPE] = NC_("asset", "Block"),
        [QD_ASSET_BLOCK] = NC_("asset", "Block"),        [QD_ASSET_SCRIPT] = NC_("asset", "Script"),
        [QD_ASSET_PICTURE] = NC_("asset", "Picture"),    [QD_ASSET_SHEET] = NC_("asset", "Sheet"),
        [QD_ASSET_PREFAB] = NC_("asset", "Prefab"),      [QD_ASSET_SETTING] = NC_("asset", "Setting"),
        [QD_ASSET_SOUND] = NC_("asset", "Sound"),        [QD_ASSET_RULESET] = NC_("asset", "Rule set"),
        [QD_ASSET_THEME] = NC_("asset", "Theme"),
    };
    return qd_translate("asset", LABELS[kind]);
}

static void add(GArray *assets, QdAsset asset)
{
    g_array_append_val(assets, asset);
}

static void add_if_shown(GArray *assets, const QdLevel *level, QdAsset asset)
{
    if (qd_asset_equal(qd_asset_as_shown(level, asset), asset))
        add(assets, asset);
}

static void list_declared(const QdLevel *level, bool blocks, GArray *assets)
{
    for (guint i = 0; program_of(level) != NULL && i < program_of(level)->definitions->len; i++) {
        const QdDefinition *definition = program_of(level)->definitions->pdata[i];
        if (definition->is_block == blocks && !definition->is_built_in)
            add_if_shown(assets, level, qd_asset_of_definition(definition));
    }
}

static void list_built_in(const QdLevel *level, GArray *assets)
{
    QD_FOR_OBJECT_TYPES(type, level) {
        if (!qd_object_type_is_marker(type) &&
            qd_asset_item(level, qd_asset(QD_ASSET_OBJECT_TYPE, type->name)) == NULL)
            add(assets, qd_asset(QD_ASSET_OBJECT_TYPE, type->name));
    }
    QD_FOR_ITEMS(QdItem, block, level, QD_BLOCKS) {
        if (qd_asset_item(level, qd_asset_of(block)) == NULL)
            add(assets, qd_asset_of(block));
    }
}

GArray *qd_assets_list(const QdLevel *level)
{
    static const QdKind KINDS[] = {QD_BLOCKS, QD_SCRIPTS,  QD_PICTURES, QD_SHEETS,
                                   QD_SOUNDS, QD_RULESETS, QD_THEMES,   QD_PREFABS};
    GArray *assets = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    list_declared(level, false, assets);
    list_declared(level, true, assets);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        QD_FOR_ITEMS(QdItem, item, level, KINDS[i]) {
            if (!qd_item_is_part(item) && qd_asset_item(level, qd_asset_of(item)) == item)
                add_if_shown(assets, level, qd_asset_of(item));
        }
    }
    for (QdPropertyList at = qd_level_schema(level)->settings; at != NULL && *at != NULL; at++) {
        if ((*at)->label != NULL && qd_item_has(qd_level_settings(level), *at))
            add(assets, qd_asset(QD_ASSET_SETTING, (*at)->name));
    }
    list_built_in(level, assets);
    return assets;
}

GArray *qd_assets_of_script(const QdLevel *level, const char *script)
{
    GArray *assets = g_array_new(FALSE, FALSE, sizeof(QdAsset));
    for (guint i = 0; program_of(level) != NULL && i < program_of(level)->definitions->len; i++) {
        const QdDefinition *definition = program_of(level)->definitions->pdata[i];
        if (!definition->is_built_in && strcmp(definition->script, script) == 0)
            add(assets, qd_asset_of_definition(definition));
    }
    return assets;
}

ptrdiff_t qd_assets_find(const GArray *assets, QdAsset asset)
{
    for (guint i = 0; i < assets->len; i++) {
        if (qd_asset_equal(g_array_index(assets, QdAsset, i), asset))
            return i;
    }
    return -1;
}
