#include "shared-picture.h"

#include "base/output.h"
#include "exchange/share-picture.h"
#include "images/level-images.h"
#include "level-looks.h"
#include "level-picture.h"

bool qd_shared_picture_save(const QdLevel *level, const char *path, QdProblems *notes, GError **error)
{
    g_autoptr(QdLevel) shown = qd_level_keep_secrets(level);
    g_autoptr(QdLevel) decoded = qd_level_decode_images(shown, notes);
    g_autoptr(cairo_surface_t) picture =
        qd_picture_new(decoded, qd_picture_default_cell(level), NULL, 0, error);
    g_autoptr(GBytes) plain = picture != NULL ? qd_picture_encode(picture, error) : NULL;
    g_autoptr(GBytes) png = plain != NULL ? qd_share_picture_embed(plain, level, error) : NULL;
    return png != NULL && qd_file_write_bytes(path, png, error);
}
