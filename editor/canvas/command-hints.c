#include "command-hints.h"

#include "base/i18n.h"

#include <gtk/gtk.h>

static QdCommandHintLookup hint_lookup;

void qd_command_hints_init(QdCommandHintLookup lookup)
{
    hint_lookup = lookup;
}

static QdCommandHint find_hint(const char *name)
{
    g_assert(hint_lookup != NULL);
    return hint_lookup(name);
}

const char *qd_command_hint_label(const char *name)
{
    return _(find_hint(name).label);
}

char *qd_command_hint_accelerator(const char *name)
{
    const char *keys = find_hint(name).keys;
    return keys != NULL ? g_strndup(keys, strcspn(keys, "|")) : NULL;
}

char *qd_command_hint_tooltip(const char *name)
{
    g_autofree char *accelerator = qd_command_hint_accelerator(name);
    guint keyval = 0;
    GdkModifierType modifiers = 0;
    if (accelerator == NULL || !gtk_accelerator_parse(accelerator, &keyval, &modifiers))
        return g_strdup(qd_command_hint_label(name));
    g_autofree char *key = gtk_accelerator_get_label(keyval, modifiers);
    return g_strdup_printf("%s (%s)", qd_command_hint_label(name), key);
}

GMenuModel *qd_command_hint_menu(const char *names)
{
    GMenu *menu = g_menu_new();
    g_auto(GStrv) sections = g_strsplit(names, " | ", -1);
    for (char **section = sections; *section != NULL; section++) {
        g_autoptr(GMenu) items = g_menu_new();
        g_auto(GStrv) each = g_strsplit(*section, " ", -1);
        for (char **name = each; *name != NULL; name++) {
            g_autofree char *action = g_strconcat("win.", *name, NULL);
            g_autofree char *accelerator = qd_command_hint_accelerator(*name);
            g_autoptr(GMenuItem) item = g_menu_item_new(qd_command_hint_label(*name), action);
            if (accelerator != NULL)
                g_menu_item_set_attribute(item, "accel", "s", accelerator);
            g_menu_append_item(items, item);
        }
        g_menu_append_section(menu, NULL, G_MENU_MODEL(items));
    }
    return G_MENU_MODEL(menu);
}
