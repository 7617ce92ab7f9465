#pragma once

#include "script/context.h"
#include "script/touches.h"

/// What the hosts of top-down games have in common: objects that go from cell to cell, and the words for
/// them.

typedef enum {
    QD_FIELD_HEADING = QD_COMMON_FIELDS,
    QD_FIELD_HEALTH,
    QD_TOP_DOWN_FIELDS,
} QdTopDownField;

#define QD_TOP_DOWN_FIELD_ROWS                                                                               \
    QD_COMMON_FIELD_ROWS, [QD_FIELD_HEADING] = {"heading", .is_writable = true, .yields = true},             \
                          [QD_FIELD_HEALTH] = {"health", .yields = true}

/// The options of `sound`.
typedef enum {
    QD_SOUND_CLICK,
    QD_SOUND_CHIME,
    QD_SOUND_GEM,
    QD_SOUND_HISS,
    QD_SOUND_CRUMBLE,
    QD_SOUND_SPRING,
    QD_SOUND_THROW,
    QD_SOUND_THUD,
    QD_SCRIPT_SOUNDS,
} QdScriptSound;

extern const char *const qd_top_down_sounds[QD_SCRIPT_SOUNDS + 1];
extern const QdControllerSyntax qd_top_down_controllers[];
extern const char *const qd_top_down_events[];

/// After the hero's.
enum {
    QD_CAST_EVIL = 1 << 1,
    QD_FIRST_GAME_CAST = 1 << 2,
};

/// The direction that is nearest to some degrees, and the reverse.
QdDirection qd_heading_direction(int32_t degrees);
int32_t qd_direction_heading(QdDirection direction);

/// For a QdHost. These deal with actors, and leave the host's own to it.
int32_t qd_top_down_read_field(const QdRuntime *runtime, QdHandle who, int32_t field);
void qd_top_down_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value);
bool qd_top_down_has_room(const QdRuntime *runtime, const QdDefinition *definition, QdPoint feet);
void qd_top_down_put(QdRuntime *runtime, QdActor *actor, QdPoint feet);
void qd_top_down_nudge(QdRuntime *runtime, QdActor *actor, QdPoint move);
void qd_top_down_deliver_events(QdRuntime *runtime, QdActor *actor);

/// Heads it some degrees, or with QD_NO_AMOUNT the other way.
void qd_top_down_turn(QdActor *actor, int32_t degrees);

/// It hears `harm` in its next update. One that is `evil` and does not answer is removed.
void qd_top_down_harm(QdActor *actor);

/// Begins a tick: signals and power arrive, the objects move, and every actor is updated.
void qd_top_down_begin_tick(QdRuntime *runtime, void *game);

/// Whether it chooses its way from cell to cell, rather than keeping to a line.
bool qd_top_down_roams(const QdActor *actor);

/// A list of QdVisitor, with the objects that have a cast.
GArray *qd_top_down_walkers(const QdRuntime *runtime);

/// Whether one of those is in a cell.
bool qd_top_down_is_taken(QdRuntime *runtime, QdPoint cell);
