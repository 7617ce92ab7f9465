#include "edit/asset-rename.h"

#include "art/themes.h"
#include "base/error.h"
#include "base/i18n.h"
#include "edit/asset-move.h"
#include "edit/block-design.h"
#include "level/link.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/prefab.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sound.h"
#include "script/rewrite.h"
#include "script/subject.h"

enum {
    LONGEST_NAME = 80
};

typedef struct {
    QdAsset old, renamed;
    const char *text; ///< A type's title, or the name of a sheet's file.
} Renaming;

bool qd_asset_can_rename(const QdLevel *level, QdAsset asset)
{
    return qd_asset_item(level, asset) != NULL;
}

static bool fail_taken(const char *name, GError **error)
{
    return qd_fail(error, _("the name `%s` is taken; choose another"), name);
}

static bool is_taken(const QdLevel *level, const Renaming *renaming)
{
    if (qd_asset_equal(renaming->old, renaming->renamed))
        return false;
    if (renaming->old.kind == QD_ASSET_THEME)
        return qd_level_find_theme(level, renaming->renamed.name) != NULL;
    if (renaming->old.kind != QD_ASSET_BLOCK && renaming->old.kind != QD_ASSET_BLOCK_TYPE)
        return qd_asset_home(level, renaming->renamed) != QD_HOME_NOWHERE;
    const QdBlock *rival = renaming->old.kind == QD_ASSET_BLOCK
                               ? qd_level_block_called(level, renaming->renamed.name)
                               : qd_level_find_block(level, renaming->renamed.name, NULL);
    return rival != NULL && rival != qd_asset_block(level, renaming->old);
}

static void rename_script(QdLevel *level, const Renaming *renaming)
{
    for (size_t i = 0; i < qd_level_count(level, QD_SCRIPTS); i++) {
        const QdItem *script = qd_level_get(level, QD_SCRIPTS, i);
        if (qd_level_owns(level, script) && qd_asset_equal(qd_asset_of(script), renaming->old))
            qd_item_set_text(qd_level_edit(level, QD_SCRIPTS, i), &qd_prop_name, renaming->renamed.name);
    }
}

static bool rename_sheet(QdLevel *level, const QdItem *sheet, const char *name, GError **error)
{
    const char *old = qd_item_text(sheet, &qd_prop_file);
    g_autofree char *folder = g_strndup(old, strrchr(old, '/') != NULL ? strrchr(old, '/') + 1 - old : 0);
    g_autofree char *file = g_strconcat(folder, name, NULL);
    if (strcmp(file, old) == 0)
        return true;
    QD_FOR_FILE_KINDS(kind) {
        QD_FOR_ITEMS(QdItem, other, level, kind) {
            if (strcmp(qd_item_text(other, &qd_prop_file), file) == 0)
                return fail_taken(name, error);
        }
    }
    if (((const QdSheet *)sheet)->picture == NULL)
        return qd_fail(error, _("the sheet’s file is missing, so it cannot be saved under another name"));
    QdSheet *renamed = (QdSheet *)qd_level_edit_item(level, sheet);
    qd_item_set_text(&renamed->item, &qd_prop_file, file);
    renamed->origin = NULL;
    return true;
}

static bool rename_in(QdLevel *level, void *data, GError **error)
{
    const Renaming *renaming = data;
    const QdAsset old = renaming->old;
    const QdItem *item = qd_asset_item(level, old);
    const bool is_owned = item != NULL && qd_level_owns(level, item);
    if (is_taken(level, renaming))
        return fail_taken(renaming->renamed.name, error);
    if (old.kind == QD_ASSET_SHEET) {
        return !is_owned || rename_sheet(level, item, renaming->text, error);
    }
    if (old.kind == QD_ASSET_SCRIPT) {
        rename_script(level, renaming);
    } else if (qd_asset_is_type(old)) {
        if (is_owned) {
            g_autofree char *text = qd_rewrite_title(qd_item_text(item, &qd_prop_content),
                                                     qd_asset_definition(level, old), renaming->text);
            qd_item_set_text(qd_level_edit_item(level, item), &qd_prop_content, text);
        }
        qd_level_redirect_type(level, old, renaming->renamed.name, true);
    } else if (is_owned) {
        qd_item_set_text(qd_level_edit_item(level, item), &qd_prop_name, renaming->renamed.name);
        if (old.kind == QD_ASSET_BLOCK)
            qd_level_rename_behaviour(level, qd_asset_block(level, renaming->renamed)->symbol);
    }
    if (old.kind == QD_ASSET_PREFAB)
        qd_level_redirect_prefab(level, old.name, renaming->renamed.name);
    if (old.kind == QD_ASSET_BLOCK || old.kind == QD_ASSET_BLOCK_TYPE)
        qd_level_redirect_art(level, QD_BLOCKS, old.name, renaming->renamed.name);
    if (old.kind == QD_ASSET_SOUND || old.kind == QD_ASSET_RULESET || old.kind == QD_ASSET_THEME)
        qd_level_redirect_art(level, qd_asset_item_kind(old.kind), old.name, renaming->renamed.name);
    if (old.kind == QD_ASSET_PICTURE)
        qd_level_redirect_picture(level, old.name, renaming->renamed.name);
    return true;
}

