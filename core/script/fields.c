#include "script/fields.h"

#include "base/trig.h"
#include "script/goals.h"
#include "script/power.h"
#include "script/touches.h"

#define ONE QD_PIXELS(1)

static int32_t read_box(const QdActor *self, QdRect box, QdCommonField field)
{
    const QdPoint apart = qd_point_sub(qd_box_feet(box), qd_actor_feet(self));
    switch (field) {
    case QD_FIELD_X:
        return qd_box_feet(box).x;
    case QD_FIELD_Y:
        return qd_box_feet(box).y;
    case QD_FIELD_WIDTH:
        return box.width;
    case QD_FIELD_HEIGHT:
        return box.height;
    case QD_FIELD_DISTANCE:
        return (int32_t)(qd_length(apart.x, apart.y) / QD_SIXTEENTHS);
    default:
        return 0;
    }
}

static int32_t read_power(const QdRuntime *runtime, int32_t terminal, QdCommonField field)
{
    switch (field) {
    case QD_FIELD_POWERED:
        return (terminal >= 0 && runtime->circuits[terminal].is_powered) * ONE;
    case QD_FIELD_WIRED:
        return (terminal >= 0 && qd_terminal(runtime, terminal)->is_wired) * ONE;
    case QD_FIELD_WORKING:
        return qd_terminal_works(runtime, terminal) * ONE;
    default:
        return terminal >= 0 ? MIN(runtime->circuits[terminal].inputs, INT32_MAX / ONE) * ONE : 0;
    }
}

int32_t qd_read_field(const QdRuntime *runtime, const QdActor *self, QdHandle who, int32_t field)
{
    if (field >= QD_COMMON_FIELDS)
        return runtime->host->read_field(runtime, who, field);
    const QdActor *actor = qd_actor(runtime, who);
    QdBeing being;
    if (actor == NULL)
        return qd_runtime_find(runtime, who, &being) ? read_box(self, being.box, (QdCommonField)field) : 0;
    switch ((QdCommonField)field) {
    case QD_FIELD_FACING:
        return actor->facing * ONE;
    case QD_FIELD_FAINT:
        return actor->is_faint * ONE;
    case QD_FIELD_HOME_X:
        return actor->home.x;
    case QD_FIELD_HOME_Y:
        return actor->home.y;
    case QD_FIELD_TIME:
        return (int32_t)MIN((int64_t)MAX(actor->ticks, 0) * ONE / qd_runtime_rate(runtime), INT32_MAX);
    case QD_FIELD_OWNER:
        return actor->owner;
    case QD_FIELD_OCCUPIED:
        return qd_thing_is_occupied(runtime, qd_actor_thing(runtime, actor)) * ONE;
    case QD_FIELD_GOALS_MET:
        return qd_goals_are_met(runtime, QD_EVERY_SEAT) * ONE;
    case QD_FIELD_POWERED:
    case QD_FIELD_WIRED:
    case QD_FIELD_WORKING:
    case QD_FIELD_INPUTS:
        return read_power(runtime, qd_actor_terminal(runtime, actor), (QdCommonField)field);
    default:
        return read_box(self, actor->body, (QdCommonField)field);
    }
}

void qd_write_field(QdRuntime *runtime, QdActor *actor, int32_t field, int32_t value)
{
    if (field == QD_FIELD_X)
        runtime->host->put(runtime, actor->handle, (QdPoint){value, qd_actor_feet(actor).y});
    else if (field == QD_FIELD_Y)
        runtime->host->put(runtime, actor->handle, (QdPoint){qd_actor_feet(actor).x, value});
    else if (field == QD_FIELD_FACING)
        actor->facing = (int8_t)(value != 0 ? value / ABS(value) : actor->facing);
    else if (field == QD_FIELD_FAINT)
        actor->is_faint = value != 0;
    else
        runtime->host->write_field(runtime, actor, field, value);
}
