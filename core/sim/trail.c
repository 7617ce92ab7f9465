#include "sim/trail.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/work.h"
#include "level/query.h"
#include "script/setup.h"
#include "sim/check.h"
#include "sim/registry.h"
#include "sim/replay.h"

enum {
    FOOTSTEPS_A_SECOND = 20,
    /// Further than this between two footsteps is a leap, by teleporter or to a checkpoint, and not drawn.
    LONGEST_STRIDE = 4 * QD_FINE,
    ASTRAY = QD_FINE / 2,
    STILL_SECONDS = 10,
};

/// The work that a run may cost up to its last input, and after that.
static const int64_t MAX_WORK = 20 * QD_WORK_SECOND;
static const int64_t MAX_WORK_AFTER_INPUTS = 2 * QD_WORK_SECOND;
/// A run that has stopped changing is given this much, or else played out if that should cost no more than
/// this.
static const int64_t STILL_WORK = 200 * QD_WORK_MILLISECOND;
static const int64_t MAX_PLAYED_OUT_WORK = 1500 * QD_WORK_MILLISECOND;

QdRun qd_run_copy(const QdRun *run)
{
    QdRun copy = *run;
    copy.inputs = run->inputs != NULL ? g_array_ref(run->inputs) : NULL;
    return copy;
}

void qd_run_clear(QdRun *run)
{
    g_clear_pointer(&run->inputs, g_array_unref);
}

bool qd_run_of_solution(const QdLevel *level, QdRun *run, QdProblems *problems)
{
    if (qd_level_count(level, QD_SOLUTIONS) == 0)
        return false;
    const QdSolution *solution = qd_level_get(level, QD_SOLUTIONS, 0);
    const uint32_t seats = qd_game_seats(level);
    *run = (QdRun){solution->seed,
                   qd_inputs_parse(qd_game_of(level), seats, qd_item_text(&solution->item, &qd_prop_content),
                                   solution->item.line + 1, problems),
                   .followed = seats & -seats};
    return run->inputs != NULL;
}

bool qd_run_is_whole(const QdRun *run, const QdLevel *level)
{
    const uint32_t seats = qd_game_seats(level);
    return !run->is_moved && run->team == 0 && (run->vacant & seats) == 0 &&
           (run->followed & seats & -seats) != 0;
}

static int32_t first_seat(uint32_t seats)
{
    return g_bit_nth_lsf(seats, -1) + 1;
}

QdLevel *qd_run_stage(const QdRun *run, const QdLevel *level, QdProblems *problems)
{
    g_autoptr(QdLevel) staged = qd_level_copy(level);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((run->vacant & qd_seat_bit(seat)) != 0)
            qd_level_vacate_seat(staged, seat);
    }
    const QdProperty *team_size = qd_game_of(level)->team_size;
    if (team_size != NULL && run->team > qd_level_setting(level, team_size))
        qd_item_set_number(qd_level_edit(staged, QD_SETTINGS, 0), team_size, run->team);
    if (!qd_level_is_playable(staged, problems))
        return NULL;
    const QdDebugInterface *debug = qd_game_of(level)->debug;
    const uint32_t followed = run->followed & qd_game_seats(staged);
    if (!run->is_moved || followed == 0 || debug == NULL)
        return g_steal_pointer(&staged);
    const size_t start = debug->find_start(staged, first_seat(followed));
    if (start < qd_level_count(staged, QD_OBJECTS))
        ((QdObject *)qd_level_edit(staged, QD_OBJECTS, start))->cell = run->start;
    else if (debug->add_start != NULL)
        debug->add_start(staged, run->start);
    return qd_level_is_playable(staged, problems) ? g_steal_pointer(&staged) : NULL;
}

void qd_trail_free(QdTrail *trail)
{
    qd_level_free(trail->level);
    for (int i = 0; i < QD_MAX_SEATS; i++)
        g_clear_pointer(&trail->footsteps[i], g_array_unref);
    g_free(trail);
}

// Standing still adds nothing, so an hour's wait takes no memory.
static void follow(QdTrail *trail, const QdSession *session, bool is_due)
{
    for (int32_t seat = 1; trail->followed >> (seat - 1) != 0; seat++) {
        GArray *footsteps = trail->footsteps[seat - 1];
        if (footsteps == NULL)
            continue;
        const QdFootstep now = {qd_session_status(session)->tick,
                                qd_session_game(session)->debug->locate(qd_session_state(session), seat)};
        const QdWhereabouts *last =
            footsteps->len > 0 ? &g_array_index(footsteps, QdFootstep, footsteps->len - 1).where : NULL;
        trail->deaths += last != NULL && last->health > 0 && now.where.health <= 0;
        if (last == NULL || last->health != now.where.health ||
            (is_due && now.where.health > 0 && !qd_point_equal(last->at, now.where.at)))
            g_array_append_val(footsteps, now);
    }
}

