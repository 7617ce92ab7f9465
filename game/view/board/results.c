#include "results.h"

#include "base/i18n.h"

bool qd_results_are_solo(const QdStatus *status)
{
    return status->is_team || (status->seats & (status->seats - 1)) == 0;
}

char *qd_results_heading(const QdSession *session, const QdRoster *roster)
{
    const QdStatus *status = qd_session_status(session);
    const int first = g_bit_nth_lsf(status->winners, -1);
    const int second = g_bit_nth_lsf(status->winners, first);
    if (qd_results_are_solo(status))
        return g_strdup(first >= 0 ? _("Level cleared!") : _("Game over"));
    if (first < 0)
        return g_strdup(_("It’s a draw"));
    if (second < 0)
        return g_strdup_printf(_("%s wins!"), roster->names[first]);
    if (g_bit_nth_lsf(status->winners, second) < 0)
        return g_strdup_printf(_("%s and %s win!"), roster->names[first], roster->names[second]);
    return g_strdup_printf(_("The team of %s wins!"), roster->names[first]);
}
