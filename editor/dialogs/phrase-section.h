#pragma once

#include "edit/workbench.h"

#include <gtk/gtk.h>

/// The phrases of a level, or of what its project shares, each with its translation into one language.
#define QD_TYPE_PHRASE_SECTION (qd_phrase_section_get_type())
G_DECLARE_FINAL_TYPE(QdPhraseSection, qd_phrase_section, QD, PHRASE_SECTION, GtkBox)

void qd_phrase_section_set_up(QdPhraseSection *self, QdWorkbench *bench, bool is_for_project);

/// NULL greys it.
void qd_phrase_section_show(QdPhraseSection *self, const char *language);
