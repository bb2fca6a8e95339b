/* Making a class's accounts. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "internal.h"
#include "mastermind/base/lines.h"
#include "mastermind/base/memory.h"
#include "mastermind/club/accounts.h"
#include "mastermind/club/admin.h"
#include "roster_file.h"

static bool read_roster(Club *club, const char *path, Roster *roster) {
    FILE *file = open_input(club, path);
    if (!file)
        return false;
    char *bytes = reallocate(NULL, ROSTER_SIZE_MAX + 1, 1);
    size_t size = fread(bytes, 1, ROSTER_SIZE_MAX + 1, file);
    if (ferror(file))
        error_set(club->error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    if (size > ROSTER_SIZE_MAX)
        error_set(club->error, ERR_TOO_LARGE, _("A roster has at most %d MB."),
                  ROSTER_SIZE_MAX >> 20);
    fclose(file);
    bool parsed = !failed(club->error) && roster_parse(bytes, size, roster, club->error);
    free(bytes);
    /* A roster is for a club that is hosted, or will be. */
    for (size_t i = 0; parsed && i < roster->count; i++) {
        parsed = !roster->pupils[i].password ||
                 check_new_password(club, roster->pupils[i].password, true);
        blame_line(club->error, roster->pupils[i].line);
    }
    return parsed;
}

/* The hash of each new pupil's password, made up if need be; NULL for those who can log in
 * already. A player who came with an import counts as new. */
static const char **hash_new_passwords(Club *club, Roster *roster) {
    const char **hashes = arena_alloc(roster->count * sizeof *hashes);
    for (size_t i = 0; i < roster->count && go_on(club, i, roster->count); i++) {
        Pupil *pupil = &roster->pupils[i];
        AccountKind kind = club_account_kind(club, pupil->name);
        if (kind != ACCOUNT_NONE && kind != ACCOUNT_LOCKED)
            continue;
        pupil->password = pupil->password ? pupil->password : make_up_password(club);
        hashes[i] = hash_password(club, 0, pupil->password);
    }
    return hashes;
}

/* `lines` has the line of each account so far, by its name. */
static json_t *enrol(Club *club, const Pupil *pupil, const char *hash, json_t *lines) {
    Player player = {.name = pupil->name, .locked = true};
    bool is_new = !store_player_named(club->store, pupil->name, &player);
    if (is_new)
        check_name_is_free(club, pupil->name, 0);
    else if (field(lines, player.name))
        roster_refuse_twice(club->error, field_int(lines, player.name));
    blame_line(club->error, pupil->line);
    with_field(lines, player.name, json_integer(pupil->line));
    bool let_in = player.locked && hash;
    if (let_in) {
        player.password_hash = hash;
        player.locked = false;
    }
    if (pupil->group) {
        const char *as_first_written = store_group_name(club->store, pupil->group);
        player.group = as_first_written ? as_first_written : pupil->group;
    }
    if (is_new)
        store_add_player(club->store, &player);
    else
        store_save_player(club->store, &player);
    return json_pack("{s:s, s:s?, s:s?, s:b}", "player", player.name, "password",
                     let_in ? pupil->password : NULL, "group", player.group, "created", let_in);
}

json_t *club_roster(Club *club, const char *path) {
    if (!require_owner(club))
        return NULL;
    Roster roster;
    if (!read_roster(club, path, &roster))
        return NULL;
    const char **hashes = hash_new_passwords(club, &roster);
    json_t *rows = json_array();
    json_t *lines = json_object();
    begin_write(club);
    for (size_t i = 0; i < roster.count && !failed(club->error); i++)
        json_array_append(rows, enrol(club, &roster.pupils[i], hashes[i], lines));
    return finish(club, with_field(wrap("rows", rows), "heading_line",
                                   json_unless_zero(roster.heading_line)));
}
