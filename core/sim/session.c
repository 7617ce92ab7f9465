#include "sim/session-private.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/work.h"
#include "level/rooms.h"
#include "sim/registry.h"
#include "sim/replay.h"

#include <string.h>

QdSession *qd_session_new(const QdLevel *level, uint64_t seed)
{
    const int64_t began = qd_work_done();
    QdSession *session = g_new0(QdSession, 1);
    session->game = qd_game_of(level);
    session->level = qd_level_copy(level);
    session->seed = seed;
    session->state = session->game->create(level, seed);
    session->status = session->game->status(session->state);
    g_assert(session->game->is_turn_based == (session->status.ticks_per_second == 0));
    g_assert(session->game->state_size > 0);
    session->queue = qd_inputs_new();
    for (int i = 0; i < QD_MAX_SEATS; i++)
        session->who[i] = QD_WHO_PERSON;
    qd_work_add((int64_t)qd_rect_area(qd_level_bounds(level)), 80);
    session->work = qd_work_done() - began;
    session->max_work = INT64_MAX;
    return session;
}

void qd_session_free(QdSession *session)
{
    g_clear_pointer(&session->timeline, qd_timeline_free);
    g_clear_pointer(&session->sync_test, qd_sync_test_free);
    g_clear_pointer(&session->event_log, qd_event_log_free);
    g_clear_pointer(&session->new_events, g_array_unref);
    g_array_unref(session->queue);
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++)
        qd_session_set_seat(session, seat, QD_WHO_PERSON);
    session->game->free(session->state);
    qd_level_free(session->level);
    g_clear_pointer(&session->script, g_array_unref);
    g_clear_pointer(&session->inputs, g_array_unref);
    g_clear_pointer(&session->hashes, g_array_unref);
    g_free(session);
}

void qd_session_set_seat(QdSession *session, int32_t seat, QdWho who)
{
    g_return_if_fail(who == QD_WHO_PERSON || qd_game_has_bot(session->game, who));
    const QdBots *bots = session->game->bots;
    if (session->bots[seat - 1] != NULL)
        bots->free(session->bots[seat - 1]);
    const bool needs_bot = who != QD_WHO_PERSON && (session->status.seats & qd_seat_bit(seat)) != 0;
    session->bots[seat - 1] = needs_bot ? bots->create(session->state, seat, who, session->seed) : NULL;
    session->who[seat - 1] = who;
}

QdWho qd_session_seat(const QdSession *session, int32_t seat)
{
    return session->who[seat - 1];
}

void qd_session_set_script(QdSession *session, const QdInputs *script)
{
    g_clear_pointer(&session->script, g_array_unref);
    session->script = script != NULL ? g_array_ref((QdInputs *)script) : NULL;
    session->script_position = 0;
}

void qd_session_record(QdSession *session)
{
    g_return_if_fail(session->status.tick == 0 && session->inputs == NULL);
    session->inputs = qd_inputs_new();
    session->hashes = g_array_new(FALSE, FALSE, sizeof(uint32_t));
}

static bool allows(const QdSession *session, const QdCommand *command, size_t earlier, GError **error)
{
    if (session->game->allows != NULL && !session->game->allows(session->state, command, error))
        return false;
    return !session->game->is_turn_based || earlier == 0 || qd_fail(error, _("a turn has only one move"));
}

static bool has_seat(const QdSession *session, int32_t seat)
{
    return seat >= 1 && seat <= QD_MAX_SEATS && (session->status.seats & qd_seat_bit(seat)) != 0;
}

static size_t count_submitted(const QdSession *session, int32_t tick)
{
    return tick == session->status.tick ? session->pending.length
                                        : qd_inputs_count_before(session->queue, tick + 1) -
                                              qd_inputs_count_before(session->queue, tick);
}

static QdSubmitResult check_submission(const QdSession *session, int32_t tick, int32_t seat,
                                       const QdCommands *commands)
{
    const QdGame *game = session->game;
    if (session->status.over || tick < session->status.tick)
        return QD_SUBMIT_LATE;
    if (tick - session->status.tick > (game->is_turn_based ? 0 : QD_MAX_TICKS_AHEAD))
        return QD_SUBMIT_EARLY;
    if (!has_seat(session, seat))
        return QD_SUBMIT_BAD_SEAT;
    const size_t earlier = count_submitted(session, tick);
    if (commands->length > QD_MAX_COMMANDS - earlier)
        return QD_SUBMIT_FULL;
    for (size_t i = 0; i < commands->length; i++) {
        const QdCommand *command = &commands->list[i];
        if (command->seat != seat)
            return QD_SUBMIT_BAD_SEAT;
        if (!qd_command_is_well_formed(game, command))
            return QD_SUBMIT_MALFORMED;
        if (game->is_turn_based && !allows(session, command, earlier + i, NULL))
            return QD_SUBMIT_ILLEGAL;
    }
    return QD_SUBMIT_OK;
}

