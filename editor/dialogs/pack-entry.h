#pragma once

#include "level/level.h"

#include <gio/gio.h>

/// A level in the lists of the pack dialog. Its "number" property is its place in the pack from 1, or 0 while
/// it is only on offer.
#define QD_TYPE_PACK_ENTRY (qd_pack_entry_get_type())
G_DECLARE_FINAL_TYPE(QdPackEntry, qd_pack_entry, QD, PACK_ENTRY, GObject)

/// It keeps a copy of the level. `file` may be NULL.
QdPackEntry *qd_pack_entry_new(const QdLevel *level, const char *title, GFile *file);

const QdLevel *qd_pack_entry_level(QdPackEntry *self);
const char *qd_pack_entry_title(QdPackEntry *self);
GFile *qd_pack_entry_file(QdPackEntry *self);

/// Why it cannot go into a pack, or NULL.
const char *qd_pack_entry_problem(QdPackEntry *self);

guint qd_pack_entry_number(QdPackEntry *self);
void qd_pack_entry_set_number(QdPackEntry *self, guint number);
