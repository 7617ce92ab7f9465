#include "level/id.h"

#include "level/hints.h"
#include "level/rooms.h"
#include "level/writer.h"

static char *digest(const char *text, size_t length)
{
    char *digits = g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)text, length);
    digits[QD_ID_LENGTH] = '\0';
    return digits;
}

char *qd_level_content_id(const QdLevel *level)
{
    g_autoptr(GString) text = g_string_new(QD_XML_DECLARATION);
    qd_writer_level(&(QdWriter){.level = level, .out = text, .is_format_1 = true});
    return digest(text->str, text->len);
}

char *qd_level_id(const QdLevel *level)
{
    const char *id = qd_level_header(level)->id;
    return id != NULL ? g_strdup(id) : qd_level_content_id(level);
}

void qd_level_ensure_id(QdLevel *level)
{
    if (qd_level_header(level)->id != NULL)
        return;
    g_autofree char *id = qd_level_id(level);
    qd_level_set_id(level, id);
}

void qd_level_set_id(QdLevel *level, const char *id)
{
    QdHeader *header = qd_level_edit(level, QD_HEADERS, 0);
    char *old = (char *)header->id;
    qd_item_unset(&header->item, &qd_prop_migrated);
    header->id = g_ref_string_new(id);
    if (old != NULL && qd_level_count(level, QD_ROOMS) > 0)
        qd_level_redirect(level, old, id);
    g_clear_pointer(&old, g_ref_string_release);
}

void qd_level_derive_id(QdLevel *level, const char *scope, const char *name)
{
    g_autofree char *text = g_strconcat(scope, "\n", name, NULL);
    g_autofree char *id = digest(text, strlen(text));
    qd_level_set_id(level, id);
}

void qd_level_renew_id(QdLevel *level)
{
    g_autofree char *random = g_uuid_string_random();
    qd_level_derive_id(level, "", random);
}