static bool rename_in_library(QdLevel *level, void *data, GError **error)
{
    return !qd_level_is_library(level) || rename_in(level, data, error);
}

// The rest of the game goes on calling such a type by its old name.
static bool stands_in(QdDocument *document, QdAsset type)
{
    g_autoptr(QdLevel) bare = qd_level_new_blank(qd_level_schema(qd_document_committed(document)));
    return qd_asset_home(bare, type) != QD_HOME_NOWHERE || qd_asset_hides_shared(document, type);
}

static char *with_suffix(const char *name, const char *suffix)
{
    return g_strconcat(name, g_str_has_suffix(name, suffix) ? "" : suffix, NULL);
}

static bool check_name(QdAsset asset, const char *name, GError **error)
{
    if (*name == '\0' || strchr(name, '\n') != NULL || g_utf8_strlen(name, -1) > LONGEST_NAME)
        return qd_fail(error, _("a name must be one line of 1 to %d characters"), LONGEST_NAME);
    if (asset.kind == QD_ASSET_PREFAB && !qd_prefab_name_is_valid(name))
        return qd_fail(error, _("a name must be one line of 1 to %d characters"), QD_MAX_PREFAB_NAME);
    if (asset.kind == QD_ASSET_PICTURE && !qd_picture_name_is_valid(name))
        return qd_fail(
            error,
            _("a picture’s name may have up to %d characters: the letters a to z, digits, `-` and `_`"),
            QD_LONGEST_PICTURE_NAME);
    if (asset.kind == QD_ASSET_SOUND && !qd_sound_name_is_valid(name))
        return qd_fail(error, _("a sound’s name cannot have a slash, or be `%s`"), QD_NO_MUSIC);
    if ((asset.kind == QD_ASSET_SHEET || asset.kind == QD_ASSET_SCRIPT) &&
        (strpbrk(name, "/\\") != NULL || *name == '.'))
        return qd_fail(error, _("a file’s name cannot have a slash, or begin with a full stop"));
    return true;
}

static char *name_in_files(QdDocument *document, QdAsset asset, const char *name)
{
    if (qd_asset_is_type(asset))
        return stands_in(document, asset) ? g_strdup(asset.name) : qd_type_name_for(name, asset.name);
    if (asset.kind == QD_ASSET_SCRIPT)
        return with_suffix(name, qd_level_schema(qd_document_committed(document))->script_suffix);
    return g_strdup(asset.kind == QD_ASSET_SHEET ? asset.name : name);
}

static bool check_left_behind(const QdLevel *level, const Renaming *renaming, GError **error)
{
    if (renaming->old.kind == QD_ASSET_SOUND && !qd_asset_equal(renaming->old, renaming->renamed) &&
        qd_asset_home(level, renaming->renamed) == QD_HOME_LEVEL &&
        qd_level_art_names(level, QD_SOUNDS, renaming->old.name, true))
        return qd_fail(error, _("the project’s music has this name; move the sound to the project first"));
    return renaming->old.kind != QD_ASSET_PICTURE || qd_asset_equal(renaming->old, renaming->renamed) ||
           !qd_level_uses_picture(level, renaming->old.name, true) ||
           qd_fail(error, _("a script or a block of the project shows the picture by this name; move the "
                            "picture to the project first"));
}

bool qd_asset_rename(QdDocument *document, QdAsset *asset, const char *name, GError **error)
{
    const QdLevel *level = qd_document_committed(document);
    g_return_val_if_fail(qd_asset_can_rename(level, *asset), false);
    g_autofree char *stored = qd_text_storable(name);
    if (!check_name(*asset, stored, error))
        return false;
    const bool is_sheet = asset->kind == QD_ASSET_SHEET;
    g_autofree char *in_files = name_in_files(document, *asset, stored);
    g_autofree char *text = with_suffix(stored, is_sheet ? ".png" : "");
    Renaming renaming = {*asset, qd_asset(asset->kind, in_files), text};
    const bool is_shared = qd_asset_home(level, *asset) == QD_HOME_PROJECT;
    g_auto(QdSweep) sweep = qd_sweep_begin(document);
    if (!qd_sweep_run(&sweep, is_shared, is_sheet && is_shared ? rename_in_library : rename_in, &renaming,
                      error) ||
        !check_left_behind(qd_sweep_level(&sweep), &renaming, error) ||
        !qd_sweep_commit(&sweep, C_("edit", "Rename"), error))
        return false;
    *asset = renaming.renamed;
    return true;
}
