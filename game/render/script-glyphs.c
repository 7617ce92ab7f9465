#include "script-glyphs.h"

#include "base/text.h"
#include "level/phrases.h"
#include "script/perform.h"
#include "sim/goal-words.h"
#include "sim/script-things.h"

void qd_glyphs_put_goal_areas(QdGlyphs *glyphs, const QdRuntime *runtime)
{
    for (size_t goal = 0; goal < qd_goals_count(runtime); goal++) {
        const GArray *areas = runtime->setting->goals[goal].areas;
        for (guint i = 0; i < areas->len; i++) {
            const QdRect cells = qd_rect_intersect(g_array_index(areas, QdRect, i), glyphs->area);
            QD_FOR_CELLS(cell, cells) {
                const char first = glyphs->cells[qd_rect_index(glyphs->area, cell)].text[0];
                if (first == '.' || first == ' ')
                    qd_glyphs_put(glyphs, cell, (QdGlyph){"|>", "1;30;102"});
            }
        }
    }
}

void qd_glyphs_put_scripted(QdGlyphs *glyphs, const QdRuntime *runtime)
{
    if (runtime == NULL)
        return;
    QD_FOR_CELLS(cell, glyphs->area) {
        const QdDefinition *block = qd_tile_type(runtime, qd_grid_get(runtime->cells, cell))->definition;
        if (block == NULL || block->n_limbs == 0)
            continue;
        const char symbol = (char)(block->symbol > ' ' && block->symbol < 0x7f ? block->symbol : '?');
        qd_glyphs_put(glyphs, cell, (QdGlyph){{symbol, symbol}, "1;97;45"});
    }
    qd_glyphs_put_goal_areas(glyphs, runtime);
    QD_FOR_ACTORS(actor, runtime) {
        const char initial = actor->definition->name[0];
        if (actor->life == QD_ALIVE && !actor->definition->is_block && actor->definition->n_limbs > 0)
            qd_glyphs_put(glyphs, qd_cell_of_place(qd_box_anchor(actor->body)),
                          (QdGlyph){{(char)(g_ascii_isalpha(initial) ? g_ascii_toupper(initial) : '?'),
                                     actor->facing > 0 ? '>' : '<'},
                                    "1;97;45"});
    }
}

static void append_line(GString *out, const char *mark, const char *text, const char *count)
{
    g_autofree char *safe = qd_text_printable(text);
    g_string_append_printf(out, "%s%s%s%s\n", mark, safe, *count != '\0' ? "  " : "", count);
}

void qd_append_script_lines(const QdSession *session, GString *out)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    const QdLevel *level = qd_session_room(session);
    if (runtime == NULL)
        return;
    for (size_t i = 0; i < qd_goals_count(runtime); i++) {
        const QdGoalProgress progress = qd_goal_progress(runtime, i, QD_EVERY_SEAT);
        g_autofree char *words = qd_goal_words(level, qd_level_get(level, QD_GOAL_ROWS, i));
        g_autofree char *count = qd_goal_count_text(progress);
        append_line(out, progress.is_met ? "[x] " : "[ ] ", words, count);
    }
    for (const QdSpeech *speech = runtime->speeches; speech < runtime->speeches + QD_MAX_SPEECHES; speech++) {
        if (qd_speech_is_shown(runtime, speech))
            append_line(out, "> ", qd_level_phrase(level, speech->text), "");
    }
    g_autofree char *loss = qd_loss_words(session);
    if (loss != NULL)
        append_line(out, "", loss, "");
}
