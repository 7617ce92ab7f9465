#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/// These append compact JSON to a string, with the commas. `key` is NULL inside an array and at the top.

void qd_json_open(GString *json, const char *key, char bracket);
void qd_json_close(GString *json, char bracket);
void qd_json_int(GString *json, const char *key, int64_t value);

/// A fraction, to six decimals. `under` is positive and less than 2^40.
void qd_json_ratio(GString *json, const char *key, int64_t over, int64_t under);
void qd_json_bool(GString *json, const char *key, bool value);

/// A NULL value is written as `null`.
void qd_json_string(GString *json, const char *key, const char *value);
