#include "sim/inputs.h"

#include "base/error.h"
#include "base/i18n.h"

#include <string.h>

QdInputs *qd_inputs_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(QdInput));
}

// An insertion sort: it is stable, and the few commands of a tick are nearly always in order already.
void qd_commands_sort(QdCommands *commands)
{
    for (size_t i = 1; i < commands->length; i++) {
        const QdCommand command = commands->list[i];
        size_t at = i;
        for (; at > 0 && commands->list[at - 1].seat > command.seat; at--)
            commands->list[at] = commands->list[at - 1];
        commands->list[at] = command;
    }
}

static bool is_in_range(const QdProperty *property, int32_t number)
{
    const QdChoice *choices = qd_property_choices(property);
    if (choices == NULL)
        return property->type == QD_TYPE_BOOL ? number == 0 || number == 1
                                              : number >= property->min && number <= property->max;
    int32_t count = 0;
    while (choices[count].name != NULL)
        count++;
    return number >= 0 && number < count;
}

bool qd_command_is_well_formed(const QdGame *game, const QdCommand *command)
{
    const QdVerb *verb = game->verbs;
    while (verb->word != NULL && verb - game->verbs < command->verb)
        verb++;
    if (verb->word == NULL)
        return false;
    for (size_t i = 0; verb->arguments != NULL && verb->arguments[i] != NULL; i++) {
        if (!is_in_range(verb->arguments[i], command->arguments[i]))
            return false;
    }
    return true;
}

// NULL at the end of the line or at a comment.
static char *next_word(const char **text)
{
    while (g_unichar_isspace(g_utf8_get_char(*text)))
        *text = g_utf8_next_char(*text);
    const char *start = *text;
    while (**text != '\0' && **text != '#' && !g_unichar_isspace(g_utf8_get_char(*text)))
        *text = g_utf8_next_char(*text);
    return *text > start ? g_strndup(start, (size_t)(*text - start)) : NULL;
}

static const QdVerb *find_verb(const QdGame *game, const char *word, GError **error)
{
    for (const QdVerb *verb = game->verbs; verb->word != NULL; verb++) {
        if (g_ascii_strcasecmp(verb->word, word) == 0)
            return verb;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const QdVerb *verb = game->verbs; verb->word != NULL; verb++)
        g_ptr_array_add(names, (char *)verb->word);
    qd_fail_unknown(error, names, _("there is no input `%s`"), word);
    return NULL;
}

static bool parse_number(const QdProperty *property, const char **text, int32_t *number, GError **error)
{
    g_autofree char *word = next_word(text);
    QdValue value;
    if (word == NULL)
        return qd_fail(error, _("the line ends where `%s` should be"), property->name);
    if (!qd_property_parse(property, word, &value, error))
        return false;
    *number = (int32_t)value.number;
    return true;
}

static bool parse_words(const QdGame *game, int32_t seat, const char *words, QdCommands *commands,
                        GError **error)
{
    for (;;) {
        g_autofree char *word = next_word(&words);
        if (word == NULL)
            return true;
        const QdVerb *verb = find_verb(game, word, error);
        if (verb == NULL)
            return false;
        QdCommand command = {.seat = (uint8_t)seat, .verb = (uint8_t)(verb - game->verbs)};
        for (size_t i = 0; verb->arguments != NULL && verb->arguments[i] != NULL; i++) {
            if (!parse_number(verb->arguments[i], &words, &command.arguments[i], error))
                return false;
        }
        if (commands->length == QD_MAX_COMMANDS)
            return qd_fail(error, _("there are more inputs in one tick than the limit of %d"),
                           QD_MAX_COMMANDS);
        qd_commands_add(commands, command);
    }
}

bool qd_commands_parse(const QdGame *game, int32_t seat, const char *words, QdCommands *commands,
                       GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(words, -1);
    const size_t length = commands->length;
    if (parse_words(game, seat, valid, commands, error))
        return true;
    commands->length = length;
    return false;
}

static bool parse_line(const QdGame *game, uint32_t seats, const char *line, QdInputs *inputs, GError **error)
{
    static const QdProperty TICK = {.name = "TICK", .max = INT32_MAX};
    static const QdProperty SEAT = {.name = "SEAT", .min = 1, .max = QD_MAX_SEATS};
    const char *rest = line;
    g_autofree char *first = next_word(&rest);
    if (first == NULL)
        return true;
    int32_t tick = 0;
    int32_t seat = 0;
    QdCommands commands;
    commands.length = 0;
    if (!parse_number(&TICK, &line, &tick, error) || !parse_number(&SEAT, &line, &seat, error) ||
        !parse_words(game, seat, line, &commands, error))
        return false;
    if ((seats & qd_seat_bit(seat)) == 0)
        return qd_fail(error, _("this game has no seat %d"), seat);
    for (size_t i = 0; i < commands.length; i++) {
        const QdInput input = {tick, commands.list[i]};
        g_array_append_val(inputs, input);
    }
    return true;
}

static int compare_ticks(const void *a, const void *b)
{
    return ((const QdInput *)a)->tick - ((const QdInput *)b)->tick;
}

QdInputs *qd_inputs_parse(const QdGame *game, uint32_t seats, const char *text, int32_t first_line,
                          QdProblems *problems)
{
    g_autoptr(QdInputs) inputs = qd_inputs_new();
    int32_t faults = 0;
    for (int32_t number = first_line; *text != '\0' && faults <= QD_MAX_PROBLEMS; number++) {
        const size_t length = strcspn(text, "\n");
        g_autofree char *line = g_strndup(text, length);
        text += length + (text[length] == '\n');
        g_autoptr(GError) error = NULL;
        if (!parse_line(game, seats, line, inputs, &error)) {
            qd_problems_error(problems, number, "%s", error->message);
            faults++;
        }
    }
    g_array_sort(inputs, compare_ticks);
    for (guint i = QD_MAX_COMMANDS; faults == 0 && i < inputs->len; i++) {
        if (g_array_index(inputs, QdInput, i).tick ==
            g_array_index(inputs, QdInput, i - QD_MAX_COMMANDS).tick) {
            qd_problems_error(problems, 0, _("there are more inputs in one tick than the limit of %d"),
                              QD_MAX_COMMANDS);
            faults++;
        }
    }
    return faults == 0 ? g_steal_pointer(&inputs) : NULL;
}

char *qd_inputs_format(const QdGame *game, const QdInputs *inputs)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < inputs->len; i++) {
        const QdInput *input = &g_array_index(inputs, QdInput, i);
        if (i == 0 || input[-1].tick != input->tick || input[-1].command.seat != input->command.seat)
            g_string_append_printf(text, "%s%d %d", i > 0 ? "\n" : "", input->tick, input->command.seat);
        const QdVerb *verb = &game->verbs[input->command.verb];
        g_string_append_printf(text, " %s", verb->word);
        for (size_t n = 0; verb->arguments != NULL && verb->arguments[n] != NULL; n++) {
            g_autofree char *word =
                qd_property_format(verb->arguments[n], (QdValue){.number = input->command.arguments[n]});
            g_string_append_printf(text, " %s", word);
        }
    }
    return g_string_free(text, FALSE);
}

guint qd_inputs_count_before(const QdInputs *inputs, int32_t tick)
{
    guint low = 0;
    for (guint high = inputs->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (g_array_index(inputs, QdInput, middle).tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
