#include "level/picture.h"

#include "base/error.h"
#include "base/i18n.h"
#include "level/art-properties.h"
#include "level/picture-files.h"
#include "level/query.h"
#include "level/references.h"
#include "level/sheets.h"
#include "level/tile-lists.h"

static const char DIGITS[QD_MAX_COLOURS + 1] =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static size_t size_of(const QdPixels *pixels)
{
    return sizeof *pixels + qd_pixels_in_frame(pixels) * (size_t)pixels->frames * sizeof *pixels->pixels;
}

QdPixels *qd_pixels_new(int32_t width, int32_t height, int32_t frames)
{
    const QdPixels header = {width, height, frames};
    QdPixels *pixels = g_malloc0(size_of(&header));
    *pixels = header;
    return pixels;
}

static void copy_frame(QdPixels *pixels, int32_t to, const QdPixels *old, int32_t from)
{
    const size_t count = qd_pixels_in_frame(old);
    memcpy(pixels->pixels + (size_t)to * count, old->pixels + (size_t)from * count,
           count * sizeof *old->pixels);
}

QdPixels *qd_pixels_repeat_frame(const QdPixels *old, int32_t frame)
{
    QdPixels *pixels = qd_pixels_new(old->width, old->height, old->frames + 1);
    for (int32_t i = 0; i < pixels->frames; i++)
        copy_frame(pixels, i, old, i < old->frames ? i : frame);
    return pixels;
}

QdPixels *qd_pixels_drop_frame(const QdPixels *old, int32_t frame)
{
    QdPixels *pixels = qd_pixels_new(old->width, old->height, old->frames - 1);
    for (int32_t i = 0; i < pixels->frames; i++)
        copy_frame(pixels, i, old, i + (i >= frame));
    return pixels;
}

const QdPixels *qd_picture_pixels(const QdPicture *picture)
{
    return picture->form == QD_PICTURE_PIXELS ? g_bytes_get_data(picture->picture, NULL) : NULL;
}

static void hold(QdPicture *picture, QdPictureForm form, GBytes *bytes)
{
    g_clear_pointer(&picture->picture, g_bytes_unref);
    picture->picture = bytes;
    picture->form = form;
}

static bool read_colours(const QdPicture *picture, GArray *colours, GError **error)
{
    static const QdProperty COLOUR = {.name = "colours", .type = QD_TYPE_COLOUR};
    g_auto(GStrv) words = g_strsplit_set(qd_item_text(&picture->item, &qd_prop_colours), " \t\n,", -1);
    for (char **word = words; *word != NULL; word++) {
        QdValue value;
        if (**word == '\0')
            continue;
        if (!qd_property_parse(&COLOUR, *word, &value, error))
            return false;
        const uint32_t colour = value.number < 0 ? 0 : 0xff000000 | (uint32_t)value.number;
        g_array_append_val(colours, colour);
    }
    return colours->len <= QD_MAX_COLOURS ||
           qd_fail(error, _("a picture has more colours than the limit of %d"), QD_MAX_COLOURS);
}

bool qd_picture_read_rows(QdPicture *picture, int32_t *row, GError **error)
{
    g_autoptr(GArray) colours = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_auto(GStrv) rows = g_strsplit(qd_item_text(&picture->item, &qd_prop_content), "\n", -1);
    const int32_t frames = (int32_t)qd_item_number(&picture->item, &qd_prop_frames);
    const int32_t count = (int32_t)g_strv_length(rows);
    *row = -1;
    if (count == 0)
        return qd_fail(error, _("a picture needs a `file`, or rows of pixels"));
    if (count % frames != 0)
        return qd_fail(error, _("the picture’s rows do not divide into frames of equal height"));
    if (strlen(rows[0]) > QD_MAX_PIXEL_SIDE || count / frames > QD_MAX_PIXEL_SIDE)
        return qd_fail(error, _("a picture in the level is larger than the limit of %d pixels a side"),
                       QD_MAX_PIXEL_SIDE);
    if (!read_colours(picture, colours, error))
        return false;
    QdPixels *pixels = qd_pixels_new((int32_t)strlen(rows[0]), count / frames, frames);
    g_autoptr(GBytes) bytes = g_bytes_new_take(pixels, size_of(pixels));
    uint32_t *pixel = pixels->pixels;
    for (*row = 0; *row < count; ++*row) {
        if (strlen(rows[*row]) != (size_t)pixels->width)
            return qd_fail(error, _("this row of pixels is not as long as the first"));
        for (const char *at = rows[*row]; *at != '\0'; at++, pixel++) {
            const char *digit = strchr(DIGITS, *at);
            if (*at != '.' && (digit == NULL || (guint)(digit - DIGITS) >= colours->len))
                return qd_fail(
                    error,
                    _("pixel %d of this row is not `.` or one of the picture’s `colours`, counted from 0"),
                    (int)(at - rows[*row]) + 1);
            *pixel = *at != '.' ? g_array_index(colours, uint32_t, digit - DIGITS) : 0;
        }
    }
    hold(picture, QD_PICTURE_PIXELS, g_steal_pointer(&bytes));
    return true;
}