QdSubmitResult qd_session_submit(QdSession *session, int32_t tick, int32_t seat, const QdCommands *commands)
{
    const QdSubmitResult result = check_submission(session, tick, seat, commands);
    for (size_t i = 0; result == QD_SUBMIT_OK && i < commands->length; i++) {
        const QdInput input = {tick, commands->list[i]};
        if (tick == session->status.tick)
            qd_commands_add(&session->pending, input.command);
        else
            g_array_insert_val(session->queue, qd_inputs_count_before(session->queue, tick + 1), input);
    }
    return result;
}

bool qd_session_send(QdSession *session, const QdCommands *commands, GError **error)
{
    for (size_t i = 0; i < commands->length; i++) {
        if (!has_seat(session, commands->list[i].seat))
            return qd_fail(error, _("this game has no seat %d"), commands->list[i].seat);
        if (!allows(session, &commands->list[i], session->pending.length + i, error))
            return false;
    }
    for (size_t i = 0; i < commands->length; i++)
        qd_commands_add(&session->pending, commands->list[i]);
    return true;
}

// Moves the commands of the tick that has just begun from the queue to the pending ones.
static void take_due_commands(QdSession *session)
{
    session->pending.length = 0;
    if (session->queue->len == 0)
        return;
    const guint due = qd_inputs_count_before(session->queue, session->status.tick + 1);
    for (guint i = 0; i < due; i++)
        qd_commands_add(&session->pending, g_array_index(session->queue, QdInput, i).command);
    g_array_remove_range(session->queue, 0, due);
}

void qd_session_drop_pending(QdSession *session)
{
    session->pending.length = 0;
    g_array_set_size(session->queue, 0);
    if (session->script != NULL)
        session->script_position = qd_inputs_count_before(session->script, session->status.tick);
    if (session->new_events != NULL)
        g_array_set_size(session->new_events, 0);
}

static bool gather_script(QdSession *session, GError **error)
{
    const size_t length = session->pending.length;
    guint at = session->script_position;
    for (; session->script != NULL && at < session->script->len; at++) {
        const QdInput *input = &g_array_index(session->script, QdInput, at);
        if (input->tick > session->status.tick)
            break;
        if (input->tick < session->status.tick)
            continue;
        g_autoptr(GError) refusal = NULL;
        // A real-time game goes on without a command that it cannot obey.
        if (session->game->is_turn_based &&
            !allows(session, &input->command, session->pending.length, &refusal)) {
            session->pending.length = length;
            // Translators: %s is the reason, such as "`3-cups` is not in the hand of seat 1".
            return qd_fail(error, _("the input at tick %d is not allowed: %s"), input->tick,
                           refusal->message);
        }
        qd_commands_add(&session->pending, input->command);
    }
    session->script_position = at;
    return true;
}

// Before the step. After a seek or a rollback, the old future gives way to the new one.
static void record_commands(QdSession *session)
{
    const int32_t tick = session->status.tick;
    if ((guint)tick < session->hashes->len) {
        g_array_set_size(session->inputs, qd_inputs_count_before(session->inputs, tick));
        g_array_set_size(session->hashes, (guint)tick);
        if (session->timeline != NULL)
            qd_timeline_branch(session);
    }
    for (size_t i = 0; i < session->pending.length; i++) {
        const QdInput input = {tick, session->pending.list[i]};
        g_array_append_val(session->inputs, input);
    }
}

static void record_hash(QdSession *session)
{
    const uint32_t hash = (uint32_t)qd_session_hash(session);
    g_array_append_val(session->hashes, hash);
}

static const QdEvent *all_events(const QdSession *session, size_t *count)
{
    *count = 0;
    return session->game->events != NULL ? session->game->events(session->state, count) : NULL;
}

void qd_session_log_events(QdSession *session)
{
    if (session->event_log != NULL)
        return;
    size_t count = 0;
    const QdEvent *events = all_events(session, &count);
    session->event_log = qd_event_log_new(session->status.tick);
    session->new_events = g_array_new(FALSE, FALSE, sizeof(QdEvent));
    g_array_append_vals(session->new_events, events, (guint)count);
}

const QdEvent *qd_session_new_events(const QdSession *session, size_t *count)
{
    if (session->event_log == NULL)
        return all_events(session, count);
    *count = session->new_events->len;
    return (const QdEvent *)session->new_events->data;
}

void qd_session_apply(QdSession *session, const QdCommands *commands)
{
    const int32_t tick = session->status.tick;
    if (session->timeline != NULL)
        qd_timeline_apply_prods(session);
    session->game->step(session->state, commands);
    session->status = session->game->status(session->state);
    if (session->event_log != NULL) {
        size_t count = 0;
        const QdEvent *events = all_events(session, &count);
        qd_event_log_filter(session->event_log, tick, events, count, session->new_events);
    }
}

// The copy and the state trade contents, and the copy is freed with the old ones.
void qd_session_assign_state(QdSession *session, const QdState *source)
{
    const QdGame *game = session->game;
    QdState *copy = game->copy(source);
    g_autofree void *old = g_memdup2(session->state, game->state_size);
    memcpy(session->state, copy, game->state_size);
    memcpy(copy, old, game->state_size);
    game->free(copy);
    session->status = game->status(session->state);
}

