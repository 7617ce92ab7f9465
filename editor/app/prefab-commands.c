#include "prefab-commands.h"

#include "base/i18n.h"
#include "dialogs/prefab-name-dialog.h"
#include "edit/tool-prefab.h"
#include "level/in-place.h"
#include "level/prefab.h"
#include "panels/replace-dialog.h"

static void make(const QdCommandContext *c)
{
    qd_prefab_name_dialog_show(c->window, c->bench, NULL);
}

static void take_next(const QdCommandContext *c)
{
    const QdLevel *level = qd_workbench_level(c->bench);
    const QdPrefab *held = qd_workbench_prefab_in_hand(c->bench);
    size_t index = held != NULL ? (size_t)qd_level_index_of(level, QD_PREFABS, held->item.key) + 1 : 0;
    while (qd_item_is_part(qd_level_get(level, QD_PREFABS, index % qd_level_count(level, QD_PREFABS))))
        index++;
    const char *name =
        qd_prefab_name(qd_level_get(level, QD_PREFABS, index % qd_level_count(level, QD_PREFABS)));
    qd_workbench_choose_prefab(c->bench, name);
    qd_page_focus(c->page);
}

static void edit(const QdCommandContext *c)
{
    QdCanvas *canvas = qd_page_canvas(c->page);
    const QdRect view = qd_canvas_visible_cells(canvas);
    qd_workbench_edit_prefab(c->bench, (QdPoint){view.x + view.width / 2, view.y + view.height / 2});
    const QdEditing *editing = qd_level_editing(qd_workbench_level(c->bench));
    if (editing != NULL && !qd_rect_overlaps(view, editing->frame))
        qd_canvas_reveal(canvas, editing->frame);
    qd_page_focus(c->page);
}

static void finish(const QdCommandContext *c)
{
    qd_document_close_prefab(qd_page_document(c->page));
    qd_page_focus(c->page);
}

static void rename_prefab(const QdCommandContext *c)
{
    qd_prefab_name_dialog_show(c->window, c->bench, qd_workbench_prefab(c->bench));
}

static void delete_prefab(const QdCommandContext *c)
{
    qd_ask_to_delete(GTK_WIDGET(c->window), c->bench, qd_asset_of(&qd_workbench_prefab(c->bench)->item));
}

static void detach(const QdCommandContext *c)
{
    qd_workbench_detach(c->bench);
}

static void reset_overrides(const QdCommandContext *c)
{
    qd_workbench_reset_overrides(c->bench);
}

const QdEditorCommand qd_prefab_commands[] = {
    {"make-prefab", N_("Make a Prefab…"), "<Control><Shift>b", QD_GROUP_EDIT, QD_WITH_LEVEL_SELECTION, make},
    {"next-prefab", N_("Next Prefab"), "<Shift>b", QD_GROUP_EDIT, QD_WITH_PREFABS, take_next},
    {"edit-prefab", N_("Edit the Prefab"), "<Control><Shift>o", QD_GROUP_EDIT, QD_WITH_PREFAB, edit},
    {"finish-prefab", N_("Finish Editing the Prefab"), NULL, QD_GROUP_EDIT, QD_IN_PREFAB, finish},
    {"rename-prefab", N_("Rename the Prefab…"), NULL, QD_GROUP_EDIT, QD_WITH_PREFAB, rename_prefab},
    {"delete-prefab", N_("Delete the Prefab"), NULL, QD_GROUP_EDIT, QD_WITH_PREFAB, delete_prefab},
    {"detach", N_("Detach from the Prefab"), "<Control><Shift>d", QD_GROUP_EDIT, QD_WITH_INSTANCES, detach},
    {"reset-overrides", N_("Reset Overrides"), NULL, QD_GROUP_EDIT, QD_WITH_INSTANCES, reset_overrides},
    {0},
};
