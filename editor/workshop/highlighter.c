#include "highlighter.h"

#include "script/highlight.h"

typedef struct {
    const QdVocabulary *vocabulary;
    GtkTextTag *tags[QD_HIGHLIGHT_KINDS]; ///< The buffer owns them.
} Highlighter;

static void highlight_line(const Highlighter *self, GtkTextBuffer *buffer, int line)
{
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(buffer, &start, line);
    GtkTextIter end = start;
    if (!gtk_text_iter_ends_line(&end))
        gtk_text_iter_forward_to_line_end(&end);
    g_autofree char *text = gtk_text_iter_get_slice(&start, &end);
    for (size_t i = 0; i < G_N_ELEMENTS(self->tags); i++)
        gtk_text_buffer_remove_tag(buffer, self->tags[i], &start, &end);
    // As GtkSourceView does, since each tag on a line costs as much as the line is long.
    enum {
        LONGEST_LINE = 2000
    };
    if (strlen(text) > LONGEST_LINE)
        return;
    g_autoptr(GArray) highlights = qd_script_highlight_line(self->vocabulary, text);
    for (guint i = 0; i < highlights->len; i++) {
        const QdHighlight *each = &g_array_index(highlights, QdHighlight, i);
        gtk_text_buffer_get_iter_at_line_index(buffer, &start, line, each->span.start);
        gtk_text_buffer_get_iter_at_line_index(buffer, &end, line, each->span.end);
        gtk_text_buffer_apply_tag(buffer, self->tags[each->kind], &start, &end);
    }
}

static void on_inserted(GtkTextBuffer *buffer, const GtkTextIter *end, const char *text, int length,
                        const Highlighter *self)
{
    GtkTextIter start = *end;
    gtk_text_iter_backward_chars(&start, (int)g_utf8_strlen(text, length));
    const int last = gtk_text_iter_get_line(end);
    for (int line = gtk_text_iter_get_line(&start); line <= last; line++)
        highlight_line(self, buffer, line);
}

static void on_deleted(GtkTextBuffer *buffer, const GtkTextIter *at, const GtkTextIter *end,
                       const Highlighter *self)
{
    highlight_line(self, buffer, gtk_text_iter_get_line(at));
}

static void take_colours(GtkSourceBuffer *buffer, GParamSpec *spec, const Highlighter *self)
{
    // A scheme has either the style, or the more general one after it.
    static const char *const STYLES[QD_HIGHLIGHT_KINDS][2] = {
        [QD_HIGHLIGHT_COMMENT] = {"def:comment", "def:comment"},
        [QD_HIGHLIGHT_TEXT] = {"def:string", "def:constant"},
        [QD_HIGHLIGHT_NUMBER] = {"def:number", "def:constant"},
        [QD_HIGHLIGHT_KEYWORD] = {"def:keyword", "def:statement"},
        [QD_HIGHLIGHT_MEMBER] = {"def:type", "def:type"},
        [QD_HIGHLIGHT_ACTION] = {"def:function", "def:identifier"},
        [QD_HIGHLIGHT_CONSTANT] = {"def:special-constant", "def:constant"},
    };
    GtkSourceStyleScheme *scheme = gtk_source_buffer_get_style_scheme(buffer);
    for (size_t i = 0; scheme != NULL && i < G_N_ELEMENTS(STYLES); i++) {
        const GtkSourceStyle *style = gtk_source_style_scheme_get_style(scheme, STYLES[i][0]);
        gtk_source_style_apply(
            style != NULL ? style : gtk_source_style_scheme_get_style(scheme, STYLES[i][1]), self->tags[i]);
    }
}

void qd_script_highlighter_attach(GtkSourceBuffer *buffer, const QdVocabulary *vocabulary)
{
    Highlighter *self = g_new(Highlighter, 1);
    self->vocabulary = vocabulary;
    for (size_t i = 0; i < G_N_ELEMENTS(self->tags); i++)
        self->tags[i] = gtk_text_buffer_create_tag(GTK_TEXT_BUFFER(buffer), NULL, NULL);
    g_object_set_data_full(G_OBJECT(buffer), "highlighter", self, g_free);
    g_signal_connect_after(buffer, "insert-text", G_CALLBACK(on_inserted), self);
    g_signal_connect_after(buffer, "delete-range", G_CALLBACK(on_deleted), self);
    g_signal_connect(buffer, "notify::style-scheme", G_CALLBACK(take_colours), self);
    take_colours(buffer, NULL, self);
}
