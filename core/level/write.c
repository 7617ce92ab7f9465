#include "base/error.h"
#include "base/file.h"
#include "base/i18n.h"
#include "level/level-xml.h"
#include "level/writer.h"

bool qd_file_size_check(QdFileSize size, GError **error)
{
    if (size.unknown_nodes > QD_MAX_UNKNOWN)
        return qd_fail(error, _("the level has more unknown elements and comments than the limit of %d"),
                       QD_MAX_UNKNOWN);
    return qd_file_check_size((size_t)size.bytes, error);
}

static QdFileSize measure_unshared(const QdLevel *level, const QdLevel *other)
{
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    QdWriter writer = {.level = level, .out = out, .is_measuring = true, .other = other};
    qd_writer_level(&writer);
    return (QdFileSize){(int64_t)(writer.n_dropped + out->len), (int64_t)writer.n_unknown};
}

QdFileSize qd_level_file_size(const QdLevel *level, const QdLevel *other, QdFileSize other_size)
{
    if (other == NULL || qd_level_schema(level) != qd_level_schema(other))
        return measure_unshared(level, NULL);
    const QdFileSize gained = measure_unshared(level, other);
    // NOLINTNEXTLINE(readability-suspicious-call-argument): this is the other way round.
    const QdFileSize lost = measure_unshared(other, level);
    return (QdFileSize){other_size.bytes + gained.bytes - lost.bytes,
                        other_size.unknown_nodes + gained.unknown_nodes - lost.unknown_nodes};
}

bool qd_level_append_element(const QdLevel *level, GString *out, int32_t depth, GError **error)
{
    for (int kind = 0; kind < QD_KINDS; kind++) {
        if (!qd_level_check_count(level, (QdKind)kind, error))
            return false;
    }
    QdWriter writer = {.level = level, .out = out, .depth = depth};
    qd_writer_level(&writer);
    return qd_file_size_check((QdFileSize){(int64_t)out->len, (int64_t)writer.n_unknown}, error);
}

GBytes *qd_level_serialise(const QdLevel *level, GError **error)
{
    g_autoptr(GString) out = g_string_new(QD_XML_DECLARATION);
    return qd_level_append_element(level, out, 0, error) ? g_string_free_to_bytes(g_steal_pointer(&out))
                                                         : NULL;
}
