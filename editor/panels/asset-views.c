#include "asset-views.h"

#include "base/i18n.h"
#include "edit/asset-move.h"
#include "level-looks.h"
#include "level/query.h"
#include "level/references.h"
#include "level/types.h"

enum {
    MAX_NAMED_LEVELS = 8
};

static uint32_t keep_last(uint32_t tile, void *last)
{
    *(uint32_t *)last = tile;
    return tile;
}

static QdLook look_of_art(const QdLevel *level, const QdItem *item)
{
    uint32_t tile = QD_NO_TILE;
    qd_art_visit(item, &(QdRewriter){keep_last, NULL, &tile});
    const QdColour sky = qd_colour_option(qd_item_number(item, &qd_prop_sky));
    return (QdLook){{{.name = sky != 0 ? "common/pixel" : NULL, .filter = sky}, qd_tile_sprite(level, tile)}};
}

QdLook qd_asset_look(const QdLevel *level, QdAsset asset)
{
    if (asset.kind == QD_ASSET_RULESET || asset.kind == QD_ASSET_THEME)
        return look_of_art(level, qd_asset_item(level, asset));
    if (asset.kind == QD_ASSET_SCRIPT) {
        g_autoptr(GArray) types = qd_assets_of_script(level, asset.name);
        if (types->len > 0)
            asset = g_array_index(types, QdAsset, 0);
    }
    asset = qd_asset_as_shown(level, asset);
    if (qd_asset_block(level, asset) != NULL)
        return qd_block_look(level, qd_asset_block(level, asset));
    if (asset.kind == QD_ASSET_PICTURE)
        return (QdLook){{qd_sprite_with_picture((QdSprite){.fills = true}, level, asset.name)}};
    if (asset.kind == QD_ASSET_SHEET) {
        const int64_t number = qd_item_number(qd_asset_item(level, asset), &qd_prop_sheet_number);
        return (QdLook){{qd_tile_sprite(level, qd_tile_pack((QdTile){.sheet = (uint32_t)number}))}};
    }
    const QdObjectType *type =
        asset.kind == QD_ASSET_OBJECT_TYPE ? qd_level_find_object_type(level, asset.name, NULL) : NULL;
    return type != NULL ? qd_object_look(level, &(QdObject){.item.kind = QD_OBJECTS, .type = type})
                        : (QdLook){0};
}

char *qd_asset_excerpt(const QdLevel *level, QdAsset asset)
{
    return qd_text_excerpt(qd_asset_label(level, asset));
}

const char *qd_asset_home_label(QdDocument *document, QdAsset asset)
{
    const QdHome home = qd_asset_home(qd_document_committed(document), asset);
    if (home == QD_HOME_PROJECT)
        return _("Shared by the whole project");
    if (home == QD_HOME_LEVEL)
        return qd_asset_hides_shared(document, asset) ? _("This level’s own version")
                                                      : _("Only in this level");
    return _("Built in");
}

char *qd_use_describe_level(const QdUse *use, QdDocument *document)
{
    const QdProject *project = qd_document_project(document);
    if (project == NULL)
        return g_strdup(_("This level"));
    const QdEntry *entry = qd_level_find(qd_project_library(project), QD_ENTRIES, use->entry);
    return entry != NULL ? qd_entry_title(entry) : g_strdup(_("The project"));
}

char *qd_use_describe_place(const QdUse *use)
{
    g_autofree char *name = qd_text_excerpt(use->name != NULL ? use->name : "");
    switch (use->kind) {
    case QD_USE_CELLS:
        return g_strdup_printf(qd_plural("%zu cell", "%zu cells", use->count), use->count);
    case QD_USE_TILES:
        return g_strdup_printf(qd_plural("%zu tile in “%s”", "%zu tiles in “%s”", use->count), use->count,
                               name);
    case QD_USE_OBSTACLE:
        return g_strdup_printf(_("An obstacle at %d, %d"), use->cell.x, use->cell.y);
    case QD_USE_INSTANCE:
        return g_strdup_printf(_("An instance at %d, %d"), use->cell.x, use->cell.y);
    case QD_USE_OBJECT:
        return g_strdup_printf(_("An object at %d, %d"), use->cell.x, use->cell.y);
    case QD_USE_PREFAB:
        return g_strdup_printf(_("The prefab “%s”"), name);
    case QD_USE_BLOCK:
        return g_strdup_printf(_("The block “%s”"), name);
    case QD_USE_SCRIPT:
        return g_strdup_printf(_("Line %d of “%s”"), use->line, name);
    case QD_USE_THEME:
        return g_strdup_printf(_("The theme “%s”"), name);
    case QD_USE_RULESET:
        return g_strdup_printf(_("The rule set “%s”"), name);
    case QD_USE_PICTURE:
        return g_strdup_printf(_("The picture “%s”"), name);
    case QD_USE_LAYER:
        return g_strdup_printf(_("The layer “%s”"), name);
    case QD_USE_EFFECT:
        return g_strdup_printf(_("In place of “%s”"), name);
    case QD_USE_COVER:
        return g_strdup(_("The title picture"));
    default:
        return g_strdup(_("The settings"));
    }
}

char *qd_census_describe(const QdCensus *census, QdAsset asset, QdDocument *document)
{
    const GArray *uses = qd_census_uses(census, asset);
    const size_t count = qd_census_count(census, asset);
    GString *text = g_string_new(NULL);
    g_string_printf(text, qd_plural("It is used in %zu place.", "It is used in %zu places.", count), count);
    size_t levels = 0;
    for (guint first = 0, end = 0; qd_document_project(document) != NULL && first < uses->len; first = end) {
        const QdUse *use = &g_array_index(uses, QdUse, first);
        size_t here = 0;
        for (; end < uses->len && g_array_index(uses, QdUse, end).entry == use->entry; end++)
            here += g_array_index(uses, QdUse, end).count;
        if (++levels > MAX_NAMED_LEVELS)
            continue;
        g_autofree char *title = qd_use_describe_level(use, document);
        g_string_append(text, levels == 1 ? "\n\n" : "\n");
        // Translators: a level's title, and how often something is used there.
        g_string_append_printf(text, C_("uses", "%s: %zu"), title, here);
    }
    if (levels > MAX_NAMED_LEVELS) {
        levels -= MAX_NAMED_LEVELS;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, qd_plural("…and %zu more level", "…and %zu more levels", levels),
                               levels);
    }
    return g_string_free(text, FALSE);
}
