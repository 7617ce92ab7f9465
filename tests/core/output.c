#include "base/output.h"
#include "support.h"

TEST(companions_never_share_a_name_with_other_contents)
{
    static const char *const NAMES[] = {"a.png", "2-a.png", "art/a.png", "3-a.png"};
    QdRandom random = qd_random_new(18, 0);
    for (int round = 0; round < rounds(20); round++) {
        g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
        g_autoptr(GHashTable) promised = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        for (int save = 0; save < 3; save++) {
            g_autoptr(QdOutput) output = qd_output_new_folder(folder);
            for (int i = 0; i < 4; i++) {
                char *text = g_strdup_printf("%d", random_between(&random, 0, 4));
                g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
                const char *name =
                    qd_output_add(output, &(QdCompanion){NAMES[random_between(&random, 0, 3)], contents});
                if (g_hash_table_contains(promised, name))
                    assert_string_equal(g_hash_table_lookup(promised, name), text);
                g_hash_table_insert(promised, g_strdup(name), text);
            }
            assert_true(qd_output_commit(output, NULL, NULL));
        }
        g_autoptr(GList) names = g_hash_table_get_keys(promised);
        for (const GList *name = names; name != NULL; name = name->next) {
            g_autofree char *path = g_build_filename(folder, name->data, NULL);
            g_autofree char *text = NULL;
            assert_true(g_file_get_contents(path, &text, NULL, NULL));
            assert_string_equal(text, g_hash_table_lookup(promised, name->data));
        }
        qd_file_remove(folder);
    }
}

TEST(a_place_with_no_local_path_is_refused_in_words)
{
    g_autoptr(GError) error = NULL;
    assert_false(qd_file_write(NULL, "", 0, &error));
    assert_contains(error->message, "folder on this computer");
}

RUN_TESTS(CASE(companions_never_share_a_name_with_other_contents),
          CASE(a_place_with_no_local_path_is_refused_in_words))
