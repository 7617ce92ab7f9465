#pragma once

#include "level/level.h"
#include "path/costs.h"

/// The one interface of a game. Its rules are a state value and a step function: no clock, no I/O and no
/// globals, so a level, a seed and the commands of each tick are the whole game.

enum {
    QD_MAX_SEATS = 8,
    QD_MAX_ARGUMENTS = 3,
    QD_MAX_COMMANDS = 128,
    QD_MAX_STARS = 3,
};

/// Seats count from 1. A set of seats is a bit each.
static inline uint32_t qd_seat_bit(int32_t seat)
{
    return 1U << (seat - 1);
}

/// An input word, such as `bomb` or `fire DEGREES`.
typedef struct {
    const char *word;
    QdPropertyList arguments;
} QdVerb;

typedef struct {
    uint8_t seat;
    uint8_t verb; ///< An index into the game's verbs.
    int32_t arguments[QD_MAX_ARGUMENTS];
} QdCommand;

/// All that the seats do in one tick. A session hands them to the rules by seat, and each seat's in the order
/// in which it gave them.
typedef struct {
    size_t length;
    QdCommand list[QD_MAX_COMMANDS];
} QdCommands;

static inline void qd_commands_add(QdCommands *commands, QdCommand command)
{
    if (commands->length < QD_MAX_COMMANDS)
        commands->list[commands->length++] = command;
}

typedef struct {
    int32_t tick;
    int32_t ticks_per_second; ///< 0 in a game of turns, where a tick is a move.
    int32_t ticks_left;       ///< -1 without a time limit.
    bool over;
    uint32_t seats, winners;
    uint32_t acting; ///< The seats that may act in the next step.
    uint32_t out;    ///< The seats that can only watch.
    int32_t scores[QD_MAX_SEATS];
    int32_t top_score;  ///< All that there is to collect, in a game that knows; else 0.
    bool is_race;       ///< The time taken is the score.
    bool is_team;       ///< All the seats win or lose together.
    int32_t idle_ticks; ///< In a race: those before the first input, which its clock leaves out.
    int32_t room;       ///< See level/rooms.h.
    int32_t stars;      ///< A won solo game's rating, up to QD_MAX_STARS; 0 in a game without ratings.
    int32_t door;       ///< Which of the room's objects won the game, from 1; else 0, or more than it has.
} QdStatus;

/// The ticks on the clock.
static inline int32_t qd_status_time(const QdStatus *status)
{
    return status->tick - status->idle_ticks;
}

static inline int32_t qd_status_milliseconds(const QdStatus *status)
{
    return (int32_t)MIN((int64_t)qd_status_time(status) * 1000 / MAX(status->ticks_per_second, 1), INT32_MAX);
}

/// Such as 1:05.20.
char *qd_time_text(int64_t ticks, int32_t ticks_per_second);

/// Something that the last step did, for pictures and sound.
typedef struct {
    int32_t kind;   ///< The game's own.
    int32_t seat;   ///< Whose deed or fate it is; 0 for nobody's.
    QdPoint at;     ///< In sixteenths of a cell.
    int32_t amount; ///< Such as damage or a reward, as its kind says; else 0.
    int32_t sound;  ///< An index into the game's tones.
} QdEvent;

/// Who plays a seat.
typedef enum {
    QD_WHO_EASY,
    QD_WHO_NORMAL,
    QD_WHO_HARD,
    QD_WHO_RANDOM,
    QD_WHO_PERSON, ///< Anyone outside the session: a keyboard, a pipe or a script of inputs.
} QdWho;

enum {
    QD_BOT_KINDS = QD_WHO_PERSON
};

typedef struct QdState QdState;
typedef struct QdRuntime QdRuntime;
typedef struct QdBot QdBot;
typedef struct QdDebugInterface QdDebugInterface;
typedef struct QdAnalysis QdAnalysis;
typedef struct QdWorkerPool QdWorkerPool;

/// What a bot is up to, for drawing. It is valid until the bot next acts.
typedef struct {
    const char *mode; ///< Marked with the context "bot mode".
    const QdPoint *path;
    size_t length;
} QdPlan;

typedef struct {
    uint32_t kinds; ///< A bit for each QdWho that the game has a bot for.
    QdBot *(*create)(const QdState *state, int32_t seat, QdWho kind, uint64_t seed);
    void (*free)(QdBot *bot);
    /// A bot reads only what its seat can see, and gives ordinary commands.
    void (*act)(QdBot *bot, const QdState *state, QdCommands *commands);
    QdPlan (*plan)(const QdBot *bot); ///< Optional.
    QdBot *(*copy)(const QdBot *bot); ///< Optional: without it, a bot starts afresh after a rewind.
} QdBots;

enum {
    QD_MAX_PARAMETERS = 4
};

