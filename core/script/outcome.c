#include "script/outcome.h"

#include "base/intern.h"
#include "base/work.h"
#include "script/forms.h"
#include "script/perform.h"

#include <string.h>

enum {
    MAX_STEPS = 2000,
    MAX_DEPTH = 8,
    /// Times round a state's own clock, for variables that it changes.
    MAX_PASSES = 3,
    WAKING_TRIGGERS = QD_CLOCK_TRIGGERS | 1 << QD_ON_TIMER,
    TELLING_TRIGGERS = 1 << QD_ON_SIGNAL | 1 << QD_ON_POWERED | 1 << QD_ON_UNPOWERED,
    /// What matters wherever it happens.
    FAR_REACHING = QD_MAY_LOSE | QD_MAY_WIN | QD_MAY_COLLECT,
};

typedef struct {
    const QdProgram *program;
    const QdViewpoint *viewpoint;
    QdOccasion occasion;
    bool is_brief; ///< It does not wait to see what follows.
    int32_t *steps;
    QdOutcome outcome;
} Walk;

// One way that things may go, so many ticks from now.
typedef struct Scene {
    Walk *walk;
    const struct Scene *before;
    int32_t depth, soonest, latest;
    QdSighting thing;
    bool is_over;
} Scene;

static void act(const QdIntent *intent, void *data);
static bool answer(Scene *scene, uint32_t triggers, QdName name);
static void enter(const Scene *from, const QdDefinition *definition, const QdScriptState *state);

static QdOutcome nothing(void)
{
    return (QdOutcome){.soonest = QD_SOME_DAY, .reshapes_in = QD_SOME_DAY};
}

static QdEstimate estimate(Scene *scene, QdCode code)
{
    const Walk *walk = scene->walk;
    const uint64_t casts = walk->occasion == QD_WHEN_TOUCHED  ? walk->viewpoint->casts
                           : walk->occasion == QD_WHEN_STRUCK ? walk->viewpoint->blow_casts
                                                              : 0;
    return qd_estimate_code(&(QdReading){walk->program, scene->thing.variables, casts,
                                         casts != 0 ? casts : UINT64_MAX, walk->steps, act, scene},
                            code);
}

static void threaten(const Scene *scene, uint32_t deeds)
{
    QdOutcome *outcome = &scene->walk->outcome;
    outcome->deeds |= deeds;
    outcome->soonest = MIN(outcome->soonest, scene->soonest);
    outcome->latest = MAX(outcome->latest, scene->latest);
}

static void reshape(const Scene *scene, uint32_t form)
{
    QdOutcome *outcome = &scene->walk->outcome;
    if (!scene->thing.definition->is_block ||
        form == qd_state_form(scene->thing.definition, scene->thing.state))
        return;
    outcome->forms |= form;
    outcome->reshapes_in = MIN(outcome->reshapes_in, scene->soonest);
}

// The same scene, with an outcome of its own.
static Scene aside(const Scene *scene, Walk *walk, QdOccasion occasion, bool is_brief)
{
    Scene copy = *scene;
    *walk = (Walk){
        scene->walk->program, scene->walk->viewpoint, occasion, is_brief, scene->walk->steps, nothing()};
    copy.walk = walk;
    copy.depth++;
    return copy;
}

static uint32_t touch_triggers(const QdProgram *program)
{
    uint32_t triggers = QD_STEP_TRIGGERS;
    for (int i = QD_COMMON_TRIGGERS; program->vocabulary->triggers[i].word != NULL; i++)
        triggers |= (uint32_t)program->vocabulary->triggers[i].has_contact << i;
    return triggers;
}

static void spawn(const Scene *scene, const QdDefinition *definition)
{
    Walk child;
    const Scene birth = aside(scene, &child, QD_WHEN_LEFT_ALONE, scene->walk->is_brief);
    enter(&birth, definition, qd_definition_rest(definition));
    QdOutcome *outcome = &scene->walk->outcome;
    outcome->deeds |= child.outcome.deeds & (FAR_REACHING | QD_MAY_REVEAL);
    outcome->signals |= child.outcome.signals;
    if ((child.outcome.deeds & QD_MAY_EXPLODE) != 0 &&
        qd_definition_rest(definition)->controllers->len == 0) {
        threaten(&(Scene){scene->walk, .soonest = child.outcome.soonest, .latest = child.outcome.latest},
                 QD_MAY_EXPLODE);
        outcome->range = MAX(outcome->range, child.outcome.range);
    } else if ((child.outcome.deeds & (QD_MAY_HARM | QD_MAY_ARM)) != 0) {
        threaten(scene, QD_MAY_UNLEASH);
    }
}

