#pragma once

#include <adwaita.h>

/// A bar that names a gamepad with no mapping, and says what to do. It has no height while there is none.
#define QD_TYPE_PAD_NOTICE (qd_pad_notice_get_type())
G_DECLARE_FINAL_TYPE(QdPadNotice, qd_pad_notice, QD, PAD_NOTICE, AdwBin)

GtkWidget *qd_pad_notice_new(void);
