#include "rig-canvas.h"

#include "base/i18n.h"
#include "cairo/backend.h"
#include "common/desktop.h"
#include "draw-marks.h"
#include "level-looks.h"
#include "limbs.h"

#include <math.h>

enum {
    PIXEL = QD_PIXELS(1),
    MAX_LIMB_OFFSET = QD_PIXELS(32),
    MAX_BOX_SIDE = QD_PIXELS(128),
    /// Game pixels of room round the body.
    SURROUND = 20,
    /// How near to an edge a press takes hold of it, in a window's pixels.
    GRIP = 7,
};

struct _QdRigCanvas {
    GtkDrawingArea parent;
    QdRig *rig;
    bool is_dragging;
    uint32_t edges; ///< A bit for each QdDirection that is dragged; none moves the whole.
    QdPoint shift;
};

G_DEFINE_FINAL_TYPE(QdRigCanvas, qd_rig_canvas, GTK_TYPE_DRAWING_AREA)

// The cell that the body stands in is the camera's cell 0, 0.
static QdCamera camera_of(QdRigCanvas *self)
{
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const QdPoint size = qd_rig_definition(self->rig)->size;
    const QdPoint room = {gtk_widget_get_width(GTK_WIDGET(self)) * scale,
                          gtk_widget_get_height(GTK_WIDGET(self)) * scale};
    const QdPoint shown = {MAX(size.x / PIXEL, QD_SIXTEENTHS) + SURROUND,
                           MAX(size.y / PIXEL, QD_SIXTEENTHS) + SURROUND * 3 / 4};
    const int32_t zoom = MAX(MIN(room.x / shown.x, room.y / shown.y), 1);
    const int32_t cell = zoom * QD_SIXTEENTHS;
    return (QdCamera){
        cell,
        {(room.x - cell) / 2, (room.y + zoom * MAX(size.y / PIXEL, QD_SIXTEENTHS)) / 2 - cell + zoom * 2}};
}

static QdPoint body_corner(QdPoint size)
{
    return (QdPoint){(QD_SCRIPT_CELL - size.x) / 2, QD_SCRIPT_CELL - size.y};
}

static int32_t units_of(QdRigCanvas *self, double window_pixels)
{
    return (int32_t)(window_pixels * gtk_widget_get_scale_factor(GTK_WIDGET(self)) * QD_SCRIPT_CELL /
                     camera_of(self).cell);
}

static QdLimb moved_limb(QdLimb limb, QdPoint shift)
{
    limb.offset =
        qd_rect_clamp(qd_rect_grow((QdRect){0, 0, 1, 1}, MAX_LIMB_OFFSET), qd_point_add(limb.offset, shift));
    return limb;
}

// A body stands on the ground by the middle of its bottom edge, so it grows to both sides and upwards.
static QdRect moved_box(const QdRigBox *box, uint32_t edges, QdPoint shift)
{
    QdRect area = box->area;
    const int32_t across = (int32_t)(edges >> QD_EAST & 1) - (int32_t)(edges >> QD_WEST & 1);
    const int32_t down = (int32_t)(edges >> QD_SOUTH & 1) - (int32_t)(edges >> QD_NORTH & 1);
    if (edges == 0)
        return box->kind == QD_BOX_BODY ? area : qd_rect_shift(area, shift);
    area.width = across != 0 ? CLAMP(area.width + shift.x * across * (box->kind == QD_BOX_BODY ? 2 : 1),
                                     PIXEL, MAX_BOX_SIDE)
                             : area.width;
    area.height = down != 0 ? CLAMP(area.height + shift.y * down, PIXEL, MAX_BOX_SIDE) : area.height;
    if (box->kind != QD_BOX_BODY)
        area = qd_rect_shift(area, (QdPoint){across < 0 ? box->area.width - area.width : 0,
                                             down < 0 ? box->area.height - area.height : 0});
    return area;
}

