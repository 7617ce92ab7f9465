#pragma once

#include "script/machine.h"
#include "script/subject.h"
#include "sim/marks.h"
#include "sim/session.h"

/// What a game shows a designer of its own workings: the playtest's overlays and inspector, the trail, and
/// the analysis. Places are in QD_FINE parts of a cell.

enum {
    QD_MAX_OVERLAYS = 6
};

typedef struct {
    const char *label, *description; ///< Marked with the context "overlay".
    /// `cells` are those in view.
    void (*mark)(const QdSession *session, QdRect cells, QdMarks *marks);
    bool (*applies)(const QdSession *session); ///< Optional: whether it can have anything to show.
    bool is_on_at_first;                       ///< In a playtest.
} QdOverlayKind;

/// A tool of the editor that asks the rules a question about a drag. The game's QdGuides draw the answer.
typedef struct {
    const char *name;         ///< Of its command and its icon. No two games' probes have the same.
    const char *label, *hint; ///< Marked for translation.
} QdProbeKind;

/// Something in play that can be inspected. Its id is not 0, and lasts as long as it does.
typedef struct {
    int64_t id;
    QdRect box;
} QdThing;

/// Where a seat's character is.
typedef struct {
    QdPoint at;    ///< The middle of the cell that its picture in the editor would fill.
    QdPoint wound; ///< Where a loss of health in the latest tick happened.
    int32_t health;
    bool faces_left;
} QdWhereabouts;

struct QdDebugInterface {
    QdOverlayKind overlays[QD_MAX_OVERLAYS]; ///< Unused ones have a NULL label.
    QdProbeKind probes[QD_MAX_PROBES];       ///< Likewise.

    /// Appends the QdThing of everything in play.
    void (*list_things)(const QdState *state, GArray *things);
    /// Appends a listed thing's title, and then names and values by turns.
    void (*inspect)(const QdState *state, int64_t id, GPtrArray *facts);

    /// The index of the object at which a seat starts. A level that fails its check may have none, and then
    /// it is the number of objects.
    size_t (*find_start)(const QdLevel *level, int32_t seat);
    /// Optional, in a game whose rooms need no start: gives such a level one.
    void (*add_start)(QdLevel *level, QdPoint cell);
    QdWhereabouts (*locate)(const QdState *state, int32_t seat);

    /// Roughly the bytes of one copy of the state.
    size_t (*weigh)(const QdState *state);

    /// Optional. The level has passed its check.
    void (*analyse)(const QdLevel *level, QdWorkerPool *pool, QdAnalysis *analysis);

    /// In a game with scripts; see sim/test-room.h. `shown` is what to put in the room, and may be NULL.
    QdLevel *(*build_test_room)(const QdSubject *subject, const QdDefinition *shown);
    /// For the test room: a sentence that names the keys, marked for translation.
    const char *keys_hint;
};

/// Where the first seat starts, in any level of a game; NULL when the level does not say.
const QdObject *qd_level_first_start(const QdLevel *level);

/// The overlay of every game with bots.
void qd_mark_plans(const QdSession *session, QdRect cells, QdMarks *marks);

#define QD_PLANS_OVERLAY                                                                                     \
    {                                                                                                        \
        NC_("overlay", "Bots"), NC_("overlay", "What each bot is trying to do, and its path"), qd_mark_plans \
    }

/// The smallest thing at or near a place, or 0.
int64_t qd_thing_at(const QdSession *session, QdPoint place);

/// The thing that is listed after another, going round; 0 when there is none.
int64_t qd_thing_after(const QdSession *session, int64_t id);

/// Empty for a thing that is gone.
QdRect qd_thing_box(const QdSession *session, int64_t id);

void qd_facts_add(GPtrArray *facts, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// A place or a speed in cells, of which one is `cell` units.
void qd_facts_add_pair(GPtrArray *facts, const char *name, QdPoint pair, int32_t cell);
void qd_facts_add_seconds(GPtrArray *facts, const char *name, int32_t ticks, int32_t ticks_per_second);
