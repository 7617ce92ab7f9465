#pragma once

#include "map-paint.h"
#include "sim/journey.h"
#include "sim/medals.h"

#include <gtk/gtk.h>

/// A level on the map. The widget takes the focus and has the name, and emits "activate". It is the map that
/// draws it, from a picture which the card keeps.
#define QD_TYPE_MAP_CARD (qd_map_card_get_type())
G_DECLARE_FINAL_TYPE(QdMapCard, qd_map_card, QD, MAP_CARD, GtkWidget)

/// With the rule that unlocks it.
void qd_map_card_show_design(QdMapCard *self, const QdMap *map, size_t level);

/// What a card shows beyond a QdResult.
typedef struct {
    const char *text; ///< All of it in words, or NULL.
    QdMedal medal;
    int32_t all_gears;
    bool is_assisted;
} QdMapRecord;

/// With what a player has done there, or must do first.
void qd_map_card_show_progress(QdMapCard *self, const QdJourney *journey, size_t level, const QdResult *best,
                               const QdMapRecord *record);

void qd_map_card_paint(QdMapCard *self, const QdMapBrush *brush, QdPoint at);

/// Frees its pictures, and stops painting them.
void qd_map_card_forget(QdMapCard *self);
