#include "exchange/share-text.h"

#include "base/file.h"
#include "base/i18n.h"
#include "exchange/bundle.h"
#include "level/id.h"

// A bundle in Base58 between two marks. Base64's signs mean something in chat markup; and each mark has an
// `l`, which is no digit, so neither can turn up between them.

#define START "QuadrilleLvl"
#define END "LvlEnd"

static const char DIGITS[] = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

enum {
    BASE = sizeof DIGITS - 1,
    GROUP_BYTES = 8,
    GROUP_DIGITS = 11,
};

/// The digits of a group of so many bytes. Only the last group is short.
static const size_t WIDTHS[GROUP_BYTES + 1] = {0, 2, 3, 5, 6, 7, 9, 10, GROUP_DIGITS};

static void append_group(GString *out, const uint8_t *bytes, size_t count)
{
    uint64_t number = 0;
    for (size_t i = 0; i < count; i++)
        number = number << 8 | bytes[i];
    char digits[GROUP_DIGITS];
    for (size_t i = WIDTHS[count]; i-- > 0; number /= BASE)
        digits[i] = DIGITS[number % BASE];
    g_string_append_len(out, digits, (gssize)WIDTHS[count]);
}

static char *format_whole(const QdLevel *level, GError **error)
{
    g_autoptr(GBytes) bundle = qd_bundle_serialise(level, error);
    if (bundle == NULL)
        return NULL;
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bundle, &size);
    GString *out = g_string_new(START);
    for (size_t at = 0; at < size; at += GROUP_BYTES)
        append_group(out, data + at, MIN(size - at, GROUP_BYTES));
    return g_string_free(g_string_append(out, END), FALSE);
}

static char *format_unsolved(const QdLevel *level)
{
    g_autoptr(QdLevel) unsolved = qd_level_copy(level);
    qd_level_ensure_id(unsolved);
    qd_level_remove(unsolved, QD_SOLUTIONS, 0);
    return format_whole(unsolved, NULL);
}

char *qd_share_text_format(const QdLevel *level, bool *drops_solution, GError **error)
{
    *drops_solution = false;
    g_autofree char *whole = format_whole(level, error);
    if (whole == NULL)
        return NULL;
    g_autofree char *unsolved = strlen(whole) > QD_CHAT_LENGTH && qd_level_count(level, QD_SOLUTIONS) > 0
                                    ? format_unsolved(level)
                                    : NULL;
    *drops_solution = unsolved != NULL && strlen(unsolved) <= MAX(QD_CHAT_LENGTH, strlen(whole) / 4 * 3);
    char **line = *drops_solution ? &unsolved : &whole;
    return qd_file_check_size(strlen(*line) + 1, error) ? g_steal_pointer(line) : NULL;
}

static char *letters_and_digits(GBytes *text)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(text, &size);
    GString *kept = g_string_sized_new(size);
    for (size_t i = 0; i < size; i++) {
        if (g_ascii_isalnum(data[i]))
            g_string_append_c(kept, data[i]);
    }
    return g_string_free(kept, FALSE);
}

bool qd_share_text_is_in(GBytes *text)
{
    g_autofree char *kept = letters_and_digits(text);
    const char *end = strstr(kept, END);
    if (strstr(kept, START) != NULL)
        return true;
    // The short mark alone could be a name in a table, so it counts only after what looks like a line.
    return end != NULL && end - kept >= 4L * GROUP_DIGITS &&
           strspn(end - 4L * GROUP_DIGITS, DIGITS) >= 4UL * GROUP_DIGITS;
}

static bool read_group(const char *digits, size_t width, GByteArray *out)
{
    size_t count = 0;
    while (WIDTHS[count] < width)
        count++;
    uint64_t number = 0;
    for (size_t i = 0; i < width; i++) {
        const char *digit = strchr(DIGITS, digits[i]);
        if (digit == NULL || number > (UINT64_MAX - (uint64_t)(digit - DIGITS)) / BASE)
            return false;
        number = number * BASE + (uint64_t)(digit - DIGITS);
    }
    uint8_t bytes[GROUP_BYTES];
    for (size_t i = count; i-- > 0; number >>= 8)
        bytes[i] = (uint8_t)number;
    g_byte_array_append(out, bytes, (guint)count);
    return WIDTHS[count] == width && number == 0;
}

static GBytes *read_bundle(GBytes *text, QdProblems *problems)
{
    g_autofree char *kept = letters_and_digits(text);
    const char *first = strstr(kept, START);
    const char *end = strstr(first != NULL ? first + strlen(START) : kept, END);
    if (first == NULL && end == NULL)
        qd_problems_error(problems, 0, _("this text holds no level; one that does begins with `%s`"), START);
    else if (first == NULL)
        qd_problems_error(problems, 0,
                          _("the start of the level’s text is cut off; copy all of it, from `%s`"), START);
    else if (end == NULL)
        qd_problems_error(problems, 0,
                          _("the end of the level’s text is cut off; copy all of it, up to `%s`"), END);
    if (first == NULL || end == NULL)
        return NULL;
    // A line that was cut short may have been sent again.
    const char *at = g_strrstr_len(first, end - first, START) + strlen(START);
    g_autoptr(GByteArray) bundle = g_byte_array_new();
    while (at < end) {
        const size_t width = MIN((size_t)(end - at), GROUP_DIGITS);
        if (!read_group(at, width, bundle))
            return qd_bundle_report_altered(problems);
        at += width;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bundle));
}

QdLevel *qd_share_text_parse(GBytes *text, QdProblems *problems)
{
    g_autoptr(GError) error = NULL;
    if (!qd_file_check_size(g_bytes_get_size(text), &error)) {
        qd_problems_error(problems, 0, "%s", error->message);
        return NULL;
    }
    g_autoptr(GBytes) bundle = read_bundle(text, problems);
    return bundle != NULL ? qd_bundle_parse(bundle, problems) : NULL;
}
