#include "edit/piece-hand.h"

#include "base/i18n.h"
#include "edit/workbench-private.h"
#include "level/symbols.h"
#include "level/types.h"

void qd_piece_hand_follow(QdWorkbench *self)
{
    const QdLevel *level = qd_document_committed(self->document);
    QdPieceHand *hand = &self->pieces;
    g_clear_pointer(&hand->model, qd_level_free);
    size_t count = 0;
    if (hand->block != NULL || hand->object != NULL)
        qd_level_pieces(level, &count);
    if (hand->block != NULL) {
        const QdDefinition *own = qd_level_piece_definition(level, hand->block);
        self->options.block = own != NULL ? own->symbol : QD_WALL;
        if (count == 0 || (own == NULL && !qd_level_lacks_piece(level, hand->block)))
            hand->block = NULL;
    }
    if (hand->object != NULL) {
        const QdDefinition *own = qd_level_piece_definition(level, hand->object);
        if (count == 0 || (own == NULL && !qd_level_lacks_piece(level, hand->object)))
            hand->object = NULL;
        self->options.object = hand->object == NULL ? NULL
                               : own != NULL        ? own->type
                                                    : hand->object->definition->type;
    }
}

void qd_workbench_choose_piece(QdWorkbench *self, const QdPiece *piece)
{
    if (piece->definition->is_block) {
        qd_workbench_choose_block(self, QD_WALL);
        self->pieces.block = piece;
    } else {
        qd_workbench_choose_object(self, NULL);
        self->pieces.object = piece;
    }
    qd_piece_hand_follow(self);
    qd_workbench_changed(self);
}

const QdPiece *qd_workbench_new_piece(QdWorkbench *self)
{
    const QdTool tool = self->options.tool;
    const bool holds_block = tool == QD_TOOL_OBSTACLE || (qd_tool_paints(tool) && self->stamp == NULL);
    const QdPiece *piece = tool == QD_TOOL_OBJECT ? self->pieces.object
                           : holds_block          ? self->pieces.block
                                                  : NULL;
    return piece != NULL && self->options.layer == QD_TERRAIN &&
                   qd_level_lacks_piece(qd_document_committed(self->document), piece)
               ? piece
               : NULL;
}

bool qd_piece_hand_is_ready(QdWorkbench *self, bool notifies)
{
    const QdPiece *piece = qd_workbench_new_piece(self);
    QdPieceHand *hand = &self->pieces;
    if (piece == NULL || (hand->model != NULL && !qd_level_lacks_piece(hand->model, piece)))
        return true;
    g_autoptr(QdLevel) model = qd_level_copy(qd_document_committed(self->document));
    g_autoptr(GError) error = NULL;
    if (qd_level_add_piece(model, piece, &error)) {
        qd_level_free(hand->model);
        hand->model = g_steal_pointer(&model);
    } else if (notifies) {
        // Translators: the first %s is a ready-made piece, such as "Lever", and the second is the reason.
        g_autofree char *text = g_strdup_printf(_("“%s” cannot be added: %s"),
                                                qd_definition_title(piece->definition), error->message);
        qd_workbench_notify(self, text);
    }
    return error == NULL;
}

// Taking the script from the model takes its program too, so a preview compiles nothing.
static const QdDefinition *bring(QdWorkbench *self, QdLevel *level, const QdPiece *piece)
{
    if (qd_level_lacks_piece(level, piece) && qd_workbench_new_piece(self) == piece &&
        qd_piece_hand_is_ready(self, false))
        qd_level_adopt_scripts(level, self->pieces.model);
    if (qd_level_lacks_piece(level, piece))
        qd_level_add_piece(level, piece, NULL);
    return qd_level_piece_definition(level, piece);
}

gunichar qd_workbench_block_for(QdWorkbench *self, QdLevel *level)
{
    if (self->pieces.block == NULL)
        return self->options.block;
    const QdDefinition *definition = bring(self, level, self->pieces.block);
    return definition != NULL ? definition->symbol : 0;
}

const QdObjectType *qd_workbench_type_for(QdWorkbench *self, QdLevel *level)
{
    if (self->pieces.object == NULL)
        return self->options.object;
    const QdDefinition *definition = bring(self, level, self->pieces.object);
    return definition != NULL ? definition->type : NULL;
}

bool qd_piece_hand_missed(QdWorkbench *self, const QdLevel *draft)
{
    const QdPiece *piece = qd_workbench_new_piece(self);
    const QdDefinition *own = piece != NULL ? qd_level_piece_definition(draft, piece) : NULL;
    if (own == NULL)
        return false;
    return own->is_block ? !qd_level_uses_symbol(draft, own->symbol)
                         : qd_level_count(draft, QD_OBJECTS) ==
                               qd_level_count(qd_document_committed(self->document), QD_OBJECTS);
}

bool qd_workbench_adopt_piece(QdWorkbench *self)
{
    const QdPiece *piece = qd_workbench_new_piece(self);
    if (piece == NULL || (g_hash_table_size(self->keys) > 0 && !qd_workbench_has_obstacles(self)))
        return true;
    if (!qd_piece_hand_is_ready(self, true))
        return false;
    bring(self, qd_workbench_begin(self), piece);
    return qd_document_commit(self->document, C_("edit", "Add a ready-made piece"));
}
