#include "sim/debug-interface.h"
#include "base/i18n.h"
#include "games/woods/allies.h"
#include "games/woods/analyse.h"
#include "games/woods/enemies.h"
#include "games/woods/routes.h"
#include "games/woods/test-room.h"
#include "sim/script-things.h"
#include "sim/wire-marks.h"

enum {
    FLIGHT_REACH = QD_CELLS(40),
    MAX_RAYS = 16,
    /// Enemies, allies and shots share one count of ids. These come before it.
    HERO_ID = -1,
    FIRST_ROSE_ID = -2,
};

static QdPoint fine(QdPoint at)
{
    return qd_fine_point(at, QD_WOODS_CELL);
}

static QdRect fine_square(QdPoint centre, int32_t reach)
{
    return qd_fine_rect(qd_woods_square(centre, reach), QD_WOODS_CELL);
}

static const QdWoodsState *state_of(const QdSession *session)
{
    return (const QdWoodsState *)qd_session_state(session);
}

static void mark_bodies(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdWoodsState *state = state_of(session);
    qd_mark_area(marks, QD_MARK_BOX, QD_HUE_GOOD, fine_square(state->hero.at, QD_HERO_REACH));
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        qd_mark_spot(marks, QD_MARK_RING, QD_HUE_COOL, qd_fine_centre(ally->cell),
                     qd_ally_stats[ally->kind][ally->rank].range / (QD_WOODS_CELL / QD_FINE))
            ->strength = 60;
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (!qd_rect_contains(cells, qd_woods_cell(enemy->at)))
            continue;
        qd_mark_area(marks, QD_MARK_BOX, QD_HUE_PLAIN, fine_square(enemy->at, QD_ENEMY_REACH));
        qd_mark_spot(marks, QD_MARK_RING, QD_HUE_BAD, fine(enemy->at),
                     qd_enemy_stats[enemy->kind].radius / (QD_WOODS_CELL / QD_FINE));
    }
    static const bool IS_IMPACT[QD_WOODS_EVENT_KINDS] = {
        [QD_WOODS_BOUNCED] = true,  [QD_WOODS_SHOT_ENDED] = true, [QD_WOODS_SWALLOWED] = true,
        [QD_WOODS_SPLIT] = true,    [QD_WOODS_HIT] = true,        [QD_WOODS_BANK_HIT] = true,
        [QD_WOODS_DEFLECTED] = true};
    for (const QdEvent *event = state->events; event < state->events + state->n_events; event++) {
        if (IS_IMPACT[event->kind])
            qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_WARM, qd_fine_point(event->at, QD_SIXTEENTHS),
                         QD_FINE / 5);
    }
}

static void mark_flights(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdWoodsState *state = state_of(session);
    QD_FOR_EACH(const QdShot, shot, state->shots) {
        if (!qd_rect_contains(cells, qd_woods_cell(qd_missile_place(shot->missile.at))))
            continue;
        const int64_t speed =
            qd_length(shot->missile.velocity.x, shot->missile.velocity.y) / QD_MISSILE_GRAIN;
        const int32_t reach = (int32_t)MIN(((int64_t)shot->ends_at - state->tick) * speed, FLIGHT_REACH);
        QdRay rays[MAX_RAYS];
        const size_t count = qd_missile_trace(shot->missile, &state->terrain, reach, rays, MAX_RAYS);
        for (const QdRay *ray = rays; ray < rays + count; ray++) {
            const QdHue hue = ray->bounces > 0 ? QD_HUE_WARM : QD_HUE_PLAIN;
            qd_mark(marks, QD_MARK_DASHED_LINE, hue, fine(ray->from), fine(ray->to));
            qd_mark_spot(marks, QD_MARK_DOT, hue, fine(ray->to), QD_FINE / 12);
        }
    }
}

