#include "script/parser.h"

#define WORDS(...)                                                                                           \
    {                                                                                                        \
        __VA_ARGS__, NULL                                                                                    \
    }

const char *const qd_field_words[] =
    WORDS("x", "y", "vx", "vy", "facing", "drift", "faint", "width", "height", "home-x", "home-y", "time",
          "grounded", "ground", "rider", "parent", "child", "owner");
const char *const qd_input_words[] =
    WORDS("left", "right", "up", "down", "jump", "grab", "jump-pressed", "grab-pressed", "x");
const char *const qd_contact_words[] = WORDS("dx", "dy", "overlap-x", "overlap-y");
const char *const qd_function_words[] = WORDS("abs", "sign", "exists", "random", "min", "max", "approach");
const char *const qd_action_words[] =
    WORDS("turn", "win", "remove", "detach", "attach", "send", "sound", "effect", "become", "draw", "repel",
          "centre", "solid", "line", "spawn", "if", "place");
const char *const qd_sound_words[] = WORDS("jump", "land", "stomp", "hurt", "die", "gear", "spring",
                                           "crumble", "grab", "throw", "click", "hiss", "chime", "win");
const char *const qd_effect_words[] = WORDS("dust", "steam", "sparks", "splinters", "shake");
const char *const qd_engine_event_words[] =
    WORDS("jump", "land", "ceiling", "squish", "arrive", "released", "pit");
const char *const qd_trigger_words[] =
    WORDS("enter", "tick", "done", "fail", "hit", "found", "event", "timer", "after", "every");
const char *const qd_shared_words[] = WORDS("gears", "hearts", "start-x", "start-y", "keys");
const char *const qd_controller_words[] =
    WORDS("input", "gravity", "walker", "free", "slow", "follow", "track", "swing", "path");

const QdControllerSyntax qd_controller_syntax[] = {
    [QD_BY_INPUT] = {WORDS("speed", "grip", "air-grip", "jump", "cut", "coyote", "buffer", "nudge"),
                     {QD_PIXELS(2), QD_PIXELS(0.24), QD_PIXELS(0.17), QD_PIXELS(5.55), QD_PIXELS(0.45),
                      QD_PIXELS(0.1), QD_PIXELS(0.08), QD_PIXELS(4)}},
    [QD_BY_GRAVITY] = {WORDS("pull", "most", "float"), {QD_PIXELS(0.28), QD_PIXELS(4.8), QD_PIXELS(1)}},
    [QD_BY_WALKER] = {WORDS("speed", "ledges"), {QD_PIXELS(0.5), QD_PIXELS(1)}},
    [QD_BY_FREE] = {WORDS("walls", "platforms", "solids")},
    [QD_BY_SLOW] = {WORDS("x", "y"), {QD_PIXELS(0.1)}},
    [QD_BY_FOLLOW] = {WORDS("dx", "dy", "speed", "give"), {0, 0, QD_PIXELS(15), QD_PIXELS(-1)}},
    [QD_BY_TRACK] = {WORDS("target", "speed", "grip"), {0, QD_PIXELS(1), QD_PIXELS(0.05)}},
    [QD_BY_SWING] = {WORDS("length", "angle", "period", "phase"),
                     {QD_PIXELS(64), QD_PIXELS(45), QD_PIXELS(3)}},
    [QD_BY_PATH] = {WORDS("speed"), {QD_PIXELS(1)}},
};
