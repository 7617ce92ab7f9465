#include "sim/wire-check.h"

#include "base/i18n.h"
#include "level/object-links.h"
#include "level/wires.h"
#include "sim/check.h"
#include "sim/roles.h"

static QdItem *edit_object(QdLevel *level, uint32_t key)
{
    return qd_level_edit(level, QD_OBJECTS, (size_t)qd_level_index_of(level, QD_OBJECTS, key));
}

static void remove_wires_from(QdLevel *level, const QdProblem *problem)
{
    qd_item_unset(edit_object(level, problem->subject), &qd_prop_wires);
}

static void remove_wires_to(QdLevel *level, const QdProblem *problem)
{
    g_autoptr(QdLevel) old = qd_level_copy(level);
    g_autoptr(GArray) wires = qd_level_list_wires(old);
    for (guint i = 0; i < wires->len; i++) {
        const QdWire wire = g_array_index(wires, QdWire, i);
        if (wire.to->item.key == problem->subject && !qd_object_role(old, wire.from).teleports)
            qd_object_set_wired(edit_object(level, wire.from->item.key),
                                qd_item_text(&wire.to->item, &qd_prop_id), false);
    }
}

static void remove_loose_wires(QdLevel *level, const QdProblem *problem)
{
    QdItem *sender = edit_object(level, problem->subject);
    g_autoptr(GHashTable) by_id = qd_level_index_ids(level);
    g_autofree char *text =
        qd_ids_map(&qd_prop_wires, qd_item_text(sender, &qd_prop_wires), qd_id_drop_unless_in, by_id);
    if (text != NULL)
        qd_item_set_text(sender, &qd_prop_wires, text);
}

static void check_listener(const QdLevel *level, const QdObject *listener, QdProblems *problems)
{
    const QdRole role = qd_object_role(level, listener);
    if (role.takes_power || !qd_rect_contains(qd_level_bounds(level), listener->cell))
        return;
    QdProblem *problem = qd_problems_warn(
        problems, listener->item.line, _("a wire ends at this `%s`, which takes no notice of it"), role.name);
    qd_problem_offer(qd_problem_about(problem, listener), remove_wires_to, _("Remove the Wire"));
}

// `checked` holds the listeners that have been looked at.
static void check_sender(const QdLevel *level, const QdObject *sender, GHashTable *by_id, GHashTable *checked,
                         QdProblems *problems)
{
    const QdRole role = qd_object_role(level, sender);
    if (!role.gives_power && qd_rect_contains(qd_level_bounds(level), sender->cell)) {
        QdProblem *problem = qd_problems_warn(
            problems, sender->item.line, _("a wire starts at this `%s`, which never powers it"), role.name);
        qd_problem_offer(qd_problem_about(problem, sender), remove_wires_from, _("Remove the Wire"));
    }
    g_auto(GStrv) ids = qd_object_wires(sender);
    for (char **id = ids; *id != NULL; id++) {
        QdObject *listener = g_hash_table_lookup(by_id, *id);
        if (listener == NULL) {
            g_autofree char *quoted = qd_text_excerpt(*id);
            QdProblem *problem = qd_problems_warn(
                problems, sender->item.line, _("a wire leads to `%s`, but no object has that id"), quoted);
            qd_problem_offer(qd_problem_about(problem, sender), remove_loose_wires, _("Remove the Wire"));
        } else if (!role.teleports && g_hash_table_add(checked, listener)) {
            check_listener(level, listener, problems);
        }
    }
}

void qd_level_check_wires(const QdLevel *level, QdProblems *problems)
{
    g_autoptr(GHashTable) by_id = qd_level_index_ids(level);
    g_autoptr(GHashTable) checked = g_hash_table_new(NULL, NULL);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (qd_item_has(&object->item, &qd_prop_wires))
            check_sender(level, object, by_id, checked, problems);
    }
}
