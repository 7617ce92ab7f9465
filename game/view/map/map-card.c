#include "map-card.h"

#include "base/i18n.h"
#include "common/desktop.h"
#include "common/labels.h"
#include "common/medal-words.h"
#include "common/pictures.h"
#include "level/query.h"

enum {
    /// With smaller squares, words could not be read.
    MIN_SQUARE_FOR_WORDS = 8
};

/// All that is drawn over the thumbnail. It is compared byte by byte.
typedef struct {
    char title[256], badge[64], notice[384];
    const char *icons[QD_MAX_STARS]; ///< Sprites, before the badge's text.
    const char *veil;                ///< A sprite that hides the thumbnail, above the notice; or NULL.
    const char *marks[2];
} Face;

struct _QdMapCard {
    GtkWidget parent;
    QdLevel *level; ///< NULL when it could not be read.
    Face face;
    cairo_surface_t *thumbnail; ///< Of any size, until the one that is ordered comes.
    cairo_surface_t *picture;
    GCancellable *order; ///< NULL when the thumbnail is out of date.
    int32_t square;      ///< Of the picture and the order.
};

G_DEFINE_FINAL_TYPE(QdMapCard, qd_map_card, GTK_TYPE_WIDGET)

static void cancel_order(QdMapCard *self)
{
    g_cancellable_cancel(self->order);
    g_clear_object(&self->order);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
}

void qd_map_card_forget(QdMapCard *self)
{
    cancel_order(self);
    g_clear_pointer(&self->thumbnail, cairo_surface_destroy);
}

static void put_text(char *field, size_t size, const char *text)
{
    const char *end = NULL;
    g_utf8_validate(text, (gssize)MIN(strlen(text), size - 1), &end);
    memcpy(field, text, (size_t)(end - text));
}

// `state` is in words what the face shows.
static void show(QdMapCard *self, const QdMap *map, size_t index, Face *face, const char *state)
{
    const QdMapLevel *place = &map->levels[index];
    const QdLevel *level = place->entry->level;
    const char *whole = level != NULL ? qd_level_text(level, QD_TEXT_TITLE) : NULL;
    g_autofree char *title = whole != NULL ? qd_shorten(whole, QD_MAX_TITLE) : qd_entry_title(place->entry);
    put_text(face->title, sizeof face->title, title);
    face->marks[0] = place->is_last ? "common/flag" : NULL;
    face->marks[1] = place->is_secret && !place->is_room ? "common/secret" : NULL;
    if (level == NULL) {
        state = _("This level cannot be opened");
        face->veil = "common/missing";
        memset(face->notice, 0, sizeof face->notice);
        put_text(face->notice, sizeof face->notice, state);
    }
    if (level == NULL || self->level == NULL ? level != self->level : !qd_level_equal(level, self->level)) {
        qd_level_free(self->level);
        self->level = level != NULL ? qd_level_copy(level) : NULL;
        cancel_order(self);
    }
    if (memcmp(face, &self->face, sizeof *face) != 0)
        g_clear_pointer(&self->picture, cairo_surface_destroy);
    self->face = *face;
    const char *const facts[] = {place->world >= 0 ? qd_translate("level", map->worlds[place->world].name)
                                                   : NULL,
                                 level != NULL ? qd_level_text(level, QD_TEXT_DESCRIPTION) : NULL,
                                 state,
                                 place->is_room ? _("A room") : NULL,
                                 place->is_secret && !place->is_room ? _("A secret level") : NULL,
                                 place->is_last ? _("It ends the game") : NULL};
    g_autoptr(GString) text = g_string_new(title);
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        g_autofree char *fact = qd_shorten(facts[i], QD_MAX_DESCRIPTION);
        if (*fact != '\0')
            g_string_append_printf(text, "\n%s", fact);
    }
    if (g_strcmp0(gtk_widget_get_tooltip_text(GTK_WIDGET(self)), text->str) == 0)
        return;
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), text->str);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text->str + MIN(strlen(title) + 1, text->len), -1);
}

void qd_map_card_show_design(QdMapCard *self, const QdMap *map, size_t level)
{
    const QdItem *entry = &map->levels[level].entry->item;
    // The first level has no level before it to wait for.
    const QdUnlock rule = qd_map_unlocks(map, level, false, 0, 0)
                              ? QD_UNLOCK_NOTHING
                              : (QdUnlock)qd_item_number(entry, &qd_prop_unlock);
    const int needs = (int)qd_item_number(entry, &qd_prop_needs);
    Face face = {.icons = {rule != QD_UNLOCK_NOTHING ? "common/lock" : NULL}};
    g_autofree char *state = NULL;
    if (rule == QD_UNLOCK_PREVIOUS)
        state = g_strdup(_("Unlocked by the level before"));
    else if (rule == QD_UNLOCK_STARS)
        state = g_strdup_printf(qd_plural("Unlocked by %d star", "Unlocked by %d stars", needs), needs);
    else if (rule == QD_UNLOCK_GEARS)
        state = g_strdup_printf(qd_plural("Unlocked by %d gear", "Unlocked by %d gears", needs), needs);
    if (rule >= QD_UNLOCK_STARS) {
        face.icons[1] = rule == QD_UNLOCK_STARS ? "common/star" : "common/gear";
        g_snprintf(face.badge, sizeof face.badge, "%d", needs);
    }
    show(self, map, level, &face, state);
}

