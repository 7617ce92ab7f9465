#include "medal-words.h"

#include "base/i18n.h"

const char *qd_medal_sprite(QdMedal medal)
{
    static const char *const SPRITES[] = {NULL, "common/medal-bronze", "common/medal-silver",
                                          "common/medal-gold"};
    return SPRITES[medal];
}

const char *qd_medal_label(QdMedal medal)
{
    const char *const labels[] = {NULL, _("Bronze medal"), _("Silver medal"), _("Gold medal")};
    return labels[medal];
}
