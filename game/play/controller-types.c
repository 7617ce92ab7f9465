#include "controller-types.h"

static const QdControllerType *const *installed;

void qd_controller_types_install(const QdControllerType *const *types)
{
    installed = types;
}

const QdControllerType *const *qd_controller_types(void)
{
    return installed;
}

// NULL for a schema that is no game's, such as a picture's.
static const QdControllerType *find(const QdSchema *schema)
{
    const QdControllerType *const *type = installed;
    while (*type != NULL && (*type)->schema != schema)
        type++;
    return *type;
}

const QdControllerType *qd_controller_type_of(const QdSchema *schema)
{
    const QdControllerType *type = find(schema);
    g_assert(type != NULL);
    return type;
}

bool qd_game_hint_goes_by_wave(const QdSchema *schema)
{
    const QdControllerType *type = find(schema);
    return type != NULL && type->hint_goes_by_wave;
}

bool qd_game_has_caption(const QdSchema *schema)
{
    const QdControllerType *type = find(schema);
    return type != NULL && type->list_controls != NULL;
}
