#include "speech.h"

#include "level/phrases.h"
#include "script/perform.h"
#include "scripted.h"
#include "sim/script-things.h"

enum {
    /// Pango lays out all of a text, so a longer one is cut first.
    MAX_CHARACTERS = 600,
    /// In a window's pixels.
    SMALLEST_LETTERS = 12,
    LARGEST_LETTERS = 16,
};

/// In cells. Pictures reach a little over their bodies.
static const double HEADROOM = 0.15;
static const double BODY = 0.8;

// Those that are shown, the oldest first. A row of like signs speaks once.
static size_t list_shown(const QdRuntime *runtime, const QdSpeech *shown[QD_MAX_SPEECHES])
{
    size_t count = 0;
    for (size_t i = 0; runtime != NULL && i < QD_MAX_SPEECHES; i++) {
        const QdSpeech *speech = &runtime->speeches[i];
        bool is_new = qd_speech_is_shown(runtime, speech);
        for (size_t n = 0; is_new && n < count; n++) {
            is_new = !speech->is_block || !shown[n]->is_block || strcmp(speech->text, shown[n]->text) != 0;
            shown[n] = !is_new && speech->tick > shown[n]->tick ? speech : shown[n];
        }
        if (is_new)
            shown[count++] = speech;
    }
    for (size_t i = 1; i < count; i++) {
        for (size_t n = i; n > 0 && shown[n]->tick < shown[n - 1]->tick; n--) {
            const QdSpeech *later = shown[n - 1];
            shown[n - 1] = shown[n];
            shown[n] = later;
        }
    }
    return count;
}

// NULL for a block, and for an object that is gone.
static const QdActor *speaker_of(const QdRuntime *runtime, const QdSpeech *speech)
{
    return speech->is_block ? NULL : qd_actor(runtime, (QdHandle)(speech->speaker - QD_FIRST_ACTOR_THING));
}

// 0 when only bots play.
static int32_t nearest_person(const QdSession *session, const QdSpeech *speech)
{
    const QdPoint place = qd_fine_point(qd_box_anchor(speech->box), QD_SCRIPT_CELL);
    int32_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t seat = 1; seat <= QD_MAX_SEATS; seat++) {
        if ((qd_session_status(session)->seats & qd_seat_bit(seat)) == 0 ||
            qd_session_seat(session, seat) != QD_WHO_PERSON)
            continue;
        const int32_t distance = qd_point_distance(
            place, qd_session_game(session)->debug->locate(qd_session_state(session), seat).at);
        nearest = distance < least ? seat : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static char *words_of(const QdSession *session, const QdSpeech *speech, const QdControlNamer *namer)
{
    const char *text = qd_level_phrase(qd_session_room(session), speech->text);
    g_autofree char *start =
        g_utf8_strlen(text, -1) > MAX_CHARACTERS ? g_utf8_substring(text, 0, MAX_CHARACTERS) : NULL;
    g_autofree char *cut = start != NULL ? g_strconcat(start, "…", NULL) : g_strdup(text);
    return namer != NULL ? namer->name(cut, nearest_person(session, speech), namer->data)
                         : g_steal_pointer(&cut);
}

static QdRect pixels_of(const QdRuntime *runtime, const QdSpeech *speech, const QdCamera *camera,
                        double blend)
{
    const QdActor *actor = speaker_of(runtime, speech);
    const QdPoint last = qd_box_feet(speech->box);
    const QdVector feet = actor != NULL
                              ? qd_actor_feet_at(actor, blend)
                              : (QdVector){(double)last.x / QD_SCRIPT_CELL, (double)last.y / QD_SCRIPT_CELL};
    const double width = (double)speech->box.width / QD_SCRIPT_CELL;
    const double height = (double)speech->box.height / QD_SCRIPT_CELL + HEADROOM;
    const QdPoint corner = qd_camera_to_pixel(camera, (QdVector){feet.x - width / 2, feet.y - height});
    return (QdRect){corner.x, corner.y, (int32_t)(width * camera->cell), (int32_t)(height * camera->cell)};
}

// Seen from the side, a bubble would dodge each jump.
static QdRect reader_of(const QdSession *session, const QdSpeech *speech, const QdCamera *camera)
{
    const int32_t seat = nearest_person(session, speech);
    if (seat == 0 || !qd_level_schema(qd_session_level(session))->vocabulary->is_top_down)
        return (QdRect){0};
    const QdPoint at = qd_session_game(session)->debug->locate(qd_session_state(session), seat).at;
    const QdPoint middle =
        qd_camera_to_pixel(camera, (QdVector){(double)at.x / QD_FINE, (double)at.y / QD_FINE});
    const int32_t side = (int32_t)(camera->cell * BODY);
    return (QdRect){middle.x - side / 2, middle.y - side / 2, side, side};
}

void qd_draw_speeches(const QdFrame *frame, const QdCamera *camera, const QdSession *session)
{
    const QdRuntime *runtime = qd_session_runtime(session);
    const QdSpeech *shown[QD_MAX_SPEECHES];
    const size_t count = list_shown(runtime, shown);
    if (count == 0)
        return;
    g_autoptr(GArray) bubbles = qd_bubbles_new();
    for (size_t i = 0; i < count; i++) {
        const QdBubble bubble = {words_of(session, shown[i], frame->namer),
                                 pixels_of(runtime, shown[i], camera, frame->blend),
                                 reader_of(session, shown[i], camera)};
        g_array_append_val(bubbles, bubble);
    }
    const double unit = MAX(frame->scale, 1);
    qd_draw_bubbles(frame->list, bubbles, frame->view,
                    CLAMP(camera->cell * 0.3, SMALLEST_LETTERS * unit, LARGEST_LETTERS * unit));
}

char *qd_speeches_text(const QdSession *session, const QdControlNamer *namer)
{
    const QdSpeech *shown[QD_MAX_SPEECHES];
    const size_t count = list_shown(qd_session_runtime(session), shown);
    if (count == 0)
        return NULL;
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < count; i++) {
        g_autofree char *words = words_of(session, shown[i], namer);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", words);
    }
    return g_string_free(text, FALSE);
}
