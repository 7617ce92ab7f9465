#include "pixel-editor.h"

#include "base/i18n.h"
#include "base/intern.h"
#include "colours.h"
#include "common/labels.h"
#include "edit/pixels.h"
#include "level/picture-files.h"
#include "level/types.h"
#include "panels/cut-dialog.h"
#include "panels/home-bar.h"
#include "panels/panel-heading.h"
#include "panels/picture-fields.h"
#include "panels/picture-picker.h"
#include "panels/replace-dialog.h"
#include "panels/sprite-player.h"
#include "panels/status.h"
#include "panels/toolbar.h"
#include "renderer.h"
#include "strip.h"

// A frame is painted as a small level of its own, and each stroke on that becomes a step of the
// real one.

enum {
    SMALL_SIDE = 16,
    LARGE_SIDE = 32,
};

static const double ONION_SKIN = 0.3;

struct _QdPixelEditor {
    GtkBox parent;
    GtkBox *sidebar, *painting_page, *file_page;
    GtkOverlay *overlay;
    GtkWidget *stage, *form, *remove, *new_small, *new_large, *add_frame, *remove_frame, *onion_skin,
        *file_view, *file_note, *home;
    QdColourPalette *palette;
    QdCanvas *canvas;
    QdStrip *picture_strip, *frame_strip;
    GListStore *pictures, *frames;
    QdWorkbench *bench, *pixels;
    const char *name; ///< Interned.
    int32_t frame;
    size_t stored_step; ///< Of the canvas's own history. Only a new one is a stroke.
    bool can_paint;
    bool awaits_choice; ///< The open character has no picture of its own, so none is taken for it.
    bool is_loaded;     ///< The canvas has the chosen frame.
};

G_DEFINE_FINAL_TYPE(QdPixelEditor, qd_pixel_editor, GTK_TYPE_BOX)

