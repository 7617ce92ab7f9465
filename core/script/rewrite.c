#include "script/rewrite.h"

static void replace(GString *text, QdSpan span, const char *with)
{
    g_string_insert(g_string_erase(text, span.start, span.end - span.start), span.start, with);
}

static char *replaced(const char *text, QdSpan span, const char *with)
{
    GString *changed = g_string_new(text);
    replace(changed, span, with);
    return g_string_free(changed, FALSE);
}

// What parts a new statement from the one that ends at a place: a new line with the same indent, if that one
// has a line to itself.
static char *separator_after(const char *text, QdSpan statement)
{
    int32_t start = statement.start;
    while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        start--;
    return start > 0 && text[start - 1] == '\n'
               ? g_strndup(text + start - 1, (size_t)(statement.start - start) + 1)
               : g_strdup("; ");
}

// Straight after an opening brace.
static void insert_first(GString *text, int32_t inside, const char *statement)
{
    const size_t gap = strspn(text->str + inside, " \t\n");
    const char *line = g_strrstr_len(text->str + inside, (gssize)gap, "\n");
    g_autofree char *before =
        line != NULL ? g_strndup(line, (size_t)(text->str + inside + gap - line)) : g_strdup(" ");
    g_autofree char *whole = g_strconcat(before, statement, line != NULL ? "" : ";", NULL);
    g_string_insert(text, inside, whole);
}

// The statement is there when its span is not empty.
static char *set_numbers(const char *text, const QdDefinition *definition, QdSpan span, const char *word,
                         const char *numbers)
{
    if (span.end > span.start)
        return replaced(text, span, numbers);
    GString *changed = g_string_new(text);
    g_autofree char *statement = g_strconcat(word, " ", numbers, NULL);
    insert_first(changed, definition->inside, statement);
    return g_string_free(changed, FALSE);
}

char *qd_rewrite_body(const char *text, const QdDefinition *definition, QdPoint size)
{
    g_autofree char *numbers =
        g_strjoin(" ", qd_fixed_format(size.x).text, qd_fixed_format(size.y).text, NULL);
    return set_numbers(text, definition, definition->body_span, "body", numbers);
}

char *qd_rewrite_box(const char *text, const QdDefinition *definition, QdSpan span, QdRect box)
{
    g_autofree char *numbers =
        g_strdup_printf("(%s %s %s %s)", qd_fixed_format(box.x).text, qd_fixed_format(box.y).text,
                        qd_fixed_format(box.width).text, qd_fixed_format(box.height).text);
    return set_numbers(text, definition, span, "touch", numbers);
}

static void append_picture(GString *out, const char *folder, QdName picture)
{
    const char *bare = picture != NULL && g_str_has_prefix(picture, folder) ? picture + strlen(folder) : NULL;
    if (picture == NULL)
        g_string_append(out, " hide");
    else if (bare != NULL && strchr(bare, '/') == NULL)
        g_string_append_printf(out, " %s", bare);
    else
        g_string_append_printf(out, " \"%s\"", picture);
}

// The words that turn `base` into `limb`, each after a space.
static void append_changes(GString *out, const QdDefinition *definition, const QdLimb *base,
                           const QdLimb *limb)
{
    if (limb->picture != base->picture)
        append_picture(out, definition->vocabulary->drawings_folder, limb->picture);
    if (!qd_point_equal(limb->offset, base->offset))
        g_string_append_printf(out, " at %s %s", qd_fixed_format(limb->offset.x).text,
                               qd_fixed_format(limb->offset.y).text);
    if (limb->depth != base->depth)
        g_string_append_printf(out, " depth %s", qd_fixed_format(limb->depth).text);
    if (limb->tint != base->tint && limb->tint == QD_NO_COLOUR)
        g_string_append(out, " tint \"none\"");
    else if (limb->tint != base->tint)
        g_string_append_printf(out, " tint \"#%06x\"", (uint32_t)limb->tint);
    if (limb->is_flipped != base->is_flipped)
        g_string_append(out, limb->is_flipped ? " flip" : " unflip");
    if (limb->is_pinned && !base->is_pinned)
        g_string_append(out, " pin");
}

