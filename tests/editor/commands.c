#include "app/command-table.h"
#include "support.h"

typedef struct {
    guint keyval;
    GdkModifierType modifiers;
} Key;

static Key parse_key(const char *text)
{
    Key key = {0};
    if (!gtk_accelerator_parse(text, &key.keyval, &key.modifiers) || key.keyval == 0)
        fail_msg("`%s` is no key", text);
    return key;
}

static bool share_a_key(const QdEditorCommand *a, const QdEditorCommand *b)
{
    g_auto(GStrv) ours = g_strsplit(a->keys != NULL ? a->keys : "", "|", -1);
    g_auto(GStrv) theirs = g_strsplit(b->keys != NULL ? b->keys : "", "|", -1);
    for (char **our = ours; *our != NULL; our++) {
        for (char **their = theirs; *their != NULL; their++) {
            const Key one = parse_key(*our);
            const Key other = parse_key(*their);
            if (one.keyval == other.keyval && one.modifiers == other.modifiers)
                return true;
        }
    }
    return false;
}

static bool can_meet(const QdEditorCommand *a, const QdEditorCommand *b)
{
    return (qd_availability_modes(a->availability) & qd_availability_modes(b->availability)) != 0 &&
           (a->game == NULL || b->game == NULL || a->game == b->game);
}

static void every_command_has_a_name_of_its_own(void **state)
{
    for (const QdEditorCommand *command = qd_command_table(); command->name != NULL; command++) {
        if (qd_command_find(command->name) != command)
            fail_msg("two commands are named `%s`", command->name);
    }
}

static void a_key_means_one_command_at_a_time(void **state)
{
    assert_true(share_a_key(qd_command_find("delete"), qd_command_find("second-back")));
    assert_true(can_meet(qd_command_find("delete"), qd_command_find("workshop-draw")));
    for (const QdEditorCommand *a = qd_command_table(); a->name != NULL; a++) {
        for (const QdEditorCommand *b = a + 1; b->name != NULL; b++) {
            if (share_a_key(a, b) && can_meet(a, b))
                fail_msg("`%s` and `%s` have the same key", a->name, b->name);
        }
    }
}

RUN_TESTS(CASE(every_command_has_a_name_of_its_own), CASE(a_key_means_one_command_at_a_time))
