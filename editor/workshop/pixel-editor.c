#include "base/i18n.h"
#include "edit/pixels.h"
#include "level/picture-files.h"
#include "level/types.h"
#include "panels/form.h"
#include "panels/navigation.h"
#include "panels/picture-picker.h"
#include "parts.h"
#include "renderer.h"
#include "strip.h"

// The Draw tab. A frame is painted as a small level of its own, and each stroke on that becomes a step of the
// real one.

enum {
    SMALL_SIDE = 16,
    LARGE_SIDE = 32,
};

static const double ONION_SKIN = 0.3;

typedef struct {
    QdPanel panel;
    QdWorkbench *pixels;
    QdCanvas *canvas;
    QdStrip *pictures, *frames;
    GtkWidget *stage, *palette, *form, *remove, *add_frame, *drop_frame, *onion, *file_view, *file_note;
    const char *name; ///< Interned.
    int32_t frame;
    size_t stored_step; ///< Of the canvas's own history. Only a new one is a stroke.
    bool is_loading;
    bool awaits_choice; ///< The open character has no picture of its own, so none is taken for it.
    bool is_loaded;     ///< The canvas has the chosen frame.
} PixelEditor;

static const QdPicture *picture_of(const PixelEditor *self)
{
    return self->name != NULL ? qd_level_picture(qd_panel_level(&self->panel), self->name, NULL) : NULL;
}

static const QdPixels *pixels_of(const PixelEditor *self)
{
    return picture_of(self) != NULL ? qd_picture_pixels(picture_of(self)) : NULL;
}

// NULL when the level on the canvas is of another size.
static QdPixels *read_canvas(const PixelEditor *self, const QdPixels *pixels)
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

static void store(PixelEditor *self, const QdPixels *pixels, const char *label)
{
    const uint32_t key = picture_of(self)->item.key;
    QdLevel *level = qd_workbench_begin(self->panel.bench);
    g_autoptr(GError) error = NULL;
    if (pixels->frames < pixels_of(self)->frames)
        qd_level_forget_frame(level, self->name, self->frame);
    qd_picture_set_pixels(
        qd_level_edit(level, QD_PICTURES, (size_t)qd_level_index_of(level, QD_PICTURES, key)), pixels,
        &error);
    qd_panel_commit(&self->panel, label);
    if (error != NULL)
        g_signal_emit_by_name(self->panel.bench, "notice", error->message);
}

static void on_painted(GtkWidget *root, QdDocument *document)
{
    PixelEditor *self = qd_panel_of(root);
    const QdPixels *pixels = pixels_of(self);
    if (self->is_loading || !self->is_loaded || pixels == NULL || qd_document_draft(document) != NULL)
        return;
    g_autofree QdPixels *painted = read_canvas(self, pixels);
    if (painted != NULL && !are_same(painted, pixels) && qd_document_position(document) != self->stored_step)
        store(self, painted, C_("edit", "Paint a picture"));
    self->stored_step = qd_document_position(document);
}

// The window hears only the level's workbench, and has commands to bring up to date.
static void on_tools_changed(GtkWidget *root)
{
    const PixelEditor *self = qd_panel_of(root);
    if (!self->is_loading && !qd_workbench_is_busy(self->pixels))
        g_signal_emit_by_name(self->panel.bench, "changed");
}

static void on_notice(GtkWidget *root, const char *text)
{
    g_signal_emit_by_name(((const PixelEditor *)qd_panel_of(root))->panel.bench, "notice", text);
}

static void load_canvas(PixelEditor *self, const QdPixels *pixels)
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
    self->is_loading = true;
    qd_workbench_select_item(self->pixels, 0);
    qd_level_assign(qd_workbench_begin(self->pixels), level);
    qd_document_commit(qd_workbench_document(self->pixels), "");
    qd_workbench_set_options(self->pixels, options);
    self->is_loading = false;
    self->stored_step = qd_document_position(qd_workbench_document(self->pixels));
}