static void mark_boxes(QdRigCanvas *self, QdMarks *marks)
{
    static const QdHue HUES[] = {
        [QD_BOX_BODY] = QD_HUE_PLAIN, [QD_BOX_PASSIVE] = QD_HUE_COOL, [QD_BOX_ACTIVE] = QD_HUE_BAD};
    const QdRig *rig = self->rig;
    g_autoptr(GArray) boxes = qd_rig_boxes(rig);
    QdRigBox *chosen = &g_array_index(boxes, QdRigBox, qd_rig_selection(rig)->box);
    if (self->is_dragging && qd_rig_selection(rig)->edits_boxes)
        chosen->area = moved_box(chosen, self->edges, self->shift);
    const QdPoint corner =
        body_corner(chosen->kind == QD_BOX_BODY ? (QdPoint){chosen->area.width, chosen->area.height}
                                                : qd_rig_definition(rig)->size);
    for (guint i = 0; i < boxes->len; i++) {
        const QdRigBox *box = &g_array_index(boxes, QdRigBox, i);
        qd_mark_area(marks, box->kind == QD_BOX_ACTIVE ? QD_MARK_DASHED_BOX : QD_MARK_BOX, HUES[box->kind],
                     qd_fine_rect(qd_rect_shift(box->area, corner), QD_SCRIPT_CELL))
            ->strength = qd_rig_selection(rig)->edits_boxes ? QD_FULL_STRENGTH : 45;
    }
    if (!qd_rig_selection(rig)->edits_boxes)
        return;
    const QdRect area = qd_fine_rect(qd_rect_shift(chosen->area, corner), QD_SCRIPT_CELL);
    qd_mark_area(marks, QD_MARK_PATCH, HUES[chosen->kind], area)->strength = 50;
    for (int i = 0; i < 4; i++)
        qd_mark_spot(marks, QD_MARK_DOT, HUES[chosen->kind],
                     (QdPoint){area.x + i % 2 * area.width, area.y + i / 2 * area.height}, QD_FINE / 50);
    qd_mark_label(marks, HUES[chosen->kind], (QdPoint){area.x + area.width / 2, area.y - QD_FINE / 12},
                  "%s  %s × %s", chosen->name, qd_fixed_format(chosen->area.width).text,
                  qd_fixed_format(chosen->area.height).text);
}

// A block with no limbs has its picture, or the look of the one that it is like.
static QdLook look_of(const QdSubject *subject, const QdAnimationFrame *pose)
{
    const QdBlock *block = subject->definition->n_limbs == 0 ? qd_subject_block(subject) : NULL;
    return block != NULL ? qd_block_look(subject->level, block)
                         : qd_limbs_look(subject->level, pose, false, 0);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    QdRigCanvas *self = data;
    const QdRig *rig = self->rig;
    const QdRect view = qd_desktop_use_device_pixels(GTK_WIDGET(self), cr);
    const QdCamera camera = camera_of(self);
    const int32_t cell = (int32_t)camera.cell;
    // Neither light nor dark, so that both the outlines and the marks show.
    qd_set_colour(cr, QD_RGB(0x57506e), 1);
    cairo_paint(cr);
    qd_set_colour(cr, QD_RGB(0xb5763c), 0.45);
    // The ground that it stands on; or seen from above, its cell.
    if (qd_rig_definition(rig)->vocabulary->is_top_down)
        cairo_rectangle(cr, camera.origin.x, camera.origin.y, cell, cell);
    else
        cairo_rectangle(cr, 0, camera.origin.y + cell, view.width, view.height);
    cairo_fill(cr);
    QdAnimationFrame pose = *qd_rig_pose(rig);
    if (self->is_dragging && !qd_rig_selection(rig)->edits_boxes && qd_rig_selection(rig)->limb >= 0)
        pose.limbs[qd_rig_selection(rig)->limb] =
            moved_limb(pose.limbs[qd_rig_selection(rig)->limb], self->shift);
    const QdLook look = look_of(qd_workshop_model_subject(qd_rig_model(rig)), &pose);
    qd_sprites_draw_look(qd_desktop_sprites(), cr, &look, camera.origin, cell, 1);
    g_autoptr(QdMarks) marks = qd_marks_new();
    mark_boxes(self, marks);
    if (!qd_rig_selection(rig)->edits_boxes && qd_rig_selection(rig)->limb >= 0) {
        const QdPoint offset = pose.limbs[qd_rig_selection(rig)->limb].offset;
        const QdPoint anchor = qd_fine_point(
            qd_point_add(offset, (QdPoint){QD_SCRIPT_CELL / 2, QD_SCRIPT_CELL}), QD_SCRIPT_CELL);
        qd_mark_spot(marks, QD_MARK_CROSS, QD_HUE_WARM, anchor, QD_FINE / 60);
        qd_mark_label(marks, QD_HUE_WARM, (QdPoint){anchor.x, anchor.y + QD_FINE / 10}, "%s  %s, %s",
                      qd_rig_definition(rig)->limb_names[qd_rig_selection(rig)->limb],
                      qd_fixed_format(offset.x).text, qd_fixed_format(offset.y).text);
    }
    g_autoptr(QdDrawList) list = qd_draw_list_new();
    qd_draw_marks(&(QdFrame){list, .view = view, .scale = gtk_widget_get_scale_factor(GTK_WIDGET(self))},
                  &camera, marks);
    qd_draw_list_paint(list, cr, qd_desktop_sprites());
}