void qd_map_card_show_progress(QdMapCard *self, const QdJourney *journey, size_t level, const QdResult *best,
                               const QdMapRecord *record)
{
    Face face = {.icons = {best->is_cleared ? "common/tick" : NULL}};
    g_autofree char *state = g_strdup(record->text);
    size_t icons = 1;
    if (record->medal != QD_NO_MEDAL)
        face.icons[0] = qd_medal_sprite(record->medal);
    if (record->is_assisted)
        face.icons[icons++] = "common/assist";
    for (int32_t i = 0; best->stars > 0 && i < QD_MAX_STARS; i++)
        face.icons[i] = i < best->stars ? "common/star" : "common/star-empty";
    if (best->gears > 0 || (best->is_cleared && record->all_gears > 0)) {
        face.icons[icons] = "common/gear";
        g_snprintf(face.badge, sizeof face.badge, record->all_gears >= best->gears ? "%d/%d" : "%d",
                   best->gears, record->all_gears);
    }
    if (journey->access[level] == QD_ACCESS_LOCKED) {
        g_autofree char *lock = qd_journey_describe_lock(journey, level);
        face.veil = "common/lock";
        put_text(face.notice, sizeof face.notice, lock);
        g_free(state);
        // Translators: %s is what the level needs, such as "Earn 2 more stars".
        state = g_strdup_printf(_("Locked: %s"), lock);
    }
    show(self, journey->map, level, &face, state);
}

static QdRect thumbnail_box(int32_t square)
{
    const int32_t margin = MAX(square * 3 / 10, 1);
    const int32_t caption = square >= MIN_SQUARE_FOR_WORDS ? square * 8 / 5 : margin;
    return (QdRect){margin, margin, QD_CARD_WIDTH * square - 2 * margin,
                    QD_CARD_HEIGHT * square - margin - caption};
}

static void draw_sprite(const QdMapBrush *brush, const char *name, QdPoint at, int32_t size)
{
    qd_sprites_draw(qd_desktop_sprites(), brush->cr, &(QdSprite){.name = name}, at, size, 1);
}

// In the middle of a box.
static void draw_text(const QdMapBrush *brush, const char *text, double size, QdRect box, int lines,
                      QdColour colour)
{
    if (brush->square < MIN_SQUARE_FOR_WORDS)
        return;
    g_autoptr(PangoLayout) layout = qd_map_text_new(brush, text, size, box.width, lines);
    if (pango_layout_is_ellipsized(layout)) {
        g_object_unref(layout);
        layout = qd_map_text_new(brush, text, size * 0.84, box.width, lines);
    }
    int height = 0;
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_get_pixel_size(layout, NULL, &height);
    const int32_t top = box.y + (box.height - height) / 2;
    cairo_move_to(brush->cr, box.x, top);
    qd_set_colour(brush->cr, colour, 1);
    pango_cairo_show_layout(brush->cr, layout);
    cairo_new_path(brush->cr);
}

