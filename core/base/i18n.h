#pragma once

#include <glib/gi18n-lib.h>

/// Translates a text that was marked with NC_(context, text). NULL stays NULL.
static inline const char *qd_translate(const char *context, const char *text)
{
    return text != NULL && *text != '\0' ? g_dpgettext2(GETTEXT_PACKAGE, context, text) : text;
}

#define qd_plural(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))
