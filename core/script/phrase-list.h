#pragma once

#include "level/level.h"

/// The texts of a level that can be translated, and where each stands. See level/phrases.h.

typedef enum {
    QD_USED_AS_NAME,     ///< Of one of the level's own blocks, or a script's title.
    QD_USED_IN_SPEECH,   ///< After `say`.
    QD_USED_AS_DEFAULT,  ///< Of a script's property.
    QD_USED_IN_PROPERTY, ///< Of an object, a block or a goal.
} QdPhraseRole;

/// It borrows from its level.
typedef struct {
    const char *text;
    QdPhraseRole role;
    const QdItem *item, *prefab;       ///< Either may be NULL.
    const struct QdProperty *property; ///< NULL for a name or a speech.
    const char *type, *title;          ///< In a script: the definition's name and title. Else NULL.
    bool is_block;
    int32_t ordinal, count; ///< Of a speech, among those of its definition.
} QdPhraseUse;

/// QdPhraseUse: those of objects first, then goals, blocks and scripts. Of the built-in scripts, which the
/// catalogue translates, it has only the defaults that the level shows.
GArray *qd_level_list_phrases(const QdLevel *level);

/// Equal for uses in the same place of two snapshots of a level, whatever their texts.
char *qd_phrase_use_place(const QdPhraseUse *use);

/// For a person to read, such as "Sign at 3, 4".
char *qd_phrase_use_describe(const QdPhraseUse *use, const QdLevel *level);

/// qd_block_label() and qd_object_type_label(), with the level's own translations.
const char *qd_level_block_label(const QdLevel *level, const QdBlock *block);
const char *qd_level_object_label(const QdLevel *level, const QdObjectType *type);