// Routes merge, so each step is drawn once.
static void mark_routes(const QdSession *session, QdRect cells, QdMarks *marks)
{
    const QdWoodsState *state = state_of(session);
    uint8_t *drawn = g_malloc0(qd_rect_area(cells) + 1);
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (!qd_rect_contains(cells, qd_woods_cell(enemy->at)))
            continue;
        const QdField *field = enemy->is_hunting
                                   ? state->hunt.field
                                   : qd_woods_field_for(state, enemy->kind, qd_woods_cell(enemy->at));
        const int which = (field != state->open.field) + enemy->is_hunting;
        const QdHue hue = (const QdHue[]){QD_HUE_COOL, QD_HUE_WARM, QD_HUE_BAD}[which];
        qd_mark(marks, QD_MARK_LINE, hue, fine(enemy->at), qd_fine_centre(enemy->waypoint));
        for (QdPoint cell = enemy->waypoint;
             qd_rect_contains(cells, cell) && (drawn[qd_rect_index(cells, cell)] >> which & 1) == 0;
             cell = qd_field_next(field, cell)) {
            drawn[qd_rect_index(cells, cell)] |= (uint8_t)(1U << which);
            qd_mark(marks, QD_MARK_DASHED_LINE, hue, qd_fine_centre(cell),
                    qd_fine_centre(qd_field_next(field, cell)));
        }
    }
    g_free(drawn);
}

static void add_thing(GArray *things, int64_t id, QdPoint centre, int32_t reach)
{
    const QdThing thing = {id, fine_square(centre, reach)};
    g_array_append_val(things, thing);
}

static void list_things(const QdState *opaque, GArray *things)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    add_thing(things, HERO_ID, state->hero.at, QD_HERO_REACH);
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        add_thing(things, enemy->id, enemy->at, qd_enemy_stats[enemy->kind].radius);
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        add_thing(things, ally->id, qd_woods_centre(ally->cell), QD_WOODS_CELL / 2);
    QD_FOR_EACH(const QdRose, rose, state->roses)
        add_thing(things, FIRST_ROSE_ID - (rose - rose_first), qd_woods_centre(rose->cell),
                  QD_WOODS_CELL / 2);
    QD_FOR_EACH(const QdShot, shot, state->shots)
        add_thing(things, shot->id, qd_missile_place(shot->missile.at), QD_WOODS_CELL / 8);
    qd_script_things_list(state->runtime, qd_woods_cell(state->hero.at), things);
}

static void add_wait(const QdWoodsState *state, GPtrArray *facts, const char *name, int32_t until)
{
    qd_facts_add_seconds(facts, name, MAX(until - state->tick, 0), QD_WOODS_TICKS_PER_SECOND);
}

static void inspect_enemy(const QdEnemy *enemy, GPtrArray *facts)
{
    const char *const doings[] = {_("Going for a rose"), _("Hunting the hero"), _("Biting its way through")};
    g_ptr_array_add(facts, g_strdup(qd_choice_label(&qd_wave_enemy.choices[enemy->kind])));
    qd_facts_add(facts, _("State"), "%s", doings[enemy->bites > 0 ? 2 : enemy->is_hunting]);
    qd_facts_add_pair(facts, _("Place"), enemy->at, QD_WOODS_CELL);
    qd_facts_add(facts, _("Health"), "%d / %d", enemy->health, enemy->full_health);
    qd_facts_add(facts, qd_property_label(&qd_wave_number), "%d", enemy->wave);
    if (enemy->distance != QD_UNREACHED)
        qd_facts_add(facts, _("Cells to go"), "%u", enemy->distance / QD_FIELD_STRAIGHT);
}

static void inspect_ally(const QdWoodsState *state, const QdAlly *ally, GPtrArray *facts)
{
    g_ptr_array_add(facts, g_strdup(qd_choice_label(&qd_woods_ally.choices[ally->kind])));
    qd_facts_add(facts, _("Rank"), "%d / %d", ally->rank + 1, QD_ALLY_RANKS);
    qd_facts_add(facts, _("Health"), "%d / %d", ally->health, qd_ally_stats[ally->kind][ally->rank].health);
    add_wait(state, facts, _("Ready in"), ally->ready_at);
}

