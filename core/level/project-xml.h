#pragma once

#include "level/level-xml.h"
#include "level/project.h"

/// A project's own element, without its levels' files.

/// Counts a project's nodes against the limits; qd_project_census_admit() makes a QdXmlGuard.
typedef struct {
    QdLevelCensus shared;
    size_t levels, exits, worlds, sections;
} QdProjectCensus;

bool qd_project_census_admit(const QdXmlNode *node, void *census, GError **error);

/// Its entries have no levels yet, and the files of its pictures are not read. NULL with at least one error.
QdProject *qd_project_from_element(const QdXmlNode *element, QdProblems *problems);
QdProject *qd_project_parse(GBytes *bytes, QdProblems *problems);

bool qd_project_append_element(const QdProject *project, GString *out, int32_t depth, GError **error);
GBytes *qd_project_serialise(const QdProject *project, GError **error);

/// An entry's `file` as people type it, in its plain form. NULL when it leads out of the project's folder.
char *qd_project_plain_path(const char *file);