static void draw_thumbnail(QdMapCard *self, const QdMapBrush *brush, QdRect box)
{
    cairo_t *cr = brush->cr;
    cairo_save(cr);
    qd_map_outline(brush, box, brush->square * 0.35);
    cairo_clip(cr);
    qd_set_colour(cr, qd_map_ink(brush), 0.1);
    if (self->thumbnail != NULL && self->level != NULL) {
        cairo_translate(cr, box.x, box.y);
        cairo_scale(cr, (double)box.width / cairo_image_surface_get_width(self->thumbnail),
                    (double)box.height / cairo_image_surface_get_height(self->thumbnail));
        cairo_set_source_surface(cr, self->thumbnail, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    }
    cairo_paint(cr);
    qd_set_colour(cr, QD_INK, self->face.veil != NULL ? 0.78 : 0);
    cairo_paint(cr);
    cairo_restore(cr);
    if (self->face.veil == NULL)
        return;
    const int32_t size = brush->square * (brush->square < MIN_SQUARE_FOR_WORDS ? 5 : 2);
    const int32_t top = box.y + brush->square / 2;
    draw_sprite(brush, self->face.veil, (QdPoint){box.x + (box.width - size) / 2, top}, size);
    draw_text(brush, self->face.notice, 0.68,
              (QdRect){box.x + box.x, top + size, box.width - 2 * box.x, box.y + box.height - top - size}, 2,
              QD_CREAM);
}

static void draw_badges(const Face *face, const QdMapBrush *brush, QdRect box)
{
    const int32_t size = brush->square * (brush->square < MIN_SQUARE_FOR_WORDS ? 20 : 11) / 10;
    const int32_t pad = MAX(brush->square / 6, 1);
    QdPoint at = {box.x + box.width - pad, box.y + pad};
    for (size_t i = 0; i < G_N_ELEMENTS(face->marks); i++) {
        at.x -= face->marks[i] != NULL ? size * 3 / 2 : 0;
        draw_sprite(brush, face->marks[i], at, size * 3 / 2);
    }
    int32_t icons = 0;
    while (icons < QD_MAX_STARS && face->icons[icons] != NULL)
        icons++;
    if (icons == 0)
        return;
    const int32_t words = *face->badge != '\0' && brush->square >= MIN_SQUARE_FOR_WORDS
                              ? (int32_t)strlen(face->badge) * brush->square * 6 / 10 + 2 * pad
                              : 0;
    const QdRect pill = {box.x + pad, box.y + pad, icons * size + words + 2 * pad, size + 2 * pad};
    qd_map_outline(brush, pill, size * 0.4);
    qd_set_colour(brush->cr, QD_CREAM, 1);
    cairo_fill_preserve(brush->cr);
    qd_set_colour(brush->cr, QD_INK, 1);
    cairo_set_line_width(brush->cr, brush->square / 12.0);
    cairo_stroke(brush->cr);
    for (int32_t i = 0; i < icons; i++)
        draw_sprite(brush, face->icons[i], (QdPoint){pill.x + pad + i * size, pill.y + pad}, size);
    draw_text(brush, face->badge, 0.72, (QdRect){pill.x + pad + icons * size, pill.y, words, pill.height}, 1,
              QD_INK);
}

static void make_picture(QdMapCard *self, QdMapBrush brush)
{
    const QdRect card = qd_rect_scale((QdRect){0, 0, QD_CARD_WIDTH, QD_CARD_HEIGHT}, brush.square);
    const QdRect box = thumbnail_box(brush.square);
    const int32_t line = MAX(brush.square / 10, 1);
    self->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, card.width, card.height + 2 * line);
    g_autoptr(cairo_t) cr = cairo_create(self->picture);
    brush.cr = cr;
    qd_map_outline(&brush, qd_rect_shift(card, (QdPoint){0, 2 * line}), brush.square * 0.6);
    qd_set_colour(cr, QD_INK, 0.25);
    cairo_fill(cr);
    qd_map_outline(&brush, card, brush.square * 0.6);
    qd_set_colour(cr, brush.dark ? QD_RGB(0x14111d) : QD_INK, 1);
    cairo_fill(cr);
    qd_map_outline(&brush, qd_rect_grow(card, -line), MAX(brush.square * 0.6 - line, 0));
    qd_set_colour(cr, brush.dark ? QD_RGB(0x453f5c) : QD_CREAM, 1);
    cairo_fill(cr);
    draw_thumbnail(self, &brush, box);
    draw_badges(&self->face, &brush, box);
    const int32_t bottom = box.y + box.height;
    draw_text(&brush, self->face.title, brush.square < 14 ? 0.9 : 0.74,
              (QdRect){box.x, bottom, box.width, card.height - bottom - line}, 1, qd_map_ink(&brush));
}

static void take_thumbnail(GtkWidget *widget, cairo_surface_t *surface)
{
    QdMapCard *self = QD_MAP_CARD(widget);
    g_clear_pointer(&self->thumbnail, cairo_surface_destroy);
    g_clear_pointer(&self->picture, cairo_surface_destroy);
    self->thumbnail = surface;
    if (gtk_widget_get_parent(widget) != NULL)
        gtk_widget_queue_draw(gtk_widget_get_parent(widget));
}

void qd_map_card_paint(QdMapCard *self, const QdMapBrush *brush, QdPoint at)
{
    if (self->square != brush->square)
        cancel_order(self);
    self->square = brush->square;
    const QdRect box = thumbnail_box(brush->square);
    if (self->order == NULL && self->level != NULL)
        self->order = qd_level_thumbnail_order(GTK_WIDGET(self), self->level,
                                               (QdPoint){box.width, box.height}, take_thumbnail);
    if (self->picture == NULL)
        make_picture(self, *brush);
    cairo_set_source_surface(brush->cr, self->picture, at.x, at.y);
    cairo_paint(brush->cr);
}

static void qd_map_card_finalize(GObject *object)
{
    qd_map_card_forget(QD_MAP_CARD(object));
    qd_level_free(QD_MAP_CARD(object)->level);
    G_OBJECT_CLASS(qd_map_card_parent_class)->finalize(object);
}

static void qd_map_card_class_init(QdMapCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_map_card_finalize;
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_BUTTON);
    gtk_widget_class_set_activate_signal(widget, g_signal_new("activate", QD_TYPE_MAP_CARD,
                                                              G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                                                              NULL, NULL, G_TYPE_NONE, 0));
}

static void qd_map_card_init(QdMapCard *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
