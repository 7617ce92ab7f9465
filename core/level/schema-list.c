#include "level/schema-list.h"

#include "base/i18n.h"

static const QdSchema *(*installed)(size_t index);

void qd_schemas_install(const QdSchema *(*source)(size_t index))
{
    installed = source;
}

const QdSchema *qd_schema_at(size_t index)
{
    g_assert(installed != NULL);
    return installed(index);
}

const QdSchema *qd_schema_find(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; qd_schema_at(i) != NULL; i++) {
        if (g_ascii_strcasecmp(qd_schema_at(i)->name, name) == 0)
            return qd_schema_at(i);
        g_ptr_array_add(names, (char *)qd_schema_at(i)->name);
    }
    qd_fail_unknown(error, names, _("there is no game `%s`"), name);
    return NULL;
}

const QdTableType *qd_schema_known_table(const QdSchema *schema, size_t index)
{
    const QdTableType *table = schema->tables[index];
    for (size_t i = 0; table == NULL && qd_schema_at(i) != NULL; i++)
        table = qd_schema_at(i)->tables[index];
    return table;
}
