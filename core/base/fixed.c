#include "base/fixed.h"

#include <string.h>

#define LARGEST_WHOLE INT64_C(100000000000)

static const char *skip_spaces(const char *text)
{
    while (*text != '\0' && g_unichar_isspace(g_utf8_get_char_validated(text, -1)))
        text = g_utf8_next_char(text);
    return text;
}

bool qd_fixed_parse(const char *text, QdFixed *value)
{
    text = skip_spaces(text);
    const bool negative = *text == '-';
    if (*text == '-' || *text == '+')
        text++;

    bool has_digits = false;
    QdFixed number = 0;
    for (; g_ascii_isdigit(*text); text++) {
        number = MIN(number * 10 + (*text - '0'), LARGEST_WHOLE);
        has_digits = true;
    }
    number *= QD_FIXED_ONE;
    if (*text == '.' || *text == ',') {
        // One more decimal than is kept, to round by.
        QdFixed fraction = 0;
        QdFixed unit = QD_FIXED_ONE;
        for (text++; g_ascii_isdigit(*text); text++, unit /= 10) {
            fraction += (*text - '0') * unit;
            has_digits = true;
        }
        number += (fraction + 5) / 10;
    }
    *value = negative ? -number : number;
    return has_digits && *skip_spaces(text) == '\0';
}

QdFixedText qd_fixed_format(QdFixed value)
{
    QdFixedText out;
    int length = g_snprintf(out.text, sizeof out.text, "%s%" G_GINT64_FORMAT ".%04d", value < 0 ? "-" : "",
                            ABS(value) / QD_FIXED_ONE, (int)(ABS(value) % QD_FIXED_ONE));
    while (out.text[length - 1] == '0')
        length--;
    out.text[out.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return out;
}

int64_t qd_fixed_scale(QdFixed value, int32_t factor)
{
    const int64_t scaled = value * factor;
    return (scaled + (scaled < 0 ? -QD_FIXED_ONE : QD_FIXED_ONE) / 2) / QD_FIXED_ONE;
}
