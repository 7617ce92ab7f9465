#include "exchange/share-picture.h"
#include "exchange/share-text.h"
#include "level/id.h"
#include "level/picture-files.h"
#include "support.h"

// The smallest file that has a PNG's signature and last chunk.
static const char FRAME[] = "\x89PNG\r\n\x1a\n\0\0\0\0IEND\xae\x42\x60\x82";

static QdLevel *random_level(QdRandom *random)
{
    g_autoptr(GString) rest = g_string_new("<!-- kept --><title>");
    for (int32_t i = random_between(random, 1, 40); i > 0; i--)
        g_string_append_unichar(rest, (gunichar)random_between(random, 0xc0, 0x17f));
    return make_level("blast", "#..# ....", g_string_append(rest, "</title>")->str);
}

static char *line_of(const QdLevel *level)
{
    bool drops_solution = false;
    char *line = qd_share_text_format(level, &drops_solution, NULL);
    assert_non_null(line);
    return line;
}

// The level's XML, or else the problems.
static char *outcome(QdLevel *(*parse)(GBytes *, QdProblems *), const void *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = parse(bytes, problems);
    return level != NULL ? level_text(level) : problems_text(problems);
}

static void assert_text_gives(const char *text, size_t length, const char *part)
{
    g_autofree char *found = outcome(qd_share_text_parse, text, length);
    assert_contains(found, part);
}

TEST(a_line_survives_whatever_a_chat_puts_in_and_round_it)
{
    static const char *const NOISE[] = {" ",      "\n",     "\r\n> ", "`",  "\"",
                                        "\u200b", "\u00ad", "-\n",    "**", "\u00a0"};
    QdRandom random = qd_random_new(1, QD_STREAM_RULES);
    for (int round = 0; round < rounds(40); round++) {
        g_autoptr(QdLevel) level = random_level(&random);
        g_autofree char *expected = level_text(level);
        g_autofree char *line = line_of(level);
        assert_int_equal(strspn(line, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS), strlen(line));
        g_autoptr(GString) chat = g_string_new("<Ann> my Quadrille level 1, again: ");
        g_string_append_len(chat, line, random_between(&random, 0, 60));
        for (const char *at = line; *at != '\0'; at++) {
            if (qd_random_below(&random, 8) == 0)
                g_string_append(chat, NOISE[qd_random_below(&random, G_N_ELEMENTS(NOISE))]);
            g_string_append_c(chat, *at);
        }
        g_string_append(chat, "have fun");
        assert_text_gives(chat->str, chat->len, expected);
    }
}

TEST(every_cut_and_every_changed_letter_of_a_line_is_named)
{
    g_autoptr(QdLevel) level = make_level("blast", "#..#", "");
    g_autofree char *line = line_of(level);
    const size_t length = strlen(line);
    for (size_t at = strlen("QuadrilleLvl"); at < length - strlen("LvlEnd"); at++) {
        assert_text_gives(line, at, "end of the level’s text is cut off");
        assert_text_gives(line + at, length - at, "start of the level’s text is cut off");
        g_autofree char *changed = g_strdup(line);
        changed[at] = line[at] == 'z' ? '1' : 'z';
        assert_text_gives(changed, length, "altered");
        changed[at] = ' ';
        assert_text_gives(changed, length, "altered");
    }
}

TEST(every_cut_and_every_changed_byte_of_a_picture_is_refused)
{
    g_autoptr(QdLevel) level = make_level("blast", "#..#", "");
    g_autoptr(GBytes) frame = g_bytes_new_static(FRAME, sizeof FRAME - 1);
    g_autoptr(GBytes) png = qd_share_picture_embed(frame, level, NULL);
    assert_true(qd_share_picture_has_level(png) && !qd_share_picture_has_level(frame));
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(png, &size);
    for (size_t at = 8; at < size; at++) {
        g_autofree char *cut = outcome(qd_share_picture_parse, data, at);
        assert_contains(cut, "cut off");
    }
    // From the chunk's data to its checksum.
    for (size_t at = 16; at < size - 12; at++) {
        g_autofree uint8_t *changed = g_memdup2(data, size);
        changed[at] ^= 4;
        g_autofree char *found = outcome(qd_share_picture_parse, changed, size);
        assert_contains(found, "altered");
    }
}

TEST(two_pictures_of_one_name_both_arrive)
{
    g_autoptr(QdLevel) level =
        make_level("blast", "..",
                   "<pictures><picture name='a' file='p.svg'/><picture name='b' file='p.svg'/></pictures>");
    static const char *const FILES[] = {"<svg id='first'/>", "<svg id='second'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++)
        qd_picture_set_file(qd_level_edit(level, QD_PICTURES, i), g_bytes_new(FILES[i], strlen(FILES[i]) + 1),
                            NULL);
    g_autofree char *line = line_of(level);
    g_autoptr(GBytes) bytes = g_bytes_new(line, strlen(line));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) back = qd_share_text_parse(bytes, problems);
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        const QdPicture *picture = qd_level_get(back, QD_PICTURES, i);
        assert_string_equal(g_bytes_get_data(picture->picture, NULL), FILES[i]);
    }
}

TEST(only_a_long_solution_is_left_out_and_the_id_stays)
{
    QdRandom random = qd_random_new(2, QD_STREAM_RULES);
    for (int inputs = 5; inputs <= 5000; inputs *= 1000) {
        g_autoptr(GString) rest = g_string_new("<solution>");
        for (int tick = 0; tick < inputs; tick++)
            g_string_append_printf(rest, "<input>%d 1 east</input>",
                                   tick * 9 + random_between(&random, 0, 8));
        g_autoptr(QdLevel) level = make_level("blast", "..", g_string_append(rest, "</solution>")->str);
        bool drops_solution = false;
        g_autofree char *line = qd_share_text_format(level, &drops_solution, NULL);
        g_autofree char *found = outcome(qd_share_text_parse, line, strlen(line));
        g_autofree char *id = qd_level_id(level);
        assert_true(strlen(line) <= QD_CHAT_LENGTH);
        assert_int_equal(drops_solution, inputs > 5);
        assert_int_equal(strstr(found, "<solution") == NULL, drops_solution);
        assert_contains(found, id);
    }
}

RUN_TESTS(CASE(a_line_survives_whatever_a_chat_puts_in_and_round_it),
          CASE(every_cut_and_every_changed_letter_of_a_line_is_named),
          CASE(every_cut_and_every_changed_byte_of_a_picture_is_refused),
          CASE(two_pictures_of_one_name_both_arrive), CASE(only_a_long_solution_is_left_out_and_the_id_stays))
