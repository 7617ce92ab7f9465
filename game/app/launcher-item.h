#pragma once

#include <glib-object.h>
#include <stdbool.h>

/// What a card of the launcher shows, and where it leads.
typedef struct {
    const char *title, *description;
    const char *icon; ///< NULL for a game, which has a cover.
    const char *page; ///< NULL when it has an action.
    const char *action;
} QdLauncherEntry;

/// An entry in a list model. A game's also has the number of its levels that are "won", and their "total".
#define QD_TYPE_LAUNCHER_ITEM (qd_launcher_item_get_type())
G_DECLARE_FINAL_TYPE(QdLauncherItem, qd_launcher_item, QD, LAUNCHER_ITEM, GObject)

/// Copies the texts.
QdLauncherItem *qd_launcher_item_new(const QdLauncherEntry *entry);
QdLauncherEntry qd_launcher_item_entry(QdLauncherItem *self);
bool qd_launcher_item_equal(QdLauncherItem *a, QdLauncherItem *b);