enum {
    PROP_CAN_PAINT = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const QdLevel *level_of(const QdPixelEditor *self)
{
    return qd_document_committed(qd_workbench_document(self->bench));
}

static const QdPicture *picture_of(const QdPixelEditor *self)
{
    return self->name != NULL ? qd_level_picture(level_of(self), self->name, NULL) : NULL;
}

static const QdPixels *pixels_of(const QdPixelEditor *self)
{
    return picture_of(self) != NULL ? qd_picture_pixels(picture_of(self)) : NULL;
}

// NULL when the level on the canvas is of another size.
static QdPixels *read_canvas(const QdPixelEditor *self, const QdPixels *pixels)
{
    const QdLevel *level = qd_document_committed(qd_workbench_document(self->pixels));
    return self->frame < pixels->frames &&
                   qd_rect_equal(qd_level_bounds(level), (QdRect){0, 0, pixels->width, pixels->height})
               ? qd_pixel_level_read(level, pixels, self->frame)
               : NULL;
}

static bool are_same(const QdPixels *a, const QdPixels *b)
{
    return a != NULL &&
           memcmp(a->pixels, b->pixels, qd_pixels_in_frame(b) * (size_t)b->frames * sizeof *b->pixels) == 0;
}

static void store(QdPixelEditor *self, const QdPixels *pixels, const char *label)
{
    const uint32_t key = picture_of(self)->item.key;
    QdLevel *level = qd_workbench_begin(self->bench);
    g_autoptr(GError) error = NULL;
    if (pixels->frames < pixels_of(self)->frames)
        qd_level_forget_frame(level, self->name, self->frame);
    qd_picture_set_pixels(
        qd_level_edit(level, QD_PICTURES, (size_t)qd_level_index_of(level, QD_PICTURES, key)), pixels,
        &error);
    qd_document_commit(qd_workbench_document(self->bench), label);
    if (error != NULL)
        qd_workbench_notify(self->bench, error->message);
}

static void on_painted(QdPixelEditor *self, QdDocument *document)
{
    const QdPixels *pixels = pixels_of(self);
    if (!self->is_loaded || pixels == NULL || qd_document_draft(document) != NULL)
        return;
    g_autofree QdPixels *painted = read_canvas(self, pixels);
    if (painted != NULL && !are_same(painted, pixels) && qd_document_position(document) != self->stored_step)
        store(self, painted, C_("edit", "Paint a picture"));
    self->stored_step = qd_document_position(document);
}

static void on_tools_changed(QdPixelEditor *self)
{
    if (!qd_workbench_is_busy(self->pixels))
        g_signal_emit_by_name(self, "changed");
}

static void on_notice(QdPixelEditor *self, const char *text)
{
    qd_workbench_notify(self->bench, text);
}

static void load_canvas(QdPixelEditor *self, const QdPixels *pixels)
{
    g_autofree QdPixels *shown = read_canvas(self, pixels);
    self->is_loaded = true;
    if (are_same(shown, pixels))
        return;
    const uint32_t in_hand = qd_pixel_block_colour(
        qd_level_block(qd_workbench_level(self->pixels), qd_workbench_options(self->pixels)->block));
    g_autoptr(QdLevel) level = qd_pixel_level_new(pixels, self->frame);
    QdToolOptions options = *qd_workbench_options(self->pixels);
    options.block = qd_pixel_level_colour(level, in_hand);
    self->is_loaded = false;
    qd_workbench_select_item(self->pixels, 0);
    qd_level_assign(qd_workbench_begin(self->pixels), level);
    qd_document_commit(qd_workbench_document(self->pixels), "");
    qd_workbench_set_options(self->pixels, options);
    self->is_loaded = true;
    self->stored_step = qd_document_position(qd_workbench_document(self->pixels));
}

static QdLook look_of(const QdPixelEditor *self, const QdPicture *picture, int32_t frame)
{
    g_autofree char *reference = qd_picture_reference(picture, frame);
    return (QdLook){{qd_sprite_with_picture((QdSprite){.fills = true}, level_of(self), reference)}};
}

static void show_frames(QdPixelEditor *self, const QdPicture *picture, const QdPixels *pixels)
{
    self->frame = MIN(self->frame, pixels->frames - 1);
    load_canvas(self, pixels);
    for (int32_t frame = 0; frame < pixels->frames; frame++) {
        const QdLook look = look_of(self, picture, frame);
        g_autofree char *number = g_strdup_printf("%d", frame + 1);
        g_autofree char *name = g_strdup_printf(_("Frame %d"), frame + 1);
        qd_strip_items_set(self->frames, (guint)frame, &look, number, name);
    }
    qd_strip_items_truncate(self->frames, (guint)pixels->frames);
    qd_strip_select(self->frame_strip, self->frame);
    gtk_widget_set_sensitive(self->add_frame, pixels->frames < QD_MAX_PICTURE_FRAMES);
    gtk_widget_set_sensitive(self->remove_frame, pixels->frames > 1);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void show_file(QdPixelEditor *self, const QdPicture *picture)
{
    g_autoptr(QdProblems) faults = qd_problems_new();
    if (picture != NULL)
        qd_picture_check_file(picture, faults);
    g_autofree char *note = NULL;
    if (picture == NULL && qd_level_count(level_of(self), QD_PICTURES) > 0)
        note = g_strdup(
            _("This character has no picture of its own. Choose one of the level’s, or start a drawing."));
    else if (picture == NULL)
        note = g_strdup(
            _("This level has no pictures of its own yet. Start a drawing, or add a PNG or SVG file."));
    else if (qd_problems_length(faults) > 0)
        note = qd_problem_sentence(qd_problems_get(faults, 0));
    else if (picture->form == QD_PICTURE_TILES)
        note = g_strdup_printf(qd_plural("This picture has %d frame, which is cut from a sheet.",
                                         "This picture has %d frames, which are cut from a sheet.",
                                         (size_t)qd_picture_count_frames(picture)),
                               qd_picture_count_frames(picture));
    else
        note = g_strdup_printf(_("This is the file “%s”, which is saved beside the level."),
                               qd_item_text(&picture->item, &qd_prop_file));
    qd_sprite_player_show(self->file_view, level_of(self),
                          picture != NULL ? qd_sprite_with_picture((QdSprite){0}, level_of(self), self->name)
                                          : (QdSprite){0});
    gtk_widget_set_visible(self->file_view, picture != NULL);
    qd_label_show(self->file_note, note);
}

static void update(QdPixelEditor *self)
{
    const QdLevel *level = level_of(self);
    if (picture_of(self) == NULL && !self->awaits_choice && qd_level_count(level, QD_PICTURES) > 0)
        self->name = qd_intern(qd_item_text(qd_level_get(level, QD_PICTURES, 0), &qd_prop_name));
    const QdPicture *picture = picture_of(self);
    guint count = 0;
    QD_FOR_ITEMS(QdPicture, each, level, QD_PICTURES) {
        const QdLook look = look_of(self, each, 0);
        qd_strip_items_set(self->pictures, count++, &look, qd_item_text(&each->item, &qd_prop_name), NULL);
    }
    qd_strip_items_truncate(self->pictures, count);
    qd_strip_select(self->picture_strip,
                    picture != NULL ? (int)qd_level_index_of(level, QD_PICTURES, picture->item.key) : -1);
    qd_picture_fields_show(self->form, picture != NULL ? self->name : NULL);
    qd_home_bar_show(self->home, picture != NULL ? qd_asset_of(&picture->item) : (QdAsset){0});
    gtk_widget_set_sensitive(self->remove, picture != NULL);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stage), pixels_of(self) != NULL ? "pixels" : "file");
    if (pixels_of(self) != NULL && !qd_workbench_is_busy(self->pixels))
        show_frames(self, picture, pixels_of(self));
    else if (pixels_of(self) == NULL)
        show_file(self, picture);
    if (self->can_paint != (pixels_of(self) != NULL)) {
        self->can_paint = !self->can_paint;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_CAN_PAINT]);
        g_signal_emit_by_name(self, "changed");
    }
}

