#include "recovery.h"

#include "base/i18n.h"
#include "common/dialogs.h"

void qd_recovery_write_drafts(QdTabs *tabs)
{
    for (int i = 0; i < qd_tabs_count(tabs); i++)
        qd_page_write_draft(qd_tabs_nth(tabs, i));
}

static void recover(QdTabs *tabs, QdDraft *draft)
{
    g_autoptr(GFile) origin = NULL;
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdProjectFiles) files = NULL;
    g_autoptr(QdDocument) document = qd_draft_read(draft, &origin, &files, problems);
    if (document == NULL) {
        qd_dialog_tell_problems(GTK_WIDGET(tabs), _("Could not recover the level"), problems);
        return;
    }
    // The editor may have been started on the very file that the draft is a later state of.
    QdPage *saved = qd_tabs_find(tabs, origin);
    g_autofree char *checksum = qd_draft_read_checksum(draft);
    qd_tabs_add(
        tabs, qd_page_new_for(document, &(QdOrigin){origin, checksum, draft, g_steal_pointer(&files)}, NULL));
    if (saved != NULL)
        qd_tabs_close(tabs, saved);
}

static void on_drafts_answer(GtkWidget *tabs, QdAnswer answer, void *data)
{
    g_autoptr(GPtrArray) drafts = data;
    for (guint i = 0; i < drafts->len; i++) {
        if (answer == QD_ANSWER_ACCEPT)
            recover(QD_TABS(tabs), drafts->pdata[i]);
        else if (answer == QD_ANSWER_DESTROY)
            qd_draft_discard(drafts->pdata[i]);
    }
}

void qd_recovery_offer_drafts(QdTabs *tabs)
{
    g_autoptr(GPtrArray) drafts = qd_draft_find_abandoned();
    if (drafts->len == 0)
        return;
    g_autofree char *body =
        g_strdup_printf(qd_plural("The editor stopped while %u level had unsaved changes.",
                                  "The editor stopped while %u levels had unsaved changes.", drafts->len),
                        drafts->len);
    qd_dialog_ask(
        GTK_WIDGET(tabs),
        &(QdQuestion){_("Recover unsaved work?"), body, _("_Not Now"), _("_Discard"), _("_Recover")},
        on_drafts_answer, g_steal_pointer(&drafts));
}