static QdLook look_of(const PixelEditor *self, const QdPicture *picture, int32_t frame)
{
    g_autofree char *reference = qd_picture_reference(picture, frame);
    QdLook look = {{qd_sprite_with_picture((QdSprite){0}, qd_panel_level(&self->panel), reference)}};
    look.sprites[0].percent = look.sprites[0].percent > 0 ? 100 : 0;
    return look;
}

static void show_frames(PixelEditor *self, const QdPicture *picture, const QdPixels *pixels)
{
    self->frame = MIN(self->frame, pixels->frames - 1);
    load_canvas(self, pixels);
    for (int32_t frame = 0; frame < pixels->frames; frame++) {
        const QdLook look = look_of(self, picture, frame);
        g_autofree char *number = g_strdup_printf("%d", frame + 1);
        g_autofree char *name = g_strdup_printf(_("Frame %d"), frame + 1);
        qd_strip_set(self->frames, (guint)frame, &look, number, name);
    }
    qd_strip_end(self->frames, (guint)pixels->frames, self->frame);
    gtk_widget_set_sensitive(self->add_frame, pixels->frames < QD_MAX_PICTURE_FRAMES);
    gtk_widget_set_sensitive(self->drop_frame, pixels->frames > 1);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void show_file(PixelEditor *self, const QdPicture *picture)
{
    const QdLook look = picture != NULL ? look_of(self, picture, 0) : (QdLook){0};
    g_autoptr(QdProblems) faults = qd_problems_new();
    if (picture != NULL)
        qd_picture_check_file(picture, faults);
    g_autofree char *note = NULL;
    if (picture == NULL && qd_level_count(qd_panel_level(&self->panel), QD_PICTURES) > 0)
        note = g_strdup(
            _("This character has no picture of its own. Choose one of the level’s, or start a drawing."));
    else if (picture == NULL)
        note = g_strdup(
            _("This level has no pictures of its own yet. Start a drawing, or add a PNG or SVG file."));
    else if (qd_problems_length(faults) > 0)
        note = qd_message_capitalise(qd_problems_get(faults, 0)->message);
    else
        note = g_strdup_printf(_("This is the file “%s”, which is saved beside the level."),
                               qd_item_text(&picture->item, &qd_prop_file));
    qd_look_view_set(self->file_view, &look);
    gtk_widget_set_visible(self->file_view, picture != NULL);
    qd_label_show(self->file_note, note);
}

static void refresh(void *data)
{
    PixelEditor *self = data;
    const QdLevel *level = qd_panel_level(&self->panel);
    if (picture_of(self) == NULL && !self->awaits_choice && qd_level_count(level, QD_PICTURES) > 0)
        self->name = g_intern_string(qd_item_text(qd_level_get(level, QD_PICTURES, 0), &qd_prop_name));
    const QdPicture *picture = picture_of(self);
    guint count = 0;
    QD_FOR_ITEMS(QdPicture, each, level, QD_PICTURES) {
        const QdLook look = look_of(self, each, 0);
        qd_strip_set(self->pictures, count++, &look, qd_item_text(&each->item, &qd_prop_name), NULL);
    }
    qd_strip_end(self->pictures, count,
                 picture != NULL ? (int)qd_level_index_of(level, QD_PICTURES, picture->item.key) : -1);
    qd_form_show(self->form, QD_PICTURES, picture != NULL ? &picture->item.key : NULL, picture != NULL);
    gtk_widget_set_sensitive(self->remove, picture != NULL);
    const bool could_paint = gtk_widget_get_visible(self->palette);
    gtk_widget_set_visible(self->palette, pixels_of(self) != NULL);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stage), pixels_of(self) != NULL ? "pixels" : "file");
    if (pixels_of(self) != NULL && !qd_workbench_is_busy(self->pixels))
        show_frames(self, picture, pixels_of(self));
    else if (pixels_of(self) == NULL)
        show_file(self, picture);
    // Whether the painting commands apply has changed.
    if (could_paint != gtk_widget_get_visible(self->palette))
        g_signal_emit_by_name(self->panel.bench, "changed");
}