void qd_pixel_editor_show(QdPixelEditor *self, const char *reference)
{
    const QdPicture *picture =
        reference != NULL ? qd_level_picture(level_of(self), reference, &self->frame) : NULL;
    self->is_loaded = false;
    self->awaits_choice = reference == NULL;
    if (picture != NULL || reference == NULL)
        self->name = picture != NULL ? qd_intern(qd_item_text(&picture->item, &qd_prop_name)) : NULL;
    update(self);
}

QdWorkbench *qd_pixel_editor_workbench(QdPixelEditor *self)
{
    return pixels_of(self) != NULL ? self->pixels : NULL;
}

QdCanvas *qd_pixel_editor_canvas(QdPixelEditor *self)
{
    return pixels_of(self) != NULL ? self->canvas : NULL;
}

// The frame before shows through wherever this one is empty.
static void draw_onion_skin(QdPixelEditor *self, const QdFrame *frame, const QdCamera *camera)
{
    const QdPixels *pixels = pixels_of(self);
    const QdLevel *level = qd_workbench_level(self->pixels);
    const QdRect bounds = qd_level_bounds(level);
    if (pixels == NULL || pixels->frames < 2 || qd_rect_area(bounds) != qd_pixels_in_frame(pixels) ||
        !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->onion_skin)))
        return;
    const uint32_t *before = pixels->pixels + (size_t)((self->frame + pixels->frames - 1) % pixels->frames) *
                                                  qd_pixels_in_frame(pixels);
    QD_FOR_CELLS(cell, bounds) {
        const QdRect square = qd_camera_pixels(camera, qd_rect_of_cell(cell));
        if (before[qd_rect_index(bounds, cell)] == 0 ||
            qd_grid_get(qd_level_grid(level, QD_TERRAIN), cell) != QD_EMPTY)
            continue;
        qd_draw_box(frame->list, square, before[qd_rect_index(bounds, cell)], ONION_SKIN);
    }
}

static void on_picture_chosen(QdPixelEditor *self, int index)
{
    qd_pixel_editor_show(
        self, qd_item_text(qd_level_get(level_of(self), QD_PICTURES, (size_t)index), &qd_prop_name));
}

static void on_frame_chosen(QdPixelEditor *self, int index)
{
    self->frame = index;
    self->is_loaded = false;
    update(self);
}

static void on_new(QdPixelEditor *self, GtkWidget *button)
{
    const char *name = qd_picture_add_blank(self->bench, button == self->new_large ? LARGE_SIDE : SMALL_SIDE);
    if (name != NULL)
        qd_pixel_editor_show(self, name);
}

static void on_imported(GtkWidget *self, const char *reference)
{
    qd_pixel_editor_show(QD_PIXEL_EDITOR(self), reference);
}

static void on_import(QdPixelEditor *self)
{
    qd_picture_import(GTK_WIDGET(self), self->bench, on_imported);
}

static void on_cut(QdPixelEditor *self)
{
    qd_cut_dialog_show(GTK_WIDGET(self), self->bench, on_imported);
}

static void on_remove(QdPixelEditor *self)
{
    qd_ask_to_delete(GTK_WIDGET(self), self->bench, qd_asset_of(&picture_of(self)->item));
}

// At the end, so that the frames that scripts name keep their numbers.
static void on_add_frame(QdPixelEditor *self)
{
    const QdPixels *old = pixels_of(self);
    g_autofree QdPixels *pixels = qd_pixels_repeat_frame(old, self->frame);
    self->frame = old->frames;
    store(self, pixels, C_("edit", "Add a frame"));
}

static void on_remove_frame(QdPixelEditor *self)
{
    g_autofree QdPixels *pixels = qd_pixels_drop_frame(pixels_of(self), self->frame);
    store(self, pixels, C_("edit", "Remove a frame"));
}

