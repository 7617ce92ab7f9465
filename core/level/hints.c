#include "level/hints.h"

#include "level/expansion.h"
#include "level/id.h"
#include "level/markers.h"
#include "level/phrases.h"
#include "level/query.h"
#include "level/standalone.h"

enum {
    /// A hint with more lines than this in all its languages stays as it is.
    MAX_LINES = 4000
};

const QdProperty qd_prop_migrated = {.name = "migrated", .type = QD_TYPE_TEXT};

/// The hint in one language.
typedef struct {
    const char *language;
    GPtrArray *lines;
} Version;

static char *content_id_alone(const QdLevel *level)
{
    g_autoptr(QdLevel) alone = qd_level_standalone(level, QD_KEEP_USED);
    return qd_level_content_id(alone);
}

bool qd_level_is_unedited(const QdLevel *level)
{
    g_autofree char *id = qd_level_id(level);
    g_autofree char *fresh = content_id_alone(level);
    return strcmp(fresh, id) == 0 ||
           strcmp(fresh, qd_item_text(&qd_level_header(level)->item, &qd_prop_migrated)) == 0;
}

static void clear_version(void *version)
{
    g_ptr_array_unref(((Version *)version)->lines);
}

static Version *version_in(GArray *versions, const char *language)
{
    for (guint i = 0; i < versions->len; i++) {
        if (qd_languages_equal(g_array_index(versions, Version, i).language, language))
            return &g_array_index(versions, Version, i);
    }
    const Version added = {language, g_ptr_array_new_with_free_func(g_free)};
    const guint index = *language == '\0' ? 0 : versions->len;
    return &g_array_index(g_array_insert_val(versions, index, added), Version, index);
}

// The original comes first. NULL when the hint is to stay.
static GArray *list_versions(const QdLevel *level, bool even_one_line)
{
    g_autoptr(GArray) versions = g_array_new(FALSE, FALSE, sizeof(Version));
    g_array_set_clear_func(versions, clear_version);
    size_t count = 0;
    bool is_due = false;
    QD_FOR_ITEMS(QdText, text, level, QD_TEXTS) {
        if (text->role != QD_TEXT_HINT || !qd_item_has(&text->item, &qd_prop_content))
            continue;
        Version *version = version_in(versions, qd_item_text(&text->item, &qd_prop_language));
        g_auto(GStrv) lines = g_strsplit(qd_item_text(&text->item, &qd_prop_content), "\n", MAX_LINES + 1);
        for (char **line = lines; *line != NULL; line++, count++)
            g_ptr_array_add(version->lines, qd_text_storable(*line));
        if (count > MAX_LINES)
            return NULL;
        is_due |= even_one_line || lines[1] != NULL;
    }
    return is_due ? g_steal_pointer(&versions) : NULL;
}

static void add_areas(QdLevel *level, const GPtrArray *lines)
{
    const QdRect bounds = qd_level_bounds(level);
    const int32_t count = (int32_t)lines->len;
    for (int32_t i = 0; i < count; i++) {
        if (*(const char *)lines->pdata[i] == '\0')
            continue;
        const int32_t left = MIN((2 * i * bounds.width + count) / (2 * count), bounds.width - 1);
        const int32_t end = MAX((2 * (i + 1) * bounds.width + count) / (2 * count), left + 1);
        QdObject *area = qd_level_add_object(level, &qd_marker_types[QD_HINT_AREA], (QdPoint){left, 0});
        g_autofree char *corner = g_strdup_printf("%d,%d", end - 1 - left, bounds.height - 1);
        qd_item_set_text(&area->item, &qd_prop_hint_text, lines->pdata[i]);
        qd_item_set_text(&area->item, &qd_prop_corner, corner);
    }
}

// The line of `lines` that was shown in the middle of one of `count` shares. For a blank one it is the last
// before it with words, which the first always has.
static const char *line_at(const GPtrArray *lines, guint share, guint count)
{
    guint index = (2 * share + 1) * lines->len / (2 * count);
    while (index > 0 && *(const char *)lines->pdata[index] == '\0')
        index--;
    return lines->pdata[index];
}

static void add_phrase(QdLevel *level, const char *language, const char *source, const char *text,
                       bool is_sure)
{
    const QdItem *old = qd_level_own_phrase(level, language, source);
    const char *before = old != NULL ? qd_item_text(old, &qd_phrase_text) : "";
    if (strcmp(before, text) == 0 || *text == '\0')
        return;
    g_autofree char *joined = g_strconcat(before, " ", text, NULL);
    QdItem *phrase = qd_level_set_phrase(level, language, source, joined);
    if (phrase != NULL && (old != NULL || !is_sure))
        qd_item_set_number(phrase, &qd_phrase_review, true);
}

// Where the lines do not pair off, each goes to the area in which it was shown, and is marked for review.
static void add_translation(QdLevel *level, const GPtrArray *sources, const Version *version)
{
    const GPtrArray *lines = version->lines;
    for (guint i = 0; i < lines->len; i++) {
        const char *source = line_at(sources, i, lines->len);
        add_phrase(level, version->language, source, lines->pdata[i],
                   lines->len == sources->len && source == sources->pdata[i]);
    }
    for (guint i = 0; lines->len < sources->len && i < sources->len; i++) {
        if (qd_level_own_phrase(level, version->language, sources->pdata[i]) == NULL)
            add_phrase(level, version->language, sources->pdata[i], line_at(lines, i, sources->len), false);
    }
}

// One with comments stays, empty.
static void remove_hints(QdLevel *level)
{
    for (size_t i = qd_level_count(level, QD_TEXTS); i-- > 0;) {
        const QdText *text = qd_level_get(level, QD_TEXTS, i);
        if (text->role == QD_TEXT_HINT && text->item.extras == NULL)
            qd_level_remove(level, QD_TEXTS, i);
        else if (text->role == QD_TEXT_HINT)
            qd_item_unset(qd_level_edit(level, QD_TEXTS, i), &qd_prop_content);
    }
}

void qd_level_migrate_hints(QdLevel *level, bool even_one_line)
{
    g_autoptr(GArray) versions =
        strcmp(qd_level_schema(level)->name, "clockwork") == 0 ? list_versions(level, even_one_line) : NULL;
    const GPtrArray *sources = versions != NULL ? g_array_index(versions, Version, 0).lines : NULL;
    if (sources == NULL || sources->len > qd_level_room(level, QD_OBJECTS))
        return;
    g_autoptr(QdLevel) changed = qd_level_copy(level);
    qd_level_ensure_id(changed);
    const bool was_unedited = qd_level_is_unedited(changed);
    qd_level_fold(changed);
    add_areas(changed, sources);
    for (guint i = 1; i < versions->len; i++)
        add_translation(changed, sources, &g_array_index(versions, Version, i));
    remove_hints(changed);
    if (!qd_level_expand(changed, NULL) || !qd_level_check_count(changed, QD_TRANSLATIONS, NULL))
        return;
    g_autofree char *fresh = was_unedited ? content_id_alone(changed) : NULL;
    qd_item_set_text(qd_level_edit(changed, QD_HEADERS, 0), &qd_prop_migrated, fresh);
    qd_level_assign(level, changed);
}
