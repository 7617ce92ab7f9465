#pragma once

#include "level/level.h"

/// One level standing alone, with the files of its sheets and pictures, compressed, with a version and a
/// checksum. It is what a shared picture and a shared text carry.

enum {
    QD_BUNDLE_FORMAT = 1
};

/// The level need not be playable, and a file that is missing stays so.
GBytes *qd_bundle_serialise(const QdLevel *level, GError **error);

/// NULL with at least one error. Nothing but the bytes is read.
QdLevel *qd_bundle_parse(GBytes *bundle, QdProblems *problems);

/// The error for a bundle that is not as it was written. Returns NULL.
void *qd_bundle_report_altered(QdProblems *problems);

/// Whether a bundle or a pack may bring a file of this name: it is relative, and no part of it is hidden.
bool qd_bundle_check_name(const char *name, GError **error);
