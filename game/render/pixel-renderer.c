#include "edit/pixels.h"
#include "renderer.h"

// A picture that is being painted as a level.

static QdLook ground(const QdSurroundings *at)
{
    return (QdLook){{{.name = "common/pixel",
                      .filter = QD_RGB((at->cell.x + at->cell.y) % 2 == 0 ? 0xd8d4dc : 0xc8c4ce)}}};
}

static QdLook block(const QdSurroundings *at)
{
    const QdColour colour = qd_pixel_block_colour(at->block);
    return (QdLook){{{.name = colour != 0 ? "common/pixel" : NULL, .filter = colour}}};
}

const QdRenderer qd_pixel_renderer = {
    .schema = &qd_pixel_schema, .looks.ground = ground, .looks.block = block};
