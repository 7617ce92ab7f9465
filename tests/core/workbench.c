#include "support.h"
#include "toy/toy.h"

static void log_property(GString *log, GParamSpec *spec)
{
    g_string_append_printf(log, "%s;", spec->name);
}

static void log_settled(GString *log)
{
    g_string_append(log, "settled;");
}

static void assert_logged(GString *log, const char *expected)
{
    while (g_main_context_iteration(NULL, FALSE)) {
    }
    assert_string_equal(log->str, expected);
    g_string_truncate(log, 0);
}

static QdWorkbench *bench_new(void)
{
    g_autoptr(QdLevel) level = qd_level_new(&toy_schema, 8, 8);
    g_autoptr(QdDocument) document = qd_document_new(level);
    return qd_workbench_new(document);
}

TEST(a_document_notifies_only_what_changed)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(QdWorkbench) bench = bench_new();
    QdDocument *document = qd_workbench_document(bench);
    g_signal_connect_swapped(document, "notify", G_CALLBACK(log_property), log);
    qd_workbench_press(bench, qd_middle_of((QdPoint){1, 1}), QD_PLAIN);
    assert_logged(log, "");
    qd_workbench_release(bench);
    assert_logged(log, "position;length;modified;can-undo;");
    qd_document_mark_saved(document);
    assert_logged(log, "modified;");
    qd_document_undo(document);
    assert_logged(log, "position;modified;can-undo;can-redo;");
}

TEST(an_option_is_a_property)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(QdWorkbench) bench = bench_new();
    g_signal_connect_swapped(bench, "notify", G_CALLBACK(log_property), log);
    g_object_set(bench, "size", 3, NULL);
    assert_int_equal(qd_workbench_options(bench)->size, 3);
    assert_logged(log, "size;");
    g_object_set(bench, "size", 3, NULL);
    assert_logged(log, "");
    QdToolOptions options = *qd_workbench_options(bench);
    options.tool = QD_TOOL_SCATTER;
    qd_workbench_set_options(bench, options);
    assert_logged(log, "tool;size;");
}

TEST(it_settles_once_and_never_in_a_gesture)
{
    g_autoptr(GString) log = g_string_new(NULL);
    g_autoptr(QdWorkbench) bench = bench_new();
    g_signal_connect_swapped(bench, "settled", G_CALLBACK(log_settled), log);
    g_object_set(bench, "size", 2, "filled", TRUE, NULL);
    assert_logged(log, "settled;");
    g_object_set(bench, "size", 1, NULL);
    qd_workbench_press(bench, qd_middle_of((QdPoint){1, 1}), QD_PLAIN);
    qd_workbench_drag(bench, qd_middle_of((QdPoint){4, 1}));
    assert_logged(log, "");
    qd_workbench_release(bench);
    assert_logged(log, "settled;");
    qd_document_undo(qd_workbench_document(bench));
    g_clear_object(&bench);
    assert_logged(log, "");
}

RUN_TESTS(CASE(a_document_notifies_only_what_changed), CASE(an_option_is_a_property),
          CASE(it_settles_once_and_never_in_a_gesture))
