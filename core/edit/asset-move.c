#include "edit/asset-move.h"

#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "edit/census.h"
#include "edit/sharing.h"
#include "level/art-properties.h"
#include "level/query.h"
#include "level/standalone.h"

typedef struct {
    QdAsset asset;
    const QdProperty *setting;
    QdValue value;
    char *folder; ///< Of the level's file.
} Move;

bool qd_asset_can_move(QdDocument *document, QdAsset asset)
{
    const QdHome home = qd_asset_home(qd_document_committed(document), asset);
    return qd_document_project(document) != NULL && home != QD_HOME_NOWHERE &&
           (home != QD_HOME_BUILT_IN || asset.kind == QD_ASSET_SETTING);
}

bool qd_asset_hides_shared(QdDocument *document, QdAsset asset)
{
    return qd_document_project(document) != NULL &&
           qd_asset_home(qd_document_committed(document), asset) == QD_HOME_LEVEL &&
           qd_asset_home(qd_project_library(qd_document_project(document)), asset) == QD_HOME_PROJECT;
}

QdAsset qd_asset_sole_behaviour(QdDocument *document, QdAsset asset)
{
    const QdLevel *level = qd_document_committed(document);
    const QdAsset type = qd_asset_behaviour(level, asset);
    if (type.name == NULL || qd_asset_home(level, type) != qd_asset_home(level, asset))
        return (QdAsset){0};
    g_autoptr(QdCensus) census = qd_census_of(document);
    const GArray *uses = qd_census_uses(census, type);
    for (guint i = 0; i < uses->len; i++) {
        const QdUse *use = &g_array_index(uses, QdUse, i);
        if (use->kind != QD_USE_SCRIPT && (use->kind != QD_USE_BLOCK || use->name != asset.name))
            return (QdAsset){0};
    }
    return type;
}

// Levels give up values that are the same, and keep those that differ.
static bool share_setting(QdLevel *level, void *data, GError **error)
{
    const Move *move = data;
    const QdValue own = qd_item_get(qd_level_settings(level), move->setting);
    if (qd_level_is_library(level))
        qd_item_set(qd_level_edit(level, QD_SETTINGS, 0), move->setting, move->value);
    else if (own.number == move->value.number && g_strcmp0(own.text, move->value.text) == 0)
        qd_item_unset(qd_level_edit(level, QD_SETTINGS, 0), move->setting);
    return true;
}

bool qd_sweep_share(QdSweep *sweep, QdAsset *asset, GError **error)
{
    g_autoptr(QdLevel) level = qd_level_copy(qd_sweep_level(sweep));
    const QdProperty *setting = qd_asset_setting(level, *asset);
    if (setting == &qd_prop_music || setting == &qd_prop_theme) {
        QdAsset named = qd_asset(setting == &qd_prop_music ? QD_ASSET_SOUND : QD_ASSET_THEME,
                                 qd_item_text(qd_level_settings(level), setting));
        if (qd_asset_home(level, named) == QD_HOME_LEVEL && !qd_asset_hides_shared(sweep->document, named) &&
            !qd_sweep_share(sweep, &named, error))
            return false;
    }
    if (setting != NULL) {
        Move move = {*asset, setting, qd_level_value(level, qd_level_settings(level), setting)};
        return qd_sweep_run(sweep, true, share_setting, &move, error);
    }
    const QdItem *item = qd_asset_item(level, *asset);
    if (!qd_project_share(sweep->project, qd_document_entry_index(sweep->document), item->kind, item->key,
                          error))
        return false;
    const QdLevel *library = qd_project_library(sweep->project);
    if (asset->kind == QD_ASSET_SHEET && qd_asset_home(qd_sweep_level(sweep), *asset) != QD_HOME_PROJECT)
        *asset = qd_asset_of(qd_level_get(library, QD_SHEETS, qd_level_count(library, QD_SHEETS) - 1));
    return true;
}

static bool make_own(QdLevel *level, void *data, GError **error)
{
    const Move *move = data;
    if (move->setting != NULL) {
        qd_item_mark_value(qd_level_edit(level, QD_SETTINGS, 0), move->setting, false);
        return true;
    }
    const QdItem *shared = qd_asset_item(level, move->asset);
    const QdKind kind = shared->kind;
    const size_t index = (size_t)qd_level_index_of(level, kind, shared->key);
    QdItem *own = qd_level_make_own(level, kind, index);
    if (qd_item_has(own, &qd_prop_file)) {
        g_autofree char *file = qd_path_rebase(qd_item_text(own, &qd_prop_file), ".", move->folder);
        qd_item_set_text(own, &qd_prop_file, file);
    }
    return true;
}

