#pragma once

#include "draw-card.h"
#include "renderer.h"
#include "view.h"

/// The card table. The rules play a move in one step; the scene acts it out stage by stage, and holds the
/// game up meanwhile. It knows only its audience's view. A hidden card is a face-down stand-in, which becomes
/// the real card when that is played or drawn.

typedef enum {
    QD_DEALING, ///< Also drawing.
    QD_HANDING_OVER,
    QD_CHOOSING,
    QD_THINKING,
    QD_LAYING,
    QD_SHOWING_TRICK,
    QD_SWEEPING,
    QD_BETWEEN_GAMES,
    QD_FINISHED,
} QdStage;

typedef enum {
    QD_IN_NO_GAME,
    QD_IN_STOCK,
    QD_UNDER_STOCK,
    QD_IN_PILE,
    QD_IN_HAND,
    QD_ON_TABLE,
} QdZone;

/// Where a card lies, whatever the size of the picture.
typedef struct {
    QdZone zone;
    int32_t seat, index, count;
    bool face_up;
} QdPlace;

typedef struct {
    QdPlace from, to;
    double start;
} QdFlight;

typedef enum {
    QD_SOUND_SLIDE,
    QD_SOUND_FLIP,
    QD_SOUND_SWEEP,
    QD_SOUND_RICH_TRICK,
    QD_SOUND_GAME_END,
} QdTableSound;

#define QD_FLIGHT_SECONDS 0.32

/// Briscola's QdInHand.
typedef struct {
    int32_t cursor; ///< The place of the lifted card.
    QdCard hinted;
} QdTableHand;

typedef struct {
    const QdSession *session; ///< Only for taking the next view.
    QdTableView view;
    QdAudience audience;
    QdDeal settled; ///< The view's deal, as of the latest step.
    QdDeal shown;
    int32_t wins[QD_MAX_HANDS];
    QdStage stage;
    double now, due;
    QdFlight flights[QD_CARDS];
    uint64_t sounds;

    bool shows_points, shows_last_trick; ///< For everyone at the screen.
} QdTableScene;

/// Whether several people watch, so that a hand must be covered unless its owner is choosing.
static inline bool qd_table_scene_is_shared(const QdTableScene *scene)
{
    return (scene->audience.people & (scene->audience.people - 1)) != 0;
}

QdScene *qd_table_scene_new(const QdSession *session, const QdAudience *audience);
void qd_table_scene_observe(QdScene *opaque);
QdBeat qd_table_scene_advance(QdScene *opaque, double seconds);

/// Goes on from a stage that waits for a person's word.
void qd_table_scene_proceed(QdTableScene *scene);

/// What the person who is choosing has in hand, or NULL at any other stage.
const QdTableHand *qd_table_scene_hand(const QdTableScene *scene);

/// "Ada" or "Ada and Bea", for the seats of a side.
char *qd_table_side_name(const QdTableScene *scene, int32_t seat);