static void inspect(const QdState *opaque, int64_t id, GPtrArray *facts)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    if (qd_script_thing_inspect(state->runtime, id, facts)) {
        qd_script_thing_inspect_variables(state->runtime, id, facts);
    } else if (id == HERO_ID) {
        g_ptr_array_add(facts, g_strdup(qd_object_type_label(&qd_woods_schema.objects[QD_WOODS_HERO])));
        qd_facts_add_pair(facts, _("Place"), state->hero.at, QD_WOODS_CELL);
        add_wait(state, facts, _("Ready in"), state->hero.ready_at);
        add_wait(state, facts, _("Dazed for"), state->hero.dazed_until);
    } else if (id <= FIRST_ROSE_ID) {
        const QdRose *rose = &g_array_index(state->roses, QdRose, FIRST_ROSE_ID - id);
        g_ptr_array_add(facts, g_strdup(qd_object_type_label(&qd_woods_schema.objects[QD_WOODS_ROSE])));
        qd_facts_add(facts, qd_property_label(&qd_woods_petals), "%d / %d", rose->petals, rose->full_petals);
    }
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies) {
        if (enemy->id == id)
            inspect_enemy(enemy, facts);
    }
    QD_FOR_EACH(const QdAlly, ally, state->allies) {
        if (ally->id == id)
            inspect_ally(state, ally, facts);
    }
    QD_FOR_EACH(const QdShot, shot, state->shots) {
        if (shot->id != id)
            continue;
        // Translators: a noun: a seed in flight.
        g_ptr_array_add(facts, g_strdup(_("Shot")));
        qd_facts_add(facts, _("Damage"), "%d", shot->damage * (1 + shot->missile.bounces));
        qd_facts_add(facts, qd_property_label(&qd_woods_shot_bounces), "%d / %d", shot->missile.bounces,
                     shot->missile.max_bounces);
    }
}

static size_t find_start(const QdLevel *level, int32_t seat)
{
    size_t index = 0;
    while (index < qd_level_count(level, QD_OBJECTS) &&
           qd_woods_object_kind(qd_level_get(level, QD_OBJECTS, index)) != QD_WOODS_HERO)
        index++;
    return index;
}

// The hero cannot die, so his health is that of the roses.
static QdWhereabouts locate(const QdState *opaque, int32_t seat)
{
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    QdWhereabouts where = {fine(state->hero.at), fine(state->hero.at), state->petals};
    for (const QdEvent *event = state->events; event < state->events + state->n_events; event++) {
        if (event->kind == QD_WOODS_PETAL_LOST)
            where.wound = qd_fine_point(event->at, QD_SIXTEENTHS);
    }
    return where;
}

static size_t weigh(const QdState *opaque)
{
    enum {
        /// The terrain, its two sets of costs, three fields of two layers each, and the crowd.
        BYTES_A_CELL = 40
    };
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    return sizeof *state + qd_runtime_weigh(state->runtime) +
           qd_costs_size(&state->terrain.open) * BYTES_A_CELL + state->enemies->len * sizeof(QdEnemy) +
           state->shots->len * sizeof(QdShot) + state->allies->len * sizeof(QdAlly) +
           state->squads->len * sizeof(QdSquad);
}

const QdDebugInterface qd_woods_debug_interface = {
    .overlays = {{NC_("overlay", "Bodies"),
                  NC_("overlay", "What walls and shots collide with, allies’ ranges, and each contact"),
                  mark_bodies},
                 QD_PLANS_OVERLAY,
                 {NC_("overlay", "Flights"), NC_("overlay", "Where each shot will fly"), mark_flights},
                 {NC_("overlay", "Routes"), NC_("overlay", "The way that each creature means to take"),
                  mark_routes},
                 QD_STATES_OVERLAY,
                 QD_WIRES_OVERLAY},
    .probes = {[QD_WOODS_PROBE_SHOT] = {"trace", N_("Trace a Shot"),
                                        N_("Drag from where the shot starts towards where it is aimed")},
               [QD_WOODS_PROBE_PATH] =
                   {"search-path", N_("Watch a Path Search"),
                    N_("Drag from a start to a goal · Yellow is the frontier, and blue is visited")}},
    .list_things = list_things,
    .inspect = inspect,
    .find_start = find_start,
    .locate = locate,
    .weigh = weigh,
    .analyse = qd_woods_analyse,
    .build_test_room = qd_woods_build_test_room,
    .keys_hint = N_("The arrows walk, a click shoots, and N calls the creatures."),
};
