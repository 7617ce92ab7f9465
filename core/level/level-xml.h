#pragma once

#include "base/output.h"
#include "level/level.h"

#include <gio/gio.h>

/// Reading gives NULL, with at least one error in `problems`, for a file that is not a well-formed level.
/// Whether the level can be played is a matter for qd_level_check().
QdLevel *qd_level_parse(GBytes *bytes, QdProblems *problems);

/// Reads a file, its project if that lists it, and the files of its sheets and pictures.
QdLevel *qd_level_load(GFile *file, QdProblems *problems);

/// The same for the root element of a file that has been parsed already.
QdLevel *qd_level_load_element(const QdXmlNode *root, GFile *file, QdProblems *problems);

/// The same for a level to edit or to list, so it refuses a game without terrain. `checksum`, which may be
/// NULL, gets the qd_contents_checksum() of what was read.
QdLevel *qd_level_load_with_terrain(GFile *file, char **checksum, QdProblems *problems);

/// The canonical text, without what the level shares. NULL for a level that is over a limit, which could not
/// be read back.
GBytes *qd_level_serialise(const QdLevel *level, GError **error);

/// Saves in one step, and puts beside the file any file of a sheet or a picture that is not there yet.
/// Anywhere but in its own file, a level of a project is saved standing alone. `notes` may be NULL; see
/// qd_output_new().
bool qd_level_save(const QdLevel *level, const char *path, QdProblems *notes, GError **error);

/// The same through an output of the caller's, for a level on its own. The level's sheets and pictures are
/// pointed at their saved files. Returns what was written.
GBytes *qd_level_write(QdLevel *level, QdOutput *output, GError **error);

#define QD_LEVEL_SUFFIX ".level.xml"

/// A title as a file name that stays in its folder, without the suffix.
char *qd_level_file_stem(const char *title);

/// Parses a level's file within its limits. It takes the bytes.
QdXml *qd_level_xml_consume(GBytes *bytes, QdProblems *problems);

/// For formats that hold a level inside them. `library` is that of its project, or NULL.
QdLevel *qd_level_from_element(const QdXmlNode *element, const QdLevel *library, QdProblems *problems);
bool qd_level_append_element(const QdLevel *level, GString *out, int32_t depth, GError **error);

/// Counts a file's nodes against the limits; its functions make a QdXmlGuard.
typedef struct {
    struct QdNodeCounts {
        size_t counts[28];
        size_t table_sections[QD_MAX_TABLES], table_rows[QD_MAX_TABLES];
    } own, room; ///< The latter is of the room that is being read.
    size_t in_prefabs, unknown;
    bool has_prefabs, has_rooms;
} QdLevelCensus;

bool qd_level_census_admit(const QdXmlNode *node, void *census, GError **error);

/// The element of a text's role, such as "title".
const char *qd_text_role_name(QdTextRole role);

/// Reads an obstacle's `x`, `y`, `width` or `height` (field 0 to 3), in cells, into its area.
bool qd_obstacle_parse_field(const QdSchema *schema, size_t field, const char *text, QdRect *area,
                             GError **error);

/// For a spreadsheet's cell, in which a point too may separate thousands: refuses an ambiguous number.
bool qd_obstacle_check_field(const QdSchema *schema, size_t field, const char *text, GError **error);
QdFixedText qd_obstacle_format_field(size_t field, QdRect area);

enum {
    QD_OBSTACLE_FIELDS = 4
};
const char *qd_obstacle_field_name(size_t field);

/// Whether a character can stand for a block in a row.
bool qd_symbol_is_valid(gunichar symbol);

bool qd_seed_parse(const char *text, uint64_t *seed, GError **error);

/// The `format` attribute. One that is missing or newer than `newest` is refused, with 0.
int32_t qd_format_check(const QdXmlNode *root, int32_t newest, QdProblems *problems);
