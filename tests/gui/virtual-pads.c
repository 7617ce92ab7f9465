// Linked into a copy of the game. Each line on standard input is `plug N`, `plug-unmapped N`, `unplug N`,
// `button N BUTTON STATE` or `axis N AXIS VALUE`, with SDL's numbers, and works one of SDL's virtual
// gamepads.
#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

enum {
    MAX_PADS = 10,
    /// Longer than the game takes to look.
    LINE_MILLISECONDS = 20,
};

static SDL_Joystick *pads[MAX_PADS];

// Says its GUID, which a mapping begins with.
static SDL_Joystick *plug(SDL_JoystickType type)
{
    // SDL finds a file's mapping by the maker's number, which real gamepads have.
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = (Uint16)type,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .vendor_id = type == SDL_JOYSTICK_TYPE_UNKNOWN,
                                   .product_id = type == SDL_JOYSTICK_TYPE_UNKNOWN}));
    char guid[sizeof(SDL_JoystickGUID) * 2 + 1];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
    g_print("guid %s\n", guid);
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(device);
    }
    SDL_JoystickClose(pad);
}

static void obey(const char *line)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int numbers[3] = {0};
    for (guint i = 1; i < g_strv_length(words) && i <= G_N_ELEMENTS(numbers); i++)
        numbers[i - 1] = (int)g_ascii_strtoll(words[i], NULL, 10);
    SDL_Joystick **pad = &pads[numbers[0]];
    if (strcmp(words[0], "plug") == 0)
        *pad = plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    else if (strcmp(words[0], "plug-unmapped") == 0)
        *pad = plug(SDL_JOYSTICK_TYPE_UNKNOWN);
    else if (strcmp(words[0], "unplug") == 0)
        unplug(g_steal_pointer(pad));
    else if (strcmp(words[0], "button") == 0)
        SDL_JoystickSetVirtualButton(*pad, numbers[1], (Uint8)numbers[2]);
    else
        SDL_JoystickSetVirtualAxis(*pad, numbers[1], (Sint16)numbers[2]);
    // The change becomes an event now, so a game that looks late still sees each press.
    SDL_JoystickUpdate();
}

// Each of the first eight is waited for until the game has opened it, unless it has no mapping.
static bool is_settled(void)
{
    for (size_t i = 0; i < MAX_PADS - 2; i++) {
        if (pads[i] != NULL && SDL_JoystickGetType(pads[i]) == SDL_JOYSTICK_TYPE_GAMECONTROLLER &&
            SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(pads[i])) == NULL)
            return false;
    }
    return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0;
}

// A line is answered one step later, when the game has seen what it did.
static gboolean take_line(void *channel)
{
    static bool owes_answer;
    if (!is_settled())
        return G_SOURCE_CONTINUE;
    if (owes_answer)
        g_print("done\n");
    g_autofree char *line = NULL;
    owes_answer = g_io_channel_read_line(channel, &line, NULL, NULL, NULL) == G_IO_STATUS_NORMAL;
    if (owes_answer)
        obey(g_strchomp(line));
    return G_SOURCE_CONTINUE;
}

__attribute__((constructor)) static void listen_for_lines(void)
{
    GIOChannel *channel = g_io_channel_unix_new(0);
    g_io_channel_set_flags(channel, G_IO_FLAG_NONBLOCK, NULL);
    g_timeout_add(LINE_MILLISECONDS, take_line, channel);
}
