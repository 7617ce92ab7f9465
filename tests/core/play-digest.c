#include "sim/play-digest.h"

#include "project-support.h"

#define HERO "<objects><object type='hero' x='0' y='0'/></objects>"
#define HEDGE(rest) "<block symbol='t' name='hedge' like='crumbling' " rest "/>"

static char *digest_of(const char *game, const char *shared, const char *rows, const char *own)
{
    g_autoptr(Folder) folder = folder_new();
    write_project(folder, game, shared, rows, own, NULL);
    g_autoptr(QdLevel) level = read_member(folder, 0);
    return qd_level_play_digest(level);
}

TEST(only_what_plays_changes_the_digest)
{
    static const char *const SHARED = "<blocks>" HEDGE("hits='3'") "</blocks>";
    const struct {
        bool is_same;
        const char *shared, *rows, *own;
    } cases[] = {
        {true, SHARED, "..t. ....", "<title>New</title><hint>Look up.</hint><!-- mine -->" HERO},
        {true, SHARED, "..t. ....", HERO "<solution seed='1'><input>0 1 wave</input></solution>"},
        {true, SHARED, "..t. ....",
         HERO
         "<sheets><sheet number='1' file='a.png'/></sheets><layers><layer><row>1:0</row></layer></layers>"},
        {true, "<blocks>" HEDGE("hits='3' tint='#ff0000'") "</blocks>", "..t. ....", HERO},
        {true, "<blocks><block symbol='u' name='spare' like='wall'/>" HEDGE("hits='3'") "</blocks>",
         "..t. ....", HERO},
        {true, "", "..t. ....", "<blocks>" HEDGE("hits='3'") "</blocks>" HERO},
        {false, "<blocks>" HEDGE("hits='4'") "</blocks>", "..t. ....", HERO},
        {false, SHARED, ".t.. ....", HERO},
        {false, SHARED, "..t. ....", "<objects><object type='hero' x='1' y='0'/></objects>"},
    };
    g_autofree char *before = digest_of("woods", SHARED, "..t. ....", HERO);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *after = digest_of("woods", cases[i].shared, cases[i].rows, cases[i].own);
        if ((strcmp(before, after) == 0) != cases[i].is_same)
            fail_msg("case %zu", i);
    }
}

TEST(a_shared_script_counts_only_where_it_is_used)
{
    static const char *const SLOWER =
        "<scripts><script name='toad.clock'>object toad { property rest = 5 from 0 to 9 }</script></scripts>";
    static const char *const OBJECTS[] = {HERO, "<objects><object type='toad' x='1' y='0'/></objects>"};
    for (size_t i = 0; i < G_N_ELEMENTS(OBJECTS); i++) {
        g_autofree char *before = digest_of("clockwork", TOAD_XML, ".... ####", OBJECTS[i]);
        g_autofree char *after = digest_of("clockwork", SLOWER, ".... ####", OBJECTS[i]);
        assert_int_equal(strcmp(before, after) == 0, i == 0);
    }
}

#define GATE(name, row, rest)                                                                                \
    "<prefabs><prefab name='" name "'><terrain><row>" row "</row></terrain>" rest "</prefab></prefabs>"
#define PLACED(name) HERO "<instances><instance prefab='" name "' x='1' y='1' id='a'/></instances>"

TEST(of_a_prefab_only_what_plays_counts)
{
    g_autofree char *before = digest_of("woods", GATE("gate", "#.", ""), ".... ....", PLACED("gate"));
    g_autofree char *dressed =
        digest_of("woods", GATE("arch", "#.", "<layers><layer><row>1</row></layer></layers>"), ".... ....",
                  PLACED("arch"));
    g_autofree char *closed = digest_of("woods", GATE("gate", "##", ""), ".... ....", PLACED("gate"));
    assert_string_equal(before, dressed);
    assert_string_not_equal(before, closed);
}

TEST(art_that_names_a_shared_block_does_not_make_it_count)
{
    static const char *const SHARED =
        "<blocks><block symbol='m' name='moss' like='wall'/></blocks>"
        "<themes><theme name='cave'><skin block='moss' tile='1'/></theme></themes>";
    g_autofree char *plain = digest_of("clockwork", SHARED, ".... ####", HERO);
    g_autofree char *themed = digest_of("clockwork", SHARED, ".... ####", "<settings theme='cave'/>" HERO);
    assert_string_equal(plain, themed);
}

RUN_TESTS(CASE(of_a_prefab_only_what_plays_counts), CASE(only_what_plays_changes_the_digest),
          CASE(a_shared_script_counts_only_where_it_is_used),
          CASE(art_that_names_a_shared_block_does_not_make_it_count))
