#include "script/perform.h"

#include "base/work.h"
#include "script/cells.h"
#include "script/power.h"
#include "script/touches.h"

#define ONE QD_PIXELS(1)

void qd_actor_remove(QdRuntime *runtime, QdActor *actor)
{
    if (actor->definition->is_block)
        qd_block_remove(runtime, actor);
    else if (actor->life == QD_ALIVE)
        qd_actor_discard(runtime, actor);
}

// A speaker's new words replace its last, and otherwise the oldest.
static void say(QdRuntime *runtime, const QdActor *speaker, int32_t value)
{
    const GPtrArray *texts = runtime->setting->texts;
    const int64_t thing = qd_actor_thing(runtime, speaker);
    if (value < ONE || (guint)(value / ONE) > texts->len)
        return;
    QdSpeech *chosen = runtime->speeches;
    for (QdSpeech *each = chosen; each < runtime->speeches + QD_MAX_SPEECHES && chosen->speaker != thing;
         each++) {
        if (each->speaker == thing ||
            (chosen->text != NULL && (each->text == NULL || each->tick < chosen->tick)))
            chosen = each;
    }
    *chosen = (QdSpeech){texts->pdata[value / ONE - 1], thing, speaker->body, runtime->tick,
                         speaker->definition->is_block};
}

bool qd_speech_is_shown(const QdRuntime *runtime, const QdSpeech *speech)
{
    enum {
        LEAST_SECONDS = 2,
        LETTERS_A_SECOND = 15,
    };
    if (speech->text == NULL || *speech->text == '\0')
        return false;
    const int64_t ticks =
        (LEAST_SECONDS + g_utf8_strlen(speech->text, -1) / LETTERS_A_SECOND) * qd_runtime_rate(runtime);
    return runtime->tick - speech->tick < ticks || qd_thing_is_occupied(runtime, speech->speaker);
}

// One that goes on being sent from one place is kept once. Otherwise the oldest gives way.
static void send_signal(QdRuntime *runtime, const QdActor *sender, int32_t signal)
{
    const QdSending sending = {qd_box_anchor(sender->body), signal, runtime->tick};
    runtime->signals |= UINT64_C(1) << signal;
    QdSending *oldest = runtime->sendings;
    for (QdSending *each = oldest; each < runtime->sendings + runtime->n_sendings; each++) {
        if (each->signal == signal && qd_point_equal(each->from, sending.from)) {
            *each = sending;
            return;
        }
        oldest = each->tick < oldest->tick ? each : oldest;
    }
    *(runtime->n_sendings < QD_KEPT_SENDINGS ? &runtime->sendings[runtime->n_sendings++] : oldest) = sending;
}

static QdFaultKind explode(QdRuntime *runtime, const QdActor *actor, const QdDeed *deed)
{
    const QdBlast blast = {qd_box_anchor(actor->body), MAX(qd_deed_count(deed, 1, QD_MAX_BLAST_RANGE), 1),
                           qd_actor_thing(runtime, actor)};
    if (runtime->blasts == NULL)
        runtime->blasts = g_array_new(FALSE, FALSE, sizeof(QdBlast));
    if (runtime->blasts->len == QD_MAX_LIVE_CELLS)
        return QD_TOO_MANY_BLASTS;
    if (qd_rect_contains(runtime->setting->bounds, qd_cell_of_place(blast.at)))
        g_array_append_val(runtime->blasts, blast);
    return QD_NO_FAULT;
}

size_t qd_runtime_take_blasts(QdRuntime *runtime, QdBlast blasts[QD_MAX_BLASTS_A_TICK])
{
    const guint count = runtime->blasts != NULL ? MIN(runtime->blasts->len, QD_MAX_BLASTS_A_TICK) : 0;
    if (count > 0) {
        memcpy(blasts, runtime->blasts->data, count * sizeof *blasts);
        g_array_remove_range(runtime->blasts, 0, count);
    }
    return count;
}

