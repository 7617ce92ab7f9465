#include "edit/asset-rename.h"
#include "edit/census.h"
#include "edit/document.h"
#include "level/query.h"
#include "level/types.h"
#include "report.h"
#include "sim/registry.h"

enum {
    LEVELS = 200,
    CHANGES = 10,
};

static void set_toad(QdLevel *level, int width)
{
    g_autofree char *text = g_strdup_printf(
        "object toad { body %d 10; control gravity; limb skin \"woods/rose\" at %d 0 }", width, width);
    g_autoptr(QdProblems) problems = qd_problems_new();
    if (!qd_level_set_script(level, "toad.clock", text, problems))
        g_error("%s", qd_problems_summarise(problems));
}

// Generated Clockwork levels of 100 x 40, each with one of a shared character.
static QdDocument *document_new(int count)
{
    const QdGame *game = qd_game_find("clockwork", NULL);
    g_autoptr(QdProject) project = qd_project_new(game->schema);
    set_toad(qd_project_edit_library(project), 2);
    for (int i = 0; i < count; i++) {
        QdRecipe recipe = qd_generator_recipe(game->generators, (uint64_t)i);
        recipe.width = 100;
        recipe.height = 40;
        g_autoptr(QdLevel) generated = game->generators->generate(&recipe);
        g_autofree char *file = g_strdup_printf("%d", i);
        qd_project_insert(project, (size_t)i, generated, file, NULL);
        g_autoptr(QdLevel) level = qd_level_copy(qd_project_entry(project, (size_t)i)->level);
        qd_level_add_object(level, qd_level_find_object_type(level, "toad", NULL), (QdPoint){50, 1});
        qd_project_set_level(project, (size_t)i, level);
    }
    return qd_document_new_project(project, 0);
}

static double time_shared_change(QdDocument *document)
{
    const double start = now_ms();
    for (int i = 0; i < CHANGES; i++) {
        set_toad(qd_document_begin(document), 4 + 2 * i);
        qd_document_commit(document, "");
    }
    return (now_ms() - start) / CHANGES;
}

static double time_stroke(QdDocument *document)
{
    const double start = now_ms();
    for (int i = 0; i < CHANGES; i++) {
        qd_grid_set(qd_level_edit_grid(qd_document_begin(document), QD_TERRAIN), (QdPoint){i + 5, 1},
                    QD_CRUMBLING);
        qd_document_commit(document, "");
    }
    return (now_ms() - start) / CHANGES;
}

static double time_census(QdDocument *document)
{
    const double start = now_ms();
    for (int i = 0; i < CHANGES; i++)
        qd_census_free(qd_census_of(document));
    return (now_ms() - start) / CHANGES;
}

static double time_renaming(QdDocument *document)
{
    QdAsset asset = qd_asset(QD_ASSET_OBJECT_TYPE, "toad");
    const double start = now_ms();
    for (int i = 0; i < CHANGES; i++) {
        if (!qd_asset_rename(document, &asset, i % 2 == 0 ? "Frog" : "Toad", NULL))
            g_error("the toad was not renamed");
    }
    return (now_ms() - start) / CHANGES;
}

void bench_projects(const char *folder)
{
    g_autoptr(QdDocument) small = document_new(LEVELS);
    g_autoptr(QdDocument) large = document_new(10 * LEVELS);
    const double change = time_shared_change(small);
    report("Project: a change of a shared script reaches 200 levels", change, "ms", AT_MOST, 50);
    report("Project: the same for 2,000, as a multiple", time_shared_change(large) / change, "", AT_MOST, 12);
    report("Project: a stroke with its history entry, among 2,000 levels", time_stroke(large), "ms",
           NO_TARGET, 0);
    report("Library: counting every use in 200 levels", time_census(small), "ms", AT_MOST, 50);
    report("Library: renaming a character in 200 levels", time_renaming(small), "ms", AT_MOST, 50);
}
