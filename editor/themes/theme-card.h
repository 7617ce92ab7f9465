#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A theme's picture and title.
#define QD_TYPE_THEME_CARD (qd_theme_card_get_type())
G_DECLARE_FINAL_TYPE(QdThemeCard, qd_theme_card, QD, THEME_CARD, GtkFlowBoxChild)

GtkWidget *qd_theme_card_new(void);

/// A built-in theme shows its sample, and any other shows the level.
void qd_theme_card_show(QdThemeCard *self, const QdLevel *level, const QdItem *theme);

/// Of its theme.
const char *qd_theme_card_name(QdThemeCard *self);
