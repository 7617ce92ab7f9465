#pragma once

/// One copy of a text that lasts as long as the program, so that equal texts have one address. Any thread may
/// call it, and NULL gives NULL. Unlike GLib's quarks, it abandons no memory as it grows.
const char *qd_intern(const char *text);
