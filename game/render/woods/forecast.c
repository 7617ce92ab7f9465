#include "forecast.h"

#include "actors.h"
#include "base/i18n.h"
#include "games/woods/waves.h"

// The next wave, or during the last one what is left of it.
static void count_coming(const QdWoodsState *state, int32_t counts[QD_ENEMY_KINDS])
{
    const int32_t wave = MIN(state->wave + 1, state->waves);
    QD_FOR_EACH(const QdSquad, squad, state->squads)
        counts[squad->kind] += squad->wave == wave ? squad->count - squad->sent : 0;
}

static char *describe_next(const QdWoodsState *state)
{
    const int32_t seconds =
        (state->next_wave_at - state->tick + QD_WOODS_TICKS_PER_SECOND - 1) / QD_WOODS_TICKS_PER_SECOND;
    if (state->wave == 0)
        return g_strdup(_("The first wave waits for you:"));
    if (state->wave == state->waves)
        return g_strdup(qd_woods_has_sent_all(state) ? _("No more are coming.") : _("Still to come:"));
    return g_strdup_printf(qd_plural("Next wave in %d second:", "Next wave in %d seconds:", seconds),
                           seconds);
}

void qd_woods_draw_forecast(const QdWoodsState *state, const QdFrame *frame, QdRect strip)
{
    QdDrawList *list = frame->list;
    const double unit = strip.height;
    const double middle = strip.y + unit / 2;
    qd_draw_box(list, strip, QD_INK, 1);
    int32_t counts[QD_ENEMY_KINDS] = {0};
    count_coming(state, counts);
    double right = strip.x + strip.width - unit * 0.2;
    for (int kind = QD_ENEMY_KINDS - 1; kind >= 0; kind--) {
        if (counts[kind] == 0)
            continue;
        const int32_t size = (int32_t)(unit * (kind == QD_STAG ? 0.55 : 0.85));
        qd_draw_number(list, "×", counts[kind], (QdVector){right - unit * 0.55, middle},
                       &(QdLettering){unit * 0.42, QD_CREAM, 0, unit * 1.1});
        qd_outline_circle(list, (QdVector){right - unit * 1.6, middle}, unit * 0.45);
        qd_draw_fill(list, QD_RGB(0x7fb58a), 1);
        qd_draw_sprite(list, &(QdSprite){.name = qd_enemy_sprite((QdEnemyKind)kind, QD_EAST, 0)},
                       (QdPoint){(int32_t)(right - unit * 1.6) - size / 2, (int32_t)middle - size / 2}, size,
                       1);
        right -= unit * 2.2;
    }
    g_autofree char *wave = g_strdup_printf(_("Wave %d of %d"), MAX(state->wave, 1), state->waves);
    g_autofree char *next = describe_next(state);
    qd_draw_text(list, wave, (QdVector){strip.x + unit * 0.35, middle},
                 &(QdLettering){unit * 0.45, QD_GOLD, .lean = 1});
    // In the workshop's test room the sentence would be cut short.
    const double room = right - strip.x - unit * 4.8;
    if (room >= unit * 7)
        qd_draw_text(list, next, (QdVector){right - unit * 0.1, middle},
                     &(QdLettering){unit * 0.42, QD_CREAM, 0, room, -1});
}
