#include "edit/tool-wire.h"

#include "base/i18n.h"
#include "edit/wiring.h"
#include "edit/workbench-private.h"
#include "level/markers.h"
#include "level/wires.h"

enum {
    /// How near to a wire, in sixteenths, a right-click removes it.
    REACH = 7
};

typedef struct {
    QdWireSpot from, to;
    bool seeks_sender;
} Ends;

static bool suits(QdRole role, bool sends)
{
    return sends ? role.gives_power : role.takes_power;
}

// The topmost on the cell, or else one whose picture or area reaches there.
static const QdObject *find_suitable(QdWorkbench *self, QdPoint at, bool sends, bool is_on_cell)
{
    const QdLevel *level = qd_workbench_level(self);
    for (size_t i = qd_level_count(level, QD_OBJECTS); i-- > 0;) {
        const QdObject *object = qd_level_get(level, QD_OBJECTS, i);
        if (!(sends ? object->type->gives_power : object->type->takes_power))
            continue;
        if (is_on_cell ? qd_point_equal(object->cell, qd_cell_at(at))
                       : qd_workbench_object_touches(self, level, object, qd_rect_of_cell(at)) ||
                             qd_rect_contains(qd_object_area(object), qd_cell_at(at)))
            return object;
    }
    return NULL;
}

// Where several things lie, the one that can send, or listen, is meant.
static QdWireSpot spot_at(QdWorkbench *self, QdPoint at, bool sends, bool takes_any_cell)
{
    const QdLevel *level = qd_workbench_level(self);
    const QdObject *object = find_suitable(self, at, sends, true);
    if (object != NULL)
        return qd_spot_of_object(level, object);
    const QdWireSpot block = qd_spot_of_block(level, qd_rect_clamp(qd_level_bounds(level), qd_cell_at(at)));
    if (suits(block.role, sends) || takes_any_cell)
        return block;
    object = find_suitable(self, at, sends, false);
    const ptrdiff_t other = object == NULL ? qd_workbench_object_at(self, level, at) : -1;
    object = other >= 0 ? qd_level_get(level, QD_OBJECTS, (size_t)other) : object;
    return object != NULL ? qd_spot_of_object(level, object) : block;
}

static Ends complete(QdWorkbench *self, QdWireSpot start, bool seeks_sender, QdPoint at)
{
    const QdWireSpot other = spot_at(self, at, seeks_sender, !seeks_sender && start.role.teleports);
    return seeks_sender ? (Ends){other, start, true} : (Ends){start, other};
}

// One that begins at a mere listener runs the other way.
static Ends ends_of_drag(QdWorkbench *self, const QdGesture *gesture)
{
    const QdWireSpot sender = spot_at(self, gesture->start, true, false);
    const QdWireSpot listener =
        sender.role.gives_power ? sender : spot_at(self, gesture->start, false, false);
    const bool seeks_sender = !sender.role.gives_power && listener.role.takes_power;
    return complete(self, seeks_sender ? listener : sender, seeks_sender, gesture->current);
}

// Undo may have taken away what the wire in hand began at.
static bool find_start(QdWorkbench *self, QdWireSpot *start)
{
    const QdLevel *level = qd_workbench_level(self);
    const QdWireInHand *hand = &self->wire;
    const QdObject *object = hand->key != 0 ? qd_level_find(level, QD_OBJECTS, hand->key) : NULL;
    if (self->options.pointing != &qd_prop_wires ||
        (hand->key != 0 ? object == NULL : !qd_rect_contains(qd_level_bounds(level), hand->cell)))
        return false;
    *start = object != NULL ? qd_spot_of_object(level, object) : qd_spot_of_block(level, hand->cell);
    return suits(start->role, !hand->seeks_sender);
}

static bool has_moved(const QdGesture *gesture)
{
    return !qd_point_equal(qd_cell_at(gesture->start), qd_cell_at(gesture->current));
}

static QdPoint anchor_of(const QdLevel *level, QdWireSpot spot)
{
    return spot.is_block ? qd_middle_of(spot.cell)
                         : qd_wire_anchor(qd_level_find(level, QD_OBJECTS, spot.key));
}

void qd_wire_plan_clear(QdWirePlan *plan)
{
    g_clear_pointer(&plan->refusal, g_free);
}

