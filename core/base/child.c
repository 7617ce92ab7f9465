#include "base/child.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#define CHILD_VARIABLE "QUADRILLE_IS_DECODER"

enum {
    /// For a child that is stopped or starved, and so never uses up its processor time.
    PATIENCE_SECONDS = 60,
};

bool qd_child_send(int socket, const void *data, size_t size)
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

bool qd_child_receive(int socket, void *data, size_t size)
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

void qd_child_limit(size_t memory, int64_t microseconds)
{
    limit_memory(memory);
    limit_time(microseconds);
}

static bool serve_one(const QdChildService *service)
{
    g_autofree void *request = g_malloc(service->request_size);
    size_t size = 0;
    if (!qd_child_receive(STDIN_FILENO, request, service->request_size) ||
        !qd_child_receive(STDIN_FILENO, &size, sizeof size))
        return false;
    void *data = g_malloc(size);
    g_autoptr(GBytes) file = g_bytes_new_take(data, size);
    const bool is_served =
        qd_child_receive(STDIN_FILENO, data, size) && service->serve(STDIN_FILENO, request, file);
    limit_time(0);
    return is_served;
}

void qd_child_offer(QdChildService *service)
{
    service->is_offered = true;
    if (g_strcmp0(g_getenv(CHILD_VARIABLE), service->name) != 0)
        return;
    (void)signal(SIGPROF, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    while (serve_one(service))
        continue;
    _exit(EXIT_SUCCESS);
}

void qd_child_stop(QdChild *child)
{
    if (child->process == NULL)
        return;
    g_subprocess_force_exit(child->process);
    g_clear_object(&child->process);
    close(child->socket);
}

bool qd_child_start(QdChild *child)
{
    g_assert(child->service->is_offered);
    char byte = 0;
    if (child->process != NULL && recv(child->socket, &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0)
        return true;
    qd_child_stop(child);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    const struct timeval patience = {PATIENCE_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(ends[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_take_stdin_fd(launcher, ends[1]);
    g_subprocess_launcher_setenv(launcher, CHILD_VARIABLE, child->service->name, TRUE);
    // librsvg's filters would start a thread for each core, and their stacks count as memory.
    g_subprocess_launcher_setenv(launcher, "RAYON_NUM_THREADS", "1", TRUE);
    g_subprocess_launcher_unsetenv(launcher, "G_DEBUG");
    child->process = g_subprocess_launcher_spawn(launcher, NULL, "/proc/self/exe", NULL);
    child->socket = ends[0];
    if (child->process == NULL)
        close(ends[0]);
    return child->process != NULL;
}

bool qd_child_ask(const QdChild *child, const void *request, GBytes *file)
{
    const size_t size = g_bytes_get_size(file);
    return qd_child_send(child->socket, request, child->service->request_size) &&
           qd_child_send(child->socket, &size, sizeof size) &&
           qd_child_send(child->socket, g_bytes_get_data(file, NULL), size);
}
