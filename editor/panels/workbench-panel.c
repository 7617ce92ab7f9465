#include "workbench-panel.h"

#include "model-box.h"
#include "panel-heading.h"

enum {
    PROP_WORKBENCH = 1
};

typedef struct {
    QdWorkbench *bench;
    guint update_source;
    QdLevel *seen; ///< By qd_workbench_panel_lets_canvas_go_first().
    bool awaits_frame;
} QdWorkbenchPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(QdWorkbenchPanel, qd_workbench_panel, GTK_TYPE_BOX)

static QdWorkbenchPanelPrivate *private_of(void *panel)
{
    return qd_workbench_panel_get_instance_private(QD_WORKBENCH_PANEL(panel));
}

QdWorkbench *qd_workbench_panel_bench(void *panel)
{
    return private_of(panel)->bench;
}

QdDocument *qd_workbench_panel_document(void *panel)
{
    return qd_workbench_document(private_of(panel)->bench);
}

const QdLevel *qd_workbench_panel_level(void *panel)
{
    return qd_document_committed(qd_workbench_panel_document(panel));
}

static void update(QdWorkbenchPanel *self)
{
    g_clear_handle_id(&private_of(self)->update_source, g_source_remove);
    // A snapshot, since an update may commit a field's typing and so free the document's level.
    g_autoptr(QdLevel) level = qd_level_copy(qd_workbench_panel_level(self));
    if (QD_WORKBENCH_PANEL_GET_CLASS(self)->update != NULL)
        QD_WORKBENCH_PANEL_GET_CLASS(self)->update(self, level);
}

static gboolean on_idle(void *data)
{
    QdWorkbenchPanelPrivate *private = private_of(data);
    private->update_source = 0;
    // The workbench settles when the gesture ends.
    if (!qd_workbench_is_busy(private->bench))
        update(data);
    return G_SOURCE_REMOVE;
}

void qd_workbench_panel_queue_update(void *panel)
{
    QdWorkbenchPanelPrivate *private = private_of(panel);
    if (private->update_source == 0 && private->bench != NULL)
    private->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_idle, panel, NULL);
}

static gboolean on_frame(GtkWidget *panel, GdkFrameClock *clock, void *data)
{
    private_of(panel)->awaits_frame = false;
    qd_workbench_panel_queue_update(panel);
    return G_SOURCE_REMOVE;
}

bool qd_workbench_panel_lets_canvas_go_first(void *panel, const QdLevel *level)
{
    QdWorkbenchPanelPrivate *private = private_of(panel);
    if (!private->awaits_frame && qd_is_another_level(level, private->seen)) {
        private->awaits_frame = true;
        gtk_widget_add_tick_callback(panel, on_frame, NULL, NULL);
    }
    qd_level_free(private->seen);
    private->seen = qd_level_copy(level);
    return private->awaits_frame;
}

static void qd_workbench_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    QdWorkbenchPanel *self = QD_WORKBENCH_PANEL(object);
    QdWorkbench *bench = g_value_get_object(value);
    if (bench == private_of(self)->bench)
        return;
    g_return_if_fail(private_of(self)->bench == NULL);
    private_of(self)->bench = g_object_ref(bench);
    g_signal_connect_object(bench, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    if (QD_WORKBENCH_PANEL_GET_CLASS(self)->setup != NULL)
        QD_WORKBENCH_PANEL_GET_CLASS(self)->setup(self, bench);
    qd_workbench_panel_queue_update(self);
}

static void qd_workbench_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, private_of(object)->bench);
}

// The children go first, since one that loses the focus may still edit the level.
static void qd_workbench_panel_dispose(GObject *object)
{
    G_OBJECT_CLASS(qd_workbench_panel_parent_class)->dispose(object);
    g_clear_handle_id(&private_of(object)->update_source, g_source_remove);
    g_clear_object(&private_of(object)->bench);
    g_clear_pointer(&private_of(object)->seen, qd_level_free);
}

static void qd_workbench_panel_class_init(QdWorkbenchPanelClass *class)
{
    G_OBJECT_CLASS(class)->set_property = qd_workbench_panel_set_property;
    G_OBJECT_CLASS(class)->get_property = qd_workbench_panel_get_property;
    G_OBJECT_CLASS(class)->dispose = qd_workbench_panel_dispose;
    g_object_class_install_property(G_OBJECT_CLASS(class), PROP_WORKBENCH,
                                    g_param_spec_object("workbench", NULL, NULL, QD_TYPE_WORKBENCH,
                                                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    g_type_ensure(QD_TYPE_MODEL_BOX);
    g_type_ensure(QD_TYPE_PANEL_HEADING);
}

static void qd_workbench_panel_init(QdWorkbenchPanel *self)
{
}
