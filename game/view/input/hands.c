#include "hands.h"

bool qd_hands_press(QdHands *hands, guint source, int32_t seat, QdButton button)
{
    if (hands->sources[source].is_down)
        return false;
    hands->sources[source].seat = (uint8_t)seat;
    hands->sources[source].button = (uint8_t)button;
    hands->sources[source].is_down = true;
    return true;
}

bool qd_hands_release(QdHands *hands, guint source, int32_t *seat, QdButton *button)
{
    *seat = hands->sources[source].is_down ? hands->sources[source].seat : 0;
    *button = (QdButton)hands->sources[source].button;
    hands->sources[source].is_down = false;
    for (guint other = 0; other < QD_SOURCES; other++) {
        if (hands->sources[other].is_down && hands->sources[other].seat == *seat &&
            hands->sources[other].button == *button)
            return false;
    }
    return *seat != 0;
}
