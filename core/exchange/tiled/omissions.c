#include "base/i18n.h"
#include "exchange/tiled/reading.h"

#include <string.h>

// Whatever is not known to be carried over is listed, so that a later Tiled's features are not lost in
// silence either.

#define OF_LAYERS "id name class type x y width height opacity visible locked tintcolor offsetx offsety"

// The attributes that are used, or that only matter to Tiled's own window.
static const struct {
    const char *element, *attributes;
} KNOWN[] = {
    {"map", "version tiledversion orientation renderorder compressionlevel width height tilewidth tileheight "
            "infinite nextlayerid nextobjectid xmlns xmlns:xsi xsi:schemaLocation"},
    {"tileset", "version tiledversion firstgid source name tilewidth tileheight spacing margin tilecount "
                "columns objectalignment tilerendersize backgroundcolor"},
    {"tileoffset", "x y"},
    {"image", "source trans width height format"},
    {"tile", "id class type x y width height"},
    {"layer", OF_LAYERS},
    {"group", OF_LAYERS},
    {"imagelayer", OF_LAYERS " repeatx repeaty"},
    {"objectgroup", OF_LAYERS " color draworder"},
    {"template", ""},
};

static const char *const WHOLLY_KNOWN[] = {"data", "object",          "editorsettings",
                                           "grid", "transformations", NULL};

typedef struct {
    const QdTiledMap *map;
    QdProblems *problems;
    bool is_in_map;
} Lister;

static void tell(Lister *lister, const QdXmlNode *element, const char *format, const char *what,
                 const char *owner)
{
    g_autofree char *quoted = qd_text_excerpt(what);
    qd_problems_warn_once(lister->problems, lister->is_in_map ? element->line : 0, format, quoted, owner);
}

static bool has_word(const char *words, const char *word)
{
    g_autofree char *list = g_strconcat(" ", words, " ", NULL);
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(list, spaced) != NULL;
}

static void list_inside(Lister *lister, const QdXmlNode *element, const char *attributes);

// The map's own properties depend on the game, so the import speaks of them.
static void list_child(Lister *lister, const QdXmlNode *child)
{
    const char *owner = child->parent->text;
    if (qd_xml_is(child, "properties")) {
        QD_FOR_TILED_PROPERTIES(property, child->parent)
        {
            if (child->parent != lister->map->element &&
                !g_str_has_prefix(qd_tiled_name(property), QD_TILED_PREFIX))
                tell(lister, property, _("the custom property `%s` on `%s` is left out"),
                     qd_tiled_name(property), owner);
        }
        return;
    }
    const bool is_of_tile = qd_xml_is(child->parent, "tile");
    for (size_t i = 0; i < G_N_ELEMENTS(KNOWN); i++) {
        if (qd_xml_is(child, KNOWN[i].element) && !(is_of_tile && qd_xml_is(child, "objectgroup"))) {
            list_inside(lister, child, KNOWN[i].attributes);
            return;
        }
    }
    if (is_of_tile && qd_xml_is(child, "objectgroup"))
        tell(lister, child, _("the collision shapes (`%s` in `%s`) are left out"), child->text, owner);
    else if (!g_strv_contains(WHOLLY_KNOWN, child->text))
        tell(lister, child, _("a level has no place for `%s` in `%s`, so it is left out"), child->text,
             owner);
}

static void list_inside(Lister *lister, const QdXmlNode *element, const char *attributes)
{
    for (size_t i = 0; i < element->n_attributes; i++) {
        if (!has_word(attributes, element->attributes[i].name))
            tell(lister, element, _("a level has no place for `%s` in `%s`, so it is left out"),
                 element->attributes[i].name, element->text);
    }
    bool has_properties = false;
    for (const QdXmlNode *child = element->children; child != NULL; child = child->next) {
        if (child->kind == QD_XML_ELEMENT && !(has_properties && qd_xml_is(child, "properties")))
            list_child(lister, child);
        has_properties = has_properties || qd_xml_is(child, "properties");
    }
}

void qd_tiled_list_omissions(const QdTiledMap *map, QdProblems *problems)
{
    for (guint i = 0; i < map->documents->len; i++) {
        const QdXmlNode *root = qd_xml_root(map->documents->pdata[i]);
        Lister lister = {map, problems, root == map->element};
        if (lister.is_in_map || qd_xml_is(root, "tileset"))
            list_inside(&lister, root, KNOWN[lister.is_in_map ? 0 : 1].attributes);
    }
    if (map->cell.x != map->cell.y)
        qd_problems_warn(problems, map->element->line,
                         _("the map’s cells are %d x %d pixels, and are stretched to squares"), map->cell.x,
                         map->cell.y);
}
