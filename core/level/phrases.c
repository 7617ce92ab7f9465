#include "level/phrases.h"

#include "base/i18n.h"

const char *qd_level_phrase(const QdLevel *level, const char *text)
{
    return *text != '\0' ? _(text) : text;
}
