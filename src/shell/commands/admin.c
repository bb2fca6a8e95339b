/* The commands of the club's owner. */
#include "mastermind/club/admin.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/club/accounts.h"
#include "mastermind/shell/ask.h"

static json_t *run_roster(Shell *shell, const Call *call) {
    json_t *reply = club_roster(shell->club, call_arg(call, 0));
    shell_advise(shell, ERR_BAD_FILE, _("No account was made."));
    return reply;
}

static json_t *run_report(Shell *shell, const Call *call) {
    return club_report(shell->club, call->option[OPT_GROUP],
                       call_number(call, OPT_CHALLENGE, 1, INT64_MAX, &shell->error),
                       call->option[OPT_BOTS]);
}

static json_t *run_reset(Shell *shell, const Call *call) {
    return club_reset(shell->club, call_arg(call, 0));
}

static json_t *run_rename(Shell *shell, const Call *call) {
    return club_rename(shell->club, call_arg(call, 0), call_arg(call, 1));
}

static json_t *run_ban(Shell *shell, const Call *call) {
    return club_ban(shell->club, call_arg(call, 0), true);
}

static json_t *run_unban(Shell *shell, const Call *call) {
    return club_ban(shell->club, call_arg(call, 0), false);
}

static json_t *run_bot(Shell *shell, const Call *call) {
    return club_mark_bot(shell->club, call_arg(call, 0), !call->option[OPT_OFF]);
}

static json_t *run_delete(Shell *shell, const Call *call) {
    const char *name = club_registered_name(shell->club, call_arg(call, 0));
    return name && confirm(shell, arena_printf(_("Delete %s and all their games, for good?"), name))
               ? club_delete(shell->club, name)
               : NULL;
}

static json_t *run_set(Shell *shell, const Call *call) {
    return call_has_key_and_value(call, &shell->error)
               ? club_set(shell->club, call_arg(call, 0), call_arg(call, 1))
               : NULL;
}

static json_t *run_export(Shell *shell, const Call *call) {
    return club_export(shell->club, call_arg(call, 0));
}

static json_t *run_import(Shell *shell, const Call *call) {
    return club_import(shell->club, call_arg(call, 0));
}

static json_t *run_backup(Shell *shell, const Call *call) {
    return club_backup(shell->club, call_arg(call, 0));
}

static json_t *run_check(Shell *shell, const Call *call) {
    return club_check(shell->club, call->option[OPT_REPAIR]);
}

static json_t *run_sshd_config(Shell *shell, const Call *call) {
    return club_sshd_config(shell->club, call->option[OPT_USER] ? call->option[OPT_USER] : "play");
}

#define ONE_FILE .args = "FILE", .least = 1, .most = 1, .kinds = {WORD_FILE}
#define TAKES_FILE ONE_FILE, .flags = OWNER_ONLY
#define WRITES_FILE ONE_FILE, .flags = OWNER_ONLY | NO_DATABASE | WRITES_OUT
#define TAKES_PLAYER                                                                               \
    .args = "NAME", .least = 1, .most = 1, .kinds = {WORD_PLAYER}, .flags = OWNER_ONLY | JOINS_WORDS

const Command ADMIN_COMMANDS[] = {
    {.name = "admin roster",
     TAKES_FILE,
     .summary = N_("Make accounts from a class list"),
     .details = N_("The file is CSV with a name column and, if you like, password and group; or "
                   "one name a line."),
     .example = "admin roster class.csv",
     .handler = run_roster,
     .view = view_roster,
     .table = &ROSTER_TABLE},
    {.name = "admin report",
     .flags = OWNER_ONLY,
     .options = WITH(GROUP) | WITH(CHALLENGE) | WITH(BOTS),
     .summary = N_("A row for each player, for a spreadsheet"),
     .example = "admin report --group 5B --excel",
     .handler = run_report,
     .view = view_report,
     .table = &REPORT_TABLE},
    {.name = "admin reset",
     TAKES_PLAYER,
     .summary = N_("Give a player a new password"),
     .handler = run_reset,
     .view = view_reset},
    {.name = "admin rename",
     .args = "OLD NEW",
     .least = 2,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_NEW_NAME},
     .flags = OWNER_ONLY,
     .summary = N_("Change a player's name"),
     .example = "admin rename Ann \"Ann Lee\"",
     .handler = run_rename,
     .view = view_rename},
    {.name = "admin ban",
     TAKES_PLAYER,
     .summary = N_("Shut a player out, and hide them from the tables"),
     .handler = run_ban,
     .view = view_ban},
    {.name = "admin unban",
     TAKES_PLAYER,
     .summary = N_("Let a banned player back in"),
     .handler = run_unban,
     .view = view_ban},
    {.name = "admin bot",
     TAKES_PLAYER,
     .options = WITH(OFF),
     .summary = N_("Move a player to the bots' tables"),
     .handler = run_bot,
     .view = view_bot},
    {.name = "admin delete",
     TAKES_PLAYER,
     .summary = N_("Remove a player and all their games"),
     .handler = run_delete,
     .view = view_delete},
    {.name = "admin set",
     .args = "[KEY VALUE]",
     .most = 2,
     .kinds = {WORD_SETTING_KEY, WORD_KEYS_VALUE},
     .flags = OWNER_ONLY | JOINS_WORDS,
     .summary = N_("Show or change the club's settings"),
     .details = N_("The keys are signup (open, closed), idle (minutes before a hosted shell "
                   "closes; 0 for never), zone and title."),
     .example = "admin set zone Europe/Madrid",
     .handler = run_set,
     .view = view_settings},
    {.name = "admin export",
     WRITES_FILE,
     .summary = N_("Write every finished game as a line of JSON"),
     .handler = run_export,
     .view = view_written},
    {.name = "admin import",
     TAKES_FILE,
     .summary = N_("Add the games of an export: all, or none"),
     .handler = run_import,
     .view = view_import},
    {.name = "admin backup",
     WRITES_FILE,
     .summary = N_("Copy the database safely while others play"),
     .handler = run_backup,
     .view = view_written},
    {.name = "admin check",
     .flags = OWNER_ONLY,
     .options = WITH(REPAIR),
     .summary = N_("Check the file, and every game and table"),
     .handler = run_check,
     .view = view_check},
    {.name = "admin sshd-config",
     .flags = OWNER_ONLY,
     .options = WITH(USER),
     .summary = N_("Print what OpenSSH needs to host this club"),
     .handler = run_sshd_config,
     .view = view_text},
    {.name = NULL},
};
