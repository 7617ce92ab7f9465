#pragma once

#include "guides.h"
#include "interplay.h"
#include "sim/roster.h"
#include "sim/session.h"
#include "sprites.h"
#include "synth.h"

/// How one game looks. The editor's canvas, the game window and PNG export all draw through this.

/// A block with its neighbours, for pictures that join up or cast shadows. No entry is NULL.
typedef struct {
    const QdLevel *level;
    QdPoint cell;
    const QdBlock *block;
    const QdBlock *beside[QD_NEIGHBOURS]; ///< In the order of QD_NEIGHBOUR_STEPS.
} QdSurroundings;

/// How a block looks where an obstacle cuts it off the grid: a picture that tiles, and an edge or 0.
typedef struct {
    QdLook look;
    QdColour edge;
} QdFacing;

/// One picture of a game in play.
struct QdFrame {
    cairo_t *cr;
    QdSprites *sprites;
    QdRect view;       ///< In device pixels.
    int32_t scale;     ///< Device pixels to one of a window's. 0 in a picture of the level alone.
    double least_cell; ///< A level that would be drawn smaller than this scrolls.
    double blend;      ///< How far the moment is from the previous tick to the latest, 0 to 1.
    double seconds;    ///< Game time. It stands still in a pause, and runs on after the end.
    bool calm;         ///< No shaking or flashing.
    bool dark;         ///< Of the paper.
    QdRect paper;      ///< The pixels to fill with paper wherever the scene leaves them bare.
    bool introducing;  ///< Play has not begun: point out who is who.
};

/// A figure in a seat's status.
typedef struct {
    const char *sprite;
    const char *label; ///< Translated.
    int32_t value;
    bool hides_at_zero;
} QdStat;

enum {
    QD_MOST_STATS = 6
};

/// Who is watching. With no people, a scene hides nothing.
typedef struct {
    uint32_t people;
    QdRoster roster;
} QdAudience;

/// A part of "How to Play". The texts are marked with the context "lesson".
typedef struct {
    const char *heading, *text;
    void (*illustrate)(const QdFrame *frame);
} QdLesson;

/// A control that a new player is asked to try: some buttons, a bit each, or a tool's key. The text is marked
/// with the context "lesson".
typedef struct {
    const char *text;
    uint32_t buttons;
    char tool_key;
} QdDrill;

typedef struct {
    const QdSchema *schema;
    /// The sprites of sheet 0, ending with NULL. Levels store their numbers, so new ones go at the end.
    const char *const *decorations;

    /// The level as its designer sees it. The ground is opaque.
    QdLook (*ground)(const QdSurroundings *surroundings);
    QdLook (*block)(const QdSurroundings *surroundings);
    QdFacing (*facing)(const QdLevel *level,
                       const QdBlock *block); ///< In a game whose obstacles are finer than cells.
    QdLook (*object)(const QdLevel *level, const QdObject *object);
    const QdGuides *guides; ///< Optional.

    QdPoint picture_size; ///< In cells, for a game with no terrain.

    /// A scene is what a painter remembers of a session between ticks: earlier positions, effects in flight,
    /// and what a person has picked up.
    QdScene *(*scene_new)(const QdSession *session, const QdAudience *audience);
    void (*scene_free)(QdScene *scene);
    /// Called after every step.
    void (*scene_observe)(QdScene *scene);
    /// Begins with qd_paint_paper_round(), and returns where it put the level.
    QdCamera (*scene_draw)(QdScene *scene, const QdFrame *frame);
    const QdInterplay *interplay; ///< Optional, except in a game of turns.
    bool counts_down; ///< Play cannot wait for the players, so they get a moment to find themselves.

    QdLook (*avatar)(int32_t seat);
    size_t (*stats)(const QdScene *scene, int32_t seat, QdStat stats[QD_MOST_STATS]);
    /// Optional: such as "61 points". Any further lines are shown small.
    char *(*score_label)(const QdState *state, int32_t seat);
    const QdTone *tones; ///< Optional: one for each kind of event. One of no length is silent.
    /// What the buttons from QD_BUTTON_ACTION on do, or NULL. Marked with the context "control".
    const char *buttons[QD_ACTIONS];
    const char *tool_keys;                    ///< Those of all the tools that its controls may have, or NULL.
    const QdDrill *drills;                    ///< Optional; ends with a NULL text.
    void (*draw_cover)(const QdFrame *frame); ///< Its picture on the launcher, which fills the frame.
    const QdTune *tune;                       ///< Optional.
    const QdLesson *lessons; ///< Optional; ends with a NULL heading. The first gets a row to itself.

    /// The state as lines of text, with ANSI colours or without.
    void (*terminal)(const QdState *state, bool colour, GString *out);
} QdPainter;

/// One for each game, ending with NULL. A test program links a list of its own to add a game.
const QdPainter *const *qd_painters(void);

/// For the level that a picture is painted as.
extern const QdPainter qd_pixel_painter;
