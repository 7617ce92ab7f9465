#include "targets.h"

#include "boot.h"

#include <stdint.h>
#include <stdlib.h>

// libFuzzer keeps the input after an abort, but not after GLib's own trap.
static void abort_on_warning(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if ((level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) != 0) {
        g_printerr("%s\n", message);
        abort();
    }
}

int LLVMFuzzerInitialize(int *argc, char ***argv); // NOLINT(readability-identifier-naming)

int LLVMFuzzerInitialize(
    int *argc, char ***argv) // NOLINT(readability-identifier-naming,readability-non-const-parameter)
{
    qd_boot();
    return 0;
}

// libFuzzer's entry. QD_FUZZ names the target.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) // NOLINT(readability-identifier-naming)
{
    const FuzzTarget *target = fuzz_targets;
    while (target->name != NULL && g_strcmp0(target->name, g_getenv("QD_FUZZ")) != 0)
        target++;
    g_assert_nonnull(target->name);
    g_log_set_default_handler(abort_on_warning, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    target->run(bytes);
    return 0;
}
