#include "base/fixed.h"

#include "base/error.h"
#include "base/i18n.h"
#include "base/text.h"

#include <string.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "−"
#define SATURATED (INT64_C(100000000000) * QD_FIXED_ONE)

enum {
    DECIMALS = 4,
    MAX_EXPONENT = 1000,
    THOUSAND = 1000,
};

// A number as it was written.
typedef struct {
    bool negative, has_exponent;
    const char *digits; ///< The whole part, then the mark and the decimals if there are any.
    int64_t n_whole, n_decimals, exponent;
} Numeral;

static const char *skip_spaces(const char *text)
{
    while (*text != '\0' && g_unichar_isspace(g_utf8_get_char_validated(text, -1)))
        text = g_utf8_next_char(text);
    return text;
}

static const char *scan_sign(const char *text, bool *negative)
{
    *negative = *text == '-' || strncmp(text, MINUS_SIGN, strlen(MINUS_SIGN)) == 0;
    return *negative || *text == '+' ? g_utf8_next_char(text) : text;
}

static bool scan(const char *text, Numeral *numeral)
{
    *numeral = (Numeral){0};
    numeral->digits = text = scan_sign(skip_spaces(text), &numeral->negative);
    numeral->n_whole = (int64_t)strspn(text, DIGITS);
    text += numeral->n_whole;
    if (*text == '.' || *text == ',') {
        numeral->n_decimals = (int64_t)strspn(text + 1, DIGITS);
        text += 1 + numeral->n_decimals;
    }
    numeral->has_exponent = *text == 'e' || *text == 'E';
    if (numeral->has_exponent) {
        bool negative = false;
        text = scan_sign(text + 1, &negative);
        if (!g_ascii_isdigit(*text))
            return false;
        for (; g_ascii_isdigit(*text); text++)
            numeral->exponent = MIN(numeral->exponent * 10 + (*text - '0'), MAX_EXPONENT);
        numeral->exponent *= negative ? -1 : 1;
    }
    return numeral->n_whole + numeral->n_decimals > 0 && *skip_spaces(text) == '\0';
}

static int digit_at(const Numeral *numeral, int64_t index)
{
    if (index < 0 || index >= numeral->n_whole + numeral->n_decimals)
        return 0;
    return numeral->digits[index + (index >= numeral->n_whole)] - '0';
}

// In whole numbers, so that every machine rounds alike.
static QdFixed value_of(const Numeral *numeral)
{
    const int64_t kept = numeral->n_whole + numeral->exponent + DECIMALS;
    QdFixed size = 0;
    for (int64_t i = 0; i < kept; i++)
        size = MIN(size * 10 + digit_at(numeral, i), SATURATED);
    size = MIN(size + (digit_at(numeral, kept) >= 5), SATURATED);
    return numeral->negative ? -size : size;
}

bool qd_fixed_parse(const char *text, QdFixed *value)
{
    Numeral numeral;
    const bool is_number = scan(text, &numeral);
    *value = is_number ? value_of(&numeral) : 0;
    return is_number;
}

static bool is_ambiguous(const Numeral *numeral, QdFixedRange range)
{
    if (numeral->has_exponent || numeral->n_decimals != 3 || numeral->n_whole < 1 || numeral->n_whole > 3 ||
        numeral->digits[0] == '0')
        return false;
    const QdFixed decimal = value_of(numeral);
    const bool is_comma = numeral->digits[numeral->n_whole] == ',';
    const bool thousands_fit = decimal * THOUSAND >= range.min && decimal * THOUSAND <= range.max;
    // Whoever writes 1,000 where the most is 99 has still hardly meant 1.
    if (decimal % QD_FIXED_ONE == 0)
        return is_comma || thousands_fit;
    // Quadrille itself writes 1.234, though never 1.230. An eighth such as 1,125 cannot be written with fewer
    // decimals.
    const bool is_odd_eighth = ABS(decimal) % (QD_FIXED_ONE / 4) == QD_FIXED_ONE / 8;
    return thousands_fit &&
           (range.is_whole || (is_comma ? !is_odd_eighth : numeral->digits[numeral->n_whole + 3] == '0'));
}

bool qd_fixed_check_unambiguous(const char *text, QdFixedRange range, const char *name, GError **error)
{
    Numeral numeral;
    if (!scan(text, &numeral) || !is_ambiguous(&numeral, range))
        return true;
    g_autofree char *written = qd_text_strip(g_strdup(text));
    const QdFixedText decimal = qd_fixed_format(value_of(&numeral));
    const QdFixedText thousands = qd_fixed_format(value_of(&numeral) * THOUSAND);
    if (name == NULL)
        // Translators: such as "`1,000` could be 1 or 1000".
        return qd_fail(error, _("`%s` could be %s or %s; write the one that you mean"), written, decimal.text,
                       thousands.text);
    // Translators: such as "`width` is `1,000`, which could be 1 or 1000".
    return qd_fail(error, _("`%s` is `%s`, which could be %s or %s; write the one that you mean"), name,
                   written, decimal.text, thousands.text);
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
