#include "sim/roster.h"

#include "base/error.h"
#include "base/i18n.h"

static bool are_alike(const char *a, const char *b)
{
    g_autofree char *folded_a = g_utf8_casefold(a, -1);
    g_autofree char *folded_b = g_utf8_casefold(b, -1);
    g_autofree char *normal_a = g_utf8_normalize(folded_a, -1, G_NORMALIZE_ALL);
    g_autofree char *normal_b = g_utf8_normalize(folded_b, -1, G_NORMALIZE_ALL);
    return strcmp(normal_a, normal_b) == 0;
}

bool qd_roster_init(QdRoster *roster, const char *const *names, int32_t count, GError **error)
{
    QdRoster checked = {0};
    for (int32_t i = 0; i < count; i++) {
        g_autofree char *name = g_strdelimit(qd_text_storable(names[i]), "\t\n", ' ');
        if (*name == '\0')
            return qd_fail(error, _("player %d needs a name"), i + 1);
        if (g_utf8_strlen(name, -1) > QD_LONGEST_NAME)
            return qd_fail(error, _("the name of player %d is longer than the limit of %d characters"), i + 1,
                           QD_LONGEST_NAME);
        for (int32_t other = 0; other < i; other++) {
            if (are_alike(name, checked.names[other]))
                return qd_fail(error, _("players %d and %d have the same name"), other + 1, i + 1);
        }
        g_strlcpy(checked.names[i], name, sizeof checked.names[i]);
    }
    *roster = checked;
    return true;
}

QdRoster qd_roster_complete(const QdRoster *roster, uint32_t people)
{
    QdRoster complete = *roster;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if (complete.names[seat - 1][0] == '\0')
            g_snprintf(complete.names[seat - 1], sizeof complete.names[0],
                       (people & qd_seat_bit(seat)) != 0 ? _("Player %d") : _("Bot %d"), seat);
    }
    return complete;
}
