#pragma once

#include "level/level.h"

#include <gtk/gtk.h>

/// A setting that is a choice or a small range of numbers, as a row of toggle buttons. Its "value" is
/// read-only.
#define QD_TYPE_TABLE_SETTING_ROW (qd_table_setting_row_get_type())
G_DECLARE_FINAL_TYPE(QdTableSettingRow, qd_table_setting_row, QD, TABLE_SETTING_ROW, GtkBox)

GtkWidget *qd_table_setting_row_new(const QdProperty *setting);
const QdProperty *qd_table_setting_row_setting(QdTableSettingRow *self);
int qd_table_setting_row_value(QdTableSettingRow *self);
