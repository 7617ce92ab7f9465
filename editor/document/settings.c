#include "settings.h"

#include "common/storage.h"

enum {
    MAX_RECENT = 8
};

GSettings *qd_settings(void)
{
    static GSettings *settings;
    if (settings == NULL)
        settings = qd_storage_open_settings("app.quadrille.Editor", "editor");
    return settings;
}

void qd_settings_add_recent(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(qd_settings(), "recent-files");
    const char *recent[MAX_RECENT + 1] = {uri};
    for (size_t i = 0, count = 1; old[i] != NULL && count < MAX_RECENT; i++) {
        if (strcmp(old[i], uri) != 0)
            recent[count++] = old[i];
    }
    g_settings_set_strv(qd_settings(), "recent-files", recent);
}
