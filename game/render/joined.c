#include "joined.h"

#include "base/hash.h"
#include "limbs.h"

QdLook qd_joined_look(QdQuarters quarters, uint32_t joined, QdColour dye)
{
    QdLook look = {0};
    for (uint32_t corner = 0; corner < QD_DIRECTIONS; corner++) {
        const uint32_t upright = joined >> ((corner + 1) & 2) & 1;
        const uint32_t sideways = joined >> (corner | 1) & 1;
        const uint32_t diagonal = joined >> (QD_DIRECTIONS + corner) & upright & sideways;
        look.sprites[corner] =
            (QdSprite){.name = quarters[corner][2 * upright + sideways + diagonal], .dye = dye};
    }
    return look;
}

uint32_t qd_joined_mask(const QdSurroundings *at, uint32_t kinds)
{
    uint32_t joined = 0;
    for (int i = 0; i < QD_NEIGHBOURS; i++)
        joined |= (kinds >> qd_block_shown_kind(at->beside[i]) & 1) << i;
    return joined;
}

uint32_t qd_variety(QdPoint cell, uint32_t kinds)
{
    return (uint32_t)(qd_hash_add((uint64_t)cell.x, cell.y) % kinds);
}
