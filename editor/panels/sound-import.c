#include "sound-import.h"

#include "base/i18n.h"
#include "common/dialogs.h"
#include "edit/sounds.h"
#include "level-sound.h"
#include "level/art-properties.h"
#include "level/sound-files.h"
#include "locate-file.h"
#include "reading-dialog.h"

enum {
    SHORTEST_MUSIC_SECONDS = 8
};

typedef struct {
    QdWorkbench *bench;
    const char *effect; ///< NULL to go by the file.
    GFile *file;
    QdItem *sound;
    QdProblems *faults;
} Import;

bool qd_is_sound_file_name(const char *name)
{
    return g_regex_match_simple("\\.(ogg|oga|opus|wav|mp3|flac|m4a|aac|aiff?|midi?|wma)$", name,
                                G_REGEX_CASELESS, 0);
}

static void read_sound(void *data)
{
    Import *import = data;
    qd_read_chosen_file((QdSound *)import->sound, import->file, import->effect != NULL, import->faults);
}

// Returns what to tell the designer.
static char *put_to_use(QdLevel *level, const char *name, const char *wanted)
{
    const QdSound *sound = qd_level_sound(level, name);
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autofree char *quoted = qd_text_excerpt(name);
    const QdSoundEffect *effect = qd_level_find_effect(level, wanted != NULL ? wanted : lower);
    if (effect != NULL && qd_sound_suits_effects(sound)) {
        qd_sounds_set_effect(level, effect->name, name);
        return g_strdup_printf(_("“%s” now plays for “%s”."), quoted, qd_translate("sound", effect->label));
    }
    if (qd_sound_seconds(qd_sound_header(sound)) < SHORTEST_MUSIC_SECONDS)
        return g_strdup_printf(
            _("“%s” is added. Choose it for an effect, or as the music, in the Level panel."), quoted);
    qd_item_set_text(qd_level_edit(level, QD_SETTINGS, 0), &qd_prop_music, name);
    return g_strdup_printf(_("“%s” is now the music."), quoted);
}

static void finish_import(GtkWidget *parent, void *data)
{
    const Import *import = data;
    if (qd_problems_length(import->faults) > 0) {
        qd_dialog_tell_unopened(parent, import->file, import->faults);
        return;
    }
    // One that comes back has its uses already.
    if (qd_mend_namesake(import->bench, (const QdSound *)import->sound) != NULL && import->effect == NULL)
        return;
    QdDocument *document = qd_workbench_document(import->bench);
    QdLevel *level = qd_workbench_begin(import->bench);
    g_autoptr(GError) error = NULL;
    const char *name = qd_sounds_add(level, (const QdSound *)import->sound, &error);
    g_autofree char *news = name != NULL ? put_to_use(level, name, import->effect) : NULL;
    if (name == NULL)
        qd_document_refuse(document, error);
    else if (qd_document_commit(document, C_("edit", "Add a sound")))
        qd_workbench_notify(import->bench, news);
}

static void free_import(void *data)
{
    g_autofree Import *import = data;
    g_object_unref(import->bench);
    g_clear_object(&import->file);
    qd_item_unref(import->sound);
    qd_problems_free(import->faults);
}

static Import *import_new(QdWorkbench *bench, const char *effect)
{
    return g_memdup2(&(Import){g_object_ref(bench), effect, NULL, qd_item_new(QD_SOUNDS), qd_problems_new()},
                     sizeof(Import));
}

static void on_file_chosen(GtkWidget *parent, GFile *file, void *data)
{
    static const QdBackgroundJob IMPORT = {read_sound, finish_import, free_import};
    Import *import = data;
    if (file == NULL) {
        free_import(import);
        return;
    }
    import->file = g_object_ref(file);
    qd_reading_dialog_run(parent, &IMPORT, import);
}

void qd_sound_import(GtkWidget *parent, QdWorkbench *bench, GFile *file)
{
    on_file_chosen(parent, file, import_new(bench, NULL));
}

void qd_sound_import_effect(GtkWidget *parent, QdWorkbench *bench, const char *effect)
{
    qd_dialog_choose_file(parent,
                          &(QdFileRequest){_("Add a Sound"), _("Ogg and WAV sounds"), QD_SOUND_SUFFIXES},
                          on_file_chosen, import_new(bench, effect));
}
