#include "mastermind/club/school/roster.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "club/accounts/names.h"
#include "club/accounts/passwords.h"
#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/school/roster_file.h"
#include "club/upkeep/files.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/lines.h"
#include "mastermind/club/accounts/accounts.h"

static bool read_roster(Request *request, const char *path, Roster *roster) {
    FILE *file = files_open_input(request, path);
    if (!file)
        return false;
    char *bytes = memory_reallocate(NULL, ROSTER_SIZE_MAX + 1, 1);
    size_t size = fread(bytes, 1, ROSTER_SIZE_MAX + 1, file);
    if (ferror(file))
        error_set(request->error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    if (size > ROSTER_SIZE_MAX)
        error_set(request->error, ERR_TOO_LARGE, _("A roster has at most %d MB."),
                  ROSTER_SIZE_MAX >> 20);
    fclose(file);
    bool parsed = !failed(request->error) && roster_parse(bytes, size, roster, request->error);
    free(bytes);
    /* A roster is for a club that is hosted, or will be. */
    for (size_t i = 0; parsed && i < roster->count; i++) {
        parsed = !roster->pupils[i].password ||
                 password_check_new(request, roster->pupils[i].password, true);
        lines_blame(request->error, roster->pupils[i].line);
    }
    return parsed;
}

/* The hash of each new pupil's password, made up if need be; NULL for those who can log in
 * already. A player who came with an import counts as new. */
static const char **hash_new_passwords(Request *request, Roster *roster) {
    const char **hashes = arena_alloc(roster->count * sizeof *hashes);
    for (size_t i = 0; i < roster->count && long_work_goes_on(request, i, roster->count); i++) {
        Pupil *pupil = &roster->pupils[i];
        AccountKind kind = club_account_kind(request, pupil->name);
        if (kind != ACCOUNT_NONE && kind != ACCOUNT_LOCKED)
            continue;
        pupil->password = pupil->password ? pupil->password : password_make_up(request);
        hashes[i] = password_to_hash(request, 0, pupil->password);
    }
    return hashes;
}

/* `lines` has the line of each account so far, by its name. */
static json_t *enrol(Request *request, const Pupil *pupil, const char *hash, json_t *lines) {
    Player player = {.name = pupil->name, .locked = true};
    bool is_new = !store_player_named(request->store, pupil->name, &player);
    if (is_new)
        names_check_free(request, pupil->name, 0);
    else if (field_if_any(lines, player.name))
        roster_refuse_twice(request->error, field_int(lines, player.name));
    lines_blame(request->error, pupil->line);
    field_set(lines, player.name, json_integer(pupil->line));
    bool let_in = player.locked && hash;
    if (let_in) {
        player.password_hash = hash;
        player.locked = false;
    }
    if (pupil->group) {
        const char *as_first_written = store_group_name(request->store, pupil->group);
        player.group = as_first_written ? as_first_written : pupil->group;
    }
    if (is_new)
        store_add_player(request->store, &player);
    else
        store_save_player(request->store, &player);
    return json_pack("{s:s, s:s?, s:s?, s:b}", "player", player.name, "password",
                     let_in ? pupil->password : NULL, "group", player.group, "created", let_in);
}

json_t *club_roster(Request *request, const char *path) {
    if (!seat_require_role(request, ROLE_OWNER))
        return NULL;
    Roster roster;
    if (!read_roster(request, path, &roster))
        return NULL;
    const char **hashes = hash_new_passwords(request, &roster);
    json_t *rows = json_array();
    json_t *lines = json_object();
    action_begin_write(request);
    for (size_t i = 0; i < roster.count && !failed(request->error); i++)
        json_array_append(rows, enrol(request, &roster.pupils[i], hashes[i], lines));
    return action_finish(request, field_set(field_wrap("rows", rows), "heading_line",
                                            json_unless_zero(roster.heading_line)));
}