typedef struct {
    int32_t width, height;
    uint64_t seed;
    int64_t parameters[QD_MAX_PARAMETERS];
} QdRecipe;

typedef struct {
    const char *name;
    const char *label, *description; ///< Marked with the context "generator".
    QdPropertyList parameters;
    QdPoint min_size, default_size;
    QdLevel *(*generate)(const QdRecipe *recipe); ///< Always a playable level.
} QdGenerator;

/// A long job tells how far it is, from 0 to 1, and stops when the answer is false.
typedef struct {
    bool (*report)(double done, void *data);
    void *data;
} QdProgress;

typedef struct {
    int32_t effort; ///< In per cent of the usual budget.
    /// These are for a game that has a `solve` of its own.
    bool takes_all;          ///< It collects all that there is.
    const GArray *waypoints; ///< Cells (QdPoint) to stand in, in order; or NULL.
} QdSolveRequest;

typedef struct {
    const QdSchema *schema;
    /// Goes up whenever the same inputs would play differently, so that old replays can say why they differ.
    int32_t rules_version;
    /// A tick is one move by one seat, and the game waits for it. Its status has 0 ticks per second.
    bool is_turn_based;
    /// Seats know different things, so a seat is shown its own view, and never the seed or the whole state.
    bool has_secrets;
    /// What a project's map may count: a win's rating, and the first seat's score.
    bool has_stars, has_gears;
    /// Optional: the setting that counts the seats of a game whose players are one team. A level's value is
    /// the fewest that it needs.
    const QdProperty *team_size;
    QdPropertyList assists;        ///< Settings with which a player may make a game easier.
    const QdVerb *verbs;           ///< Ends with a NULL word.
    const QdGenerator *generators; ///< Ends with a NULL name. The first is the default.
    const QdBots *bots;            ///< Optional.
    const QdDebugInterface *debug; ///< Optional.

    /// Optional: adds the game's own findings to those of qd_level_check().
    void (*check)(const QdLevel *level, QdProblems *problems);

    /// Optional: whether an object can win the level, and so be a status's `door`.
    bool (*is_door)(const QdLevel *level, const QdObject *object);

    /// Optional: the seats of a game whose seats are not those of its start objects.
    uint32_t (*seats)(const QdLevel *level);

    /// Optional: a status's `top_score`, without setting up a game.
    int32_t (*top_score)(const QdLevel *level);

    /// Optional: what walking costs in any level of the game, playable or not.
    QdCosts (*costs)(const QdLevel *level);

    /// Optional, in place of bots: inputs (QdInput) that win with seed 1, or NULL. See qd_level_solve().
    GArray *(*solve)(const QdLevel *level, const QdSolveRequest *request, const QdProgress *progress);

    /// The size of the state's own struct, with which a session restores a snapshot in place. Nothing in a
    /// state may point into that struct.
    size_t state_size;
    /// The level must have passed its check. The state does not refer to it afterwards.
    QdState *(*create)(const QdLevel *level, uint64_t seed);
    QdState *(*copy)(const QdState *state);
    void (*free)(QdState *state);

    /// Optional: refuses a move that the rules forbid, and says why.
    bool (*allows)(const QdState *state, const QdCommand *command, GError **error);
    void (*step)(QdState *state, const QdCommands *commands);
    /// Optional: what the last step could not do and went on without, as translated messages; NULL past the
    /// last.
    char *(*complaint)(const QdState *state, size_t index);

    /// In a game with scripts: the part of a state that runs them. NULL when its level has no use for one.
    QdRuntime *(*runtime)(const QdState *state);

    QdStatus (*status)(const QdState *state);
    const QdEvent *(*events)(const QdState *state, size_t *count); ///< Optional.
    /// What replays store, so it never changes for a level that a release could play.
    uint64_t (*hash)(const QdState *state);
    /// Covers all of the state that can affect a later tick. It is never stored, so it may change freely.
    /// Without it, `hash` is used.
    uint64_t (*checksum)(const QdState *state);

    /// Appends the game's trace keys to an open JSON object: what `viewer` may know, or all for seat 0. In a
    /// game with no secrets, `viewer` is always 0.
    void (*describe)(const QdState *state, int32_t viewer, GString *json);
} QdGame;

/// The `seats` of a solo game.
uint32_t qd_one_seat(const QdLevel *level);

/// The generator's default size and parameters.
QdRecipe qd_generator_recipe(const QdGenerator *generator, uint64_t seed);

bool qd_game_has_bot(const QdGame *game, QdWho kind);

/// `normal` where the game has it, else `easy`, else nobody (QD_WHO_PERSON).
QdWho qd_game_default_bot(const QdGame *game);

/// The name of a bot on the command line.
const char *qd_bot_name(QdWho kind);
