#include "theme-card.h"

#include "art/built-in.h"
#include "base/i18n.h"
#include "common/labels.h"
#include "common/still.h"
#include "edit/theme-choice.h"
#include "level-draw.h"
#include "light.h"
#include "resources.h"

#include <math.h>

enum {
    PICTURE_WIDTH = 72,
    PICTURE_HEIGHT = 54,
    /// A card shows at most this many rows, so that the art can be made out.
    SHOWN_ROWS = 6,
};

struct _QdThemeCard {
    GtkFlowBoxChild parent;
    GtkBox *column;
    GtkWidget *title;

    GtkWidget *picture;
    QdItem *theme;
};

G_DEFINE_FINAL_TYPE(QdThemeCard, qd_theme_card, GTK_TYPE_FLOW_BOX_CHILD)

// The part round the first object, which fills the card.
static void paint(const QdFrame *frame, const QdLevel *level, const void *constant)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdObject *first = (const QdObject *)qd_level_items(level, QD_OBJECTS)[0];
    const double cell = ceil(MAX((double)frame->view.height / MIN(bounds.height, SHOWN_ROWS),
                                 (double)frame->view.width / bounds.width));
    const QdCamera camera =
        qd_camera_follow(bounds, frame->view, cell,
                         first != NULL ? (QdVector){first->cell.x, first->cell.y} : (QdVector){0, 0});
    const QdLevelView view = qd_frame_level_view(frame, level, &camera);
    qd_draw_level(frame->list, level, &camera, frame->view, &view);
    qd_draw_level_light(frame->list, level, &camera, frame->view, &view);
}

static void show_picture(QdThemeCard *self, const QdLevel *level)
{
    const QdSchema *game = qd_level_schema(level);
    const char *name = qd_theme_card_name(self);
    g_autoptr(QdLevel) shown =
        qd_level_copy(qd_theme_home(level, self->theme) == QD_HOME_BUILT_IN
                          ? qd_game_theme_sample(game, (size_t)qd_game_find_theme(game, name, strlen(name)))
                          : level);
    qd_item_set_text(qd_level_edit(shown, QD_SETTINGS, 0), &qd_prop_theme, name);
    qd_still_set_level(self->picture, shown);
}

void qd_theme_card_show(QdThemeCard *self, const QdLevel *level, const QdItem *theme)
{
    if (theme == self->theme)
        return;
    qd_item_unref(self->theme);
    self->theme = qd_item_ref(theme);
    show_picture(self, level);
    g_autofree char *title = qd_shorten(qd_theme_title(level, theme), QD_MAX_TITLE);
    qd_label_show(self->title, title);
    const QdHome home = qd_theme_home(level, theme);
    g_autofree char *tooltip = g_strjoin("\n", title,
                                         home == QD_HOME_BUILT_IN  ? _("Built in")
                                         : home == QD_HOME_PROJECT ? _("Shared by the whole project")
                                                                   : _("Only in this level"),
                                         NULL);
    gtk_widget_set_tooltip_text(qd_named(GTK_WIDGET(self), title), tooltip);
}

const char *qd_theme_card_name(QdThemeCard *self)
{
    return qd_item_text(self->theme, &qd_prop_name);
}

// A flow box ignores a slow click, and leaves the focus where it was. The arrow keys must go on from here.
static void on_pressed(GtkWidget *card)
{
    gtk_flow_box_select_child(GTK_FLOW_BOX(gtk_widget_get_parent(card)), GTK_FLOW_BOX_CHILD(card));
    if (!gtk_widget_is_focus(card))
        gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD);
}

GtkWidget *qd_theme_card_new(void)
{
    return g_object_new(QD_TYPE_THEME_CARD, NULL);
}

static void qd_theme_card_finalize(GObject *object)
{
    qd_item_unref(QD_THEME_CARD(object)->theme);
    G_OBJECT_CLASS(qd_theme_card_parent_class)->finalize(object);
}

static void qd_theme_card_class_init(QdThemeCardClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_theme_card_finalize;
    gtk_widget_class_set_template_from_resource(widget, QD_THEME_RESOURCES "theme-card.ui");
    gtk_widget_class_bind_template_child(widget, QdThemeCard, column);
    gtk_widget_class_bind_template_child(widget, QdThemeCard, title);
    gtk_widget_class_bind_template_callback(widget, on_pressed);
}

static void qd_theme_card_init(QdThemeCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->picture = qd_still_new(PICTURE_WIDTH, PICTURE_HEIGHT, paint, NULL);
    gtk_box_prepend(self->column, self->picture);
}
