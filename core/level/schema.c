#include "level/schema.h"

#include "base/error.h"
#include "base/i18n.h"

const char *qd_schema_label(const QdSchema *schema)
{
    return qd_translate("game", schema->label);
}

const char *qd_object_type_label(const QdObjectType *type)
{
    return qd_translate("object", type->label);
}

bool qd_schema_has_terrain(const QdSchema *schema)
{
    return schema->blocks != NULL;
}

bool qd_schema_require_terrain(const QdSchema *schema, GError **error)
{
    return qd_schema_has_terrain(schema) || qd_fail(error, _("%s has no levels"), qd_schema_label(schema));
}

void qd_fail_unknown(GError **error, const QdNames *names, const char *format, const char *word)
{
    if (error == NULL)
        return;
    g_autofree char *quoted = qd_text_excerpt(word);
    g_autofree char *fault = g_strdup_printf(format, quoted);
    g_autofree char *message = qd_names_advise(names, word, fault);
    g_set_error_literal(error, QD_ERROR, QD_ERROR_INVALID, message);
}

const QdProperty *qd_schema_find_setting(const QdSchema *schema, const char *name, GError **error)
{
    const QdProperty *setting = qd_properties_find(schema->settings, name);
    if (setting == NULL) {
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        qd_properties_list_names(schema->settings, names);
        qd_fail_unknown(error, names, _("there is no setting `%s`"), name);
    }
    return setting;
}

const QdProperty *qd_properties_of_type(QdPropertyList properties, QdType type)
{
    for (; properties != NULL && *properties != NULL; properties++) {
        if ((*properties)->type == type)
            return *properties;
    }
    return NULL;
}

bool qd_never_applies(const struct QdLevel *level)
{
    return false;
}
