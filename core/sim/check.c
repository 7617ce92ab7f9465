#include "sim/check.h"

#include "art/check.h"
#include "base/i18n.h"
#include "level/art.h"
#include "level/id.h"
#include "level/overrides.h"
#include "level/picture-files.h"
#include "level/picture.h"
#include "level/query.h"
#include "level/rooms.h"
#include "level/sheets.h"
#include "level/sound-files.h"
#include "level/types.h"
#include "level/wording.h"
#include "sim/registry.h"

QdProblem *qd_problem_about(QdProblem *problem, const QdObject *object)
{
    problem->place = qd_rect_of_cell(object->cell);
    problem->subject = object->item.key;
    return problem;
}

void qd_problem_offer(QdProblem *problem, QdFix fix, const char *label)
{
    problem->fix = fix;
    problem->fix_label = label;
}

void qd_level_force_cell(QdLevel *level, QdPoint cell, gunichar symbol)
{
    qd_grid_set(qd_level_edit_grid(level, QD_TERRAIN), cell, symbol);
    const ptrdiff_t over = qd_level_obstacle_at(level, cell);
    if (over >= 0 && ((const QdObstacle *)qd_level_get(level, QD_OBSTACLES, (size_t)over))->symbol != symbol)
        qd_level_add_obstacle(level, symbol, qd_rect_scale(qd_rect_of_cell(cell), QD_SIXTEENTHS));
}

void qd_fix_clear_place(QdLevel *level, const QdProblem *problem)
{
    QD_FOR_CELLS(cell, problem->place)
        qd_level_force_cell(level, cell, QD_EMPTY);
}

static bool is_subject(const QdItem *item, const void *problem)
{
    return item->key == ((const QdProblem *)problem)->subject;
}

static void remove_subject(QdLevel *level, const QdProblem *problem)
{
    qd_level_remove_if(level, QD_OBJECTS, is_subject, problem);
    qd_level_remove_if(level, QD_OBSTACLES, is_subject, problem);
}

static QdObject *edit_subject(QdLevel *level, const QdProblem *problem)
{
    const ptrdiff_t index = qd_level_index_of(level, QD_OBJECTS, problem->subject);
    return index >= 0 ? qd_level_edit(level, QD_OBJECTS, (size_t)index) : NULL;
}

static void move_inside(QdLevel *level, const QdProblem *problem)
{
    const QdRect bounds = qd_level_bounds(level);
    const QdRect within_walls = qd_rect_grow(bounds, -1);
    QdObject *object = edit_subject(level, problem);
    if (object != NULL)
        object->cell = qd_rect_clamp(qd_rect_is_empty(within_walls) ? bounds : within_walls, object->cell);
}

static void take_free_seat(QdLevel *level, const QdProblem *problem)
{
    const int32_t free_seat = g_bit_nth_lsf(~(gulong)qd_level_seats(level), -1) + 1;
    QdObject *object = edit_subject(level, problem);
    if (object != NULL)
        qd_item_set_number(&object->item, qd_properties_of_type(object->type->properties, QD_TYPE_SEAT),
                           free_seat);
}

static void check_seat(const QdObject *object, uint32_t all_seats, uint32_t *seen, QdProblems *problems)
{
    const QdProperty *property = qd_properties_of_type(object->type->properties, QD_TYPE_SEAT);
    if (property == NULL)
        return;
    const int32_t seat = qd_object_seat(object);
    if ((*seen & qd_seat_bit(seat)) != 0) {
        QdProblem *problem =
            qd_problems_error(problems, object->item.line,
                              _("seat %d has two starts; give each start a seat of its own"), seat);
        if (all_seats == (1U << property->max) - 1)
            qd_problem_offer(qd_problem_about(problem, object), remove_subject, _("Remove It"));
        else
            qd_problem_offer(qd_problem_about(problem, object), take_free_seat, _("Use a Free Seat"));
    }
    *seen |= qd_seat_bit(seat);
}

static void check_links(const QdObject *object, GHashTable *by_id, QdProblems *problems)
{
    for (QdPropertyList at = object->type->properties; at != NULL && *at != NULL; at++) {
        if ((*at)->type != QD_TYPE_LINK || !qd_item_has(&object->item, *at))
            continue;
        const QdObject *target = g_hash_table_lookup(by_id, qd_item_text(&object->item, *at));
        g_autofree char *id = qd_text_excerpt(qd_item_text(&object->item, *at));
        if (target == NULL)
            qd_problem_about(qd_problems_error(problems, object->item.line,
                                               _("`%s` points to `%s`, but no object has that id"),
                                               (*at)->name, id),
                             object);
        else if ((*at)->target != NULL && g_strcmp0((*at)->target, target->type->name) != 0)
            qd_problem_about(qd_problems_error(problems, object->item.line,
                                               _("`%s` points to `%s`, which is not of type `%s`"),
                                               (*at)->name, id, (*at)->target),
                             object);
    }
}

