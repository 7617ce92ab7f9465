#include "terminal.h"

#include "base/i18n.h"
#include "script-glyphs.h"

void qd_woods_terminal(const QdState *opaque, bool colour, GString *out)
{
    static const QdGlyph BLOCKS[] = {
        [QD_WOODS_GRASS] = {". ", "32;42"},
        [QD_WOODS_MUD] = {",,", "30;43"},
        [QD_WOODS_WATER] = {"~~", "97;44"},
        [QD_WOODS_MIRROR_RISING] = {"//", "1;97;42"},
        [QD_WOODS_MIRROR_FALLING] = {"\\\\", "1;97;42"},
        [QD_WOODS_WALL] = {"##", "32;40"},
        [QD_WOODS_BRAMBLE] = {"xx", "35;42"},
        [QD_WOODS_MOSS] = {"mm", "30;102"},
        [QD_WOODS_MUSHROOM] = {"YY", "97;41"},
        [QD_WOODS_MIXED] = {"++", "30;42"},
    };
    const QdWoodsState *state = (const QdWoodsState *)opaque;
    g_auto(QdGlyphs) glyphs = qd_glyphs_new(state->terrain.open.bounds, qd_woods_cell(state->hero.at));
    QD_FOR_CELLS(cell, glyphs.area)
        qd_glyphs_put(&glyphs, cell, BLOCKS[qd_woods_terrain_cell(&state->terrain, cell)->kind]);
    qd_glyphs_put_scripted(&glyphs, state->runtime);
    QD_FOR_EACH(const QdGate, gate, state->gates)
        qd_glyphs_put(&glyphs, gate->cell, (QdGlyph){{'G', (char)('0' + gate->number)}, "1;97;45"});
    QD_FOR_EACH(const QdRose, rose, state->roses)
        qd_glyphs_put(&glyphs, rose->cell, (QdGlyph){{rose->petals > 0 ? '@' : '|', ' '}, "1;91;42"});
    QD_FOR_EACH(const QdAlly, ally, state->allies)
        qd_glyphs_put(&glyphs, ally->cell,
                      (QdGlyph){{"SBLK"[ally->kind], (char)('1' + ally->rank)}, "1;30;106"});
    QD_FOR_EACH(const QdShot, shot, state->shots)
        qd_glyphs_put(&glyphs, qd_woods_cell(qd_missile_place(shot->missile.at)), (QdGlyph){"* ", "1;93;42"});
    QD_FOR_EACH(const QdEnemy, enemy, state->enemies)
        qd_glyphs_put(&glyphs, qd_woods_cell(enemy->at), (QdGlyph){{"ghsmtK"[enemy->kind], '!'}, "1;97;41"});
    qd_glyphs_put(&glyphs, qd_woods_cell(state->hero.at), (QdGlyph){"H ", "1;30;103"});
    qd_glyphs_append(&glyphs, colour, out);
    g_string_append_printf(out, _("Wave %d of %d. Petals: %d. Acorns: %d."), state->wave, state->waves,
                           state->petals, state->acorns);
    g_string_append_c(out, '\n');
}
