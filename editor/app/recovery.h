#pragma once

#include "tabs.h"

/// Carries unsaved work over an end of the program that nobody could be asked about.

/// For when the program is about to be ended.
void qd_recovery_write_drafts(QdTabs *tabs);

/// Offers back the work that was left unsaved, if there is any.
void qd_recovery_offer_drafts(QdTabs *tabs);
