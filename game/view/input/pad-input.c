#include "pad-input.h"

bool qd_pad_input_direction(QdPadInput input, QdDirection *direction)
{
    static const QdPadInput D_PAD[QD_DIRECTIONS] = {QD_PAD_UP, QD_PAD_RIGHT, QD_PAD_DOWN, QD_PAD_LEFT};
    for (int way = 0; way < QD_DIRECTIONS; way++) {
        *direction = (QdDirection)way;
        if (input == D_PAD[way] || (int)input == QD_PAD_PUSH_UP + way)
            return true;
    }
    return false;
}

bool qd_pad_input_is_push(QdPadInput input)
{
    return input == QD_PAD_PUSH_UP || input == QD_PAD_PUSH_RIGHT || input == QD_PAD_PUSH_DOWN ||
           input == QD_PAD_PUSH_LEFT;
}
