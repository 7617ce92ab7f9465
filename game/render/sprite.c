#include "sprite.h"

#include "level/picture-files.h"

QdSprite qd_sprite_with_picture(QdSprite sprite, const QdLevel *level, const char *reference)
{
    int32_t frame = 0;
    const QdPicture *picture = qd_level_picture(level, reference, &frame);
    sprite.name = "common/missing";
    if (qd_picture_is_built_in(reference) && qd_drawing_exists(reference))
        sprite.name = g_intern_string(reference);
    if (picture == NULL || !qd_picture_is_drawable(picture))
        return sprite;
    sprite.sheet = picture->picture;
    sprite.form = picture->form;
    sprite.part.y = frame;
    sprite.percent = (int32_t)qd_fixed_scale(qd_item_number(&picture->item, &qd_prop_size), 100);
    return sprite;
}

QdSprite qd_sprite_of_block(QdSprite built_in, const QdLevel *level, const QdBlock *block)
{
    if (!qd_item_has(&block->item, &qd_prop_picture))
        return built_in;
    const QdSprite plain = {.dye = qd_colour_option(qd_item_number(&block->item, &qd_prop_tint)),
                            .turn = built_in.turn};
    return qd_sprite_with_picture(plain, level, qd_item_text(&block->item, &qd_prop_picture));
}