static guint index_of_colour(GArray *colours, uint32_t colour)
{
    guint index = 0;
    while (index < colours->len && g_array_index(colours, uint32_t, index) != colour)
        index++;
    if (index == colours->len)
        g_array_append_val(colours, colour);
    return index;
}

// NULL when the colours outgrow the digits.
static char *write_rows(const QdPixels *pixels, GArray *colours)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (size_t i = 0; i < qd_pixels_in_frame(pixels) * (size_t)pixels->frames; i++) {
        const guint index = pixels->pixels[i] != 0 ? index_of_colour(colours, pixels->pixels[i]) : 0;
        if (index >= QD_MAX_COLOURS)
            return NULL;
        g_string_append_len(rows, pixels->pixels[i] != 0 ? &DIGITS[index] : ".", 1);
        g_string_append(rows, (i + 1) % (size_t)pixels->width == 0 ? "\n" : "");
    }
    return g_string_free(g_steal_pointer(&rows), FALSE);
}

// Colours keep their digits for as long as there is room, so that a changed pixel is a changed line.
bool qd_picture_set_pixels(QdPicture *picture, const QdPixels *pixels, GError **error)
{
    g_autoptr(GArray) colours = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    read_colours(picture, colours, NULL);
    g_autofree char *rows = write_rows(pixels, colours);
    if (rows == NULL)
        rows = write_rows(pixels, g_array_set_size(colours, 0));
    if (rows == NULL)
        return qd_fail(error, _("a picture has more colours than the limit of %d"), QD_MAX_COLOURS);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < colours->len; i++)
        g_string_append_printf(list, "#%06x ", g_array_index(colours, uint32_t, i) & 0xffffff);
    qd_item_set_text(&picture->item, &qd_prop_colours, list->str);
    qd_item_set_text(&picture->item, &qd_prop_content, rows);
    qd_item_set_number(&picture->item, &qd_prop_frames, pixels->frames);
    if (pixels->frames == 1)
        qd_item_unset(&picture->item, &qd_prop_frames);
    hold(picture, QD_PICTURE_PIXELS, g_bytes_new(pixels, size_of(pixels)));
    return true;
}

static bool is_name_character(char character)
{
    return g_ascii_isalnum(character) || character == '-' || character == '_';
}

bool qd_picture_name_is_valid(const char *name)
{
    size_t length = 0;
    while (is_name_character(name[length]))
        length++;
    return length > 0 && length <= QD_LONGEST_PICTURE_NAME && name[length] == '\0';
}

char *qd_level_free_picture_name(const QdLevel *level, const char *wanted)
{
    g_autofree char *plain = g_str_to_ascii(wanted, "C");
    plain[MIN(strlen(plain), QD_LONGEST_PICTURE_NAME - 4)] = '\0';
    for (char *at = plain; *at != '\0'; at++)
        *at = (char)(is_name_character(*at) ? *at : '-');
    const char *stem = *plain != '\0' ? plain : "picture";
    char *name = g_strdup(stem);
    for (int number = 2; qd_level_picture(level, name, NULL) != NULL; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", stem, number);
    }
    return name;
}

typedef struct {
    GArray *tiles, *times;
} Frames;

static GArray *or_empty(GArray *numbers)
{
    return numbers != NULL ? numbers : g_array_new(FALSE, FALSE, sizeof(uint32_t));
}

static void *parse_frames(const QdItem *picture)
{
    const Frames frames = {or_empty(qd_tile_list_parse(qd_item_text(picture, &qd_prop_frame_tiles))),
                           or_empty(qd_number_list_parse(qd_item_text(picture, &qd_prop_milliseconds),
                                                         QD_SHORTEST_FRAME, QD_LONGEST_FRAME))};
    return g_memdup2(&frames, sizeof frames);
}

static void free_frames(void *data)
{
    Frames *frames = data;
    g_array_unref(frames->tiles);
    g_array_unref(frames->times);
    g_free(frames);
}

