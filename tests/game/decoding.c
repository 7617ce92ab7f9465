#include "cairo/sprites.h"
#include "images/cache.h"
#include "level/picture-files.h"
#include "support.h"

static GBytes *png_of(int side, uint32_t colour)
{
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    g_autoptr(cairo_t) cr = cairo_create(image);
    qd_set_colour(cr, colour, 1);
    cairo_paint(cr);
    return qd_image_to_png(image);
}

// The same picture in a file of another size. The cache counts a file's bytes too.
static GBytes *padded(GBytes *png, size_t size)
{
    uint8_t *data = g_malloc0(size);
    memcpy(data, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    return g_bytes_new_take(data, size);
}

static const void *pixels_of(GBytes *file, GPtrArray *held)
{
    cairo_surface_t *image = qd_image_cache_get(file, QD_PICTURE_PNG, &(QdDecodeReport){0});
    assert_non_null(image);
    g_ptr_array_add(held, image);
    return cairo_image_surface_get_data(image);
}

TEST(the_cache_evicts_the_least_recently_used)
{
    // Every picture is held, so one that is decoded again has another address.
    g_autoptr(GPtrArray) held = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_autoptr(GBytes) used = png_of(2, 1);
    g_autoptr(GBytes) idle = png_of(2, 2);
    const void *used_pixels = pixels_of(used, held);
    const void *idle_pixels = pixels_of(idle, held);
    g_autoptr(GBytes) copy = g_bytes_new(g_bytes_get_data(idle, NULL), g_bytes_get_size(idle));
    assert_ptr_equal(pixels_of(copy, held), idle_pixels);
    for (size_t i = 0; i < 9; i++) {
        g_autoptr(GBytes) large = padded(used, ((size_t)60 << 20) + i);
        pixels_of(large, held);
        assert_ptr_equal(pixels_of(used, held), used_pixels);
    }
    assert_ptr_not_equal(pixels_of(idle, held), idle_pixels);
}

static const char ENDLESS[] =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><filter id='f'><feTurbulence "
    "baseFrequency='0.1' numOctaves='10000000'/></filter><rect width='9' height='9' "
    "filter='url(#f)'/></svg>";

static int redraws;

static void count_redraw(void)
{
    redraws++;
}

TEST(a_window_draws_on_while_a_picture_is_decoded)
{
    g_autoptr(GBytes) file = g_bytes_new_static(ENDLESS, strlen(ENDLESS));
    const QdLook look = {{{.sheet = file, .form = QD_PICTURE_SVG, .percent = 100}}};
    g_autoptr(QdSprites) sprites = qd_sprites_new();
    qd_sprites_never_wait(sprites, count_redraw);
    const guint generation = qd_sprites_generation(sprites);
    assert_int_equal(qd_sprites_average(sprites, &look, 0), 0);
    while (redraws == 0)
        g_main_context_iteration(NULL, TRUE);
    assert_int_not_equal(qd_sprites_generation(sprites), generation);
    assert_int_equal(qd_sprites_average(sprites, &look, 0),
                     qd_sprites_average(sprites, &(QdLook){{{.name = "common/missing"}}}, 0));
}

TEST(a_windows_requests_share_the_overtime)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(cairo_surface_t) image = NULL;
    for (int i = 0; i < 3; i++) {
        char *text = g_strdup_printf("%s<!--%d-->", ENDLESS, i);
        g_ptr_array_add(files, g_bytes_new_take(text, strlen(text)));
        qd_image_cache_request(files->pdata[i], QD_PICTURE_SVG, 0, &image);
    }
    g_autoptr(GBytes) sound = png_of(3, 3);
    assert_true(
        qd_image_cache_request(sound, QD_PICTURE_PNG, g_get_monotonic_time() + G_TIME_SPAN_HOUR, &image));
    assert_null(image);
    g_autoptr(GBytes) read_again = png_of(3, 3);
    assert_true(qd_image_cache_request(read_again, QD_PICTURE_PNG, g_get_monotonic_time() + G_TIME_SPAN_HOUR,
                                       &image));
    assert_non_null(image);
}

TEST(any_change_to_a_sealed_file_breaks_the_seal)
{
    g_autoptr(GBytes) plain = png_of(4, 0x123456);
    g_autoptr(GBytes) sealed = qd_png_seal(plain);
    assert_true(qd_png_is_sealed(sealed));
    assert_false(qd_png_is_sealed(plain));
    for (size_t i = 0; i < g_bytes_get_size(sealed); i++) {
        g_autoptr(GBytes) changed = padded(sealed, g_bytes_get_size(sealed));
        ((uint8_t *)g_bytes_get_data(changed, NULL))[i] ^= 1;
        assert_false(qd_png_is_sealed(changed));
    }
}

RUN_TESTS(CASE(the_cache_evicts_the_least_recently_used), CASE(a_window_draws_on_while_a_picture_is_decoded),
          CASE(a_windows_requests_share_the_overtime), CASE(any_change_to_a_sealed_file_breaks_the_seal))