void qd_session_ask_bots(QdSession *session)
{
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (session->bots[seat - 1] != NULL && (session->status.acting & qd_seat_bit(seat)) != 0)
            session->game->bots->act(session->bots[seat - 1], session->state, &session->pending);
    }
}

void qd_session_limit_work(QdSession *session, int64_t max)
{
    session->max_work = max;
}

bool qd_session_is_over_budget(const QdSession *session)
{
    return !session->status.over && session->work >= session->max_work;
}

int64_t qd_session_work(const QdSession *session)
{
    return session->work;
}

bool qd_session_step(QdSession *session, GError **error)
{
    if (session->status.over)
        return qd_fail(error, _("the game is over"));
    if (session->timeline != NULL && session->status.tick >= QD_MAX_REPLAY_TICKS)
        return qd_fail(error, _("the replay is longer than the limit of %d ticks"), QD_MAX_REPLAY_TICKS);
    if (qd_session_is_over_budget(session)) {
        g_set_error(error, QD_ERROR, QD_ERROR_LIMIT,
                    _("the game had not ended at tick %d, where it reached the limit of work for one game"),
                    session->status.tick);
        return false;
    }
    if (!gather_script(session, error))
        return false;
    const int64_t began = qd_work_done();
    if (!session->game->is_turn_based || session->pending.length == 0)
        qd_session_ask_bots(session);
    if (session->game->is_turn_based && session->pending.length == 0)
        return qd_fail(error, _("it is the turn of seat %d, which has no move"),
                       g_bit_nth_lsf(session->status.acting, -1) + 1);
    qd_commands_sort(&session->pending);
    if (session->inputs != NULL)
        record_commands(session);
    if (session->new_events != NULL)
        g_array_set_size(session->new_events, 0);
    if (session->sync_test != NULL) {
        // The test's copy is no part of the game's work.
        const int64_t before = qd_work_done();
        qd_sync_test_save(session->sync_test, &session->pending);
        session->work -= qd_work_done() - before;
    }
    qd_session_apply(session, &session->pending);
    if (session->inputs != NULL)
        record_hash(session);
    take_due_commands(session);
    qd_work_add(1, 150);
    session->work += qd_work_done() - began;
    if (session->sync_test != NULL)
        qd_sync_test_replay(session->sync_test);
    if (session->timeline != NULL)
        qd_timeline_note(session);
    return true;
}

bool qd_session_is_stalled(const QdSession *session)
{
    const int32_t seat = g_bit_nth_lsf(session->status.acting, -1) + 1;
    return session->game->is_turn_based && seat != 0 && session->bots[seat - 1] == NULL &&
           session->pending.length == 0 &&
           (session->script == NULL || session->script_position == session->script->len);
}

const QdGame *qd_session_game(const QdSession *session)
{
    return session->game;
}

const QdLevel *qd_session_level(const QdSession *session)
{
    return session->level;
}

const QdLevel *qd_session_room(const QdSession *session)
{
    return qd_level_get_room(session->level, (size_t)session->status.room);
}

uint64_t qd_session_seed(const QdSession *session)
{
    return session->seed;
}

const QdState *qd_session_state(const QdSession *session)
{
    return session->state;
}

const QdStatus *qd_session_status(const QdSession *session)
{
    return &session->status;
}

uint64_t qd_session_hash(const QdSession *session)
{
    return session->game->hash(session->state);
}

uint64_t qd_session_checksum(const QdSession *session)
{
    const QdGame *game = session->game;
    return (game->checksum != NULL ? game->checksum : game->hash)(session->state);
}

QdPlan qd_session_plan(const QdSession *session, int32_t seat)
{
    const QdBot *bot = session->bots[seat - 1];
    return bot != NULL && session->game->bots->plan != NULL ? session->game->bots->plan(bot) : (QdPlan){0};
}

const QdInputs *qd_session_inputs(const QdSession *session)
{
    return session->inputs;
}

const GArray *qd_session_hashes(const QdSession *session)
{
    return session->hashes;
}

void qd_session_describe(const QdSession *session, int32_t viewer, const char *key, GString *json)
{
    qd_json_open(json, key, '{');
    qd_json_int(json, "tick", session->status.tick);
    qd_json_bool(json, "over", session->status.over);
    session->game->describe(session->state, session->game->has_secrets ? viewer : 0, json);
    qd_json_close(json, '}');
}

void qd_session_describe_result(const QdSession *session, GString *json)
{
    const QdStatus *status = &session->status;
    qd_json_open(json, NULL, '{');
    qd_json_open(json, "result", '{');
    qd_json_bool(json, "over", status->over);
    qd_json_open(json, "winners", '[');
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((status->winners & qd_seat_bit(seat)) != 0)
            qd_json_int(json, NULL, seat);
    }
    qd_json_close(json, ']');
    qd_json_open(json, "scores", '[');
    for (int32_t i = 0; status->seats >> i != 0; i++)
        qd_json_int(json, NULL, status->scores[i]);
    qd_json_close(json, ']');
    qd_json_int(json, "ticks", status->tick);
    g_autofree char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", qd_session_hash(session));
    qd_json_string(json, "hash", hash);
    qd_json_close(json, '}');
    qd_json_close(json, '}');
}