static bool drop_shared(QdLevel *level, void *data, GError **error)
{
    const Move *move = data;
    if (qd_level_is_library(level) && move->setting != NULL)
        qd_item_unset(qd_level_edit(level, QD_SETTINGS, 0), move->setting);
    else if (qd_level_is_library(level))
        qd_level_remove_item(level, qd_asset_item(level, move->asset));
    return true;
}

// A script that replaces a built-in type changes how a level plays without being named there.
static bool is_needed_elsewhere(QdDocument *document, QdAsset asset)
{
    const QdProject *project = qd_document_project(document);
    g_autoptr(QdCensus) census = qd_census_of(document);
    if (qd_census_is_used_elsewhere(census, asset, qd_document_entry(document)))
        return true;
    for (size_t i = 0; asset.kind == QD_ASSET_SCRIPT && i < qd_project_length(project); i++) {
        const QdLevel *level = qd_project_entry(project, i)->level;
        if (level != NULL && i != qd_document_entry_index(document) &&
            qd_asset_home(level, asset) == QD_HOME_PROJECT &&
            qd_level_schema(level)->needs_script(level, asset.name))
            return true;
    }
    return false;
}

static QdMove move_to_level(QdSweep *sweep, QdAsset asset, GError **error)
{
    const QdLevel *level = qd_document_committed(sweep->document);
    g_autofree char *folder =
        qd_entry_folder(qd_project_entry(sweep->project, qd_document_entry_index(sweep->document)));
    Move move = {qd_asset_is_type(asset) ? qd_asset_of(qd_asset_item(level, asset)) : asset,
                 qd_asset_setting(level, asset), .folder = folder};
    const QdItem *script = qd_asset_item(level, qd_asset_behaviour(level, asset));
    Move of_script = {script != NULL && qd_item_is_shared(script) ? qd_asset_of(script) : (QdAsset){0}};
    if (!qd_sweep_run(sweep, false, make_own, &move, error) ||
        (of_script.asset.name != NULL && !qd_sweep_run(sweep, false, make_own, &of_script, error)))
        return QD_MOVE_FAILED;
    if (is_needed_elsewhere(sweep->document, move.asset))
        return QD_COPIED_TO_LEVEL;
    // Other shared scripts may need its events or its variables.
    g_auto(QdSweep) trial = {sweep->document, qd_project_copy(sweep->project)};
    const bool drops_script = of_script.asset.name != NULL &&
                              qd_asset_sole_behaviour(sweep->document, asset).name != NULL &&
                              qd_asset_equal(qd_asset_as_shown(level, of_script.asset), asset);
    if (!qd_sweep_run(&trial, true, drop_shared, &move, NULL) ||
        (drops_script && !qd_sweep_run(&trial, true, drop_shared, &of_script, NULL)) ||
        !qd_sweep_check(&trial, NULL))
        return QD_COPIED_TO_LEVEL;
    qd_project_assign(sweep->project, trial.project);
    return QD_MOVED_TO_LEVEL;
}

// A level's own scripts come after the project's, and the later of two definitions wins.
static bool check_definitions(const QdLevel *before, const QdLevel *after, GError **error)
{
    g_autoptr(GArray) assets = qd_assets_list(before);
    for (guint i = 0; i < assets->len; i++) {
        const QdDefinition *old = qd_asset_definition(before, g_array_index(assets, QdAsset, i));
        const QdDefinition *now = qd_asset_definition(after, g_array_index(assets, QdAsset, i));
        if (old != NULL && now != NULL && old->script != now->script)
            return qd_fail(error, _("both `%s` and `%s` define `%s`, and the second would win"), old->script,
                           now->script, old->name);
    }
    return true;
}

QdMove qd_asset_move(QdDocument *document, QdAsset *asset, GError **error)
{
    g_return_val_if_fail(qd_asset_can_move(document, *asset), QD_MOVE_FAILED);
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    QdAsset moved = *asset;
    QdMove move = QD_MOVE_FAILED;
    if (qd_asset_home(qd_sweep_level(&sweep), moved) == QD_HOME_PROJECT)
        move = move_to_level(&sweep, moved, error);
    else if (qd_sweep_share(&sweep, &moved, error))
        move = QD_MOVED_TO_PROJECT;
    const char *label =
        move == QD_MOVED_TO_PROJECT ? C_("edit", "Move to the project") : C_("edit", "Move to the level");
    if (move == QD_MOVE_FAILED ||
        !check_definitions(qd_document_committed(document), qd_sweep_level(&sweep), error) ||
        !qd_sweep_commit(&sweep, label, error))
        return QD_MOVE_FAILED;
    *asset = moved;
    return move;
}
