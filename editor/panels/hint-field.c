#include "hint-field.h"

#include "base/i18n.h"
#include "controller-types.h"

QdHintField qd_hint_field(const QdSchema *schema)
{
    if (qd_game_hint_goes_by_wave(schema))
        return (QdHintField){
            _("Hints, one to a line"),
            _("The first line shows before any wave, and each further line during one wave."), true};
    return (QdHintField){
        _("Hint"),
        _("Shown outside the hint areas. For a hint in one place, take “Hint area” from the palette.")};
}
