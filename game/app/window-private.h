#pragma once

#include "board/play.h"
#include "launcher.h"
#include "window.h"

/// The window's state, which window-play.c and window-files.c share, and its moves between pages.

typedef enum {
    QD_VIEW_LAUNCHER,
    QD_VIEW_PAGE,
    QD_VIEW_PLAY,
    QD_VIEW_REPLAY_PLAYER,
} QdView;

struct _QdGameWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    GtkWidget *header, *back, *edit, *edit_on_card, *watch_on_card;
    QdLauncher *launcher; ///< NULL until it is first shown.
    AdwBin *home, *menu, *replay_bin;
    QdPlay *play;
    QdView view;
    char *page;        ///< The one in `menu`, or NULL.
    GHashTable *menus; ///< The games' own pages, by name, which are kept with their seats.
    GFile *file;       ///< The level last played, or NULL.
    QdLevel *level;    ///< The same, as it was read: with no seat left out.
    bool has_failed_to_save;
};

/// Makes a page the current one without showing it. NULL when there is no such page.
GtkWidget *qd_game_window_load_page(QdGameWindow *self, const char *page);
void qd_game_window_show_page(QdGameWindow *self, const char *page);
void qd_game_window_show(QdGameWindow *self, QdView view, const char *title, const char *subtitle);
