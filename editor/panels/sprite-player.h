#pragma once

#include "sprite.h"

#include <adwaita.h>

/// Shows a tile or a picture, `size` pixels a side, and plays its animation.
#define QD_TYPE_SPRITE_PLAYER (qd_sprite_player_get_type())
G_DECLARE_FINAL_TYPE(QdSpritePlayer, qd_sprite_player, QD, SPRITE_PLAYER, AdwBin)

GtkWidget *qd_sprite_player_new(int size);

/// The sprite borrows from the level, of which the player keeps a snapshot.
void qd_sprite_player_show(GtkWidget *player, const QdLevel *level, QdSprite sprite);