QdWirePlan qd_workbench_wire_plan(QdWorkbench *self, QdPoint at)
{
    const QdLevel *level = qd_workbench_level(self);
    const bool is_busy = qd_workbench_is_busy(self);
    QdWireSpot start;
    const bool is_in_hand = !(is_busy && has_moved(&self->gesture)) && find_start(self, &start);
    if (self->options.tool != QD_TOOL_WIRE || (!is_in_hand && !is_busy) ||
        (is_busy && (self->gesture.modifiers & QD_SECONDARY) != 0))
        return (QdWirePlan){0};
    const Ends ends =
        is_in_hand ? complete(self, start, self->wire.seeks_sender, at) : ends_of_drag(self, &self->gesture);
    const bool is_known = qd_wire_exists(level, ends.from, ends.to);
    QdWirePlan plan = {true,
                       ends.seeks_sender,
                       !ends.seeks_sender && ends.from.role.teleports,
                       is_known,
                       anchor_of(level, ends.from),
                       anchor_of(level, ends.to),
                       is_known ? NULL : qd_wire_refusal(level, ends.from, ends.to)};
    plan.is_loose = plan.refusal != NULL;
    if (plan.is_loose && qd_point_equal(plan.from, plan.to) &&
        (ends.from.role.gives_power || ends.seeks_sender))
        qd_wire_plan_clear(&plan);
    if (plan.is_loose)
        *(ends.seeks_sender ? &plan.from : &plan.to) = at;
    return plan;
}

// With its images under the symmetry, wherever those have something to join.
static void set_wires(QdWorkbench *self, Ends ends, bool is_wired)
{
    QdTurn turns[4];
    const size_t n_images = qd_workbench_images(self, turns);
    QdLevel *level = qd_document_begin(self->document);
    qd_wire_set(level, ends.from, ends.to, is_wired);
    for (size_t i = 1; i < n_images; i++) {
        Ends image;
        if (!qd_spot_mirror(level, ends.from, turns[i], &image.from) ||
            !qd_spot_mirror(level, ends.to, turns[i], &image.to))
            continue;
        g_autofree char *refusal = is_wired ? qd_wire_refusal(level, image.from, image.to) : NULL;
        if (refusal == NULL)
            qd_wire_set(level, image.from, image.to, is_wired);
    }
    qd_document_commit(self->document, is_wired ? C_("edit", "Draw a wire") : C_("edit", "Remove a wire"));
}

static void select_spot(QdWorkbench *self, QdWireSpot spot)
{
    const QdLevel *level = qd_workbench_level(self);
    const bool is_block = spot.is_block && qd_rect_contains(qd_level_bounds(level), spot.cell);
    qd_workbench_select_item(self, is_block ? qd_spot_of_block(level, spot.cell).key : spot.key);
}

static void take_in_hand(QdWorkbench *self, QdWireSpot spot, bool seeks_sender)
{
    select_spot(self, spot);
    self->wire = (QdWireInHand){spot.is_block ? 0 : spot.key, spot.cell, seeks_sender};
    self->options.pointing = &qd_prop_wires;
}

// Returns whether it did, and else says why not.
static bool toggle(QdWorkbench *self, Ends ends)
{
    const QdLevel *level = qd_workbench_level(self);
    const bool is_known = qd_wire_exists(level, ends.from, ends.to);
    g_autofree char *refusal = is_known ? NULL : qd_wire_refusal(level, ends.from, ends.to);
    if (refusal != NULL)
        qd_workbench_notify(self, refusal);
    else
        set_wires(self, ends, !is_known);
    return refusal == NULL;
}

static bool is_same_spot(QdWireSpot a, QdWireSpot b)
{
    return a.key == b.key && qd_point_equal(a.cell, b.cell);
}

static void click(QdWorkbench *self, QdPoint at)
{
    const QdWireSpot sender = spot_at(self, at, true, false);
    QdWireSpot start;
    if (!find_start(self, &start)) {
        if (sender.role.gives_power)
            take_in_hand(self, sender, false);
        else
            select_spot(self, spot_at(self, at, false, false));
        return;
    }
    const Ends ends = complete(self, start, self->wire.seeks_sender, at);
    if (is_same_spot(ends.from, ends.to))
        self->options.pointing = NULL;
    else if (!ends.seeks_sender && !start.role.teleports && !ends.to.role.takes_power &&
             sender.role.gives_power)
        take_in_hand(self, sender, false);
    else if (toggle(self, ends))
        take_in_hand(self, start, ends.seeks_sender);
}