const GArray *qd_picture_tiles(const QdPicture *picture)
{
    return ((const Frames *)qd_item_derive(&picture->item, parse_frames, free_frames))->tiles;
}

const GArray *qd_picture_times(const QdPicture *picture)
{
    return ((const Frames *)qd_item_derive(&picture->item, parse_frames, free_frames))->times;
}

void qd_picture_set_tiles(QdPicture *picture, const uint32_t *tiles, size_t count, QdPoint span)
{
    g_autofree char *text = qd_tile_list_format(tiles, MIN(count, QD_MAX_PICTURE_FRAMES));
    for (QdPropertyList at = QD_PROPERTIES(&qd_prop_file, &qd_prop_frames, &qd_prop_colours, &qd_prop_content,
                                           &qd_prop_across, &qd_prop_down);
         *at != NULL; at++)
        qd_item_unset(&picture->item, *at);
    qd_item_set_text(&picture->item, &qd_prop_frame_tiles, text);
    if (span.x != 1 || span.y != 1) {
        qd_item_set_number(&picture->item, &qd_prop_across, span.x);
        qd_item_set_number(&picture->item, &qd_prop_down, span.y);
    }
    hold(picture, QD_PICTURE_TILES, NULL);
    picture->origin = NULL;
}

int32_t qd_picture_count_frames(const QdPicture *picture)
{
    return picture->form == QD_PICTURE_TILES ? (int32_t)qd_picture_tiles(picture)->len
                                             : (int32_t)qd_item_number(&picture->item, &qd_prop_frames);
}

QdPoint qd_picture_shape(const QdPicture *picture, const QdLevel *level)
{
    const QdPixels *pixels = qd_picture_pixels(picture);
    if (picture->form != QD_PICTURE_TILES)
        return pixels != NULL ? (QdPoint){pixels->width, pixels->height} : qd_png_size(picture->picture);
    const QdPoint tile =
        qd_level_tile_size(level, qd_tile_list_first(qd_item_text(&picture->item, &qd_prop_frame_tiles)));
    return (QdPoint){tile.x * (int32_t)qd_item_number(&picture->item, &qd_prop_across),
                     tile.y * (int32_t)qd_item_number(&picture->item, &qd_prop_down)};
}

const QdPicture *qd_level_picture(const QdLevel *level, const char *reference, int32_t *frame)
{
    const size_t length = strcspn(reference, ":");
    guint64 number = 1;
    if (reference[length] != '\0' &&
        !g_ascii_string_to_unsigned(reference + length + 1, 10, 1, QD_MAX_PICTURE_FRAMES, &number, NULL))
        return NULL;
    if (frame != NULL)
        *frame = (int32_t)number - 1;
    QD_FOR_ITEMS(QdPicture, picture, level, QD_PICTURES) {
        const char *name = qd_item_text(&picture->item, &qd_prop_name);
        if (strncmp(name, reference, length) == 0 && name[length] == '\0')
            return (int64_t)number <= qd_picture_count_frames(picture) ? picture : NULL;
    }
    return NULL;
}

static const GPtrArray *drawings;

void qd_drawings_install(const GPtrArray *names)
{
    drawings = names;
}

const GPtrArray *qd_drawings_list(void)
{
    g_assert(drawings != NULL);
    return drawings;
}

bool qd_drawing_exists(const char *name)
{
    return bsearch(&name, qd_drawings_list()->pdata, drawings->len, sizeof name, qd_text_compare_indirect) !=
           NULL;
}

void qd_level_check_reference(const QdLevel *level, const char *reference, int32_t line, QdProblems *problems)
{
    if (qd_picture_is_built_in(reference) ? qd_drawing_exists(reference)
                                          : qd_level_picture(level, reference, NULL) != NULL)
        return;
    g_autofree char *quoted = qd_text_excerpt(reference);
    qd_problems_warn(problems, line, _("there is no picture `%s`, so a placeholder shows"), quoted);
}

static bool play_alike(const QdItem *a, const QdItem *b)
{
    return strcmp(qd_item_text(a, &qd_prop_frame_tiles), qd_item_text(b, &qd_prop_frame_tiles)) == 0 &&
           strcmp(qd_item_text(a, &qd_prop_milliseconds), qd_item_text(b, &qd_prop_milliseconds)) == 0 &&
           qd_item_number(a, &qd_prop_across) == qd_item_number(b, &qd_prop_across) &&
           qd_item_number(a, &qd_prop_down) == qd_item_number(b, &qd_prop_down);
}

