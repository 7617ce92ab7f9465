#include "edit/pieces.h"

#include "base/error.h"
#include "base/intern.h"
#include "level/symbols.h"
#include "level/types.h"
#include "script/common-words.h"

static const QdProgram *program_of(const QdLevel *level)
{
    return (const QdProgram *)qd_level_type_set(level);
}

static const QdDefinition *first_shown_in(const QdProgram *program, const char *script)
{
    for (guint i = 0; program != NULL && i < program->definitions->len; i++) {
        const QdDefinition *definition = program->definitions->pdata[i];
        if (!definition->is_built_in && !definition->is_hidden && strcmp(definition->script, script) == 0)
            return definition;
    }
    return NULL;
}

static QdPiece compile(const QdSchema *schema, const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    *strchr(name, '.') = '\0';
    g_autofree char *id = g_strconcat("piece ", name, NULL);
    g_autofree char *script = g_strconcat("piece-", name, schema->script_suffix, NULL);
    g_autoptr(GBytes) file = qd_script_read_file(path);
    g_autoptr(QdProblems) problems = qd_problems_new();
    QdLevel *sample = qd_level_new_blank(schema);
    const bool is_sound = qd_level_set_script(sample, script, g_bytes_get_data(file, NULL), problems);
    g_assert(is_sound);
    return (QdPiece){qd_intern(id), qd_intern(script),
                     qd_item_text(&qd_level_script(sample, script, false)->item, &qd_prop_content), sample,
                     first_shown_in(program_of(sample), script)};
}

const QdPiece *qd_level_pieces(const QdLevel *level, size_t *count)
{
    static GMutex mutex;
    static GHashTable *by_schema;
    const QdSchema *schema = qd_level_schema(level);
    const QdVocabulary *vocabulary = schema->vocabulary;
    *count = 0;
    if (vocabulary == NULL || vocabulary->pieces == NULL ||
        (vocabulary->applies != NULL && !vocabulary->applies(level)))
        return NULL;
    g_mutex_lock(&mutex);
    by_schema = by_schema != NULL ? by_schema : g_hash_table_new(NULL, NULL);
    GArray *pieces = g_hash_table_lookup(by_schema, schema);
    if (pieces == NULL) {
        pieces = g_array_new(FALSE, FALSE, sizeof(QdPiece));
        for (QdWordList path = vocabulary->pieces; *path != NULL; path++) {
            const QdPiece piece = compile(schema, *path);
            g_array_append_val(pieces, piece);
        }
        g_hash_table_insert(by_schema, (void *)schema, pieces);
    }
    g_mutex_unlock(&mutex);
    *count = pieces->len;
    return (const QdPiece *)pieces->data;
}

const QdDefinition *qd_level_piece_definition(const QdLevel *level, const QdPiece *piece)
{
    const QdDefinition *definition = first_shown_in(program_of(level), piece->script);
    return definition != NULL && definition->is_block == piece->definition->is_block ? definition : NULL;
}

bool qd_level_lacks_piece(const QdLevel *level, const QdPiece *piece)
{
    return qd_level_script(level, piece->script, false) == NULL;
}

const QdPiece *qd_level_piece_of_type(const QdLevel *level, const char *name, bool is_block)
{
    const QdDefinition *definition =
        program_of(level) != NULL ? qd_program_find(program_of(level), qd_intern(name), is_block) : NULL;
    if (definition == NULL || definition->is_built_in)
        return NULL;
    size_t count = 0;
    const QdPiece *pieces = qd_level_pieces(level, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(pieces[i].script, definition->script) == 0)
            return qd_level_piece_definition(level, &pieces[i]) == definition ? &pieces[i] : NULL;
    }
    return NULL;
}

static bool is_name_taken(const QdLevel *level, const char *name, bool is_block)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (is_block && g_ascii_strcasecmp(qd_block_name(block), name) == 0)
            return true;
    }
    return qd_program_find(program_of(level), qd_intern(name), is_block) != NULL;
}

// A piece names its definitions only where it declares and spawns them.
static void make_name_free(GString *text, const QdLevel *level, const QdDefinition *definition)
{
    g_autofree char *name = g_strdup(definition->name);
    for (int number = 2; is_name_taken(level, name, definition->is_block); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", definition->name, number);
    }
    const char *const leads[] = {definition->is_block ? "block " : "object ", "spawn "};
    const char *const ends[] = {" {", ";"};
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        g_autofree char *old = g_strconcat(leads[i], definition->name, ends[i], NULL);
        g_autofree char *now = g_strconcat(leads[i], name, ends[i], NULL);
        g_string_replace(text, old, now, 0);
    }
}

static bool is_symbol_taken(const QdLevel *level, gunichar symbol)
{
    QD_FOR_ITEMS(QdBlock, block, level, QD_BLOCKS) {
        if (block->symbol == symbol || block->file_symbol == symbol)
            return true;
    }
    return false;
}

static void make_symbol_free(GString *text, const QdLevel *level, const QdDefinition *definition)
{
    gunichar symbol = definition->symbol;
    for (gunichar spare = 'A'; is_symbol_taken(level, symbol); spare++)
        symbol = g_unichar_isalpha(spare) ? spare : symbol;
    g_autoptr(GString) quoted = g_string_append_c(g_string_append_unichar(g_string_new("\""), symbol), '"');
    g_string_erase(text, definition->symbol_span.start,
                   definition->symbol_span.end - definition->symbol_span.start);
    g_string_insert(text, definition->symbol_span.start, quoted->str);
}

bool qd_level_add_piece(QdLevel *level, const QdPiece *piece, GError **error)
{
    g_autoptr(GString) text = g_string_new(piece->text);
    if (piece->definition->is_block)
        make_symbol_free(text, level, piece->definition);
    const GPtrArray *definitions = program_of(piece->sample)->definitions;
    for (guint i = 0; i < definitions->len; i++) {
        const QdDefinition *definition = definitions->pdata[i];
        if (!definition->is_built_in)
            make_name_free(text, level, definition);
    }
    g_autoptr(QdProblems) problems = qd_problems_new();
    return qd_level_set_script(level, piece->script, text->str, problems) ||
           qd_fail(error, "%s", qd_problems_first_error(problems)->message);
}