// A seat may have lost its start since the run.
static QdInputs *inputs_of_seats(const QdInputs *inputs, uint32_t seats)
{
    QdInputs *kept = qd_inputs_new();
    for (guint i = 0; i < inputs->len; i++) {
        if ((seats & qd_seat_bit(g_array_index(inputs, QdInput, i).command.seat)) != 0)
            g_array_append_val(kept, g_array_index(inputs, QdInput, i));
    }
    return kept;
}

typedef struct {
    int32_t last_input, last_tick;
    GHashTable *seen; ///< Hashes of each followed seat's cells, with its score there.
    int64_t work_at_last_input;
    int32_t tick; ///< Of the latest input or new situation.
    int64_t work;
} Activity;

// A hero who dies and comes back for ever, or bounces on a spring, is busy but gets nowhere new.
static bool is_somewhere_new(Activity *activity, const QdTrail *trail, const QdStatus *status)
{
    bool is_new = false;
    for (int i = 0; i < QD_MAX_SEATS; i++) {
        const GArray *footsteps = trail->footsteps[i];
        const QdFootstep *latest =
            footsteps != NULL ? &g_array_index(footsteps, QdFootstep, footsteps->len - 1) : NULL;
        if (latest == NULL || latest->tick != status->tick)
            continue;
        const QdPoint cell = qd_fine_cell(latest->where.at);
        const uint64_t hash =
            qd_hash_add(qd_hash_add(qd_hash_add((uint64_t)i, cell.x), cell.y), status->scores[i]);
        is_new |= g_hash_table_add(activity->seen, GUINT_TO_POINTER((guint)hash));
    }
    return is_new;
}

// Nothing short of playing on can tell whether a lift or a timer will still bring a win.
static bool is_worth_following(Activity *activity, const QdTrail *trail, const QdSession *session)
{
    const QdStatus *status = qd_session_status(session);
    const int64_t work = qd_session_work(session);
    if (status->tick <= activity->last_input)
        activity->work_at_last_input = work;
    if (is_somewhere_new(activity, trail, status) || status->tick <= activity->last_input) {
        activity->tick = status->tick;
        activity->work = work;
    }
    const int64_t still_ticks = status->tick - activity->tick;
    const int64_t still_work = work - activity->work;
    if (still_ticks > (int64_t)STILL_SECONDS * status->ticks_per_second && still_work > STILL_WORK &&
        still_work / still_ticks * (activity->last_tick - status->tick) > MAX_PLAYED_OUT_WORK)
        return false;
    return work < MAX_WORK && work - activity->work_at_last_input < MAX_WORK_AFTER_INPUTS;
}

QdTrail *qd_trail_new(const QdLevel *level, const QdRun *run, GCancellable *cancellable)
{
    g_autoptr(QdProblems) problems = qd_problems_new();
    const QdTrail staged = {.level = qd_run_stage(run, level, problems)};
    g_autoptr(QdTrail) trail = g_memdup2(&staged, sizeof staged);
    if (trail->level == NULL)
        return NULL;
    g_autoptr(QdSession) session = qd_session_new(trail->level, run->seed);
    const QdStatus *status = qd_session_status(session);
    g_autoptr(QdInputs) inputs = inputs_of_seats(run->inputs, status->seats);
    qd_session_set_script(session, inputs);
    trail->followed = run->followed & status->seats;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS && qd_game_of(level)->debug != NULL; seat++) {
        if ((trail->followed & qd_seat_bit(seat)) == 0)
            continue;
        trail->footsteps[seat - 1] = g_array_new(FALSE, FALSE, sizeof(QdFootstep));
        trail->starts[seat - 1] = qd_game_of(level)->debug->find_start(trail->level, seat);
    }
    const int32_t last = run->ticks > 0 ? run->ticks : qd_status_ticks_in_an_hour(status);
    const int32_t stride = MAX(status->ticks_per_second / FOOTSTEPS_A_SECOND, 1);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    // A playtest had someone at the keys to its end.
    Activity activity = {run->ticks > 0 || inputs->len == 0
                             ? run->ticks
                             : g_array_index(inputs, QdInput, inputs->len - 1).tick,
                         last, seen};
    do {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        // The trail lies on the first room.
        if (status->room == 0)
            follow(trail, session, status->tick % stride == 0 || status->over || status->tick == last);
        trail->is_cut_short =
            !status->over && status->tick < last && !is_worth_following(&activity, trail, session);
    } while (status->tick < last && !trail->is_cut_short && qd_session_step(session, NULL));
    trail->status = *status;
    trail->has_won = (status->winners & trail->followed & -trail->followed) != 0;
    return g_steal_pointer(&trail);
}

static QdPoint inside(const QdTrail *trail, QdPoint place)
{
    return qd_rect_clamp(qd_rect_grow(qd_rect_scale(qd_level_bounds(trail->level), QD_FINE), -QD_FINE / 3),
                         place);
}