static void refuse_outside(const QdLevel *level, const QdObject *object, QdProblems *problems)
{
    const QdRect bounds = qd_level_bounds(level);
    // Translators: %s is an object's type, such as "player".
    const char *format = _("the %s is outside the %d x %d level");
    QdProblem *problem = qd_problems_error(problems, object->item.line, format, object->type->name,
                                           bounds.width, bounds.height);
    qd_problem_offer(qd_problem_about(problem, object), move_inside, _("Move It Inside"));
    // The message has no backticks by which the name could be found. One that was not kept has no message.
    g_autofree char *name = g_strdup_printf("`%s`", object->type->name);
    g_autofree char *message = g_strdup_printf(format, name, bounds.width, bounds.height);
    if (problem->message != NULL)
        problem->wording = qd_level_reword(level, message, object);
}

static void check_objects(const QdLevel *level, QdProblems *problems)
{
    const QdRect bounds = qd_level_bounds(level);
    const uint32_t all_seats = qd_level_seats(level);
    uint32_t seats = 0;
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
        if (!qd_rect_contains(bounds, object->cell))
            refuse_outside(level, object, problems);
        check_seat(object, all_seats, &seats, problems);
        const char *id = qd_item_text(&object->item, &qd_prop_id);
        if (*id != '\0' && !g_hash_table_insert(by_id, (char *)id, (void *)object)) {
            g_autofree char *quoted = qd_text_excerpt(id);
            qd_problem_about(
                qd_problems_error(problems, object->item.line, _("two objects have the id `%s`"), quoted),
                object);
        }
    }
    QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS)
        check_links(object, by_id, problems);
}

static void check_counts(const QdLevel *level, QdProblems *problems)
{
    QD_FOR_OBJECT_TYPES(type, level) {
        int32_t count = 0;
        QD_FOR_ITEMS(QdObject, object, level, QD_OBJECTS) {
            if (object->type != type || type->max == 0 || ++count <= type->max)
                continue;
            QdProblem *problem =
                qd_problems_error(problems, object->item.line,
                                  qd_plural("a level may have only %d object of type `%s`",
                                            "a level may have only %d objects of type `%s`", type->max),
                                  type->max, type->name);
            qd_problem_offer(qd_problem_about(problem, object), remove_subject, _("Remove It"));
        }
    }
}

static void check_obstacles(const QdLevel *level, QdProblems *problems)
{
    const QdRect bounds = qd_level_bounds(level);
    int32_t row = 0;
    QD_FOR_ITEMS(QdObstacle, obstacle, level, QD_OBSTACLES) {
        const QdRect cells = qd_obstacle_cells(obstacle);
        row += !qd_item_is_part(&obstacle->item);
        if (qd_rect_encloses(bounds, cells))
            continue;
        QdProblem *problem = qd_problems_warn(problems, obstacle->item.line,
                                              _("obstacle %d reaches outside the %d x %d level"), row,
                                              bounds.width, bounds.height);
        problem->place = cells;
        problem->subject = obstacle->item.key;
        if (!qd_rect_overlaps(bounds, cells))
            qd_problem_offer(problem, remove_subject, _("Remove It"));
    }
}

void qd_level_check_pictures(const QdLevel *level, QdProblems *problems)
{
    qd_level_check_picture_files(level, QD_SEVERITY_ERROR, problems);
    qd_level_check_sound_files(level, problems);
    qd_level_check_sheets(level, problems);
    qd_level_check_art(level, problems);
    QD_FOR_ITEMS(QdItem, block, level, QD_BLOCKS) {
        if (qd_item_has(block, &qd_prop_picture))
            qd_level_check_reference(level, qd_item_text(block, &qd_prop_picture), block->line, problems);
    }
    const QdItem *header = &qd_level_header(level)->item;
    if (qd_item_has(header, &qd_prop_picture))
        qd_level_check_reference(level, qd_item_text(header, &qd_prop_picture), header->line, problems);
}

// A room is checked in full under its own name. Here it only has to be playable.
static void check_rooms(const QdLevel *level, QdProblems *problems)
{
    for (size_t i = 1; i < qd_level_count_rooms(level); i++) {
        const QdLevel *room = qd_level_get_room(level, i);
        g_autoptr(QdProblems) found = qd_problems_new();
        if (qd_level_is_playable(room, found))
            continue;
        const char *title = qd_level_text(room, QD_TEXT_TITLE);
        g_autofree char *id = qd_level_id(room);
        g_autofree char *name = qd_text_excerpt(title != NULL ? title : id);
        // Translators: a level's title, and then what is wrong in it.
        qd_problems_error(problems, 0, _("the room “%s” cannot be played: %s"), name,
                          qd_problems_first_error(found)->message);
    }
}

bool qd_level_check(const QdLevel *level, QdProblems *problems)
{
    const size_t earlier = qd_problems_count(problems, QD_SEVERITY_ERROR);
    const size_t first = qd_problems_length(problems);
    check_rooms(level, problems);
    // A game's own check sets up all the rooms.
    if (qd_problems_count(problems, QD_SEVERITY_ERROR) > earlier)
        return false;
    check_objects(level, problems);
    check_counts(level, problems);
    if (qd_game_of(level)->check != NULL)
        qd_game_of(level)->check(level, problems);
    check_obstacles(level, problems);
    qd_level_check_overrides(level, problems);
    qd_level_check_pictures(level, problems);
    qd_level_reword_problems(level, problems, first);
    return qd_problems_count(problems, QD_SEVERITY_ERROR) == earlier;
}

bool qd_level_is_playable(const QdLevel *level, QdProblems *problems)
{
    qd_problems_want_only_errors(problems);
    return qd_level_check(level, problems);
}
