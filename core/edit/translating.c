#include "edit/translating.h"

#include "base/i18n.h"
#include "edit/piece-hand.h"
#include "level/children.h"
#include "level/goal-table.h"
#include "level/link.h"
#include "level/phrases.h"
#include "script/phrase-list.h"

static const char *language_of(const QdItem *translation)
{
    return qd_item_text(translation, &qd_prop_language);
}

static const QdPhraseUse *use_at(const GArray *uses, guint index)
{
    return &g_array_index(uses, QdPhraseUse, index);
}

// As they are stored.
static GHashTable *set_of_texts(const GArray *uses)
{
    GHashTable *texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < uses->len; i++) {
        if (!g_hash_table_contains(texts, use_at(uses, i)->text))
            g_hash_table_add(texts, qd_text_storable(use_at(uses, i)->text));
    }
    return texts;
}

static GHashTable *texts_of(const QdLevel *level)
{
    g_autoptr(GArray) uses = qd_level_list_phrases(level);
    return set_of_texts(uses);
}

void qd_carry_phrases(QdLevel *to, const QdLevel *from)
{
    if (qd_level_count(from, QD_TRANSLATIONS) == 0)
        return;
    g_autoptr(GHashTable) used = texts_of(to);
    g_autoptr(QdLevel) before = qd_level_copy(to);
    QD_FOR_ITEMS(QdItem, translation, from, QD_TRANSLATIONS) {
        const char *language = language_of(translation);
        for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
            const char *source = qd_item_text(*phrase, &qd_phrase_source);
            if (g_hash_table_contains(used, source) &&
                qd_level_find_phrase(from, language, source) == *phrase &&
                qd_level_find_phrase(before, language, source) == NULL)
                qd_level_copy_phrase(to, language, source, *phrase);
        }
    }
}

static bool may_differ(const QdLevel *a, const QdLevel *b)
{
    static const QdKind KINDS[] = {QD_OBJECTS, QD_PREFABS, QD_GOAL_ROWS, QD_BLOCKS, QD_SCRIPTS};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        if (qd_level_items(a, KINDS[i]) != qd_level_items(b, KINDS[i]))
            return true;
    }
    return false;
}

// `given` is the level with the translations as they were before any had followed.
static void follow(QdLevel *level, const QdLevel *given, const char *old, const char *now, bool is_still_used)
{
    QD_FOR_ITEMS(QdItem, translation, given, QD_TRANSLATIONS) {
        const char *language = language_of(translation);
        const QdItem *model = qd_level_find_phrase(given, language, old);
        if (model == NULL || qd_level_find_phrase(level, language, now) != NULL)
            continue;
        const bool was_sound = !qd_item_number(model, &qd_phrase_review);
        const char *was = was_sound ? old : qd_item_text(model, &qd_phrase_was);
        QdItem *phrase = qd_level_set_phrase(level, language, now, qd_item_text(model, &qd_phrase_text));
        if (phrase != NULL && strcmp(was, now) != 0) {
            qd_item_set_number(phrase, &qd_phrase_review, true);
            qd_item_set_text(phrase, &qd_phrase_was, was);
        }
        if (phrase != NULL && !is_still_used)
            qd_level_set_phrase(level, language, old, "");
    }
}

void qd_level_follow_phrases(QdLevel *level, const QdLevel *before)
{
    // With another header it has been read afresh, and its keys say nothing.
    if (qd_level_count(level, QD_TRANSLATIONS) == 0 || !may_differ(level, before) ||
        qd_level_header(level) != qd_level_header(before))
        return;
    g_autoptr(QdLevel) given = qd_level_copy(level);
    g_autoptr(GArray) old_uses = qd_level_list_phrases(before);
    g_autoptr(GArray) uses = qd_level_list_phrases(given);
    g_autoptr(GHashTable) old_texts = set_of_texts(old_uses);
    g_autoptr(GHashTable) texts = set_of_texts(uses);
    g_autoptr(GHashTable) by_place = NULL;
    for (guint i = 0; i < uses->len; i++) {
        // A text that the level had already is no new version of another.
        if (g_hash_table_contains(old_texts, use_at(uses, i)->text))
            continue;
        if (by_place == NULL) {
            by_place = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
            for (guint n = 0; n < old_uses->len; n++)
                g_hash_table_insert(by_place, qd_phrase_use_place(use_at(old_uses, n)),
                                    qd_text_storable(use_at(old_uses, n)->text));
        }
        g_autofree char *place = qd_phrase_use_place(use_at(uses, i));
        g_autofree char *now = qd_text_storable(use_at(uses, i)->text);
        const char *old = g_hash_table_lookup(by_place, place);
        if (old != NULL)
            follow(level, given, old, now, g_hash_table_contains(texts, old));
    }
}

