#include "base/file.h"
#include "edit/lost-files.h"
#include "edit/pixels.h"
#include "edit/stamp.h"
#include "edit/structure.h"
#include "images/image.h"
#include "level/art.h"
#include "level/picture-faults.h"
#include "level/picture-files.h"
#include "level/sheets.h"
#include "sim/check.h"
#include "support.h"

#include <cairo.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define OWN_BLOCK(picture) "<blocks><block symbol='q' name='own' like='wall' picture='" picture "'/></blocks>"
#define DOT(colour) "<pictures><picture name='dot' colours='" colour "'><row>0.</row></picture></pictures>"

static const QdPixels *pixels_of(const QdLevel *level, const char *name)
{
    return qd_picture_pixels(qd_level_picture(level, name, NULL));
}

TEST(any_pixels_survive_a_round_trip)
{
    QdRandom random = qd_random_new(9, 0);
    for (int round = 0; round < rounds(30); round++) {
        g_autoptr(QdLevel) level = make_level("blast", "q..", OWN_BLOCK("dot") DOT("#ff0000"));
        g_autofree QdPixels *pixels = qd_pixels_new(
            random_between(&random, 1, 20), random_between(&random, 1, 20), random_between(&random, 1, 4));
        const size_t count = qd_pixels_in_frame(pixels) * (size_t)pixels->frames;
        for (size_t i = 0; i < count; i++) {
            const int32_t shade = random_between(&random, 0, QD_MAX_COLOURS);
            pixels->pixels[i] = shade > 0 ? 0xff000000 | (uint32_t)shade : 0;
        }
        assert_true(qd_picture_set_pixels(qd_level_edit(level, QD_PICTURES, 0), pixels, NULL));
        g_autofree char *text = level_text(level);
        g_autoptr(QdLevel) again = parse_level(text);
        assert_memory_equal(pixels_of(again, "dot"), pixels, sizeof *pixels + count * sizeof *pixels->pixels);
        g_autoptr(QdLevel) canvas = qd_pixel_level_new(pixels, pixels->frames - 1);
        g_autofree QdPixels *read = qd_pixel_level_read(canvas, pixels, pixels->frames - 1);
        assert_memory_equal(read->pixels, pixels->pixels, count * sizeof *pixels->pixels);
    }
}

TEST(faulty_rows_are_refused_by_name)
{
    static const char *const CASES[][2] = {
        {"<picture name='a' colours='#ffffff'><row>00</row><row>0</row></picture>",
         "not as long as the first"},
        {"<picture name='a' colours='#ffffff'><row>01</row></picture>", "pixel 2 of this row"},
        {"<picture name='a' colours='#ffffff' frames='2'><row>0</row></picture>", "frames of equal height"},
        {"<picture name='a'/>", "needs a `file`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *pictures = g_strconcat("<pictures>", CASES[i][0], "</pictures>", NULL);
        g_autofree char *xml = level_xml("blast", "...", pictures);
        g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
        g_autoptr(QdProblems) problems = qd_problems_new();
        assert_null(qd_level_parse(bytes, problems));
        g_autofree char *text = problems_text(problems);
        assert_contains(text, CASES[i][1]);
    }
}

static void write_png(const char *folder, const char *name, int side)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, 1);
    assert_int_equal(cairo_surface_write_to_png(surface, path), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
}

static void remove_folder(const char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    assert_int_equal(g_rmdir(folder), 0);
}