static bool look_alike(const QdPicture *a, const QdPicture *b)
{
    return play_alike(&a->item, &b->item) &&
           qd_item_number(&a->item, &qd_prop_size) == qd_item_number(&b->item, &qd_prop_size) &&
           (a->picture != NULL && b->picture != NULL
                ? g_bytes_equal(a->picture, b->picture)
                : a->picture == b->picture && strcmp(qd_item_text(&a->item, &qd_prop_file),
                                                     qd_item_text(&b->item, &qd_prop_file)) == 0);
}

const char *qd_level_adopt_picture(QdLevel *level, const QdPicture *picture)
{
    const char *name = qd_item_text(&picture->item, &qd_prop_name);
    QD_FOR_ITEMS(QdPicture, own, level, QD_PICTURES) {
        if (g_str_has_prefix(qd_item_text(&own->item, &qd_prop_name), name) && look_alike(own, picture))
            return qd_item_text(&own->item, &qd_prop_name);
    }
    if (qd_level_room(level, QD_PICTURES) == 0)
        return NULL;
    g_autofree char *free_name = qd_level_picture(level, name, NULL) != NULL
                                     ? qd_level_free_picture_name(level, name)
                                     : g_strdup(name);
    QdItem *copy = qd_item_copy(&picture->item);
    qd_item_set_text(copy, &qd_prop_name, free_name);
    return qd_item_text(qd_level_append(level, copy), &qd_prop_name);
}

const QdProperty *qd_item_references(const QdItem *item)
{
    return item->kind == QD_SCRIPTS ? &qd_prop_content : &qd_prop_picture;
}

// Whether the text that follows this part of a script is a title, a symbol or a speech, and so no picture.
static bool announces_words(const char *part, bool can_say)
{
    g_autofree char *before = g_strchomp(g_ascii_strdown(part, -1));
    const char *word = before + strlen(before);
    while (word > before && is_name_character(word[-1]))
        word--;
    return g_str_has_suffix(before, "(") || g_str_has_suffix(before, "=") || strcmp(word, "symbol") == 0 ||
           strcmp(word, "flips-to") == 0 || (can_say && strcmp(word, "say") == 0) ||
           g_str_has_suffix(part, "\\");
}

// One pass, so that a new name is never taken for an old one.
char *qd_item_change_references(const QdItem *item, QdReferenceChange change, void *data)
{
    const char *text = qd_item_text(item, qd_item_references(item));
    const bool can_say = item->kind == QD_SCRIPTS &&
                         !g_regex_match_simple("\\blimb\\s+say(?![\\w-])", text, G_REGEX_CASELESS, 0);
    g_auto(GStrv) parts = g_strsplit(text, "\"", -1);
    for (char **part = parts; *part != NULL; part++) {
        char *changed = part > parts && announces_words(part[-1], can_say) ? NULL : change(*part, data);
        if (changed != NULL) {
            g_free(*part);
            *part = changed;
        }
    }
    return g_strjoinv("\"", parts);
}

typedef struct {
    QdLevel *level;
    const QdLevel *source;
} Adoption;

static uint32_t adopt_tile(uint32_t cell, void *data)
{
    const Adoption *adoption = data;
    return qd_level_bring_tile(adoption->level, adoption->source, cell);
}

QdPicture *qd_picture_bring_sheets(const QdPicture *picture, QdLevel *level, const QdLevel *source)
{
    QdItem *moved =
        qd_art_rewrite(&picture->item, &(QdRewriter){adopt_tile, NULL, &(Adoption){level, source}});
    return moved != NULL ? (QdPicture *)moved : qd_item_copy(&picture->item);
}

char *qd_level_bring_picture(QdLevel *level, const QdLevel *source, const char *reference)
{
    const QdPicture *picture = qd_level_picture(source, reference, NULL);
    g_autoptr(QdItem) moved = picture != NULL ? &qd_picture_bring_sheets(picture, level, source)->item : NULL;
    const char *name = moved != NULL ? qd_level_adopt_picture(level, (const QdPicture *)moved) : NULL;
    return name != NULL ? g_strconcat(name, reference + strcspn(reference, ":"), NULL) : NULL;
}

static char *adopt(const char *reference, void *data)
{
    const Adoption *adoption = data;
    return qd_level_bring_picture(adoption->level, adoption->source, reference);
}

void qd_item_bring_pictures(QdItem *item, QdLevel *level, const QdLevel *source)
{
    g_autofree char *text = qd_item_change_references(item, adopt, &(Adoption){level, source});
    qd_item_set_text(item, qd_item_references(item), text);
}
