#include "language/conversions.h"

#include <string.h>

enum {
    MAX_ARGUMENTS = 9,
    MAX_DIGITS = 3,
    TYPE_SIZE = 4,
};

typedef struct {
    int position;         ///< From 1; 0 when it takes the next argument.
    char type[TYPE_SIZE]; ///< Its size and kind, such as "zu". Empty for %%.
    size_t length;
} Conversion;

/// The type of each argument, in order.
typedef struct {
    char types[MAX_ARGUMENTS][TYPE_SIZE];
    int count;
} Signature;

static const char *skip_digits(const char *at)
{
    const size_t digits = strspn(at, "0123456789");
    return at + MIN(digits, MAX_DIGITS);
}

static Conversion read_conversion(const char *text)
{
    if (text[0] != '%' || text[1] == '%')
        return (Conversion){.length = text[0] == '%' ? 2 : 0};
    Conversion conversion = {0};
    const char *at = text + 1;
    if (at[0] >= '1' && at[0] <= '9' && at[1] == '$') {
        conversion.position = at[0] - '0';
        at += 2;
    }
    at = skip_digits(at + strspn(at, "-+#0'I"));
    at = *at == '.' ? skip_digits(at + 1) : at;
    const size_t size = strspn(at, "hlzjt");
    if (size > 2 || at[size] == '\0' || strchr("diouxXfegcs", at[size]) == NULL)
        return (Conversion){0};
    memcpy(conversion.type, at, size + 1);
    conversion.length = (size_t)(at - text) + size + 1;
    return conversion;
}

size_t qd_conversion_length(const char *text)
{
    return read_conversion(text).length;
}

// False for a text that printf could not be given.
static bool read_signature(const char *text, Signature *signature)
{
    int unnumbered = 0;
    bool has_numbered = false;
    for (const char *at = strchr(text, '%'); at != NULL; at = strchr(at, '%')) {
        const Conversion conversion = read_conversion(at);
        if (conversion.length == 0 || unnumbered == MAX_ARGUMENTS)
            return false;
        at += conversion.length;
        if (conversion.type[0] == '\0')
            continue;
        has_numbered |= conversion.position != 0;
        const int position = conversion.position != 0 ? conversion.position : ++unnumbered;
        char *type = signature->types[position - 1];
        if (*type != '\0' && strcmp(type, conversion.type) != 0)
            return false;
        memcpy(type, conversion.type, TYPE_SIZE);
        signature->count = MAX(signature->count, position);
    }
    return !has_numbered || unnumbered == 0;
}

bool qd_conversions_agree(const char *source, const char *translation, bool may_omit)
{
    Signature wanted = {0};
    Signature found = {0};
    // A text such as "50%" is never a format.
    if (!read_signature(source, &wanted))
        return true;
    return read_signature(translation, &found) && (found.count == wanted.count || may_omit) &&
           memcmp(found.types, wanted.types, (size_t)found.count * TYPE_SIZE) == 0 &&
           found.count <= wanted.count;
}