static char *free_limb_name(const QdDefinition *definition)
{
    for (size_t number = definition->n_limbs + 1;; number++) {
        g_autofree char *name = g_strdup_printf("part-%zu", number);
        bool is_taken = false;
        for (size_t i = 0; i < definition->n_limbs; i++)
            is_taken |= strcmp(definition->limb_names[i], name) == 0;
        if (!is_taken)
            return g_steal_pointer(&name);
    }
}

char *qd_rewrite_limb(const char *text, const QdDefinition *definition, size_t index, const QdLimb *limb)
{
    const bool is_new = index >= definition->n_limbs;
    g_autofree char *name = is_new ? free_limb_name(definition) : g_strdup(definition->limb_names[index]);
    g_autoptr(GString) statement = g_string_new("limb ");
    append_changes(g_string_append(statement, name), definition, &(QdLimb){.tint = QD_NO_COLOUR}, limb);
    GString *changed = g_string_new(text);
    if (!is_new) {
        replace(changed, definition->limb_spans[index], statement->str);
    } else if (definition->n_limbs == 0) {
        insert_first(changed, definition->inside, statement->str);
    } else {
        const QdSpan last = definition->limb_spans[definition->n_limbs - 1];
        g_autofree char *separator = separator_after(text, last);
        g_string_insert(changed, last.end, g_string_prepend(statement, separator)->str);
    }
    return g_string_free(changed, FALSE);
}

static char *frame_text(const QdDefinition *definition, const QdAnimationFrame *base,
                        const QdAnimationFrame *frame)
{
    g_autoptr(GString) changes = g_string_new(NULL);
    for (size_t i = 0; i < definition->n_limbs; i++) {
        g_autoptr(GString) words = g_string_new(NULL);
        append_changes(words, definition, &base->limbs[i], &frame->limbs[i]);
        if (words->len > 0)
            g_string_append_printf(changes, "; %s%s", definition->limb_names[i], words->str);
    }
    if (!qd_point_equal(frame->move, base->move))
        g_string_append_printf(changes, "; move %s %s", qd_fixed_format(frame->move.x).text,
                               qd_fixed_format(frame->move.y).text);
    return changes->len > 0 ? g_strdup_printf("frame %d {%s }", frame->ticks, changes->str + 1)
                            : g_strdup_printf("frame %d", frame->ticks);
}

// From the last to the first, so that the earlier spans stay true. A frame that is as it was keeps its words.
char *qd_rewrite_frames(const char *text, const QdDefinition *definition, const QdAnimation *animation,
                        const GArray *frames)
{
    GString *changed = g_string_new(text);
    const QdFrameSource *sources = (const QdFrameSource *)animation->sources->data;
    const guint old = animation->sources->len;
    for (guint i = MAX(frames->len, old); i-- > 0;) {
        const QdFrameSource *source = &sources[MIN(i, old - 1)];
        if (i >= frames->len) {
            QdSpan span = source->span;
            while (strchr(" \t;", text[span.start - 1]) != NULL)
                span.start--;
            span.start -= text[span.start - 1] == '\n' && strchr("\n", text[span.end]) != NULL;
            replace(changed, span, "");
            continue;
        }
        g_autofree char *now =
            frame_text(definition, &source->base, &g_array_index(frames, QdAnimationFrame, i));
        g_autofree char *before = i < old ? frame_text(definition, &source->base,
                                                       &g_array_index(animation->frames, QdAnimationFrame, i))
                                          : NULL;
        const bool is_unwritten = source->span.start == source->span.end;
        if (before != NULL && !is_unwritten) {
            if (strcmp(before, now) != 0)
                replace(changed, source->span, now);
            continue;
        }
        g_autofree char *separator = is_unwritten
                                         ? g_strdup(i == 0 && text[source->span.end - 1] == '{' ? " " : "; ")
                                         : separator_after(text, source->span);
        g_string_insert(g_string_insert(changed, source->span.end, now), source->span.end, separator);
    }
    return g_string_free(changed, FALSE);
}

char *qd_rewrite_looping(const char *text, const QdAnimation *animation, bool loops)
{
    g_autofree char *heading = g_strconcat(animation->name, loops ? "" : " once", NULL);
    return replaced(text, animation->heading, heading);
}

