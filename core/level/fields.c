#include "base/error.h"
#include "base/i18n.h"
#include "level/level-xml.h"

// The parts of the file format that tables, replays and the editor share with the level reader.

#define SIXTEENTH (QD_FIXED_ONE / QD_SIXTEENTHS)
#define FIELD(attribute, low)                                                                                \
    {                                                                                                        \
        .name = (attribute), .type = QD_TYPE_FIXED, .min = (low), .max = QD_FARTHEST * QD_FIXED_ONE          \
    }

static const QdProperty OBSTACLE_FIELDS[QD_OBSTACLE_FIELDS] = {
    FIELD("x", -QD_FARTHEST *QD_FIXED_ONE),
    FIELD("y", -QD_FARTHEST *QD_FIXED_ONE),
    FIELD("width", -QD_FARTHEST *QD_FIXED_ONE),
    FIELD("height", -QD_FARTHEST *QD_FIXED_ONE),
};

static int32_t *field_of(QdRect *area, size_t field)
{
    int32_t *const fields[QD_OBSTACLE_FIELDS] = {&area->x, &area->y, &area->width, &area->height};
    return fields[field];
}

const char *qd_obstacle_field_name(size_t field)
{
    return OBSTACLE_FIELDS[field].name;
}

bool qd_obstacle_check_field(const QdSchema *schema, size_t field, const char *text, GError **error)
{
    // A field may reach far outside the level, but nobody means that by `2,500`.
    const QdFixedRange likely = {-QD_MAX_SIDE * QD_FIXED_ONE, QD_MAX_SIDE * QD_FIXED_ONE,
                                 schema->obstacle_grain == QD_SIXTEENTHS};
    return qd_fixed_check_unambiguous(text, likely, qd_obstacle_field_name(field), error);
}

bool qd_obstacle_parse_field(const QdSchema *schema, size_t field, const char *text, QdRect *area,
                             GError **error)
{
    const char *name = qd_obstacle_field_name(field);
    QdValue value = {0};
    // As in any property, a point is the decimal mark where fractions are allowed.
    if ((schema->obstacle_grain == QD_SIXTEENTHS || strchr(text, ',') != NULL) &&
        !qd_obstacle_check_field(schema, field, text, error))
        return false;
    // Only what is plainly wrong goes to the general parser, for its message.
    const bool is_in_range =
        qd_fixed_parse(text, &value.number) && ABS(value.number) <= OBSTACLE_FIELDS[field].max;
    if (!is_in_range && !qd_property_parse(&OBSTACLE_FIELDS[field], text, &value, error))
        return false;
    const QdFixedText number = qd_fixed_format(value.number);
    if (field >= 2 && value.number <= 0)
        return qd_fail(error, _("`%s` must be more than 0, not `%s`"), name, number.text);
    if (value.number % (SIXTEENTH * schema->obstacle_grain) == 0) {
        *field_of(area, field) = (int32_t)(value.number / SIXTEENTH);
        return true;
    }
    if (schema->obstacle_grain == QD_SIXTEENTHS)
        return qd_fail(error, _("`%s` must be a whole number of cells in %s, not `%s`"), name,
                       qd_schema_label(schema), number.text);
    return qd_fail(error, _("`%s` must be a multiple of %s, not `%s`"), name,
                   qd_fixed_format(SIXTEENTH * schema->obstacle_grain).text, number.text);
}

QdFixedText qd_obstacle_format_field(size_t field, QdRect area)
{
    return qd_fixed_format(*field_of(&area, field) * SIXTEENTH);
}

const char *qd_text_role_name(QdTextRole role)
{
    static const char *const NAMES[] = {"title", "author", "description", "hint", "ending"};
    return NAMES[role];
}

bool qd_symbol_is_valid(gunichar symbol)
{
    return g_unichar_isgraph(symbol) && !g_unichar_isspace(symbol) && !g_unichar_iszerowidth(symbol);
}

bool qd_seed_parse(const char *text, uint64_t *seed, GError **error)
{
    g_autofree char *digits = g_strstrip(g_strdup(text));
    g_autofree char *quoted = qd_text_excerpt(digits);
    return g_ascii_string_to_unsigned(digits, 10, 0, UINT64_MAX, seed, NULL) ||
           qd_fail(error, _("a seed must be a whole number from 0 up, not `%s`"), quoted);
}

int32_t qd_format_check(const QdXmlNode *root, int32_t newest, QdProblems *problems)
{
    static const QdProperty FORMAT = {.name = "format", .min = 1, .max = INT32_MAX};
    const char *text = qd_xml_attribute(root, FORMAT.name);
    g_autoptr(GError) error = NULL;
    QdValue format;
    if (text == NULL)
        qd_problems_error(problems, root->line, _("the attribute `format` is missing; add `format=\"%d\"`"),
                          newest);
    else if (!qd_property_parse(&FORMAT, text, &format, &error))
        qd_problems_error(problems, root->line, "%s", error->message);
    else if (format.number > newest)
        qd_problems_error(problems, root->line,
                          _("format %d needs a newer Quadrille; this one reads format %d"),
                          (int)format.number, newest);
    else
        return (int32_t)format.number;
    return 0;
}
