#include "images/decoder.h"

#include "images/formats.h"

#include <errno.h>
#include <gio/gio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

// One child serves every request, since starting it takes longer than most pictures. The kernel ends it at a
// limit, and the next request starts another.

#define CHILD_VARIABLE "QUADRILLE_IS_DECODER"

enum {
    /// For a child that is stopped or starved, and so never uses up its processor time.
    PATIENCE_SECONDS = 60,
};

typedef struct {
    QdDecodeRequest request;
    size_t size;
} Header;

static struct {
    GMutex mutex;
    GSubprocess *process;
    int socket;
    bool is_possible;
} child;

static bool send_all(int socket, const void *data, size_t size)
{
    for (const char *at = data; size > 0;) {
        const ssize_t count = send(socket, at, size, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return false;
        at += MAX(count, 0);
        size -= (size_t)MAX(count, 0);
    }
    return true;
}

static bool receive_all(int socket, void *data, size_t size)
{
    for (char *at = data; size > 0;) {
        const ssize_t count = recv(socket, at, size, MSG_WAITALL);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        at += MAX(count, 0);
        size -= (size_t)MAX(count, 0);
    }
    return true;
}

static size_t bytes_of(QdPoint size)
{
    return (size_t)size.x * (size_t)size.y * sizeof(uint32_t);
}

// Sanitizers reserve terabytes, so the limit counts from what the process has now.
static void limit_memory(size_t more)
{
    enum {
        DATA_FIELD = 5
    };
    g_autofree char *status = NULL;
    g_auto(GStrv) pages =
        g_file_get_contents("/proc/self/statm", &status, NULL, NULL) ? g_strsplit(status, " ", -1) : NULL;
    struct rlimit limit;
    if (pages == NULL || g_strv_length(pages) <= DATA_FIELD || getrlimit(RLIMIT_DATA, &limit) != 0)
        _exit(EXIT_FAILURE);
    const rlim_t used = g_ascii_strtoull(pages[DATA_FIELD], NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
    limit.rlim_cur = MIN(used + more, limit.rlim_max);
    setrlimit(RLIMIT_DATA, &limit);
}

// SIGPROF ends the process when the time is up.
static void limit_time(int64_t microseconds)
{
    const struct itimerval limit = {
        .it_value = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC}};
    setitimer(ITIMER_PROF, &limit, NULL);
}

static bool serve(int socket, const QdDecodeRequest *request, GBytes *file)
{
    const int64_t pixels = qd_format_count_pixels(file, request);
    const int64_t fair_time = qd_decode_fair_time(pixels);
    limit_memory(((size_t)QD_MAX_DECODE_MIB << 20) + (size_t)pixels * sizeof(uint32_t));
    limit_time(fair_time + (int64_t)QD_MAX_DECODE_SECONDS * G_USEC_PER_SEC);
    const clock_t started = clock();
    QdDecodeReport report = {0};
    g_autoptr(cairo_surface_t) image = qd_format_decode(file, request, &report);
    limit_time(0);
    if (image != NULL)
        report.size = (QdPoint){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    report.overtime = MAX((clock() - started) * G_USEC_PER_SEC / CLOCKS_PER_SEC - fair_time, 0);
    return send_all(socket, &report, sizeof report) &&
           (image == NULL || send_all(socket, cairo_image_surface_get_data(image), bytes_of(report.size)));
}

void qd_decoder_init(void)
{
    child.is_possible = true;
    if (g_getenv(CHILD_VARIABLE) == NULL)
        return;
    (void)signal(SIGPROF, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (Header header; receive_all(STDIN_FILENO, &header, sizeof header);) {
        void *data = g_malloc(header.size);
        g_autoptr(GBytes) file = g_bytes_new_take(data, header.size);
        if (!receive_all(STDIN_FILENO, data, header.size) || !serve(STDIN_FILENO, &header.request, file))
            break;
    }
    _exit(EXIT_SUCCESS);
}

static void stop_child(void)
{
    if (child.process == NULL)
        return;
    g_subprocess_force_exit(child.process);
    g_clear_object(&child.process);
    close(child.socket);
}

static bool start_child(void)
{
    char byte = 0;
    if (child.process != NULL && recv(child.socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0)
        return true;
    stop_child();
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    const struct timeval patience = {PATIENCE_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(ends[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, ends[1]);
    g_subprocess_launcher_setenv(launcher, CHILD_VARIABLE, "1", TRUE);
    // librsvg's filters would start a thread for each core, and their stacks count as memory.
    g_subprocess_launcher_setenv(launcher, "RAYON_NUM_THREADS", "1", TRUE);
    g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
    child.process = g_subprocess_launcher_spawn(launcher, NULL, "/proc/self/exe", NULL);
    child.socket = ends[0];
    if (child.process == NULL)
        close(ends[0]);
    return child.process != NULL;
}

static bool ask_child(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report, void **pixels)
{
    const Header header = {*request, g_bytes_get_size(file)};
    if (!send_all(child.socket, &header, sizeof header) ||
        !send_all(child.socket, g_bytes_get_data(file, NULL), header.size) ||
        !receive_all(child.socket, report, sizeof *report))
        return false;
    if (report->status != QD_DECODED)
        return true;
    // The child has read a stranger's file, so its word is checked.
    if (MIN(report->size.x, report->size.y) <= 0 || !qd_format_allows(request, report->size))
        return false;
    *pixels = g_try_malloc(bytes_of(report->size));
    return *pixels != NULL && receive_all(child.socket, *pixels, bytes_of(report->size));
}

GBytes *qd_decode(GBytes *file, const QdDecodeRequest *request, QdDecodeReport *report)
{
    g_assert(child.is_possible);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&child.mutex);
    g_autofree void *pixels = NULL;
    *report = (QdDecodeReport){QD_DECODE_NOT_TRIED};
    if (!start_child())
        return NULL;
    if (ask_child(file, request, report, &pixels))
        return pixels != NULL ? g_bytes_new_take(g_steal_pointer(&pixels), bytes_of(report->size)) : NULL;
    stop_child();
    *report =
        (QdDecodeReport){QD_DECODE_TOO_COSTLY, .overtime = (int64_t)QD_MAX_DECODE_SECONDS * G_USEC_PER_SEC};
    return NULL;
}