TEST(a_missing_damaged_or_oversized_file_is_named_and_kept_by_save_as)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *elsewhere = g_dir_make_tmp(NULL, NULL);
    g_autofree char *damaged = g_build_filename(folder, "b.png", NULL);
    write_png(folder, "c.png", QD_MAX_PICTURE_SIDE + 1);
    write_png(folder, "d.png", 8);
    assert_true(g_file_set_contents(damaged, "\x89PNG\r\n\x1a\nnonsense", -1, NULL));
    g_autofree char *xml = level_xml(
        "blast", "q..",
        OWN_BLOCK("nobody") "<pictures><picture name='a' file='a.png'/><picture name='b' file='b.png'/>"
                            "<picture name='c' file='c.png'/><picture name='d' file='d.png'/></pictures>");
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "x.level.xml", NULL);
    g_autoptr(GFile) copy = g_file_new_build_filename(elsewhere, "x.level.xml", NULL);
    assert_true(g_file_set_contents(g_file_peek_path(file), xml, -1, NULL));
    g_autoptr(QdProblems) problems = qd_problems_new();
    g_autoptr(QdLevel) level = qd_level_load(file, problems);
    assert_true(qd_level_save(level, g_file_peek_path(copy), NULL, NULL));
    g_autoptr(QdLevel) moved = qd_level_load(copy, problems);
    qd_level_check(moved, problems);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "`a.png` is not in the level’s folder");
    assert_contains(text, "`b.png` is damaged");
    assert_contains(text, "`c.png` is over the limit");
    assert_contains(text, "there is no picture `nobody`");
    assert_null(strstr(text, "d.png"));
    remove_folder(folder);
    remove_folder(elsewhere);
}

// Its warning, or "".
static char *judge(const char *start, size_t start_size, size_t size)
{
    g_autoptr(QdItem) picture = qd_item_new(QD_PICTURES);
    char *bytes = g_malloc0(size);
    memcpy(bytes, start, start_size);
    qd_picture_set_file((QdPicture *)picture, g_bytes_new_take(bytes, size), NULL);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_picture_check_file((const QdPicture *)picture, problems);
    return problems_text(problems);
}

TEST(a_png_picture_may_be_larger_than_an_svg)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2048, 1);
    g_autoptr(GBytes) file = qd_image_to_png(image);
    size_t size = 0;
    const char *png = g_bytes_get_data(file, &size);
    g_autofree char *full_png = judge(png, size, 8 << 20);
    g_autofree char *larger_png = judge(png, size, (8 << 20) + 1);
    g_autofree char *full_svg = judge("<svg", 4, 2 << 20);
    g_autofree char *larger_svg = judge("<svg", 4, (2 << 20) + 1);
    assert_string_equal(full_png, "");
    assert_contains(larger_png, "limit of 2048 pixels a side or 8 MiB");
    assert_string_equal(full_svg, "");
    assert_contains(larger_svg, "limit of 2 MiB for an SVG file");
}

TEST(a_copied_block_brings_its_picture_and_leaves_the_namesake_alone)
{
    g_autoptr(QdLevel) source = make_level("blast", "q..", OWN_BLOCK("dot") DOT("#ff0000"));
    g_autoptr(QdLevel) level = make_level("blast", "...", DOT("#0000ff"));
    g_auto(QdMask) mask = qd_mask_of_rect((QdRect){0, 0, 1, 1});
    g_autoptr(QdLevel) stamp = qd_stamp_capture(source, &mask, QD_TERRAIN);
    qd_stamp_paste(level, stamp, (QdPoint){0, 0}, QD_TERRAIN);
    qd_stamp_paste(level, stamp, (QdPoint){2, 0}, QD_TERRAIN);
    assert_rows(level, "q.q");
    assert_level_has(level, "picture=\"dot-2\"");
    assert_int_equal(qd_level_count(level, QD_PICTURES), 2);
    assert_int_equal(pixels_of(level, "dot")->pixels[0], 0xff0000ff);
    assert_int_equal(pixels_of(level, "dot-2")->pixels[0], 0xffff0000);
}

TEST(a_sheet_is_adopted_once_and_its_tiles_go_with_it)
{
    g_autoptr(QdLevel) level =
        make_level("toy", "...",
                   "<sheets><sheet number='1' file='a.png'/></sheets><layers><layer><row>1:0 2:0 "
                   "0</row></layer></layers>");
    g_autoptr(QdLevel) other = make_level(
        "toy", ".",
        "<sheets><sheet number='4' file='a.png'/><sheet number='5' file='a.png' tile-width='8'/></sheets>");
    assert_int_equal(qd_sheets_adopt(level, qd_level_sheet(other, 4)), 1);
    assert_int_equal(qd_sheets_adopt(level, qd_level_sheet(other, 5)), 2);
    assert_string_equal(qd_item_text(&qd_level_sheet(level, 2)->item, &qd_prop_file), "2-a.png");
    qd_sheets_remove(level, 1);
    assert_null(qd_level_sheet(level, 1));
    assert_level_has(level, "<row>. 2:0 0</row>");
}