void qd_pixel_editor_show(GtkWidget *root, const char *reference)
{
    PixelEditor *self = qd_panel_of(root);
    const QdPicture *picture =
        reference != NULL ? qd_level_picture(qd_panel_level(&self->panel), reference, &self->frame) : NULL;
    self->is_loaded = false;
    self->awaits_choice = reference == NULL;
    if (picture != NULL || reference == NULL)
        self->name = picture != NULL ? g_intern_string(qd_item_text(&picture->item, &qd_prop_name)) : NULL;
    qd_panel_queue_refresh(&self->panel);
}

QdWorkbench *qd_pixel_editor_workbench(GtkWidget *root)
{
    const PixelEditor *self = qd_panel_of(root);
    return pixels_of(self) != NULL ? self->pixels : NULL;
}

QdCanvas *qd_pixel_editor_canvas(GtkWidget *root)
{
    const PixelEditor *self = qd_panel_of(root);
    return pixels_of(self) != NULL ? self->canvas : NULL;
}

// The frame before shows through wherever this one is empty.
static void draw_onion_skin(GtkWidget *root, const QdFrame *frame, const QdCamera *camera)
{
    const PixelEditor *self = qd_panel_of(root);
    const QdPixels *pixels = pixels_of(self);
    const QdLevel *level = qd_workbench_level(self->pixels);
    const QdRect bounds = qd_level_bounds(level);
    if (pixels == NULL || pixels->frames < 2 || qd_rect_area(bounds) != qd_pixels_in_frame(pixels) ||
        !gtk_check_button_get_active(GTK_CHECK_BUTTON(self->onion)))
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

static void on_picture(PixelEditor *self, int index)
{
    qd_pixel_editor_show(
        self->panel.root,
        qd_item_text(qd_level_get(qd_panel_level(&self->panel), QD_PICTURES, (size_t)index), &qd_prop_name));
}

static void on_frame(PixelEditor *self, int index)
{
    self->frame = index;
    self->is_loaded = false;
    qd_panel_queue_refresh(&self->panel);
}

static void on_new(GtkWidget *button, PixelEditor *self)
{
    const char *name =
        qd_picture_add_blank(self->panel.bench, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "side")));
    if (name != NULL)
        qd_pixel_editor_show(self->panel.root, name);
}

static void on_import(PixelEditor *self)
{
    qd_picture_import(self->panel.root, self->panel.bench, qd_pixel_editor_show);
}

static void on_remove(PixelEditor *self)
{
    const uint32_t key = picture_of(self)->item.key;
    QdLevel *level = qd_workbench_begin(self->panel.bench);
    qd_level_remove(level, QD_PICTURES, (size_t)qd_level_index_of(level, QD_PICTURES, key));
    qd_panel_commit(&self->panel, C_("edit", "Remove a picture"));
    g_signal_emit_by_name(self->panel.bench, "notice",
                          _("The picture is removed. Whatever used it shows a placeholder."));
}

// At the end, so that the frames that scripts name keep their numbers.
static void on_add_frame(PixelEditor *self)
{
    const QdPixels *old = pixels_of(self);
    g_autofree QdPixels *pixels = qd_pixels_repeat_frame(old, self->frame);
    self->frame = old->frames;
    store(self, pixels, C_("edit", "Add a frame"));
}

static void on_drop_frame(PixelEditor *self)
{
    g_autofree QdPixels *pixels = qd_pixels_drop_frame(pixels_of(self), self->frame);
    store(self, pixels, C_("edit", "Remove a frame"));
}

static GtkWidget *new_button_new(PixelEditor *self, int32_t side)
{
    // Translators: a new, empty picture, and its size in pixels.
    g_autofree char *label = g_strdup_printf(_("New %d × %d"), side, side);
    GtkWidget *button = qd_styled(gtk_button_new_with_label(label), "small-button");
    g_object_set_data(G_OBJECT(button), "side", GINT_TO_POINTER(side));
    g_signal_connect(button, "clicked", G_CALLBACK(on_new), self);
    return button;
}

