#pragma once

#include <glib.h>
#include <stdio.h>

static inline double now_ms(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

typedef enum {
    NO_TARGET,
    AT_MOST,
    AT_LEAST
} Bound;

static inline void report(const char *measure, double figure, const char *unit, Bound bound, double target)
{
    printf("%-68s %12.4f %-3s", measure, figure, unit);
    char ratio[32] = "";
    if (target != 0)
        g_snprintf(ratio, sizeof ratio, "%.2f", figure / target);
    if (bound != NO_TARGET)
        printf(" %s %-8.4g %6s %s", bound == AT_MOST ? "at most " : "at least", target, ratio,
               (bound == AT_MOST ? figure <= target : figure >= target) ? "met" : "MISSED");
    printf("\n");
    (void)fflush(stdout);
}

/// Each takes the folder of its game's shipped levels.
void bench_art(const char *folder);
void bench_blast(const char *folder);
void bench_briscola(const char *folder);
void bench_clockwork(const char *folder);
void bench_campaign(const char *folder);
void bench_frames(const char *folder);
void bench_paths(const char *folder);
void bench_playtest(const char *folder);
void bench_projects(const char *folder);
void bench_scripts(const char *folder);
void bench_woods(const char *folder);
