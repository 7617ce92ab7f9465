#pragma once

#include "edit/pieces.h"
#include "edit/workbench.h"

/// What the palette offers: the blocks and the types of object that a level may use.

typedef enum {
    QD_PICKS_OWN, ///< The designer's blocks, and what the level's scripts declare.
    QD_PICKS_TERRAIN,
    QD_PICKS_OBJECTS,
    QD_PICKS_SPECIAL,
    QD_PICKS_PIECES, ///< Whether the level has taken them or not.
} QdPickGroup;

enum {
    QD_PICK_GROUPS = QD_PICKS_PIECES + 1,
    QD_MAX_RECENT_PICKS = 5,
};

/// It borrows from its level.
typedef struct {
    const char *id; ///< Interned. It outlives edits, a block's change of name among them.
    QdPickGroup group;
    const QdBlock *block; ///< One of these two is NULL.
    const QdObjectType *type;
    const QdPiece *piece; ///< Or NULL.
    bool is_new;          ///< A piece that the level lacks. The block or the type is its sample's.
    const char *label;    ///< Optional: with the level's own translation.
} QdPick;

/// QdPick, in the palette's order.
GArray *qd_picks_list(const QdLevel *level);

/// NULL when the list has none with that id.
const QdPick *qd_picks_find(const GArray *picks, const char *id);

const char *qd_pick_label(const QdPick *pick);
const char *qd_pick_description(const QdPick *pick);

/// See edit/finding.h.
bool qd_pick_matches(const QdPick *pick, const char *query);

/// The id of what a click would paint or place, or NULL.
const char *qd_pick_in_hand(QdWorkbench *bench);
void qd_pick_take(const QdPick *pick, QdWorkbench *bench);

/// Takes the palette's next block for 1, or its previous one for -1.
void qd_pick_step(QdWorkbench *bench, int step);

/// The latest picks. Each keeps its place, so that the hand can learn it, until a new one takes the place of
/// the one that has gone longest unused. Start with zeros.
typedef struct {
    const char *ids[QD_MAX_RECENT_PICKS]; ///< NULL in a free place.
    uint64_t used[QD_MAX_RECENT_PICKS], clock;
} QdRecentPicks;

void qd_recent_picks_note(QdRecentPicks *recent, const char *id);

/// Frees the places of those that are not in the list.
void qd_recent_picks_keep(QdRecentPicks *recent, const GArray *picks);
