#include "sim/marks.h"

QdMarks *qd_marks_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QdMark));
}

QdMark *qd_mark(QdMarks *marks, QdMarkShape shape, QdHue hue, QdPoint from, QdPoint to)
{
    const QdMark mark = {shape, hue, from, to, QD_FULL_STRENGTH};
    g_array_append_val(marks, mark);
    return &g_array_index(marks, QdMark, marks->len - 1);
}

QdMark *qd_mark_area(QdMarks *marks, QdMarkShape shape, QdHue hue, QdRect area)
{
    return qd_mark(marks, shape, hue, (QdPoint){area.x, area.y},
                   (QdPoint){area.x + area.width, area.y + area.height});
}

QdMark *qd_mark_spot(QdMarks *marks, QdMarkShape shape, QdHue hue, QdPoint centre, int32_t radius)
{
    return qd_mark(marks, shape, hue, centre, (QdPoint){centre.x + radius, centre.y});
}

QdMark *qd_mark_label(QdMarks *marks, QdHue hue, QdPoint centre, const char *format, ...)
{
    QdMark *mark = qd_mark(marks, QD_MARK_LABEL, hue, centre, centre);
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(mark->text, sizeof mark->text, format, arguments);
    va_end(arguments);
    // A long text may have been cut inside a character.
    const char *end = NULL;
    g_utf8_validate(mark->text, -1, &end);
    mark->text[end - mark->text] = '\0';
    return mark;
}
