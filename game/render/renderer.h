#pragma once

#include "camera.h"
#include "figures.h"
#include "frame.h"
#include "guides.h"
#include "sim/pad.h"
#include "sim/roster.h"
#include "sim/session.h"
#include "tone.h"

/// How one game looks. The editor's canvas, the game window and PNG export all draw through this.

/// A block with its neighbours, for pictures that join up or cast shadows. No entry is NULL.
typedef struct {
    const QdLevel *level;
    QdPoint cell;
    const QdBlock *block;
    const QdBlock *beside[QD_NEIGHBOURS]; ///< In the order of QD_NEIGHBOUR_STEPS.
} QdSurroundings;

/// A figure in a seat's status.
typedef struct {
    const char *sprite;
    const char *label; ///< Translated.
    int32_t value;
    bool hides_at_zero;
    int32_t total; ///< That the value is a part of, or 0.
} QdStat;

enum {
    QD_MAX_STATS = 6
};

typedef struct QdScene QdScene;

/// What one person has in hand, such as an aim or a lifted card, as a type of the game's own. Their
/// controller owns it, and a scene only reads it.
typedef struct QdInHand QdInHand;

/// Who is watching. With no people, a scene hides nothing.
typedef struct {
    uint32_t people;
    QdRoster roster;
    const QdSession *ghost; ///< An earlier run that plays alongside, or NULL. It outlives the scene.
    const QdInHand *in_hand[QD_MAX_SEATS]; ///< NULL for a seat with nothing to show. They outlive the scene.
} QdAudience;

typedef enum {
    QD_PACE_GO,   ///< The game may step. After its last step: the results may show.
    QD_PACE_HOLD, ///< Something is still being shown.
    QD_PACE_WAIT, ///< Nothing moves until a person acts.
} QdPace;

typedef struct {
    QdPace pace;
    uint64_t sounds; ///< A bit for each of the renderer's tones that is due.
} QdBeat;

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
} QdTutorialStep;

/// The level as its designer sees it.
typedef struct {
    /// An opaque sprite, then any litter such as tufts, which a skin on the floor replaces, then shadows.
    QdLook (*ground)(const QdSurroundings *surroundings);
    QdLook (*block)(const QdSurroundings *surroundings); ///< In the game's own pictures.
    /// Optional: turns a block's skin, or adds a badge to it. Its first sprite is blank where art covers the
    /// block.
    QdLook (*wear)(const QdSurroundings *surroundings, QdLook skin);
    /// For the objects that the game has without a script, if any.
    QdLook (*object)(const QdLevel *level, const QdObject *object);
    /// Optional: whether a block is to look like a wall in a picture for players.
    bool (*is_secret)(const QdBlock *block);
    const QdGuides *guides;       ///< Optional.
    const QdGameFigures *figures; ///< Optional.
    QdPoint picture_size;         ///< In cells, for a game with no terrain.
} QdLevelLooks;

/// The game in play. A scene is what a renderer remembers of a session between ticks: earlier positions, and
/// effects in flight.
typedef struct {
    QdScene *(*create)(const QdSession *session, const QdAudience *audience);
    void (*free)(QdScene *scene);
    /// Called after every step.
    void (*observe)(QdScene *scene);
    /// In a game of turns, which acts out each move: called before every frame, with the frame's `seconds`.
    QdBeat (*advance)(QdScene *scene, double seconds);
    /// Begins with qd_draw_paper_round(), and returns where it put the level.
    QdCamera (*draw)(QdScene *scene, const QdFrame *frame);
    /// The state as lines of text, with ANSI colours or without.
    void (*terminal)(const QdState *state, bool colour, GString *out);
} QdSceneRenderer;

/// The bar over the board, and the results.
typedef struct {
    QdLook (*avatar)(int32_t seat);
    size_t (*stats)(const QdScene *scene, int32_t seat, QdStat stats[QD_MAX_STATS]);
    /// Optional: such as "61 points". Any further lines are shown small.
    char *(*score_label)(const QdState *state, int32_t seat);
    /// Optional: the seats that win and lose together with one.
    uint32_t (*side)(const QdState *state, int32_t seat);
} QdHud;

/// What a new player is shown.
typedef struct {
    void (*draw_cover)(const QdFrame *frame); ///< Its picture on the launcher, which fills the frame.
    const QdTutorialStep *tutorial;           ///< Optional; ends with a NULL text.
    const QdLesson *lessons; ///< Optional; ends with a NULL heading. The first gets a row to itself.
} QdIntroduction;

typedef struct {
    const QdSchema *schema;
    QdLevelLooks looks;
    QdSceneRenderer scene;
    QdHud hud;
    const QdSoundtrack *soundtrack; ///< Optional.
    QdIntroduction introduction;
} QdRenderer;

/// For the level that a picture is painted as.
extern const QdRenderer qd_pixel_renderer;
