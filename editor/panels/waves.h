#pragma once

#include "workbench-panel.h"

/// The level's waves as a table, with the columns that its game gives them.
#define QD_TYPE_WAVE_TABLE (qd_wave_table_get_type())
G_DECLARE_FINAL_TYPE(QdWaveTable, qd_wave_table, QD, WAVE_TABLE, QdWorkbenchPanel)

GtkWidget *qd_wave_table_new(QdWorkbench *bench);