static void mark_way(const GArray *footsteps, QdHue hue, QdMarks *marks)
{
    for (guint i = 1; i < footsteps->len; i++) {
        const QdWhereabouts *from = &g_array_index(footsteps, QdFootstep, i - 1).where;
        const QdWhereabouts *to = &g_array_index(footsteps, QdFootstep, i).where;
        if (from->health > 0 && qd_point_distance(from->at, to->at) < LONGEST_STRIDE)
            qd_mark(marks, QD_MARK_LINE, hue, from->at, to->at)->strength = 80;
    }
}

void qd_trail_mark(const QdTrail *trail, QdHue hue, QdMarks *marks)
{
    const bool is_alone = (trail->followed & (trail->followed - 1)) == 0;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (trail->footsteps[seat - 1] != NULL)
            mark_way(trail->footsteps[seat - 1], is_alone ? hue : (QdHue)seat, marks);
    }
    for (int seat = 0; seat < QD_MAX_SEATS; seat++) {
        const GArray *footsteps = trail->footsteps[seat];
        for (guint i = 1; footsteps != NULL && i < footsteps->len; i++) {
            const QdWhereabouts *now = &g_array_index(footsteps, QdFootstep, i).where;
            if (now->health < g_array_index(footsteps, QdFootstep, i - 1).where.health)
                qd_mark_spot(marks, QD_MARK_CROSS, now->health > 0 ? QD_HUE_WARM : QD_HUE_BAD,
                             inside(trail, now->wound), now->health > 0 ? QD_FINE / 5 : QD_FINE * 2 / 5);
        }
    }
}

static const QdFootstep *find_parting(const GArray *ours, const GArray *theirs)
{
    const QdFootstep *a = (const QdFootstep *)ours->data;
    const QdFootstep *b = (const QdFootstep *)theirs->data;
    for (guint i = 0, j = 0; i + 1 < ours->len || j + 1 < theirs->len;) {
        const int32_t next_ours = i + 1 < ours->len ? a[i + 1].tick : INT32_MAX;
        const int32_t next_theirs = j + 1 < theirs->len ? b[j + 1].tick : INT32_MAX;
        i += next_ours <= next_theirs;
        j += next_theirs <= next_ours;
        if (a[i].where.health < b[j].where.health || qd_point_distance(a[i].where.at, b[j].where.at) > ASTRAY)
            return &a[i];
    }
    return NULL;
}

static const QdFootstep *find_mishap(const GArray *footsteps)
{
    const QdFootstep *steps = (const QdFootstep *)footsteps->data;
    const QdFootstep *found = &steps[footsteps->len - 1];
    for (guint i = 1; i < footsteps->len; i++) {
        if (steps[i].where.health >= steps[i - 1].where.health)
            continue;
        found = &steps[i];
        if (found->where.health <= 0)
            break;
    }
    return found;
}

QdFootstep qd_trail_find_failure(const QdTrail *trail, const QdTrail *won)
{
    const int32_t seat = first_seat(trail->followed);
    const GArray *footsteps = seat > 0 ? trail->footsteps[seat - 1] : NULL;
    if (footsteps == NULL)
        return (QdFootstep){trail->status.tick};
    const QdFootstep *found = won != NULL && won->footsteps[seat - 1] != NULL
                                  ? find_parting(footsteps, won->footsteps[seat - 1])
                                  : NULL;
    // A script or a time to beat ends a game with no wound to blame.
    const QdFootstep *last = &g_array_index(footsteps, QdFootstep, footsteps->len - 1);
    if (found == NULL && trail->status.over && last->where.health > 0 &&
        qd_level_needs_runtime(trail->level)) {
        QdFootstep end = {trail->status.tick, last->where};
        end.where.at = inside(trail, end.where.at);
        return end;
    }
    found = found != NULL ? found : find_mishap(footsteps);
    QdFootstep failure = *found;
    const bool is_wound =
        found > (const QdFootstep *)footsteps->data && found->where.health < found[-1].where.health;
    failure.where.at = inside(trail, is_wound ? found->where.wound : found->where.at);
    return failure;
}

void qd_trail_report_failure(const QdTrail *trail, const QdTrail *won, QdProblems *problems)
{
    const QdFootstep failure = qd_trail_find_failure(trail, won);
    const QdPoint cell = qd_fine_cell(failure.where.at);
    if (trail->is_cut_short) {
        g_autofree char *followed = qd_time_text(trail->status.tick, trail->status.ticks_per_second);
        // Translators: %s is a time, such as 0:12.50.
        qd_problems_warn(
            problems, 0,
            _("the stored solution had not won after %s, and was not followed further; see cell %d, %d"),
            followed, cell.x, cell.y)
            ->place = qd_rect_of_cell(cell);
        return;
    }
    g_autofree char *time = qd_time_text(failure.tick, trail->status.ticks_per_second);
    // Translators: %s is a time, such as 0:12.50.
    qd_problems_warn(problems, 0, _("the stored solution no longer wins: it fails at cell %d, %d, after %s"),
                     cell.x, cell.y, time)
        ->place = qd_rect_of_cell(cell);
}
