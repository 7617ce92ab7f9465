#include "base/i18n.h"
#include "clockwork/limbs.h"
#include "panels/picture-picker.h"
#include "parts.h"
#include "script/rewrite.h"
#include "strip.h"
#include "timeline.h"

// The Animate tab.

typedef struct {
    QdPanel panel;
    QdRig rig;
    QdName shown; ///< The type that the rig's choices are about.
    QdStrip *animations, *limbs, *boxes;
    GtkWidget *work, *notice, *canvas, *timeline, *limb_bar, *box_hint, *states, *add_limb;
} Animator;

static void list_animations(Animator *self, const QdDefinition *definition)
{
    qd_strip_set(self->animations, 0, NULL, _("At rest"), NULL);
    for (guint i = 0; i < definition->animations->len; i++)
        qd_strip_set(self->animations, i + 1, NULL,
                     g_array_index(definition->animations, QdAnimation, i).name, NULL);
    qd_strip_end(self->animations, definition->animations->len + 1, self->rig.animation + 1);
}

static void list_limbs(Animator *self, const QdDefinition *definition)
{
    for (guint i = 0; i < definition->n_limbs; i++) {
        const QdLook look = {{qd_limb_sprite(qd_workshop_model_subject(self->rig.model)->level,
                                             &qd_rig_pose(&self->rig)->limbs[i])}};
        qd_strip_set(self->limbs, i, &look, definition->limb_names[i], NULL);
    }
    qd_strip_end(self->limbs, (guint)definition->n_limbs, self->rig.edits_boxes ? -1 : self->rig.limb);
    gtk_widget_set_sensitive(self->add_limb, definition->n_limbs < QD_MAX_LIMBS);
}

static void list_boxes(Animator *self, const QdDefinition *definition)
{
    g_autoptr(GPtrArray) states = g_ptr_array_new();
    for (guint i = 0; i < definition->states->len; i++)
        g_ptr_array_add(states, (char *)g_array_index(definition->states, QdScriptState, i).name);
    qd_drop_down_show(self->states, states, (guint)self->rig.state);
    g_autoptr(GArray) boxes = qd_rig_boxes(&self->rig);
    for (guint i = 0; i < boxes->len; i++) {
        const QdRigBox *box = &g_array_index(boxes, QdRigBox, i);
        // Translators: here and below, %s is an area's name.
        const char *format = box->kind == QD_BOX_ACTIVE ? _("%s (active)") : _("%s (passive)");
        g_autofree char *caption = g_strdup_printf(i == 0 ? "%s" : format, box->name);
        qd_strip_set(self->boxes, i, NULL, caption, NULL);
    }
    qd_strip_end(self->boxes, boxes->len, self->rig.edits_boxes ? self->rig.box : -1);
}

static void refresh(void *data)
{
    Animator *self = data;
    const QdDefinition *definition = qd_rig_definition(&self->rig);
    if (definition->name != self->shown)
        self->rig = (QdRig){self->rig.model, qd_definition_idle_animation(definition)};
    self->shown = definition->name;
    qd_rig_settle(&self->rig);
    list_animations(self, definition);
    list_limbs(self, definition);
    list_boxes(self, definition);
    qd_frame_timeline_refresh(self->timeline);
    qd_limb_bar_refresh(self->limb_bar);
    gtk_widget_set_visible(self->limb_bar, !self->rig.edits_boxes);
    gtk_widget_set_visible(self->box_hint, self->rig.edits_boxes);
    gtk_widget_set_sensitive(self->work, qd_workshop_model_can_rewrite(self->rig.model));
    gtk_widget_set_visible(self->notice, !qd_workshop_model_can_rewrite(self->rig.model));
    gtk_widget_queue_draw(self->canvas);
}

static void on_choice(void *self)
{
    qd_panel_queue_refresh(self);
}

// A state that shows the animation lends it its areas.
static void on_animation(Animator *self, int index)
{
    const GArray *states = qd_rig_definition(&self->rig)->states;
    self->rig.animation = index - 1;
    self->rig.frame = 0;
    for (guint s = states->len; index > 0 && s-- > 0;) {
        const GArray *poses = g_array_index(states, QdScriptState, s).poses;
        for (guint i = 0; i < poses->len; i++)
            self->rig.state = g_array_index(poses, QdPose, i).animation == qd_rig_animation(&self->rig)->name
                                  ? (int32_t)s
                                  : self->rig.state;
    }
    on_choice(self);
}

static void on_part(Animator *self, int index, QdStrip *strip)
{
    self->rig.edits_boxes = strip == self->boxes;
    *(self->rig.edits_boxes ? &self->rig.box : &self->rig.limb) = index;
    gtk_widget_grab_focus(self->canvas);
    on_choice(self);
}

