#include "edit/covering.h"
#include "art-support.h"

static const QdBlock *hider_after(const QdLevel *level, QdRect painted)
{
    g_autoptr(QdLevel) after = qd_level_copy(level);
    qd_grid_fill(qd_level_edit_grid(after, 0), painted, qd_tile_pack((QdTile){0, 1}));
    const QdBlock *hider = qd_layer_find_hider(level, after, 0);
    return hider != NULL ? qd_level_block(level, hider->symbol) : NULL;
}

TEST(a_block_hides_new_tiles_only_when_none_of_them_shows)
{
    g_autoptr(QdLevel) level = make_level("blast", ".##x", "<layers><layer/></layers>");
    const QdBlock *wall = qd_level_block(level, QD_WALL);
    assert_null(hider_after(level, (QdRect){0, 0, 3, 1}));
    assert_null(hider_after(level, (QdRect){0}));
    assert_ptr_equal(hider_after(level, (QdRect){1, 0, 2, 1}), wall);

    qd_layer_cover(level, 0, wall);
    assert_null(hider_after(level, (QdRect){1, 0, 2, 1}));
    assert_ptr_equal(hider_after(level, (QdRect){3, 0, 1, 1}), qd_level_block(level, 'x'));

    g_autoptr(QdLevel) in_front = make_level("blast", ".##x", "<layers><layer depth='front'/></layers>");
    assert_null(hider_after(in_front, (QdRect){1, 0, 2, 1}));
}

RUN_TESTS(CASE(a_block_hides_new_tiles_only_when_none_of_them_shows))
