#include "share-commands.h"

#include "base/i18n.h"
#include "common/shared-levels.h"
#include "document/export.h"
#include "open.h"

static void copy_as_text(const QdCommandContext *c)
{
    qd_export_text(GTK_WIDGET(c->page), c->bench);
}

static void paste_level(const QdCommandContext *c)
{
    qd_shared_level_paste(GTK_WIDGET(c->tabs), qd_open_shared_level);
}

const QdEditorCommand qd_share_commands[] = {
    {"copy-as-text", N_("Copy as Text"), "<Control><Shift>c", QD_GROUP_FILE, QD_WITH_LEVEL, copy_as_text},
    {"paste-level", N_("Paste a Level"), NULL, QD_GROUP_FILE, QD_ALWAYS, paste_level},
    // On a canvas the key is Paste's, which passes a level on.
    {"paste-without-canvas", NULL, "<Control>v", QD_GROUP_FILE, QD_WITHOUT_CANVAS, paste_level},
    {0},
};
