#pragma once

#include <glib.h>

/// The domain of every GError that Quadrille makes. Messages are translated, whole sentences.
#define QD_ERROR (qd_error_quark())

typedef enum {
    QD_ERROR_INVALID,
    QD_ERROR_LIMIT,
    QD_ERROR_FILE,
    QD_ERROR_EXISTS,  ///< A write would replace a file that the user did not name.
    QD_ERROR_CHANGED, ///< A write would replace what another program wrote.
} QdErrorCode;

GQuark qd_error_quark(void);

/// Sets a QD_ERROR_INVALID and returns false, so that a parser can `return qd_fail(...)`.
#define qd_fail(error, ...) (g_set_error(error, QD_ERROR, QD_ERROR_INVALID, __VA_ARGS__), false)
