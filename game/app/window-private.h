#pragma once

#include "board/play.h"
#include "window.h"

/// What the window's files share: window.c moves between its pages, window-play.c starts games and keeps what
/// comes of them, and window-files.c opens what the user brings.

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
    GtkWidget *launcher;
    AdwBin *home, *menu, *theatre;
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

/// Leaves the game in play, if there is one, and keeps its seats on its page.
void qd_game_window_stop(QdGameWindow *self);

/// Plays a level from the current page, or says why it cannot.
void qd_game_window_play(QdGameWindow *self, GFile *file);
void qd_game_window_deal(QdGameWindow *self);
void qd_game_window_resume(QdGameWindow *self);
void qd_game_window_continue(QdGameWindow *self);
void qd_game_window_connect_play(QdGameWindow *self);

/// Starts a level that has passed its check.
void qd_game_window_start(QdGameWindow *self, GFile *file, const QdLevel *level);
QdLevel *qd_game_window_load_level(QdGameWindow *self, GFile *file);

void qd_game_window_watch(QdGameWindow *self, GFile *file);
void qd_game_window_edit(QdGameWindow *self, GFile *file);
void qd_game_window_remove_pack(QdGameWindow *self);