// Nothing is known of the listeners but their scripts.
static void send_signal(const Scene *scene, const QdInstruction *instruction)
{
    Walk *walk = scene->walk;
    if ((walk->outcome.signals >> instruction->part & 1) != 0)
        return;
    walk->outcome.signals |= UINT64_C(1) << instruction->part;
    Walk far;
    Scene listener = aside(scene, &far, QD_WHEN_TOLD, true);
    far.outcome.signals = walk->outcome.signals;
    for (size_t i = 0; i < QD_MAX_VARIABLES; i++)
        listener.thing.variables[i] = QD_UNKNOWN;
    // It may take half of what is left, so that the sender's own deeds are still seen.
    int32_t steps = *walk->steps / 2;
    far.steps = &steps;
    *walk->steps -= steps;
    for (guint i = 0; i < walk->program->definitions->len; i++) {
        const QdDefinition *definition = walk->program->definitions->pdata[i];
        for (guint n = 0;
             (definition->hears >> instruction->part & 1) != 0 && n < definition->states->len && steps > 0;
             n++) {
            listener.thing.definition = definition;
            listener.thing.state = &g_array_index(definition->states, QdScriptState, n);
            answer(&listener, 1U << QD_ON_SIGNAL, instruction->name);
        }
    }
    *walk->steps += MAX(steps, 0);
    walk->outcome.deeds |= far.outcome.deeds & FAR_REACHING;
    walk->outcome.signals |= far.outcome.signals;
}

static void end(Scene *scene, const QdIntent *intent)
{
    const QdProgram *program = scene->walk->program;
    const QdDefinition *next = qd_program_find(program, intent->instruction->name, true);
    scene->walk->outcome.deeds |= QD_MAY_END;
    scene->is_over |= intent->is_certain;
    if (next != NULL)
        enter(scene, next, qd_definition_rest(next));
    else
        reshape(scene, qd_named_form(program, intent->instruction->name));
}

static uint32_t plain_deed(const Walk *walk, int32_t action, bool is_at_player)
{
    static const uint32_t DEEDS[QD_COMMON_ACTIONS] = {
        [QD_ACT_POWER] = QD_MAY_POWER, [QD_ACT_COLLECT] = QD_MAY_COLLECT, [QD_ACT_WIN] = QD_MAY_WIN};
    if (is_at_player && action == QD_ACT_TELEPORT)
        return QD_MAY_TELEPORT | QD_MAY_HINDER;
    if (is_at_player && (action == QD_ACT_HEAL || (walk->viewpoint->helps >> action & 1) != 0))
        return QD_MAY_HELP;
    if (is_at_player && (walk->viewpoint->hinders >> action & 1) != 0)
        return QD_MAY_HINDER;
    return action < QD_COMMON_ACTIONS ? DEEDS[action] : 0;
}

static void act(const QdIntent *intent, void *data)
{
    Scene *scene = data;
    Walk *walk = scene->walk;
    const QdInstruction *instruction = intent->instruction;
    const int32_t action = instruction->number;
    const bool is_own = intent->target == QD_ITSELF;
    const bool is_at_player =
        intent->target == QD_ANYONE || (intent->target == QD_THE_OTHER && walk->occasion == QD_WHEN_TOUCHED);
    if (instruction->op == QD_OP_SPAWN) {
        spawn(scene, qd_program_find(walk->program, instruction->name, false));
    } else if (action == QD_ACT_EXPLODE) {
        threaten(scene, QD_MAY_EXPLODE);
        walk->outcome.range =
            MAX(walk->outcome.range, CLAMP(intent->amount.high / QD_PIXELS(1), 1, QD_MAX_BLAST_RANGE));
    } else if (action == QD_ACT_LOSE) {
        threaten(scene, QD_MAY_LOSE);
    } else if ((action == QD_ACT_HURT || action == QD_ACT_REMOVE) && is_at_player) {
        threaten(scene, QD_MAY_HURT);
    } else if (action == QD_ACT_BECOME || (action == QD_ACT_REMOVE && is_own)) {
        end(scene, intent);
    } else if (action == QD_ACT_SIGNAL) {
        send_signal(scene, instruction);
    } else if ((action == QD_ACT_SEND || action == QD_ACT_HURT) && is_own) {
        Scene told = *scene;
        told.depth++;
        walk->outcome.deeds |= QD_MAY_CHANGE;
        answer(&told, 1U << QD_ON_EVENT, action == QD_ACT_SEND ? instruction->name : qd_intern("harm"));
    } else {
        walk->outcome.deeds |= plain_deed(walk, action, is_at_player);
    }
}

