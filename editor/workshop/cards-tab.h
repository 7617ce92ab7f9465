#pragma once

#include "cards/cards-pane.h"
#include "workshop-model.h"

/// A pane of cards that shows the model's subject and changes it.
QdCardsPane *qd_cards_tab_new(QdWorkshopModel *model);
