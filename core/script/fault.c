#include "script/fault.h"

#include "base/i18n.h"

void qd_runtime_fault(QdRuntime *runtime, QdFault fault)
{
    for (size_t i = 0; i < runtime->n_faults; i++) {
        const QdFault *known = &runtime->faults[i];
        if (known->kind == fault.kind &&
            (fault.kind == QD_TOO_MUCH_WORK ||
             (known->definition == fault.definition && known->line == fault.line)))
            return;
    }
    if (runtime->n_faults < QD_MAX_REPORTED_FAULTS)
        runtime->faults[runtime->n_faults++] = fault;
}

char *qd_fault_describe(const QdFault *fault)
{
    static const char *const CAUSES[] = {
        [QD_DIVIDED_BY_ZERO] = N_("it divided by zero"),
        [QD_NO_PARTNER] = N_("it used an object that is not there; test it with `exists` first"),
        [QD_NO_CONTACT] = N_("it needs a contact, which only `on hit` and `on found` have"),
        [QD_NO_VARIABLE] = N_("it used a variable that the other object does not have"),
        [QD_TOO_MANY_SPAWNS] = N_("it spawned more objects than the limit, so the rest are left out"),
        [QD_ENDLESS_CHAIN] = N_("its states or events keep triggering each other, so the chain was cut"),
        [QD_ATTACHMENT_CYCLE] = N_("it tried to attach itself to something that is attached to it"),
        [QD_TOO_MUCH_WORK] = N_("the scripts did more work than one tick allows, so the rest was skipped"),
        [QD_TOO_MANY_BLASTS] = N_("more explosions are waiting than the limit, so the rest are left out"),
        [QD_NOT_SCRIPTED] = N_("it treated a player, a creature or a shot as an object with a script"),
    };
    g_autofree char *script = qd_text_excerpt(fault->definition->script);
    // Translators: the last %s is a cause, such as "it divided by zero".
    return g_strdup_printf(_("`%s` went wrong on line %d, in the script `%s`: %s"), fault->definition->name,
                           fault->line, script, _(CAUSES[fault->kind]));
}

char *qd_runtime_complaint(const QdRuntime *runtime, size_t index)
{
    return runtime != NULL && runtime->old_faults + index < runtime->n_faults
               ? qd_fault_describe(&runtime->faults[runtime->old_faults + index])
               : NULL;
}

char *qd_runtime_first_fault(const QdRuntime *runtime)
{
    return runtime != NULL && runtime->n_faults > 0 ? qd_fault_describe(&runtime->faults[0]) : NULL;
}
