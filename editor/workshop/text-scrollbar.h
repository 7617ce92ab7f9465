#pragma once

#include <adwaita.h>

/// A scrollbar for the adjustment that its property "adjustment" is set to, once. A text view scrolls while a
/// frame is being laid out or drawn, and GTK 4.8 then leaves its own scrollbar out of that frame, with a
/// warning. This one follows between frames.
#define QD_TYPE_TEXT_SCROLLBAR (qd_text_scrollbar_get_type())
G_DECLARE_FINAL_TYPE(QdTextScrollbar, qd_text_scrollbar, QD, TEXT_SCROLLBAR, AdwBin)
