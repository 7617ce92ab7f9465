#include "images/level-images.h"

#include "base/i18n.h"
#include "images/cache.h"
#include "level/picture-files.h"

static void explain(const QdPicture *picture, const char *file, const QdDecodeReport *report,
                    QdProblems *problems)
{
    const int32_t line = picture->item.line;
    if (report->status == QD_DECODE_DAMAGED)
        qd_picture_warn_damaged(picture, problems);
    else if (report->status == QD_DECODE_OVERSIZED)
        qd_problems_warn(
            problems, line,
            _("the picture `%s` holds an image that is over the limit of %d pixels a side, so it shows "
              "as a placeholder"),
            file, QD_MAX_EMBEDDED_SIDE);
    else if (report->status == QD_DECODE_TOO_COSTLY)
        qd_problems_warn(
            problems, line,
            _("drawing `%s` takes more than the limit of %d s or %d MiB, so it shows as a placeholder; "
              "simplify it, or export it as a new PNG file"),
            file, QD_MAX_DECODE_SECONDS, QD_MAX_DECODE_MIB);
    else if (report->status == QD_DECODE_NOT_TRIED)
        qd_problems_warn(problems, line,
                         _("`%s` cannot be drawn for now, because no process could be started to decode it"),
                         file);
    else if (report->has_unread_images)
        qd_problems_warn(problems, line,
                         _("the picture `%s` holds an image that is damaged, or is not PNG, JPEG, GIF or "
                           "BMP, and that part is not drawn"),
                         file);
    else if (report->has_links)
        qd_problems_warn(
            problems, line,
            _("the picture `%s` links to another file, which is not drawn; embed that in the SVG file"),
            file);
}

bool qd_picture_check_image(const QdPicture *picture, int64_t *overtime, QdProblems *problems)
{
    if (!qd_picture_is_drawable(picture) || picture->form == QD_PICTURE_PIXELS)
        return qd_picture_is_drawable(picture);
    g_autofree char *file = qd_text_excerpt(qd_item_text(&picture->item, &qd_prop_file));
    if (!qd_decode_has_time_left(*overtime)) {
        qd_problems_warn(
            problems, picture->item.line,
            _("`%s` is left out, since the slow pictures before it have used up the limit of %d s"), file,
            QD_MAX_OVERTIME_SECONDS);
        return false;
    }
    QdDecodeReport report;
    cairo_surface_destroy(qd_image_cache_get(picture->picture, picture->form, &report));
    *overtime += report.overtime;
    explain(picture, file, &report, problems);
    return report.status == QD_DECODED;
}

void qd_level_check_images(const QdLevel *level, int64_t *overtime, QdProblems *problems)
{
    QD_FOR_ITEMS(QdPicture, picture, level, QD_PICTURES) {
        if (picture->form == QD_PICTURE_SVG)
            qd_picture_check_image(picture, overtime, problems);
    }
}

QdLevel *qd_level_decode_images(const QdLevel *level, QdProblems *problems)
{
    g_autoptr(QdProblems) unheard = qd_problems_new();
    QdLevel *copy = qd_level_copy(level);
    int64_t overtime = 0;
    if (problems != NULL)
        qd_level_check_picture_files(level, QD_SEVERITY_WARNING, problems);
    for (QdKind kind = QD_SHEETS; kind <= QD_PICTURES; kind++) {
        for (size_t i = 0; i < qd_level_count(level, kind); i++) {
            const QdPicture *picture = qd_level_get(level, kind, i);
            if (qd_picture_is_drawable(picture) &&
                !qd_picture_check_image(picture, &overtime, problems != NULL ? problems : unheard))
                ((QdPicture *)qd_level_edit(copy, kind, i))->form = QD_PICTURE_DAMAGED;
        }
    }
    return copy;
}
