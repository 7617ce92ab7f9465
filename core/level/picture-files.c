#include "level/picture-files.h"

#include "base/big-endian.h"
#include "base/file.h"
#include "base/i18n.h"
#include "base/intern.h"
#include "level/link.h"
#include "level/rooms.h"
#include "level/sheets.h"

#include <zlib.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

QdPoint qd_png_size(GBytes *file)
{
    static const char START[] = PNG_SIGNATURE "\0\0\0\rIHDR";
    size_t size = 0;
    const uint8_t *data = file != NULL ? g_bytes_get_data(file, &size) : NULL;
    if (size < sizeof START + 8 || memcmp(data, START, sizeof START - 1) != 0)
        return (QdPoint){0, 0};
    const uint32_t width = qd_big_endian_read(data + sizeof START - 1);
    const uint32_t height = qd_big_endian_read(data + sizeof START + 3);
    return width > 0 && height > 0
               ? (QdPoint){(int32_t)MIN(width, G_MAXINT32), (int32_t)MIN(height, G_MAXINT32)}
               : (QdPoint){0, 0};
}

char *qd_png_name_for(const char *path)
{
    g_autofree char *slashed = g_strdelimit(qd_text_storable(path), "\\", '/');
    char *name = strrchr(slashed, '/') != NULL ? strrchr(slashed, '/') + 1 : slashed;
    if (strrchr(name, '.') != NULL)
        *strrchr(name, '.') = '\0';
    return g_strconcat(*qd_text_strip(name) != '\0' ? name : "sheet", ".png", NULL);
}

// Each chunk is a length, a type, that much data, and a checksum of the last two.
static bool has_sound_chunks(const uint8_t *data, size_t size, bool checks_sums)
{
    enum {
        OVERHEAD = 12
    };
    for (size_t at = strlen(PNG_SIGNATURE); size - at >= OVERHEAD;) {
        const size_t length = qd_big_endian_read(data + at);
        if (length > size - at - OVERHEAD || (checks_sums && crc32_z(0, data + at + 4, length + 4) !=
                                                                 qd_big_endian_read(data + at + 8 + length)))
            return false;
        if (memcmp(data + at + 4, "IEND", 4) == 0)
            return true;
        at += length + OVERHEAD;
    }
    return false;
}

// A sheet may be large, and named hundreds of times, so its checksums are left to the decoder.
static QdPictureForm examine_sheet(GBytes *bytes)
{
    const QdPoint pixels = qd_png_size(bytes);
    if (pixels.x == 0 || !has_sound_chunks(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), false))
        return QD_PICTURE_DAMAGED;
    return MAX(pixels.x, pixels.y) > QD_MAX_SHEET_SIDE ? QD_PICTURE_OVERSIZED : QD_PICTURE_PNG;
}

static bool is_taken_for_svg(GBytes *bytes)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    return size >= strlen(PNG_SIGNATURE) && memcmp(data, PNG_SIGNATURE, strlen(PNG_SIGNATURE)) != 0;
}

static QdPictureForm examine_picture(GBytes *bytes)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (is_taken_for_svg(bytes))
        return size > (size_t)QD_MAX_SVG_MIB << 20 ? QD_PICTURE_OVERSIZED : QD_PICTURE_SVG;
    const QdPoint pixels = qd_png_size(bytes);
    if (size > (size_t)QD_MAX_PICTURE_MIB << 20 || MAX(pixels.x, pixels.y) > QD_MAX_PICTURE_SIDE)
        return QD_PICTURE_OVERSIZED;
    return pixels.x > 0 && has_sound_chunks(data, size, true) ? QD_PICTURE_PNG : QD_PICTURE_DAMAGED;
}

void qd_picture_set_file(QdPicture *picture, GBytes *bytes, const char *origin)
{
    qd_item_touch(&picture->item);
    g_clear_pointer(&picture->picture, g_bytes_unref);
    picture->picture = bytes;
    picture->origin = qd_intern(origin);
    picture->form = QD_PICTURE_MISSING;
    if (bytes != NULL && picture->item.kind == QD_SOUNDS)
        picture->form = QD_PICTURE_SOUND;
    else if (bytes != NULL)
        picture->form = picture->item.kind == QD_SHEETS ? examine_sheet(bytes) : examine_picture(bytes);
}

void qd_picture_share_file(QdPicture *picture, GBytes *bytes, const char *origin, GHashTable *forms)
{
    // One file may be a sheet here and a picture there, which are judged differently.
    char *key = bytes != NULL ? (char *)bytes + (picture->item.kind - QD_SHEETS) : NULL;
    const QdPictureForm known = (QdPictureForm)GPOINTER_TO_INT(g_hash_table_lookup(forms, key));
    GBytes *held = bytes != NULL ? g_bytes_ref(bytes) : NULL;
    if (known == QD_PICTURE_MISSING) {
        qd_picture_set_file(picture, held, origin);
        g_hash_table_insert(forms, key, GINT_TO_POINTER(picture->form));
        return;
    }
    qd_picture_set_file(picture, NULL, origin);
    picture->picture = held;
    picture->form = known;
}

