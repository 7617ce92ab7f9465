#include "level/art.h"

static const struct {
    char letter;
    QdTurn turn;
} LETTERS[] = {{'d', QD_TRANSPOSE}, {'h', QD_FLIP_X}, {'v', QD_FLIP_Y}};

QdTurn qd_turn_compose(QdTurn first, QdTurn second)
{
    uint32_t turn = first;
    if (second & QD_TRANSPOSE)
        turn =
            (turn & QD_TRANSPOSE) | (turn & QD_FLIP_X ? QD_FLIP_Y : 0) | (turn & QD_FLIP_Y ? QD_FLIP_X : 0);
    return (QdTurn)(turn ^ second);
}

QdPoint qd_turn_offset(QdTurn turn, QdPoint offset)
{
    if (turn & QD_TRANSPOSE)
        offset = (QdPoint){offset.y, offset.x};
    return (QdPoint){turn & QD_FLIP_X ? -offset.x : offset.x, turn & QD_FLIP_Y ? -offset.y : offset.y};
}

QdDirection qd_turn_direction(QdTurn turn, QdDirection direction)
{
    return qd_direction_of(qd_turn_offset(turn, qd_direction_step(direction)));
}

QdRect qd_turn_rect(QdTurn turn, QdRect rect, QdRect frame)
{
    rect = qd_rect_shift(rect, (QdPoint){-frame.x, -frame.y});
    if (turn & QD_TRANSPOSE) {
        rect = (QdRect){rect.y, rect.x, rect.height, rect.width};
        frame = (QdRect){frame.x, frame.y, frame.height, frame.width};
    }
    if (turn & QD_FLIP_X)
        rect.x = frame.width - rect.x - rect.width;
    if (turn & QD_FLIP_Y)
        rect.y = frame.height - rect.y - rect.height;
    return qd_rect_shift(rect, (QdPoint){frame.x, frame.y});
}

uint32_t qd_tile_turn(uint32_t cell, QdTurn turn)
{
    if (cell == QD_NO_TILE)
        return cell;
    QdTile tile = qd_tile_unpack(cell);
    tile.turn = qd_turn_compose(tile.turn, turn);
    return qd_tile_pack(tile);
}

static char *put_number(char *out, uint32_t number)
{
    out = number >= 10 ? put_number(out, number / 10) : out;
    *out = (char)('0' + number % 10);
    return out + 1;
}

size_t qd_tile_format(uint32_t cell, char text[QD_LONGEST_TILE_TEXT])
{
    char *out = text;
    if (cell == QD_NO_TILE) {
        *out = '.';
        return 1;
    }
    const QdTile tile = qd_tile_unpack(cell);
    if (tile.sheet != 0) {
        out = put_number(out, tile.sheet);
        *out++ = ':';
    }
    out = put_number(out, tile.number);
    for (size_t i = 0; i < G_N_ELEMENTS(LETTERS); i++) {
        if (tile.turn & LETTERS[i].turn)
            *out++ = LETTERS[i].letter;
    }
    return (size_t)(out - text);
}

static inline bool parse_number(const char **text, uint32_t *number)
{
    const char *start = *text;
    const char *at = start;
    uint32_t value = 0;
    for (; *at >= '0' && *at <= '9' && value < QD_MAX_TILES; at++)
        value = value * 10 + (uint32_t)(*at - '0');
    *text = at;
    *number = value;
    return at != start && value < QD_MAX_TILES;
}

bool qd_tile_parse(const char **text, uint32_t *cell)
{
    *cell = QD_NO_TILE;
    if (**text == '.') {
        (*text)++;
        return **text == '\0' || g_ascii_isspace(**text);
    }
    QdTile tile = {0};
    if (!parse_number(text, &tile.number))
        return false;
    if (**text == ':') {
        (*text)++;
        tile.sheet = tile.number;
        if (tile.sheet > UINT8_MAX || !parse_number(text, &tile.number))
            return false;
    }
    for (; **text != '\0' && !g_ascii_isspace(**text); (*text)++) {
        size_t i = 0;
        while (i < G_N_ELEMENTS(LETTERS) && LETTERS[i].letter != g_ascii_tolower(**text))
            i++;
        if (i == G_N_ELEMENTS(LETTERS))
            return false;
        tile.turn |= LETTERS[i].turn;
    }
    *cell = qd_tile_pack(tile);
    return true;
}