static void label_new_button(GtkWidget *button, int32_t side)
{
    // Translators: a new, empty picture, and its size in pixels.
    g_autofree char *label = g_strdup_printf(_("New %d × %d"), side, side);
    gtk_button_set_label(GTK_BUTTON(button), label);
}

static void add_canvas(QdPixelEditor *self)
{
    self->canvas = qd_canvas_new(self->pixels);
    GtkWidget *toolbar = qd_toolbar_new(self->pixels);
    gtk_overlay_set_child(self->overlay, qd_named(GTK_WIDGET(self->canvas), _("Pixel canvas")));
    gtk_overlay_add_overlay(self->overlay, toolbar);
    gtk_overlay_set_measure_overlay(self->overlay, toolbar, TRUE);
    gtk_box_insert_child_after(self->painting_page, qd_status_line_new(self->pixels, self->canvas),
                               GTK_WIDGET(self->overlay));
    g_signal_connect_object(self->onion_skin, "toggled", G_CALLBACK(gtk_widget_queue_draw), self->canvas,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->canvas, "annotate", G_CALLBACK(draw_onion_skin), self, G_CONNECT_SWAPPED);
}

static void qd_pixel_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    QdPixelEditor *self = QD_PIXEL_EDITOR(object);
    switch (id) {
    case PROP_CAN_PAINT:
        g_value_set_boolean(value, self->can_paint);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, spec);
    }
}

static void qd_pixel_editor_finalize(GObject *object)
{
    QdPixelEditor *self = QD_PIXEL_EDITOR(object);
    g_clear_object(&self->pixels);
    g_clear_object(&self->bench);
    G_OBJECT_CLASS(qd_pixel_editor_parent_class)->finalize(object);
}

static void qd_pixel_editor_class_init(QdPixelEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_pixel_editor_finalize;
    G_OBJECT_CLASS(class)->get_property = qd_pixel_editor_get_property;
    properties[PROP_CAN_PAINT] = g_param_spec_boolean("can-paint", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
    g_signal_new("changed", QD_TYPE_PIXEL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(QD_TYPE_COLOUR_PALETTE);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
    g_type_ensure(QD_TYPE_STRIP);
    g_type_ensure(QD_TYPE_STRIP_ITEM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/app/quadrille/editor/workshop/pixel-editor.ui");
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, sidebar);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, painting_page);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, file_page);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, overlay);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, stage);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, remove);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, new_small);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, new_large);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, add_frame);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, remove_frame);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, onion_skin);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, file_note);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, palette);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, picture_strip);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, frame_strip);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, pictures);
    gtk_widget_class_bind_template_child(widget_class, QdPixelEditor, frames);
    gtk_widget_class_bind_template_callback(widget_class, on_add_frame);
    gtk_widget_class_bind_template_callback(widget_class, on_frame_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_cut);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
    gtk_widget_class_bind_template_callback(widget_class, on_new);
    gtk_widget_class_bind_template_callback(widget_class, on_picture_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_remove_frame);
}

static void qd_pixel_editor_init(QdPixelEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree QdPixels *blank = qd_pixels_new(1, 1, 1);
    g_autoptr(QdLevel) level = qd_pixel_level_new(blank, 0);
    g_autoptr(QdDocument) document = qd_document_new(level);
    self->pixels = qd_workbench_new(document);
    self->file_view = qd_sprite_player_new(192);
    gtk_box_prepend(self->file_page, self->file_view);
    label_new_button(self->new_small, SMALL_SIDE);
    label_new_button(self->new_large, LARGE_SIDE);
    qd_colour_palette_set_workbench(self->palette, self->pixels);
    add_canvas(self);
}

QdPixelEditor *qd_pixel_editor_new(QdWorkbench *bench)
{
    QdPixelEditor *self = g_object_new(QD_TYPE_PIXEL_EDITOR, NULL);
    self->bench = g_object_ref(bench);
    self->home = qd_home_bar_new(bench);
    gtk_box_append(self->sidebar, self->home);
    self->form = qd_styled(qd_picture_fields_new(bench, true), "narrow-form");
    g_signal_connect_object(self->form, "renamed", G_CALLBACK(qd_pixel_editor_show), self, G_CONNECT_SWAPPED);
    gtk_box_append(self->sidebar, self->form);
    g_signal_connect_object(bench, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pixels, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pixels, "changed", G_CALLBACK(on_tools_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pixels, "notice", G_CALLBACK(on_notice), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_workbench_document(self->pixels), "changed", G_CALLBACK(on_painted), self,
                            G_CONNECT_SWAPPED);
    update(self);
    return self;
}
