/* A folder of backups that looks after itself. Each file is named after its club and the moment in
 * UTC, so a new club in an old folder deletes none of another's. Days and weeks are counted among
 * the backups that there are, so a long stop deletes nothing more. Those dated after today were
 * made by a wrong clock, or are looked at by one, and are neither counted nor deleted. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"

enum { DAYS_KEPT = 7, WEEKS_KEPT = 5 };

/* What follows the club's part of a file's name. */
#define EXAMPLE_ENDING "2030-06-01T180000Z.db"

typedef struct {
    const char *path;
    Date date;
} Backup;

typedef struct {
    Backup *items; /* the oldest first */
    size_t count;
} Backups;

/* A draft has a dot and more letters after a backup's name. One is left only by a process that was
 * killed, unless it is recent, so the older ones are deleted on the way. */
static Backups list_backups(const char *folder, const char *prefix, Date today) {
    Backups backups = {0};
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = arena_copy(entries[i]->d_name);
        free(entries[i]);
        const char *ending = name + strlen(prefix);
        Backup backup = {.path = arena_printf("%s/%s", folder, name)};
        if (strncmp(name, prefix, strlen(prefix)) != 0 || strlen(ending) < strlen(EXAMPLE_ENDING) ||
            !date_parse(arena_copy_bytes(ending, strcspn(ending, "T")), &backup.date))
            continue;
        const char *extra = ending + strlen(EXAMPLE_ENDING);
        if (*extra == '.' && strlen(extra) == strlen(".XXXXXX") && backup.date < today - 1)
            unlink(backup.path);
        if (*extra || backup.date > today)
            continue;
        backups.items = arena_grow(backups.items, backups.count, sizeof backup);
        backups.items[backups.count++] = backup;
    }
    free((void *)entries);
    return backups;
}

/* A day's or a week's is its first, so that restarting after a mistake replaces no good one. */
static int64_t delete_unneeded(Backups backups, const char *newest) {
    int64_t deleted = 0;
    int days = 0;
    int weeks = 0;
    for (size_t i = backups.count; i-- > 0;) {
        const Backup *backup = &backups.items[i];
        bool starts_day = i == 0 || backup[-1].date != backup->date;
        bool starts_week = i == 0 || period_start(PERIOD_WEEK, backup[-1].date) !=
                                         period_start(PERIOD_WEEK, backup->date);
        bool is_daily = starts_day && ++days <= DAYS_KEPT;
        bool is_weekly = starts_week && ++weeks <= WEEKS_KEPT;
        if (!is_daily && !is_weekly && strcmp(backup->path, newest) != 0)
            deleted += unlink(backup->path) == 0;
    }
    return deleted;
}

json_t *club_back_up_into(Request *request, const char *folder) {
    action_begin_read(request);
    auth_require_role(request, ROLE_OWNER);
    if (!action_end(request))
        return NULL;
    const char *prefix = arena_printf("mastermind-%s-", request->settings.tag);
    const char *path = arena_printf("%s/%s%s.db", folder, prefix,
                                    text_replace(calendar_moment_text(request->now), ":", ""));
    json_t *reply = copies_back_up(request, path, false);
    if (!reply)
        return NULL;
    Backups backups = list_backups(folder, prefix, (Date)(request->now / DAY));
    field_set(reply, "deleted", json_integer(delete_unneeded(backups, path)));
    char *clean = arena_copy(path);
    text_scrub(clean);
    return field_set(reply, "file", json_string(clean));
}
