#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>

/// A child process that decodes files from outside, with limits of time and memory. A decoder cannot be
/// stopped half way, and a few hundred bytes can keep one busy for ever; a process can. The child is the
/// program itself, started again. One serves every request, since starting it takes longer than most files.
/// The kernel ends it at a limit, and the next request starts another.

/// Runs in the child, and answers through qd_child_send(). False ends the child.
typedef bool (*QdChildServe)(int socket, const void *request, GBytes *file);

typedef struct {
    const char *name;
    size_t request_size;
    QdChildServe serve;
    bool is_offered;
} QdChildService;

/// For one thread at a time. All but the service starts as zero.
typedef struct {
    const QdChildService *service;
    GSubprocess *process;
    int socket;
} QdChild;

/// A program calls this first in main() for each service that it uses. In that one's child it never returns.
void qd_child_offer(QdChildService *service);

/// Starts the process unless it is running.
bool qd_child_start(QdChild *child);
void qd_child_stop(QdChild *child);

/// The answer is then received from the child's socket. After any failure the child must be stopped.
bool qd_child_ask(const QdChild *child, const void *request, GBytes *file);

bool qd_child_send(int socket, const void *data, size_t size);
bool qd_child_receive(int socket, void *data, size_t size);

/// In the child: what the rest of this request may take, in bytes and in processor time.
void qd_child_limit(size_t memory, int64_t microseconds);
