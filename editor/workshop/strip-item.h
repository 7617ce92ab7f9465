#pragma once

#include "sprite.h"

#include <gio/gio.h>

/// An item of a strip's list model: a picture, a caption and an accessible name. It emits "changed".
#define QD_TYPE_STRIP_ITEM (qd_strip_item_get_type())
G_DECLARE_FINAL_TYPE(QdStripItem, qd_strip_item, QD, STRIP_ITEM, GObject)

/// NULL for an item with no picture.
const QdLook *qd_strip_item_look(QdStripItem *self);
const char *qd_strip_item_caption(QdStripItem *self);
const char *qd_strip_item_name(QdStripItem *self);

/// Changes an item in place, so that its button keeps the focus; one past the last is added. `look` may be
/// NULL, and so may a `name` that is the caption.
void qd_strip_items_set(GListStore *items, guint index, const QdLook *look, const char *caption,
                        const char *name);
void qd_strip_items_truncate(GListStore *items, guint count);