static int32_t to_ticks(const Scene *scene, int32_t seconds)
{
    const int64_t ticks = qd_fixed_scale(seconds, scene->walk->program->vocabulary->ticks_per_second);
    return (int32_t)CLAMP(ticks, 1, QD_SOME_DAY);
}

// The ticks until a transition of the clock is due; none when `high` is negative.
static QdEstimate time_until(Scene *scene, const QdTransition *transition)
{
    const QdSighting *thing = &scene->thing;
    if (transition->trigger == QD_ON_TIMER) {
        const QdEstimate left =
            thing->variables[MAX(qd_definition_variable(thing->definition, transition->name), 0)];
        return left.high > 0 ? (QdEstimate){to_ticks(scene, left.low) - 1, to_ticks(scene, left.high)}
                             : qd_exactly(-1);
    }
    if (transition->trigger == QD_ON_DONE && thing->state->poses->len == 1) {
        const int32_t animation = qd_definition_animation(
            thing->definition, g_array_index(thing->state->poses, QdPose, 0).animation);
        const int32_t ticks = g_array_index(thing->definition->animations, QdAnimation, animation).ticks;
        return qd_exactly(MAX(ticks - thing->ticks, 0));
    }
    if (transition->seconds == 0)
        return (QdEstimate){0, transition->guard == 0 && transition->trigger == QD_ON_TICK ? 1 : QD_SOME_DAY};
    const QdEstimate seconds = estimate(scene, transition->seconds);
    const QdEstimate ticks = {to_ticks(scene, seconds.low), to_ticks(scene, seconds.high)};
    if (transition->trigger == QD_ON_EVERY)
        return ticks.low == ticks.high ? qd_exactly(ticks.low - thing->ticks % ticks.low)
                                       : (QdEstimate){0, ticks.high};
    if (transition->target == NULL && ticks.high <= thing->ticks && ticks.high < QD_SOME_DAY)
        return qd_exactly(-1);
    return (QdEstimate){MAX(ticks.low - thing->ticks, 0), MAX(ticks.high - thing->ticks, 0)};
}

// Returns the guard's value. The scene is left as the transition leaves it, and is over if the state is.
static QdEstimate take(Scene *scene, const QdTransition *transition)
{
    const QdEstimate guard = transition->guard != 0 ? estimate(scene, transition->guard) : qd_exactly(1);
    const QdDefinition *definition = scene->thing.definition;
    if (qd_may_hold(guard) && transition->actions != 0)
        estimate(scene, transition->actions);
    if (qd_may_hold(guard) && transition->target != NULL && !scene->is_over) {
        scene->walk->outcome.deeds |= QD_MAY_CHANGE;
        enter(scene, definition,
              &g_array_index(definition->states, QdScriptState,
                             qd_definition_state(definition, transition->target)));
        scene->is_over = true;
    }
    return guard;
}

// Goes once through the transitions of the clock. Returns whether they may change a variable.
static bool pass_time(Scene *scene)
{
    const QdSighting start = scene->thing;
    bool has_changed = false;
    for (guint i = 0; i < start.state->transitions->len && --*scene->walk->steps > 0; i++) {
        const QdTransition *transition = &g_array_index(start.state->transitions, QdTransition, i);
        const QdEstimate wait = (WAKING_TRIGGERS >> transition->trigger & 1) != 0
                                    ? time_until(scene, transition)
                                    : qd_exactly(-1);
        if (wait.high < 0)
            continue;
        Scene later = *scene;
        later.soonest = MIN(scene->soonest + wait.low, QD_SOME_DAY);
        later.latest = MIN(scene->latest + wait.high, QD_SOME_DAY);
        for (size_t n = 0; n < start.definition->n_variables; n++)
            later.thing.variables[n].low = start.definition->variables[n].is_timer
                                               ? MIN(later.thing.variables[n].low, 0)
                                               : later.thing.variables[n].low;
        const QdSighting due = later.thing;
        take(&later, transition);
        for (size_t n = 0; n < start.definition->n_variables && !later.is_over; n++) {
            if (memcmp(&later.thing.variables[n], &due.variables[n], sizeof *due.variables) != 0)
                scene->thing.variables[n] = QD_UNKNOWN;
        }
        has_changed |= memcmp(scene->thing.variables, start.variables, sizeof start.variables) != 0;
    }
    return has_changed;
}

