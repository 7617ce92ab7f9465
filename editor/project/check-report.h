#pragma once

#include "checker.h"

#include <adwaita.h>

/// Check All: every problem of a project, level by level. It emits "reveal" (an entry's index, and a const
/// QdProblem *) for one that the user wants to see, and closes.
#define QD_TYPE_CHECK_REPORT (qd_check_report_get_type())
G_DECLARE_FINAL_TYPE(QdCheckReport, qd_check_report, QD, CHECK_REPORT, AdwWindow)

GtkWindow *qd_check_report_new(GtkWindow *parent, QdProjectChecker *checker);
