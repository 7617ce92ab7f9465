#pragma once

#include <gtk/gtk.h>

/// Lays its children out as the words of a paragraph, so that a sentence can have buttons in it.
#define QD_TYPE_WORD_WRAP (qd_word_wrap_get_type())
G_DECLARE_FINAL_TYPE(QdWordWrap, qd_word_wrap, QD, WORD_WRAP, GtkWidget)

QdWordWrap *qd_word_wrap_new(void);

/// What is added with no space between stays on one line.
void qd_word_wrap_add_text(QdWordWrap *self, const char *text);
void qd_word_wrap_add_widget(QdWordWrap *self, GtkWidget *widget);
