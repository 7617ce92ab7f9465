#include "script/common-words.h"

#include "base/i18n.h"
#include "scripts.h"

const char *const qd_effect_names[QD_EFFECTS + 1] = {"dust", "steam", "sparks", "splinters", "shake"};
const char *const qd_power_options[] = {"off", "on", NULL};
const char qd_become_refusal[] =
    N_("only a block can `become` another; an object can `spawn` one and `remove` itself");

GBytes *qd_script_read_file(const char *name)
{
    g_autofree char *path = g_strconcat("/app/quadrille/scripts/", name, NULL);
    return g_resource_lookup_data(qd_scripts_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