static void on_state(Animator *self)
{
    if (self->panel.is_refreshing || self->panel.is_gone)
        return;
    self->rig.state = (int32_t)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->states));
    on_choice(self);
}

static void on_add_animation(Animator *self)
{
    const QdDefinition *definition = qd_rig_definition(&self->rig);
    const QdScriptState *state = &g_array_index(definition->states, QdScriptState, self->rig.state);
    g_autofree char *name = g_strdup(state->name);
    for (int number = 2; qd_definition_animation(definition, g_intern_string(name)) >= 0; number++) {
        g_free(name);
        name = g_strdup_printf("%s-%d", state->name, number);
    }
    const int32_t index = (int32_t)definition->animations->len;
    qd_workshop_model_rewrite(
        self->rig.model,
        qd_rewrite_new_animation(qd_workshop_model_subject(self->rig.model)->text, definition, state, name),
        C_("edit", "Add an animation"), NULL);
    self->rig.animation = index;
}

static void on_limb_picture(GtkWidget *root, const char *reference)
{
    Animator *self = qd_panel_of(root);
    const QdDefinition *definition = qd_rig_definition(&self->rig);
    const size_t index = definition->n_limbs;
    qd_workshop_model_rewrite(self->rig.model,
                              qd_rewrite_limb(qd_workshop_model_subject(self->rig.model)->text, definition,
                                              index,
                                              &(QdLimb){g_intern_string(reference), .tint = QD_NO_COLOUR}),
                              C_("edit", "Add a limb"), NULL);
    self->rig.limb = (int32_t)index;
    self->rig.edits_boxes = false;
}

static void on_add_limb(Animator *self)
{
    qd_picture_picker_show(self->panel.root, self->panel.bench, on_limb_picture);
}

static QdStrip *add_list(Animator *self, GtkWidget *column, GtkWidget *heading, GCallback chosen)
{
    QdStrip *strip = qd_strip_new(GTK_ORIENTATION_VERTICAL);
    g_signal_connect_swapped(strip, "chosen", chosen, self);
    gtk_box_append(GTK_BOX(column), heading);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(strip));
    return strip;
}

static GtkWidget *sidebar_new(Animator *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *limbs = qd_panel_heading_new(_("Limbs"));
    self->add_limb =
        qd_panel_add_button(limbs, "list-add-symbolic", _("Add a Limb…"), G_CALLBACK(on_add_limb), self);
    self->limbs = add_list(self, column, limbs, G_CALLBACK(on_part));
    GtkWidget *boxes = qd_panel_heading_new(_("Areas in state"));
    self->states = qd_named(qd_styled(gtk_drop_down_new(NULL, NULL), "small-menu"), _("State"));
    g_signal_connect_swapped(self->states, "notify::selected", G_CALLBACK(on_state), self);
    gtk_box_append(GTK_BOX(boxes), self->states);
    self->boxes = add_list(self, column, boxes, G_CALLBACK(on_part));
    GtkWidget *animations = qd_panel_heading_new(_("Animations"));
    qd_panel_add_button(animations, "list-add-symbolic", _("Add an Animation for This State"),
                        G_CALLBACK(on_add_animation), self);
    self->animations = add_list(self, column, animations, G_CALLBACK(on_animation));
    return qd_workshop_sidebar_new(column);
}

void qd_animator_focus(GtkWidget *root)
{
    gtk_widget_grab_focus(((Animator *)qd_panel_of(root))->canvas);
}

static void clear(void *data)
{
    g_object_unref(((Animator *)data)->rig.model);
}

GtkWidget *qd_animator_new(QdWorkshopModel *model)
{
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Animator *self = qd_panel_attach(root, qd_workshop_model_workbench(model), sizeof *self, refresh, clear);
    self->rig.model = g_object_ref(model);
    self->canvas = qd_rig_canvas_new(&self->rig, on_choice, self);
    self->limb_bar = qd_limb_bar_new(&self->rig);
    self->box_hint =
        qd_paragraph_new(_("Drag an area or its edges. The arrows move it, and with Shift change its size."),
                         "transport box-hint caption dim-label");
    self->timeline = qd_frame_timeline_new(&self->rig, on_choice, self);
    self->notice =
        qd_paragraph_new(_("A script has a mistake. Mend it under Script, and then go on here."), "banner");
    self->work = qd_box_new(GTK_ORIENTATION_HORIZONTAL, 0, sidebar_new(self),
                            qd_box_new(GTK_ORIENTATION_VERTICAL, 0, self->canvas, self->limb_bar,
                                       self->box_hint, self->timeline, NULL),
                            NULL);
    gtk_box_append(GTK_BOX(root), self->notice);
    gtk_box_append(GTK_BOX(root), self->work);
    qd_panel_follow(&self->panel, model, "changed");
    return root;
}