static GtkWidget *sidebar_new(PixelEditor *self)
{
    GtkWidget *heading = qd_panel_heading_new(_("Pictures"));
    qd_panel_add_button(heading, "document-open-symbolic", _("Add a PNG or SVG File…"), G_CALLBACK(on_import),
                        self);
    self->remove = qd_panel_add_button(heading, "user-trash-symbolic", _("Remove the Picture"),
                                       G_CALLBACK(on_remove), self);
    self->pictures = qd_strip_new(GTK_ORIENTATION_VERTICAL);
    g_signal_connect_swapped(self->pictures, "chosen", G_CALLBACK(on_picture), self);
    self->palette = qd_colour_palette_new(self->pixels);
    self->form = qd_styled(qd_form_new(self->panel.bench), "narrow-form");
    GtkWidget *column = qd_box_new(GTK_ORIENTATION_VERTICAL, 6, heading, GTK_WIDGET(self->pictures),
                                   qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, new_button_new(self, SMALL_SIDE),
                                              new_button_new(self, LARGE_SIDE), NULL),
                                   self->palette, self->form, NULL);
    return qd_workshop_sidebar_new(column);
}

static GtkWidget *painting_page_new(PixelEditor *self)
{
    self->canvas = qd_canvas_new(self->pixels);
    qd_named(GTK_WIDGET(self->canvas), _("Pixel canvas"));
    GtkWidget *toolbar = qd_toolbar_new(self->pixels);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), toolbar);
    gtk_overlay_set_measure_overlay(GTK_OVERLAY(overlay), toolbar, TRUE);
    self->frames = qd_strip_new(GTK_ORIENTATION_HORIZONTAL);
    g_signal_connect_swapped(self->frames, "chosen", G_CALLBACK(on_frame), self);
    GtkWidget *bar = qd_styled(
        qd_box_new(GTK_ORIENTATION_HORIZONTAL, 4, qd_strip_scroller_new(self->frames), NULL), "transport");
    self->add_frame = qd_panel_add_button(bar, "list-add-symbolic", _("Add a Frame Like This"),
                                          G_CALLBACK(on_add_frame), self);
    self->drop_frame = qd_panel_add_button(bar, "list-remove-symbolic", _("Remove the Frame"),
                                           G_CALLBACK(on_drop_frame), self);
    self->onion = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Onion skin"), "active", TRUE,
                               "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped(self->onion, "toggled", G_CALLBACK(gtk_widget_queue_draw), self->canvas);
    gtk_box_append(GTK_BOX(bar), self->onion);
    g_signal_connect_object(self->canvas, "annotate", G_CALLBACK(draw_onion_skin), self->panel.root,
                            G_CONNECT_SWAPPED);
    return qd_box_new(GTK_ORIENTATION_VERTICAL, 0, overlay, qd_status_line_new(self->pixels, self->canvas),
                      bar, NULL);
}

static void clear(void *data)
{
    g_object_unref(((PixelEditor *)data)->pixels);
}

GtkWidget *qd_pixel_editor_new(QdWorkbench *bench)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    PixelEditor *self = qd_panel_attach(root, bench, sizeof *self, refresh, clear);
    g_autofree QdPixels *blank = qd_pixels_new(1, 1, 1);
    g_autoptr(QdLevel) level = qd_pixel_level_new(blank, 0);
    g_autoptr(QdDocument) document = qd_document_new(level);
    self->pixels = qd_workbench_new(document);
    self->file_view = qd_look_view_new(&(QdLook){0}, 192, 16);
    self->file_note = qd_paragraph_new("", "dim-label");
    g_object_set(self->file_note, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *file = qd_styled(
        qd_box_new(GTK_ORIENTATION_VERTICAL, 12, self->file_view, self->file_note, NULL), "page-content");
    gtk_widget_set_valign(file, GTK_ALIGN_CENTER);
    self->stage = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, NULL);
    gtk_stack_add_named(GTK_STACK(self->stage), painting_page_new(self), "pixels");
    gtk_stack_add_named(GTK_STACK(self->stage), file, "file");
    gtk_box_append(GTK_BOX(root), sidebar_new(self));
    gtk_box_append(GTK_BOX(root), self->stage);
    g_signal_connect_object(self->pixels, "changed", G_CALLBACK(on_tools_changed), root, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->pixels, "notice", G_CALLBACK(on_notice), root, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_painted), root, G_CONNECT_SWAPPED);
    return root;
}