static void wait_and_see(Scene *scene)
{
    if (scene->is_over || scene->walk->is_brief || (scene->thing.state->triggers & WAKING_TRIGGERS) == 0)
        return;
    for (int pass = 0; pass < MAX_PASSES && pass_time(scene); pass++)
        scene->latest = QD_SOME_DAY;
}

// Follows each transition that may be the first whose guard holds. Returns whether one surely is.
static bool answer(Scene *scene, uint32_t triggers, QdName name)
{
    const GArray *transitions = scene->thing.state->transitions;
    uint32_t open = scene->depth < MAX_DEPTH ? triggers & scene->thing.state->triggers : 0;
    bool is_answered = false;
    for (guint i = 0; open != 0 && i < transitions->len && --*scene->walk->steps > 0; i++) {
        const QdTransition *transition = &g_array_index(transitions, QdTransition, i);
        if ((open >> transition->trigger & 1) == 0 || (name != NULL && transition->name != name))
            continue;
        Scene after = *scene;
        const QdEstimate guard = take(&after, transition);
        if (memcmp(after.thing.variables, scene->thing.variables, sizeof after.thing.variables) != 0)
            scene->walk->outcome.deeds |= QD_MAY_CHANGE;
        if (qd_may_hold(guard))
            wait_and_see(&after);
        is_answered |= qd_must_hold(guard);
        if (qd_must_hold(guard) && transition->name == name)
            open &= ~(1U << transition->trigger);
    }
    return is_answered;
}

// Its own variables go with it into a state, and another thing starts with its first values.
static void enter(const Scene *from, const QdDefinition *definition, const QdScriptState *state)
{
    Scene scene = {from->walk, from, from->depth + 1, from->soonest, from->latest, from->thing};
    if (definition->is_block)
        reshape(from, qd_state_form(definition, state));
    // A transition may lead back to the state that it is from, but only once.
    for (const Scene *earlier = from->before; earlier != NULL; earlier = earlier->before) {
        if (earlier->thing.state == state)
            return;
    }
    for (size_t i = 0; definition != from->thing.definition && i < definition->n_variables; i++)
        scene.thing.variables[i] = qd_exactly(definition->variables[i].start);
    scene.thing.definition = definition;
    scene.thing.state = state;
    scene.thing.ticks = 0;
    if (scene.depth >= MAX_DEPTH || --*scene.walk->steps < 0)
        return;
    if (!answer(&scene, 1U << QD_ON_ENTER, NULL))
        wait_and_see(&scene);

    Walk touch;
    Scene touched = aside(&scene, &touch, QD_WHEN_TOUCHED, true);
    answer(&touched, touch_triggers(touch.program), NULL);
    if ((touch.outcome.deeds & QD_MAY_HARM) != 0)
        threaten(&scene, QD_MAY_ARM);
    if ((touch.outcome.deeds & QD_MAY_COLLECT) != 0)
        scene.walk->outcome.deeds |= QD_MAY_REVEAL;
}

QdOutcome qd_foresee(const QdProgram *program, const QdViewpoint *viewpoint, const QdSighting *sighting,
                     QdOccasion occasion)
{
    int32_t steps = MAX_STEPS;
    Walk walk = {program, viewpoint, occasion, false, &steps, nothing()};
    Scene scene = {&walk, .thing = *sighting};
    if (occasion == QD_WHEN_LEFT_ALONE)
        wait_and_see(&scene);
    else
        answer(&scene,
               occasion == QD_WHEN_TOUCHED  ? touch_triggers(program)
               : occasion == QD_WHEN_STRUCK ? viewpoint->blows
                                            : TELLING_TRIGGERS,
               NULL);
    if (occasion == QD_WHEN_STRUCK && viewpoint->blows_harm && sighting->definition->casts != 0)
        act(&(QdIntent){&(QdInstruction){QD_OP_ACT, QD_ACT_HURT}, QD_ITSELF}, &scene);
    qd_work_add(4 + MAX_STEPS - MAX(steps, 0), 25);
    return walk.outcome;
}
