#include "sprite-player.h"

#include "art/animation.h"
#include "common/pictures.h"

struct _QdSpritePlayer {
    AdwBin parent;
    QdLevel *level;
    QdSprite sprite;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdSpritePlayer, qd_sprite_player, ADW_TYPE_BIN)

static gboolean show_frame(void *data)
{
    QdSpritePlayer *self = data;
    self->timer = 0;
    if (self->level == NULL)
        return G_SOURCE_REMOVE;
    const int64_t now = g_get_monotonic_time() / 1000;
    int64_t until = QD_NEVER;
    const QdLook look = {{qd_sprite_at(self->sprite, self->level, now, &until)}};
    qd_look_view_set(adw_bin_get_child(ADW_BIN(self)), &look);
    if (until != QD_NEVER && gtk_widget_get_mapped(data))
        self->timer = g_timeout_add((guint)(until - now), show_frame, self);
    return G_SOURCE_REMOVE;
}

static void restart(QdSpritePlayer *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    show_frame(self);
}

void qd_sprite_player_show(GtkWidget *player, const QdLevel *level, QdSprite sprite)
{
    QdSpritePlayer *self = QD_SPRITE_PLAYER(player);
    qd_level_free(self->level);
    self->level = qd_level_copy(level);
    self->sprite = sprite;
    self->sprite.fills = true;
    restart(self);
}

GtkWidget *qd_sprite_player_new(int size)
{
    return g_object_new(QD_TYPE_SPRITE_PLAYER, "child", qd_look_view_new_whole(size, 8), "halign",
                        GTK_ALIGN_CENTER, NULL);
}

static void qd_sprite_player_dispose(GObject *object)
{
    QdSpritePlayer *self = QD_SPRITE_PLAYER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->level, qd_level_free);
    G_OBJECT_CLASS(qd_sprite_player_parent_class)->dispose(object);
}

static void qd_sprite_player_class_init(QdSpritePlayerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = qd_sprite_player_dispose;
}

static void qd_sprite_player_init(QdSpritePlayer *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "sprite-player");
    g_signal_connect_after(self, "map", G_CALLBACK(restart), NULL);
}
