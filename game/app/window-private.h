#pragma once

#include "board/play.h"
#include "launcher.h"
#include "level-grid.h"
#include "window.h"

/// What the window's files share. window.c has its views and pages.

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
    bool is_below_own; ///< That page is a project's, reached from My Levels.
    GHashTable *menus; ///< The games' own pages, by name, which are kept with their seats.
    GFile *file;       ///< The level last played, or NULL.
    QdLevel *level;    ///< The same, as it was read: with no seat left out.
    char *record_key;  ///< Of that level.
    QdResult win;      ///< How it was last won, or else a bare win.
    bool has_failed_to_save;
};

/// Makes a page the current one without showing it. NULL when there is no such page.
GtkWidget *qd_game_window_load_page(QdGameWindow *self, const char *page);

/// NULL, or a page that is gone, shows the launcher.
void qd_game_window_show_page(QdGameWindow *self, const char *page);
void qd_game_window_show_view(QdGameWindow *self, QdView view, const char *title, const char *subtitle);

/// The current page. NULL for a level that was opened on its own, and in a game without levels.
QdLevelGridPage *qd_game_window_level_grid(QdGameWindow *self);
