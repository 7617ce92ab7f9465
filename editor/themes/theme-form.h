#pragma once

#include "panels/workbench-panel.h"

/// Fields for some properties of the level's theme, or of an item inside it.
#define QD_TYPE_THEME_FORM (qd_theme_form_get_type())
G_DECLARE_FINAL_TYPE(QdThemeForm, qd_theme_form, QD, THEME_FORM, QdWorkbenchPanel)

/// Indices of children: one of the theme's, and one of that child's. The path ends at the first -1.
typedef struct {
    ptrdiff_t child, grandchild;
} QdThemePath;

#define QD_WHOLE_THEME ((QdThemePath){-1, -1})

/// The list must outlive the form. With NULL it hides.
void qd_theme_form_show(GtkWidget *form, QdPropertyList properties, QdThemePath path);