// The foremost that has paint there, or -1.
static int32_t limb_at(QdRigCanvas *self, QdPoint pixel)
{
    const QdCamera camera = camera_of(self);
    const QdLimb *limbs = qd_rig_pose(self->rig)->limbs;
    int32_t found = -1;
    for (int32_t i = 0; i < QD_MAX_LIMBS; i++) {
        const QdSprite sprite =
            qd_limb_sprite(qd_workshop_model_subject(qd_rig_model(self->rig))->level, &limbs[i]);
        const QdPoint corner =
            qd_camera_to_pixel(&camera, (QdVector){(double)limbs[i].offset.x / QD_SCRIPT_CELL,
                                                   (double)limbs[i].offset.y / QD_SCRIPT_CELL});
        if (qd_sprites_covers(qd_desktop_sprites(), &sprite, (int32_t)camera.cell,
                              qd_point_sub(pixel, corner)) &&
            (found < 0 || limbs[i].depth >= limbs[found].depth))
            found = i;
    }
    return found;
}

static uint32_t edges_at(const QdRigBox *box, QdPoint at, int32_t grip)
{
    const QdRect area = box->area;
    if (!qd_rect_contains(qd_rect_grow(area, grip), at))
        return 0;
    return (uint32_t)(at.y < area.y + grip) << QD_NORTH |
           (uint32_t)(at.x > area.x + area.width - grip) << QD_EAST |
           (uint32_t)(at.y > area.y + area.height - grip && box->kind != QD_BOX_BODY) << QD_SOUTH |
           (uint32_t)(at.x < area.x + grip) << QD_WEST;
}

// The chosen box keeps the press, unless it is the body; otherwise the smallest there takes it. -1 for none.
static int32_t box_at(QdRigCanvas *self, QdPoint at)
{
    g_autoptr(GArray) boxes = qd_rig_boxes(self->rig);
    const QdRigBox *all = (const QdRigBox *)boxes->data;
    const int32_t grip = units_of(self, GRIP);
    int32_t found = -1;
    for (int32_t i = 0; i < (int32_t)boxes->len; i++) {
        if (qd_rect_contains(qd_rect_grow(all[i].area, grip), at) &&
            (found < 0 || qd_rect_area(all[i].area) < qd_rect_area(all[found].area)))
            found = i;
    }
    const QdRigBox *chosen = &all[qd_rig_selection(self->rig)->box];
    if (edges_at(chosen, at, grip) != 0 ||
        (chosen->kind != QD_BOX_BODY && qd_rect_contains(chosen->area, at)))
        found = qd_rig_selection(self->rig)->box;
    self->edges = found >= 0 ? edges_at(&all[found], at, grip) : 0;
    return found;
}

