#pragma once

/// From now on the wheel scrolls the list under the pointer, in every window. No slider or spin button takes
/// it, and a scrolling box inside the list passes it on at its end.
void qd_wheel_install(void);
