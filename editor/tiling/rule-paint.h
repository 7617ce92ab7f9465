#pragma once

#include "level/art-properties.h"
#include "level/level.h"
#include "level/pattern.h"
#include "level/tile-lists.h"
#include "sprite.h"

#include <gtk/gtk.h>

/// Pictures of the parts of a rule. Each fills a widget, which is square.

/// A key's first block. Blank for any other symbol.
QdLook qd_key_look(const QdLevel *level, const QdItem *ruleset, const char *symbol);

/// Its blocks, or "Anything", for people to read.
char *qd_key_describe(const QdLevel *level, const QdItem *ruleset, const char *symbol);

/// Each key has a colour. Cells that are large enough show its block too. `cursor` may be NULL.
void qd_paint_pattern(GtkWidget *widget, cairo_t *cr, const QdLevel *level, const QdItem *ruleset,
                      QdPattern *pattern, const QdPoint *cursor);

/// All but the `part` is faint.
void qd_paint_output(GtkWidget *widget, cairo_t *cr, const QdLevel *level, const QdRuleOutput *output,
                     QdTilePart part);

/// The name of a rule or a group, or else its number.
char *qd_rule_title(const QdItem *item, int32_t index);
