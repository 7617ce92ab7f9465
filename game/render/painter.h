#pragma once

#include "camera.h"
#include "sim/session.h"
#include "sprites.h"

/// How one game looks. The editor's canvas, the game window and PNG export all draw through this.

/// A block with its neighbours, for pictures that join up or cast shadows. No entry is NULL.
typedef struct {
    const QdLevel *level;
    QdPoint cell;
    const QdBlock *block;
    const QdBlock *beside[QD_DIRECTIONS];
} QdSurroundings;

/// One picture of a game in play.
typedef struct {
    cairo_t *cr;
    QdSprites *sprites;
    QdRect view;       ///< In device pixels.
    double least_cell; ///< A level that would be drawn smaller than this scrolls.
    double blend;      ///< How far the moment is from the previous tick to the latest, 0 to 1.
    double seconds;    ///< Game time. It stands still in a pause, and runs on after the end.
    bool calm;         ///< No shaking or flashing.
    bool introducing;  ///< Play has not begun: point out who is who.
} QdFrame;

/// A figure in a seat's status.
typedef struct {
    const char *sprite;
    const char *label; ///< Translated.
    int32_t value;
    bool hides_at_zero;
} QdStat;

/// The recipe of a sound effect: a note that glides between two pitches and dies away, mixed with noise.
typedef struct {
    double from_hertz, to_hertz, seconds;
    double noise, loudness; ///< From 0 to 1.
    int32_t steps;          ///< Above 1, the glide is this many separate notes.
} QdTone;

enum {
    QD_MOST_STATS = 6
};

/// What a painter remembers of a session between ticks: earlier positions, and effects in flight.
typedef struct QdScene QdScene;

typedef struct {
    const QdSchema *schema;
    /// The sprites of sheet 0, ending with NULL. Levels store their numbers, so new ones go at the end.
    const char *const *decorations;

    /// The level as its designer sees it. The ground is opaque.
    QdLook (*ground)(const QdSurroundings *surroundings);
    QdLook (*block)(const QdSurroundings *surroundings);
    QdLook (*object)(const QdObject *object);

    QdScene *(*scene_new)(const QdSession *session);
    void (*scene_free)(QdScene *scene);
    /// Called after every step.
    void (*scene_observe)(QdScene *scene);
    void (*scene_draw)(QdScene *scene, const QdFrame *frame);

    QdLook (*avatar)(int32_t seat);
    size_t (*stats)(const QdState *state, int32_t seat, QdStat stats[QD_MOST_STATS]);
    const QdTone *tones; ///< Optional: one for each kind of event. One of no length is silent.
    /// What the action button does. Marked with the context "control".
    const char *action_label;

    /// The state as lines of text, with ANSI colours or without.
    void (*terminal)(const QdState *state, bool colour, GString *out);
} QdPainter;

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdPainter *const *qd_painters(void);