static void on_drag_begin(QdRigCanvas *self, double x, double y)
{
    QdRig *rig = self->rig;
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
    const QdCamera camera = camera_of(self);
    const QdVector place = qd_camera_to_level(&camera, (QdVector){x * scale, y * scale});
    const QdPoint at =
        qd_point_sub((QdPoint){(int32_t)(place.x * QD_SCRIPT_CELL), (int32_t)(place.y * QD_SCRIPT_CELL)},
                     body_corner(qd_rig_definition(rig)->size));
    const int32_t found = qd_rig_selection(rig)->edits_boxes
                              ? box_at(self, at)
                              : limb_at(self, (QdPoint){(int32_t)(x * scale), (int32_t)(y * scale)});
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->is_dragging = found >= 0;
    self->shift = (QdPoint){0, 0};
    if (found < 0)
        return;
    if (qd_rig_selection(rig)->edits_boxes)
        qd_rig_select_box(rig, found);
    else
        qd_rig_select_limb(rig, found);
}

static int32_t step_of(QdRigCanvas *self)
{
    return qd_rig_selection(self->rig)->edits_boxes ? PIXEL : PIXEL / 2;
}

static void on_drag_update(QdRigCanvas *self, double x, double y)
{
    const int32_t step = step_of(self);
    self->shift = (QdPoint){(int32_t)lround((double)units_of(self, x) / step) * step,
                            (int32_t)lround((double)units_of(self, y) / step) * step};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void apply(QdRigCanvas *self, uint32_t edges, QdPoint shift, const char *topic)
{
    const QdRig *rig = self->rig;
    if (shift.x == 0 && shift.y == 0)
        return;
    if (qd_rig_selection(rig)->edits_boxes) {
        g_autoptr(GArray) boxes = qd_rig_boxes(rig);
        qd_rig_set_box(
            rig, moved_box(&g_array_index(boxes, QdRigBox, qd_rig_selection(rig)->box), edges, shift), topic);
    } else if (qd_rig_selection(rig)->limb >= 0) {
        const QdLimb limb = moved_limb(qd_rig_pose(rig)->limbs[qd_rig_selection(rig)->limb], shift);
        qd_rig_set_limb(rig, &limb, topic);
    }
}

static void on_drag_end(QdRigCanvas *self)
{
    if (self->is_dragging)
        apply(self, self->edges, self->shift, NULL);
    self->is_dragging = false;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_key(QdRigCanvas *self, guint keyval, guint keycode, GdkModifierType state)
{
    static const guint ARROWS[QD_DIRECTIONS] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    if (keyval == GDK_KEY_Escape && self->is_dragging) {
        self->is_dragging = false;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return TRUE;
    }
    for (int direction = 0; direction < QD_DIRECTIONS; direction++) {
        const QdPoint step = qd_direction_step((QdDirection)direction);
        const bool is_body = qd_rig_selection(self->rig)->box == 0 && !qd_rig_definition(self->rig)->is_block;
        const uint32_t corner = 1U << QD_EAST | 1U << (is_body ? QD_NORTH : QD_SOUTH);
        if (keyval != ARROWS[direction])
            continue;
        apply(self, is_body || (state & GDK_SHIFT_MASK) != 0 ? corner : 0,
              (QdPoint){step.x * step_of(self), step.y * step_of(self)}, "nudge");
        return TRUE;
    }
    return FALSE;
}

void qd_rig_canvas_set_rig(QdRigCanvas *self, QdRig *rig)
{
    g_assert(self->rig == NULL);
    self->rig = g_object_ref(rig);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, self, NULL);
    g_signal_connect_object(rig, "changed", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void qd_rig_canvas_finalize(GObject *object)
{
    QdRigCanvas *self = QD_RIG_CANVAS(object);
    g_clear_object(&self->rig);
    G_OBJECT_CLASS(qd_rig_canvas_parent_class)->finalize(object);
}

static void qd_rig_canvas_class_init(QdRigCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = qd_rig_canvas_finalize;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, "/app/quadrille/editor/workshop/rig-canvas.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_update);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void qd_rig_canvas_init(QdRigCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