// One that differs from the project's stays, as the level's own version.
static void lift(QdLevel *level, QdLevel *library, GHashTable *shared)
{
    g_autoptr(QdLevel) given = qd_level_copy(level);
    QD_FOR_ITEMS(QdItem, translation, given, QD_TRANSLATIONS) {
        const char *language = language_of(translation);
        for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
            const char *source = qd_item_text(*phrase, &qd_phrase_source);
            if (qd_item_is_shared(translation) || !g_hash_table_contains(shared, source))
                continue;
            const QdItem *theirs = qd_level_find_phrase(library, language, source);
            if (theirs == NULL)
                qd_level_copy_phrase(library, language, source, *phrase);
            if (theirs == NULL ||
                strcmp(qd_item_text(theirs, &qd_phrase_text), qd_item_text(*phrase, &qd_phrase_text)) == 0)
                qd_level_set_phrase(level, language, source, "");
        }
    }
}

static void put_if_changed(QdProject *project, size_t index, const QdLevel *level)
{
    if (qd_level_items(level, QD_TRANSLATIONS) !=
        qd_level_items(qd_project_entry(project, index)->level, QD_TRANSLATIONS))
        qd_project_set_level(project, index, level);
}

// Entries seldom move, so the search is seldom needed.
static const QdLevel *earlier_level(const QdProject *before, const QdEntry *entry, size_t index)
{
    const QdEntry *old = index < qd_project_length(before) ? qd_project_entry(before, index) : NULL;
    if (old == NULL || old->item.key != entry->item.key)
        old = qd_level_find(qd_project_library(before), QD_ENTRIES, entry->item.key);
    return old != NULL ? old->level : NULL;
}

void qd_project_follow_phrases(QdProject *project, const QdProject *before)
{
    QdLevel *library = qd_project_edit_library(project);
    const QdLevel *old_library = qd_project_library(before);
    qd_level_follow_phrases(library, old_library);
    g_autoptr(GHashTable) shared = may_differ(library, old_library) ? texts_of(library) : NULL;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        const QdEntry *entry = qd_project_entry(project, i);
        if (entry->level == NULL || qd_level_count(entry->level, QD_TRANSLATIONS) == 0)
            continue;
        const QdLevel *old = earlier_level(before, entry, i);
        if (old == entry->level)
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(entry->level);
        if (old != NULL)
            qd_level_follow_phrases(level, old);
        if (shared != NULL)
            lift(level, library, shared);
        put_if_changed(project, i, level);
    }
    if (qd_level_items(library, QD_TRANSLATIONS) == qd_level_items(old_library, QD_TRANSLATIONS))
        return;
    for (size_t i = 0; i < qd_project_length(project); i++) {
        if (qd_project_entry(project, i)->level == NULL)
            continue;
        g_autoptr(QdLevel) level = qd_level_copy(qd_project_entry(project, i)->level);
        qd_level_link_list(level, library, QD_TRANSLATIONS);
        put_if_changed(project, i, level);
    }
}

static void clear_entry(void *entry)
{
    g_free(((QdPhraseEntry *)entry)->source);
    g_free(((QdPhraseEntry *)entry)->where);
}

// Returns how often the text had been met before.
static guint count_use(GHashTable *counts, const char *source)
{
    const guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, source));
    g_hash_table_insert(counts, g_strdup(source), GUINT_TO_POINTER(count + 1));
    return count;
}

// The catalogue translates it.
static bool is_name_of_piece(const QdLevel *level, const QdPhraseUse *use)
{
    const QdPiece *piece = use->role == QD_USED_AS_NAME && use->type != NULL
                               ? qd_level_piece_of_type(level, use->type, use->is_block)
                               : NULL;
    return piece != NULL && strcmp(piece->definition->title, use->text) == 0;
}

GArray *qd_phrase_entries(const QdLevel *level, const QdLevel *library)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(QdPhraseEntry));
    g_array_set_clear_func(entries, clear_entry);
    g_autoptr(GArray) uses = qd_level_list_phrases(level);
    g_autoptr(GHashTable) shared = library != NULL ? texts_of(library) : NULL;
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < uses->len; i++) {
        g_autofree char *source = qd_text_storable(use_at(uses, i)->text);
        if (is_name_of_piece(level, use_at(uses, i)) || count_use(counts, source) > 0)
            continue;
        const QdPhraseEntry entry = {g_strdup(source), qd_phrase_use_describe(use_at(uses, i), level),
                                     shared != NULL && g_hash_table_contains(shared, source)};
        g_array_append_val(entries, entry);
    }
    for (guint i = 0; i < entries->len; i++) {
        QdPhraseEntry *entry = &g_array_index(entries, QdPhraseEntry, i);
        const guint others = count_use(counts, entry->source) - 1;
        if (others == 0)
            continue;
        g_autofree char *first = entry->where;
        // Translators: %s is where a text is used, such as "Sign at 3, 4".
        entry->where = g_strdup_printf(qd_plural("%s, and %u other place", "%s, and %u other places", others),
                                       first, others);
    }
    QD_FOR_ITEMS(QdItem, translation, level, QD_TRANSLATIONS) {
        for (const QdItem *const *phrase = qd_item_children(translation); *phrase != NULL; phrase++) {
            const char *source = qd_item_text(*phrase, &qd_phrase_source);
            if (!qd_level_owns(level, translation) || !qd_item_has(*phrase, &qd_phrase_text) ||
                count_use(counts, source) > 0)
                continue;
            const QdPhraseEntry entry = {g_strdup(source)};
            g_array_append_val(entries, entry);
        }
    }
    return entries;
}
