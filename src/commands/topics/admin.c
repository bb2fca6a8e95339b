/* The commands of the club's owner. */
#include "mastermind/club/school/admin.h"
#include "commands/topics/topics.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/club/school/hosting.h"
#include "mastermind/club/school/roster.h"
#include "mastermind/club/school/settings.h"
#include "mastermind/club/upkeep/check.h"
#include "mastermind/club/upkeep/copies.h"
#include "mastermind/club/upkeep/import.h"
#include "mastermind/commands/advice.h"
#include "mastermind/phrases/tables/tables.h"

static json_t *run_roster(const Call *call) {
    json_t *reply = club_roster(call->request, call_arg(call, 0));
    advice_append(call->error, ERR_BAD_FILE, _("No account was made."));
    return reply;
}

static json_t *run_report(const Call *call) {
    return club_report(call->request, call->option[OPT_GROUP],
                       call_number(call, OPT_CHALLENGE, 1, INT64_MAX), call->option[OPT_BOTS]);
}

static json_t *run_reset(const Call *call) {
    return club_reset(call->request, call_arg(call, 0));
}

static json_t *run_rename(const Call *call) {
    return club_rename(call->request, call_arg(call, 0), call_arg(call, 1));
}

static json_t *run_ban(const Call *call) {
    return club_ban(call->request, call_arg(call, 0), true);
}

static json_t *run_unban(const Call *call) {
    return club_ban(call->request, call_arg(call, 0), false);
}

static json_t *run_bot(const Call *call) {
    return club_mark_bot(call->request, call_arg(call, 0), !call->option[OPT_OFF]);
}

static Question ask_delete(Call *call) {
    const char *name = club_registered_name(call->request, call_arg(call, 0));
    return (Question){QUESTION_DELETE, field_wrap("player", json_text(name))};
}

static json_t *run_delete(const Call *call) {
    return club_delete(call->request, call_arg(call, 0));
}

static json_t *run_set(const Call *call) {
    return call_has_key_and_value(call)
               ? club_set(call->request, call_arg(call, 0), call_arg(call, 1))
               : NULL;
}

static json_t *run_export(const Call *call) {
    return club_export(call->request, call_arg(call, 0));
}

static json_t *run_import(const Call *call) {
    return club_import(call->request, call_arg(call, 0));
}

static json_t *run_backup(const Call *call) {
    return club_backup(call->request, call_arg(call, 0));
}

static json_t *run_check(const Call *call) {
    return club_check(call->request, call->option[OPT_REPAIR]);
}

static json_t *run_sshd_config(const Call *call) {
    return club_sshd_config(call->request,
                            call->option[OPT_USER] ? call->option[OPT_USER] : "play");
}

/* On the program's own command line, the server takes its place before this is reached. */
static json_t *run_serve(const Call *call) {
    return REFUSE_NULL(call->error, ERR_USAGE,
                       _("%s can be given only when mastermind is started."), call->command->name);
}

#define ONE_WORD(name, kind)                                                                       \
    .args = (name), .least = 1, .most = 1, .kinds = {(kind)}, .role = ROLE_OWNER
#define TAKES_FILE ONE_WORD("FILE", WORD_FILE)
#define WRITES_FILE TAKES_FILE, .flags = NO_DATABASE | WRITES_OUT
#define TAKES_PLAYER ONE_WORD("NAME", WORD_PLAYER), .flags = JOINS_WORDS

const Command ADMIN_COMMANDS[] = {
    {.name = "serve",
     .options = WITH(LISTEN) | WITH(CERT) | WITH(KEY) | WITH(BEHIND_PROXY),
     .flags = NO_DATABASE,
     .role = ROLE_OWNER,
     .summary = N_("Open the club to browsers"),
     .example = "serve --listen 0.0.0.0:8080",
     .handler = run_serve},
    {.name = "admin roster",
     TAKES_FILE,
     .summary = N_("Make accounts from a class list"),
     .details = N_("The file is CSV with a name column and, if you like, password and group; or "
                   "one name a line."),
     .example = "admin roster class.csv",
     .handler = run_roster,
     .table = &TABLE_ROSTER},
    {.name = "admin report",
     .role = ROLE_OWNER,
     .options = WITH(GROUP) | WITH(CHALLENGE) | WITH(BOTS),
     .summary = N_("A row for each player, for a spreadsheet"),
     .example = "admin report --group 5B --excel",
     .handler = run_report,
     .table = &TABLE_REPORT},
    {.name = "admin reset",
     TAKES_PLAYER,
     .summary = N_("Give a player a new password"),
     .handler = run_reset},
    {.name = "admin rename",
     .args = "OLD NEW",
     .least = 2,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_NEW_NAME},
     .role = ROLE_OWNER,
     .summary = N_("Change a player's name"),
     .example = "admin rename Ann \"Ann Lee\"",
     .handler = run_rename},
    {.name = "admin ban",
     TAKES_PLAYER,
     .summary = N_("Shut a player out, and hide them from the tables"),
     .handler = run_ban},
    {.name = "admin unban",
     TAKES_PLAYER,
     .summary = N_("Let a banned player back in"),
     .handler = run_unban},
    {.name = "admin bot",
     TAKES_PLAYER,
     .options = WITH(OFF),
     .summary = N_("Move a player to the bots' tables"),
     .handler = run_bot},
    {.name = "admin delete",
     ONE_WORD("NAME", WORD_PLAYER),
     .flags = JOINS_WORDS | CONFIRMS,
     .summary = N_("Remove a player and all their games"),
     .asker = ask_delete,
     .handler = run_delete},
    {.name = "admin set",
     .args = "[KEY VALUE]",
     .most = 2,
     .kinds = {WORD_SETTING_KEY, WORD_KEYS_VALUE},
     .flags = JOINS_WORDS,
     .role = ROLE_OWNER,
     .summary = N_("Show or change the club's settings"),
     .details = N_("The keys are signup (open, closed), idle (minutes before a hosted shell "
                   "closes; 0 for never), zone and title."),
     .example = "admin set zone Europe/Madrid",
     .handler = run_set},
    {.name = "admin export",
     WRITES_FILE,
     .summary = N_("Write every finished game as a line of JSON"),
     .handler = run_export},
    {.name = "admin import",
     TAKES_FILE,
     .summary = N_("Add the games of an export: all, or none"),
     .handler = run_import},
    {.name = "admin backup",
     WRITES_FILE,
     .summary = N_("Copy the database safely while others play"),
     .handler = run_backup},
    {.name = "admin check",
     .role = ROLE_OWNER,
     .options = WITH(REPAIR),
     .summary = N_("Check the file, and every game and table"),
     .handler = run_check},
    {.name = "admin sshd-config",
     .role = ROLE_OWNER,
     .options = WITH(USER),
     .summary = N_("Print what OpenSSH needs to host this club"),
     .handler = run_sshd_config},
    {.name = NULL},
};
