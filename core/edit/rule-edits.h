#pragma once

#include "art/rules.h"
#include "level/level.h"

/// Edits of a level's rule sets, their groups, rules and keys. The document refuses one that passes a limit.

/// The names of the level's rule sets, its project's and then its game's. It owns them.
GPtrArray *qd_rulesets_list(const QdLevel *level);

/// `stem`, with a number after it if a rule set has that name.
char *qd_rulesets_free_name(const QdLevel *level, const char *stem);

/// Adds one with an empty group, under a free name.
QdItem *qd_rulesets_add(QdLevel *level, const char *stem);

/// One to change, or NULL when there is none of that name. A built-in one is first copied into the level,
/// where it wins over the original.
QdItem *qd_rulesets_edit(QdLevel *level, const char *name);

/// The level's or its project's rule set that dressing a block would replace, or NULL.
const QdItem *qd_rulesets_find_dress(const QdLevel *level, const QdBlock *block);

/// Takes a rule set with no name, whose `covers` begins with the block, and gives it a layer. Both take the
/// places of those that dressed the block before. A shared rule set stays unless `replaces_shared`. Returns
/// the layer's index, or -1 when there is no room.
ptrdiff_t qd_rulesets_dress(QdLevel *level, const QdBlock *block, QdItem *ruleset, bool replaces_shared,
                            GError **error);

/// The same for a rule set that the level has already. There must be room for a layer.
ptrdiff_t qd_rulesets_wear(QdLevel *level, const QdBlock *block, const char *name);

/// A rule, or with QD_NO_PLACE for `rule` its group. Both count from 0, and the keys do not count.
typedef struct {
    int32_t group, rule;
} QdRulePlace;

enum {
    QD_NO_PLACE = -1
};

#define QD_NOWHERE ((QdRulePlace){QD_NO_PLACE, QD_NO_PLACE})

static inline bool qd_rule_place_equal(QdRulePlace a, QdRulePlace b)
{
    return a.group == b.group && a.rule == b.rule;
}

/// NULL when there is nothing there.
const QdItem *qd_ruleset_at(const QdItem *ruleset, QdRulePlace place);
QdItem *qd_ruleset_edit_at(QdItem *ruleset, QdRulePlace place);

/// The place of a compiled rule.
QdRulePlace qd_ruleset_place_of(const QdItem *ruleset, const QdRule *rule);

/// QdRulePlace: each group, followed by its rules.
GArray *qd_ruleset_places(const QdItem *ruleset);

/// These return the place to select afterwards, and leave every rule's random choices as they were.
///
/// What is new goes before `place`, which may be nowhere, so that it lies on top and shows. A new rule asks
/// for `key` in its middle, and has a seed of its own, as have copies.
QdRulePlace qd_ruleset_add_group(QdItem *ruleset, QdRulePlace place, const char *name);
QdRulePlace qd_ruleset_add_rule(QdItem *ruleset, QdRulePlace place, const char *key);
QdRulePlace qd_ruleset_duplicate(QdItem *ruleset, QdRulePlace place);
QdRulePlace qd_ruleset_remove(QdItem *ruleset, QdRulePlace place);

/// By a step of 1 or -1. From the end of its group, a rule moves into the next.
bool qd_ruleset_can_move(const QdItem *ruleset, QdRulePlace place, int32_t step);
QdRulePlace qd_ruleset_move(QdItem *ruleset, QdRulePlace place, int32_t step);

/// Sets a rule's `opaque` from its tiles and its opacity.
void qd_rule_refresh_opaque(QdItem *rule, bool (*is_opaque)(const QdLevel *level, uint32_t tile),
                            const QdLevel *level);