TEST(a_lost_file_is_told_from_a_large_one_and_is_mended_inside_the_folder)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *large = g_build_filename(folder, "large.wav", NULL);
    assert_true(g_file_set_contents(large, "", 0, NULL));
    assert_int_equal(truncate(large, QD_MAX_FILE_SIZE + 1), 0);
    write_png(folder, "a.png", 8);
    g_autoptr(QdLevel) level = make_level(
        "blast", "...",
        "<sheets><sheet number='3' file='../a.png' tile-width='4'/></sheets>"
        "<sounds><sound name='lost' file='lost.wav'/><sound name='large' file='large.wav'/></sounds>");
    g_autoptr(GFile) root = g_file_new_for_path(folder);
    qd_level_load_pictures(level, root);
    g_autoptr(QdProblems) problems = qd_problems_new();
    qd_level_check(level, problems);
    size_t locatable = 0;
    for (size_t i = 0; i < qd_problems_length(problems); i++)
        locatable += qd_level_find_file(level, qd_problems_get(problems, i)->subject) != NULL;
    assert_int_equal(locatable, 3);
    g_autofree char *text = problems_text(problems);
    assert_contains(text, "`lost.wav` is not in the level’s folder\n");
    assert_contains(text, "`large.wav` is over the limit");

    g_autoptr(GFile) file = g_file_get_child(root, "a.png");
    g_autoptr(QdItem) found = qd_item_new(QD_SHEETS);
    qd_item_set_text(found, &qd_prop_file, "a.png");
    qd_picture_set_file((QdSheet *)found, qd_file_read_regular(file), g_file_peek_path(file));
    qd_level_mend_file(level, qd_level_find_lost(level, (QdSheet *)found)->item.key, (QdSheet *)found);
    assert_null(qd_level_find_lost(level, (QdSheet *)found));
    assert_level_has(level, "number=\"3\" file=\"a.png\" tile-width=\"4\"");
    remove_folder(folder);
}

TEST(a_refused_sheet_is_told_its_own_fault)
{
#define HEADER(width) "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0" width "\0\0\0\1\1\0\0\0\0sums"
#define FAULT(bytes, words)                                                                                  \
    {                                                                                                        \
        bytes, sizeof(bytes) - 1, words                                                                      \
    }
    static const struct {
        const char *bytes;
        size_t size;
        const char *words;
    } CASES[] = {
        FAULT("", "is empty"),
        FAULT("\xff\xd8\xff\xe0", "JPEG format"),
        FAULT("<svg></svg>", "is not one"),
        FAULT("\x89PNG", "cut short"),
        FAULT(HEADER("\0\1"), "cut short"),
        FAULT(HEADER("\0\1") "\0\0\0\0IENDsums", "is damaged"),
        FAULT(HEADER("\x20\1") "\0\0\0\0IENDsums", "8193 × 1 pixels"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(QdItem) sheet = qd_item_new(QD_SHEETS);
        qd_picture_set_file((QdSheet *)sheet, g_bytes_new_static(CASES[i].bytes, CASES[i].size), NULL);
        g_autofree char *text = qd_picture_explain((QdSheet *)sheet);
        assert_contains(text, CASES[i].words);
    }
}

RUN_TESTS(CASE(a_lost_file_is_told_from_a_large_one_and_is_mended_inside_the_folder),
          CASE(a_refused_sheet_is_told_its_own_fault), CASE(a_sheet_is_adopted_once_and_its_tiles_go_with_it),
          CASE(any_pixels_survive_a_round_trip), CASE(faulty_rows_are_refused_by_name),
          CASE(a_missing_damaged_or_oversized_file_is_named_and_kept_by_save_as),
          CASE(a_png_picture_may_be_larger_than_an_svg),
          CASE(a_copied_block_brings_its_picture_and_leaves_the_namesake_alone))
