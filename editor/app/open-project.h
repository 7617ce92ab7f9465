#pragma once

#include "exchange/pack.h"
#include "tabs.h"

/// The ways in which a project gets a tab.

/// Opens a project's file, or shows the tab that has it; and there the level of `level_file`, unless that is
/// NULL. One that came with Quadrille, or in a pack, opens as a copy.
void qd_open_project(QdTabs *tabs, GFile *file, GFile *level_file);

/// Asks for its title and game.
void qd_open_new_project(QdTabs *tabs);

/// As a project that is not saved yet; as several if its levels are of several games.
void qd_open_pack_as_project(QdTabs *tabs, const QdPack *pack);