typedef struct {
    GHashTable *counted; ///< A file that several items share is decoded once.
    int64_t used;
} Budget;

static bool fits(Budget *budget, const QdPicture *picture)
{
    if ((picture->form != QD_PICTURE_PNG && picture->form != QD_PICTURE_SVG) ||
        g_hash_table_contains(budget->counted, picture->picture))
        return true;
    const QdPoint size =
        picture->form == QD_PICTURE_SVG ? (QdPoint){QD_SVG_SIDE, QD_SVG_SIDE} : qd_png_size(picture->picture);
    if (budget->used + (int64_t)size.x * size.y > QD_PIXEL_BUDGET)
        return false;
    budget->used += (int64_t)size.x * size.y;
    return g_hash_table_add(budget->counted, picture->picture);
}

void qd_level_budget_pictures(QdLevel *level)
{
    g_autoptr(GHashTable) counted = g_hash_table_new(NULL, NULL);
    Budget budget = {counted};
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            const bool is_over = !fits(&budget, picture);
            if (is_over != picture->is_over_budget)
                ((QdPicture *)qd_level_edit(level, kind, i))->is_over_budget = is_over;
        }
    }
}

static const char *file_of(const QdPicture *picture)
{
    return qd_item_text(&picture->item, &qd_prop_file);
}

void qd_picture_warn_damaged(const QdPicture *picture, QdProblems *problems)
{
    g_autofree char *file = qd_text_excerpt(file_of(picture));
    qd_problems_warn(
        problems, picture->item.line,
        picture->item.kind == QD_SHEETS
            ? _("the sheet `%s` is damaged, or is not a PNG file, so its tiles show as placeholders")
            : _("the picture `%s` is damaged, or is neither PNG nor SVG, so it shows as a placeholder"),
        file)
        ->subject = picture->item.key;
}

void qd_picture_check_file(const QdPicture *picture, QdProblems *problems)
{
    g_autofree char *file = qd_text_excerpt(file_of(picture));
    const bool is_sheet = picture->item.kind == QD_SHEETS;
    const int32_t line = picture->item.line;
    const size_t earlier = qd_problems_length(problems);
    if (picture->form == QD_PICTURE_MISSING)
        qd_problems_warn(
            problems, line,
            is_sheet ? _("the sheet `%s` is not in the level’s folder, so its tiles show as placeholders")
                     : _("the picture `%s` is not in the level’s folder, so it shows as a placeholder"),
            file);
    else if (picture->form == QD_PICTURE_DAMAGED)
        qd_picture_warn_damaged(picture, problems);
    else if (picture->form == QD_PICTURE_OVERSIZED && is_sheet && picture->picture == NULL)
        qd_problems_warn(problems, line,
                         _("the sheet `%s` is over the limit of %d MiB, so its tiles show as placeholders"),
                         file, QD_MAX_FILE_MIB);
    else if (picture->form == QD_PICTURE_OVERSIZED && is_sheet)
        qd_problems_warn(
            problems, line,
            _("the sheet `%s` is over the limit of %d pixels a side, so its tiles show as placeholders"),
            file, QD_MAX_SHEET_SIDE);
    else if (picture->form == QD_PICTURE_OVERSIZED && picture->picture != NULL &&
             is_taken_for_svg(picture->picture))
        qd_problems_warn(
            problems, line,
            _("the picture `%s` is over the limit of %d MiB for an SVG file, so it shows as a placeholder"),
            file, QD_MAX_SVG_MIB);
    else if (picture->form == QD_PICTURE_OVERSIZED)
        qd_problems_warn(problems, line,
                         _("the picture `%s` is over the limit of %d pixels a side or %d MiB, so it "
                           "shows as a placeholder"),
                         file, QD_MAX_PICTURE_SIDE, QD_MAX_PICTURE_MIB);
    if (qd_problems_length(problems) > earlier)
        qd_problems_edit(problems, earlier)->subject = picture->item.key;
}

void qd_level_check_picture_files(const QdLevel *level, QdSeverity over_budget, QdProblems *problems)
{
    bool has_refused = false;
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        QD_FOR_ITEMS(QdPicture, picture, level, kind) {
            qd_picture_check_file(picture, problems);
            if (has_refused || !picture->is_over_budget)
                continue;
            has_refused = true;
            g_autofree char *file = qd_text_excerpt(file_of(picture));
            (over_budget == QD_SEVERITY_ERROR ? qd_problems_error : qd_problems_warn)(
                problems, picture->item.line,
                _("with `%s`, the level’s sheets and pictures are over the limit of %d million "
                  "pixels; remove some, or make them smaller"),
                file, QD_PIXEL_BUDGET / 1000000);
        }
    }
}

