#include "cards-tab.h"

static void show_subject(QdWorkshopModel *model, GParamSpec *property, QdCardsPane *pane)
{
    qd_cards_pane_show(pane, qd_workshop_model_subject(model));
}

static void rewrite(QdWorkshopModel *model, const char *text, const char *label)
{
    qd_workshop_model_rewrite(model, g_strdup(text), label, NULL);
}

QdCardsPane *qd_cards_tab_new(QdWorkshopModel *model)
{
    QdCardsPane *pane = qd_cards_pane_new();
    g_signal_connect_object(model, "notify::subject", G_CALLBACK(show_subject), pane, G_CONNECT_DEFAULT);
    g_signal_connect_object(pane, "rewrite", G_CALLBACK(rewrite), model, G_CONNECT_SWAPPED);
    g_signal_connect_object(pane, "refused", G_CALLBACK(qd_workbench_notify),
                            qd_workshop_model_workbench(model), G_CONNECT_SWAPPED);
    show_subject(model, NULL, pane);
    return pane;
}