static void finish_wire(QdWorkbench *self, const QdGesture *gesture)
{
    if (!has_moved(gesture)) {
        click(self, gesture->start);
        return;
    }
    const Ends ends = ends_of_drag(self, gesture);
    if (toggle(self, ends))
        select_spot(self, ends.seeks_sender ? ends.to : ends.from);
}

static bool find_nearest(const QdLevel *level, QdPoint at, Ends *ends)
{
    g_autoptr(GArray) wires = qd_level_list_wires(level);
    const QdWire *found = NULL;
    double nearest = REACH;
    for (guint i = 0; i < wires->len; i++) {
        const QdWire *wire = &g_array_index(wires, QdWire, i);
        const double distance = qd_wire_distance(qd_wire_anchor(wire->from), qd_wire_anchor(wire->to), at);
        found = distance <= nearest ? wire : found;
        nearest = MIN(nearest, distance);
    }
    if (found != NULL)
        *ends = (Ends){qd_spot_of_object(level, found->from), qd_spot_of_object(level, found->to)};
    return found != NULL;
}

static void finish_removal(QdWorkbench *self, const QdGesture *gesture)
{
    const QdLevel *level = qd_workbench_level(self);
    Ends ends = ends_of_drag(self, gesture);
    if ((has_moved(gesture) && qd_wire_exists(level, ends.from, ends.to)) ||
        find_nearest(level, gesture->current, &ends))
        set_wires(self, ends, false);
    else if (self->options.pointing == NULL)
        qd_workbench_notify(self, _("There is no wire here to remove"));
    self->options.pointing = NULL;
}

static void wait_for_release(QdWorkbench *self, const QdGesture *gesture, QdLevel *level)
{
}

void qd_wire_aim(QdWorkbench *self, QdGesture *gesture)
{
    // Each commits for itself, since only its end shows what the step is to be called.
    static const QdGestureKind WIRE = {.update = wait_for_release, .finish = finish_wire};
    static const QdGestureKind REMOVE = {.update = wait_for_release, .finish = finish_removal};
    if (qd_level_allows_wires(qd_workbench_level(self)))
        gesture->kind = (gesture->modifiers & QD_SECONDARY) != 0 ? &REMOVE : &WIRE;
}

const QdObject *qd_workbench_wire_subject(QdWorkbench *self)
{
    const QdObject *found[2] = {NULL, NULL};
    size_t counts[2] = {0, 0};
    QD_FOR_ITEMS(QdObject, object, qd_workbench_level(self), QD_OBJECTS) {
        const bool is_selected = qd_workbench_is_selected(self, object);
        if (is_selected || (self->options.layer == QD_TERRAIN && qd_mask_has(&self->cells, object->cell))) {
            found[is_selected] = object;
            counts[is_selected]++;
        }
    }
    return counts[counts[true] > 0] == 1 ? found[counts[true] > 0] : NULL;
}

void qd_workbench_begin_wire(QdWorkbench *self, uint32_t key, bool seeks_sender)
{
    QdToolOptions options = self->options;
    options.tool = QD_TOOL_WIRE;
    options.layer = QD_TERRAIN;
    qd_workbench_set_options(self, options);
    const QdLevel *level = qd_workbench_level(self);
    const QdObject *object = qd_level_find(level, QD_OBJECTS, key);
    if (object != NULL)
        take_in_hand(self, qd_spot_of_object(level, object), seeks_sender);
    qd_workbench_changed(self);
}

void qd_workbench_remove_wire(QdWorkbench *self, uint32_t sender, uint32_t listener)
{
    qd_wire_set(qd_workbench_begin(self), (QdWireSpot){sender}, (QdWireSpot){listener}, false);
    qd_document_commit(self->document, C_("edit", "Remove a wire"));
}

void qd_workbench_invert(QdWorkbench *self, uint32_t listener, bool is_inverted)
{
    QdLevel *level = qd_workbench_begin(self);
    const ptrdiff_t index = qd_level_index_of(level, QD_OBJECTS, listener);
    if (index >= 0 && is_inverted)
        qd_item_set_number(qd_level_edit(level, QD_OBJECTS, (size_t)index), &qd_prop_inverted, true);
    else if (index >= 0)
        qd_item_unset(qd_level_edit(level, QD_OBJECTS, (size_t)index), &qd_prop_inverted);
    qd_document_commit(self->document, C_("edit", "Invert a listener"));
}