static bool is_in_range(const QdActor *actor, const QdBlast *blasts, size_t count)
{
    for (const QdBlast *blast = blasts; blast < blasts + count; blast++) {
        const QdPoint apart = qd_point_sub(qd_box_anchor(actor->body), blast->at);
        const int64_t reach = (int64_t)blast->range * QD_SCRIPT_CELL;
        if ((int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y <= reach * reach)
            return true;
    }
    return false;
}

void qd_runtime_spread_blasts(QdRuntime *runtime, const QdBlast *blasts, size_t count,
                              void (*harm)(QdRuntime *runtime, QdActor *actor))
{
    const size_t present = runtime->n_actors;
    qd_work_add((int64_t)(present * count), 2);
    for (QdActor *actor = runtime->actors; actor < runtime->actors + present; actor++) {
        if (actor->life == QD_ALIVE && actor->definition->casts != 0 && is_in_range(actor, blasts, count))
            harm(runtime, actor);
    }
    g_autoptr(GArray) visitors = g_array_new(FALSE, FALSE, sizeof(QdVisitor));
    for (const QdBlast *blast = blasts; blast < blasts + count; blast++) {
        const QdVisitor visitor = {
            0, qd_rect_grow((QdRect){blast->at.x, blast->at.y, 0, 0}, blast->range * QD_SCRIPT_CELL),
            .is_round = true, .source = blast->source};
        g_array_append_val(visitors, visitor);
    }
    qd_runtime_visit(runtime, visitors, QD_ON_BLAST);
}

// In a game with a score of its own, that is what is collected. Otherwise it goes to `other`, if that is a
// player, or else to all.
static void collect(const QdActorContext *context, const QdDeed *deed)
{
    enum {
        MOST = 100000
    };
    QdRuntime *runtime = context->runtime;
    const int32_t count = qd_deed_count(deed, 1, MOST);
    if (runtime->setting->program->vocabulary->score != NULL) {
        runtime->shared[0] = (int32_t)MIN((int64_t)runtime->shared[0] + (int64_t)count * ONE, INT32_MAX);
        return;
    }
    QdBeing taker = {0};
    qd_runtime_find(runtime, context->other, &taker);
    runtime->tally.collected[taker.seat] = MIN(runtime->tally.collected[taker.seat] + count, MOST);
}

// With no destination, it is the far end of the first wire.
static QdFaultKind teleport(const QdActorContext *context, const QdDeed *deed)
{
    QdRuntime *runtime = context->runtime;
    QdBeing destination;
    QdPoint cell;
    if (deed->amount != QD_NO_AMOUNT && qd_runtime_find(runtime, deed->amount, &destination))
        runtime->host->put(runtime, deed->target, qd_box_feet(destination.box));
    else if (deed->amount != QD_NO_AMOUNT)
        return QD_NO_PARTNER;
    else if (qd_terminal_leads_to(runtime, qd_actor_terminal(runtime, context->self), &cell))
        runtime->host->put(runtime, deed->target, qd_feet_in_cell(cell));
    return QD_NO_FAULT;
}

QdFaultKind qd_perform(const QdActorContext *context, const QdDeed *deed, QdName name)
{
    QdRuntime *runtime = context->runtime;
    switch (deed->action) {
    case QD_ACT_REMOVE:
        if (deed->target < 0)
            return runtime->host->perform(context, deed);
        qd_actor_remove(runtime, qd_actor(runtime, deed->target));
        break;
    case QD_ACT_BECOME:
        qd_block_become(runtime, context->self, qd_runtime_block_named(runtime, name));
        break;
    case QD_ACT_SIGNAL:
        send_signal(runtime, context->self, deed->option);
        break;
    case QD_ACT_POWER:
        qd_terminal_switch(runtime, qd_actor_terminal(runtime, context->self), deed->option != 0,
                           deed->amount);
        break;
    case QD_ACT_SAY:
        say(runtime, context->self, deed->amount);
        break;
    case QD_ACT_EXPLODE:
        return explode(runtime, context->self, deed);
    case QD_ACT_COLLECT:
        collect(context, deed);
        break;
    case QD_ACT_TELEPORT:
        return teleport(context, deed);
    default:
        runtime->is_losing |= deed->action == QD_ACT_LOSE;
        return runtime->host->perform(context, deed);
    }
    return QD_NO_FAULT;
}
