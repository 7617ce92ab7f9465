#pragma once

#include "renderer.h"

QdScene *qd_blast_scene_new(const QdSession *session, const QdAudience *audience);
const QdBlastState *qd_blast_scene_state(const QdScene *scene);
void qd_blast_scene_free(QdScene *scene);
void qd_blast_scene_observe(QdScene *scene);
QdCamera qd_blast_scene_draw(QdScene *scene, const QdFrame *frame);