QdPictureLoader qd_picture_loader_new(GFile *root, size_t room)
{
    return (QdPictureLoader){g_object_ref(root),
                             g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref,
                                                   (GDestroyNotify)g_bytes_unref),
                             g_hash_table_new(NULL, NULL), room};
}

void qd_picture_loader_clear(QdPictureLoader *loader)
{
    g_clear_object(&loader->root);
    g_clear_pointer(&loader->read, g_hash_table_unref);
    g_clear_pointer(&loader->forms, g_hash_table_unref);
}

static GBytes *read_once(QdPictureLoader *loader, GFile *file)
{
    GBytes *bytes = g_hash_table_lookup(loader->read, file);
    if (bytes == NULL && loader->room > 0) {
        bytes = qd_file_read_regular(file);
        loader->room -= MIN(bytes != NULL ? g_bytes_get_size(bytes) : 0, loader->room);
        if (bytes != NULL)
            g_hash_table_insert(loader->read, g_object_ref(file), bytes);
    }
    return bytes;
}

static bool is_too_large(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info != NULL && g_file_info_get_size(info) > (goffset)QD_MAX_FILE_SIZE;
}

void qd_picture_loader_load(QdPictureLoader *loader, QdLevel *level, GFile *folder)
{
    QD_FOR_FILE_KINDS(kind) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            if (picture->picture != NULL || picture->form == QD_PICTURE_TILES ||
                !qd_level_owns(level, &picture->item))
                continue;
            g_autoptr(GFile) file = qd_file_resolve_inside(loader->root, folder, file_of(picture));
            if (file == NULL)
                continue;
            QdPicture *loaded = qd_level_edit(level, kind, i);
            qd_picture_share_file(loaded, read_once(loader, file), g_file_peek_path(file), loader->forms);
            if (loaded->picture == NULL && is_too_large(file))
                loaded->form = QD_PICTURE_OVERSIZED;
        }
    }
    qd_level_budget_pictures(level);
    qd_level_record_columns(level, NULL);
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        if (qd_level_owns_room(level, i))
            qd_picture_loader_load(loader, qd_level_edit_room(level, i), folder);
    }
}

void qd_level_load_pictures(QdLevel *level, GFile *folder)
{
    g_auto(QdPictureLoader) loader = qd_picture_loader_new(folder, QD_MAX_PICTURE_FILES_SIZE);
    qd_picture_loader_load(&loader, level, folder);
}

bool qd_level_has_same_files(const QdLevel *a, const QdLevel *b)
{
    bool is_same = true;
    QD_FOR_FILE_KINDS(kind)
        is_same = is_same && qd_level_items(a, kind) == qd_level_items(b, kind);
    return is_same;
}

static char *name_in_output(const QdPicture *picture, const char *folder)
{
    return strcmp(folder, ".") == 0 ? g_strdup(file_of(picture))
                                    : qd_path_rebase(file_of(picture), folder, ".");
}

static void place(QdLevel *level, QdKind kind, size_t index, QdOutput *output, const char *folder)
{
    const QdPicture *old = qd_level_get(level, kind, index);
    g_autofree char *wanted = name_in_output(old, folder);
    const char *name = qd_output_add(output, &(QdCompanion){wanted, old->picture, old->origin});
    // A missing picture's name may lead anywhere, so it is followed only once a reader has resolved it.
    g_autofree char *path = old->picture != NULL ? qd_output_path_of(output, name) : NULL;
    if (strcmp(name, wanted) != 0) {
        g_autofree char *file = qd_path_rebase(name, ".", folder);
        qd_item_set_text(qd_level_edit(level, kind, index), &qd_prop_file, file);
    }
    if (path != NULL && g_strcmp0(path, ((const QdPicture *)qd_level_get(level, kind, index))->origin) != 0)
        ((QdPicture *)qd_level_edit(level, kind, index))->origin = qd_intern(path);
}

// Those that lie where they are going, or are missing, go first, so that no newcomer takes their names.
void qd_level_place_pictures(QdLevel *level, QdOutput *output, const char *folder)
{
    for (int pass = 0; pass < 2; pass++) {
        QD_FOR_FILE_KINDS(kind) {
            for (size_t i = 0; i < qd_level_count(level, kind); i++) {
                const QdPicture *picture = qd_level_get(level, kind, i);
                if (*file_of(picture) == '\0' || picture->form == QD_PICTURE_PIXELS ||
                    !qd_level_owns(level, &picture->item))
                    continue;
                g_autofree char *name = name_in_output(picture, folder);
                g_autofree char *path = qd_output_path_of(output, name);
                const bool is_settled = picture->picture == NULL || g_strcmp0(path, picture->origin) == 0;
                if (is_settled == (pass == 0))
                    place(level, kind, i, output, folder);
            }
        }
    }
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        if (qd_level_owns_room(level, i))
            qd_level_place_pictures(qd_level_edit_room(level, i), output, folder);
    }
}
