#pragma once

#include "../renderer.h"
#include "games/blast/state.h"

extern const QdRenderer qd_blast_renderer;

/// What the designer's view and the scene of play share.

QdLook qd_blast_ground_look(QdPoint cell, QdBlastKind kind, QdBlastKind above);

/// A block as a player sees it.
QdSprite qd_blast_block_sprite(const QdBlock *block, QdPoint cell);

QdLook qd_blast_player_look(int32_t seat, const char *body, QdTurn turn);
QdSprite qd_blast_seat_badge(int32_t seat);

/// The number of a teleporter's pair; nothing for any other block.
QdSprite qd_blast_pair_badge(const QdBlock *block);

/// For a conveyor whose art does not show which way it runs: `skin` is a still picture, or blank where a
/// layer covers it. Else it is blank.
QdSprite qd_blast_arrow_badge(const QdBlock *block, const QdSprite *skin);