char *qd_rewrite_new_animation(const char *text, const QdDefinition *definition, const QdScriptState *state,
                               const char *name)
{
    GString *changed = g_string_new(text);
    g_autofree char *animation =
        g_strdup_printf("%s  animation %s {\n    frame 10\n    frame 10\n  }\n",
                        text[definition->span.end - 2] == '\n' ? "\n" : "\n\n", name);
    g_autofree char *use = g_strconcat("anim ", name, NULL);
    g_string_insert(changed, definition->span.end - 1, animation);
    insert_first(changed, state->inside != 0 ? state->inside : definition->inside, use);
    return g_string_free(changed, FALSE);
}

char *qd_script_quote(const char *words)
{
    GString *text = g_string_new(words);
    g_string_replace(text, "\\", "\\\\", 0);
    g_string_replace(text, "\"", "\\\"", 0);
    g_string_replace(text, "\n", " ", 0);
    return g_string_free(g_string_append_c(g_string_prepend_c(text, '"'), '"'), FALSE);
}

typedef struct {
    QdSpan span;
    const char *with;
} Change;

static int last_first(const void *a, const void *b)
{
    return ((const Change *)b)->span.start - ((const Change *)a)->span.start;
}

char *qd_rewrite_title(const char *text, const QdDefinition *definition, const char *title)
{
    g_autofree char *words = qd_script_quote(title);
    if (definition->title_span.end > definition->title_span.start)
        return replaced(text, definition->title_span, words);
    GString *changed = g_string_new(text);
    g_autofree char *statement = g_strconcat("title(", words, ")", NULL);
    insert_first(changed, definition->inside, statement);
    return g_string_free(changed, FALSE);
}

// A statement of one word and one text, found from the text. It takes along a line that it has to itself.
static QdSpan statement_around(const char *text, const char *word, QdSpan span)
{
    if (span.end == span.start)
        return span;
    while (g_ascii_isspace(text[span.start - 1]))
        span.start--;
    span.start -= (int32_t)strlen(word);
    while (text[span.start - 1] == ' ' || text[span.start - 1] == '\t')
        span.start--;
    span.start -= text[span.start - 1] == '\n' && text[span.end] == '\n';
    span.end += text[span.end] == ';';
    return span;
}

// Its mirror image would be a block without its behaviour.
static char *without_mirror_image(const char *text)
{
    g_autoptr(GRegex) statement =
        g_regex_new("\\s*(?<![\\w-])flips-to\\s*\"(\\\\.|[^\"\\\\])\";?", G_REGEX_CASELESS, 0, NULL);
    return g_regex_replace_literal(statement, text, -1, 0, "", 0, NULL);
}

char *qd_rewrite_copy(const char *text, const QdDefinition *definition, const char *name, const char *title)
{
    const bool hides = name != NULL && definition->is_block;
    g_autofree char *words = title != NULL ? qd_script_quote(title) : NULL;
    Change changes[] = {{definition->title_span, words},
                        {statement_around(text, "symbol", definition->symbol_span), hides ? "" : NULL},
                        {definition->hidden_span, name != NULL && !hides ? "" : NULL}};
    qsort(changes, G_N_ELEMENTS(changes), sizeof *changes, last_first);
    g_autoptr(GString) copy = g_string_new_len(text, definition->span.end);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        if (changes[i].with != NULL && changes[i].span.end > changes[i].span.start)
            replace(copy, changes[i].span, changes[i].with);
    }
    if (hides && !definition->is_hidden)
        insert_first(copy, definition->inside, "hidden");
    if (words != NULL && definition->title_span.end == definition->title_span.start) {
        g_autofree char *statement = g_strconcat("title(", words, ")", NULL);
        insert_first(copy, definition->inside, statement);
    }
    if (name != NULL)
        replace(copy, definition->name_span, name);
    const char *alone = copy->str + definition->span.start;
    return hides && definition->flipped != 0 ? without_mirror_image(alone) : g_strdup(alone);
}

char *qd_rewrite_new_behaviour(const char *name, const char *title, const char *base)
{
    g_autofree char *words = qd_script_quote(title);
    return g_strdup_printf("block %s {\n  title(%s)\n  hidden\n  like %s\n}", name, words, base);
}
