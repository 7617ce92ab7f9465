#include "renderers.h"

#include "art.h"

static const QdRenderer *const *installed;

static void list_folder(const char *folder, GPtrArray *names)
{
    g_autofree char *path = g_strconcat(QD_ART_FOLDER, folder, NULL);
    g_auto(GStrv) files =
        g_resource_enumerate_children(qd_art_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    for (char **file = files; file != NULL && *file != NULL; file++) {
        g_autofree char *name = g_strconcat(folder, *file, NULL);
        if (g_str_has_suffix(name, "/"))
            list_folder(name, names);
        else
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(".svg")));
    }
}

void qd_renderers_install(const QdRenderer *const *renderers)
{
    installed = renderers;
    GPtrArray *drawings = g_ptr_array_new_with_free_func(g_free);
    list_folder("", drawings);
    g_ptr_array_sort(drawings, qd_text_compare_indirect);
    qd_drawings_install(drawings);
}

const QdRenderer *qd_renderer_of_game(const QdSchema *schema)
{
    if (schema == qd_pixel_renderer.schema)
        return &qd_pixel_renderer;
    const QdRenderer *const *renderer = installed;
    while (*renderer != NULL && (*renderer)->schema != schema)
        renderer++;
    g_assert(*renderer != NULL);
    return *renderer;
}

const QdRenderer *qd_renderer_of(const QdLevel *level)
{
    return qd_renderer_of_game(qd_level_schema(level));
}
