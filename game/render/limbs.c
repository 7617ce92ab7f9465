#include "limbs.h"

QdSprite qd_limb_sprite(const QdLevel *level, const QdLimb *limb)
{
    const QdSprite sprite = {.name = limb->picture,
                             .dye = qd_colour_option(limb->tint),
                             .turn = limb->is_flipped ? QD_FLIP_X : QD_UNTURNED};
    return limb->picture == NULL || qd_picture_is_built_in(limb->picture)
               ? sprite
               : qd_sprite_with_picture(sprite, level, limb->picture);
}

QdLook qd_limbs_look(const QdLevel *level, const QdAnimationFrame *frame, bool faces_left, QdColour dye)
{
    QdLook look = {0};
    int32_t depths[QD_MAX_LIMBS];
    size_t count = 0;
    for (const QdLimb *limb = frame->limbs; limb < frame->limbs + QD_MAX_LIMBS; limb++) {
        if (limb->picture == NULL)
            continue;
        size_t at = count++;
        for (; at > 0 && depths[at - 1] > limb->depth; at--) {
            depths[at] = depths[at - 1];
            look.sprites[at] = look.sprites[at - 1];
            look.shifts[at] = look.shifts[at - 1];
        }
        const int32_t unit = QD_SCRIPT_CELL / QD_SHIFTS_A_CELL;
        depths[at] = limb->depth;
        look.sprites[at] = qd_limb_sprite(level, limb);
        look.sprites[at].dye = dye != 0 ? dye : look.sprites[at].dye;
        look.sprites[at].turn ^= faces_left ? QD_FLIP_X : QD_UNTURNED;
        look.shifts[at] = (QdPoint){limb->offset.x / (faces_left ? -unit : unit), limb->offset.y / unit};
    }
    return look;
}

QdLook qd_block_limbs_look(const QdLevel *level, const QdBlock *block)
{
    return qd_limbs_look(level, &qd_block_portrait(block->type)->frame, false,
                         qd_colour_option(qd_item_number(&block->item, &qd_prop_tint)));
}

QdLook qd_look_follow_limb(QdLook look, const QdLevel *level, const QdAnimationFrame *pose,
                           const QdDefinition *block)
{
    const QdLook limbs = qd_limbs_look(level, pose, false, 0);
    const QdLook resting = qd_limbs_look(
        level, qd_definition_frame(block, qd_definition_idle_animation(block), 0, &(int32_t){0}), false, 0);
    if (qd_sprite_is_blank(&limbs.sprites[0]) && !qd_sprite_is_blank(&resting.sprites[0]))
        return limbs;
    for (size_t i = 0; i < QD_LOOK_SPRITES; i++)
        look.shifts[i] = qd_point_add(look.shifts[i], qd_point_sub(limbs.shifts[0], resting.shifts[0]));
    return look;
}
