#include "sim/medals.h"

#include "base/i18n.h"
#include "level/query.h"

enum {
    LONGEST_SECONDS = 3600
};

#define MEDAL(attribute, text)                                                                               \
    {                                                                                                        \
        .name = (attribute), .label = (text), .type = QD_TYPE_FIXED, .unit = QD_UNIT_SECONDS,                \
        .description = NC_("property", "The time that earns this medal. With 0 there is none."),             \
        .max = QD_FIXED(LONGEST_SECONDS)                                                                     \
    }
const QdProperty qd_prop_gold = MEDAL("gold", NC_("property", "Gold time"));
const QdProperty qd_prop_silver = MEDAL("silver", NC_("property", "Silver time"));
const QdProperty qd_prop_bronze = MEDAL("bronze", NC_("property", "Bronze time"));

const QdProperty *qd_medal_setting(QdMedal medal)
{
    return (const QdProperty *const[]){NULL, &qd_prop_bronze, &qd_prop_silver, &qd_prop_gold}[medal];
}

int32_t qd_level_medal_time(const QdLevel *level, QdMedal medal)
{
    return (int32_t)(qd_level_setting(level, qd_medal_setting(medal)) * 1000 / QD_FIXED_ONE);
}

QdMedal qd_level_medal(const QdLevel *level, int32_t milliseconds)
{
    QdMedal medal = milliseconds > 0 ? QD_GOLD_MEDAL : QD_NO_MEDAL;
    while (medal > QD_NO_MEDAL && milliseconds > qd_level_medal_time(level, medal))
        medal--;
    return medal;
}

// The solver never hesitates, so even gold leaves a person some room.
int32_t qd_medal_propose(QdMedal medal, int32_t milliseconds)
{
    static const int64_t PER_CENT[] = {
        [QD_BRONZE_MEDAL] = 240, [QD_SILVER_MEDAL] = 165, [QD_GOLD_MEDAL] = 120};
    const int64_t least = medal == QD_GOLD_MEDAL ? 1 : qd_medal_propose(medal + 1, milliseconds) + 1;
    return (int32_t)MIN(MAX((milliseconds * PER_CENT[medal] + 99999) / 100000, least), LONGEST_SECONDS);
}

void qd_level_propose_medals(QdLevel *level, int32_t milliseconds)
{
    for (QdMedal medal = QD_BRONZE_MEDAL; medal <= QD_GOLD_MEDAL; medal++)
        qd_level_set_setting(level, qd_medal_setting(medal),
                             (int64_t)qd_medal_propose(medal, milliseconds) * QD_FIXED_ONE);
}
