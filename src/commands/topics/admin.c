/* The commands that only the club's owner has. */
#include "commands/topics/topics.h"

static json_t *run_teacher(const Call *call) {
    return club_appoint(call->request, call_arg(call, 0), !call->option[OPT_OFF]);
}

static json_t *run_export(const Call *call) {
    return club_export(call->request, call_arg(call, 0), call->option[OPT_FORCE]);
}

static json_t *run_import(const Call *call) {
    return club_import(call->request, call_arg(call, 0), call->option[OPT_ENCODING]);
}

static json_t *run_backup(const Call *call) {
    return club_backup(call->request, call_arg(call, 0), call->option[OPT_FORCE]);
}

static json_t *run_restore(const Call *call) {
    return club_restore(call->request, call_arg(call, 0), call->option[OPT_FORCE]);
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
#define OPENS_CLUB_ITSELF (NO_DATABASE | LEAVES_CLUB_AS_IT_IS)
#define WRITES_FILE TAKES_FILE, .options = {WITH(FORCE)}, .flags = OPENS_CLUB_ITSELF | WRITES_OUT

const Command ADMIN_COMMANDS[] = {
    {.id = COMMAND_SERVE,
     .name = "serve",
     .options = {WITH(LISTEN), WITH(CERT), WITH(KEY), WITH(BEHIND_PROXY), WITH(BACKUPS)},
     .flags = NO_DATABASE,
     .role = ROLE_OWNER,
     .summary = N_("Open the club to browsers"),
     .example = "serve --listen 0.0.0.0:8080",
     .handler = run_serve},
    {.id = COMMAND_ADMIN_TEACHER,
     .name = "admin teacher",
     ONE_WORD("NAME", WORD_PLAYER),
     .flags = JOINS_WORDS,
     .options = {WITH(OFF)},
     .summary = N_("Make an account a teacher's"),
     .details = N_("A teacher looks after pupils, challenges and settings, from anywhere, but "
                   "reaches no file."),
     .example = "admin teacher Marta",
     .handler = run_teacher},
    {.id = COMMAND_ADMIN_EXPORT,
     .name = "admin export",
     WRITES_FILE,
     .summary = N_("Write every finished game as a line of JSON"),
     .handler = run_export},
    {.id = COMMAND_ADMIN_IMPORT,
     .name = "admin import",
     TAKES_FILE,
     .options = {WITH(ENCODING)},
     .summary = N_("Add the games of an export: all, or none"),
     .handler = run_import},
    {.id = COMMAND_ADMIN_BACKUP,
     .name = "admin backup",
     WRITES_FILE,
     .summary = N_("Copy the database safely while others play"),
     .details = N_("The copy is checked first, and replaces only an earlier backup of this club."),
     .handler = run_backup},
    {.id = COMMAND_ADMIN_RESTORE,
     .name = "admin restore",
     TAKES_FILE,
     .options = {WITH(FORCE)},
     .flags = OPENS_CLUB_ITSELF,
     .summary = N_("Put a backup in the club's place"),
     .details = N_("The backup is checked first, and the file that it replaces is kept. The server "
                   "may be running."),
     .handler = run_restore},
    {.id = COMMAND_ADMIN_CHECK,
     .name = "admin check",
     .role = ROLE_OWNER,
     .flags = OPENS_CLUB_ITSELF | FINDS_PROBLEMS,
     .options = {WITH(REPAIR)},
     .summary = N_("Check the file, and every game and table"),
     .handler = run_check},
    {.id = COMMAND_ADMIN_SSHD_CONFIG,
     .name = "admin sshd-config",
     .role = ROLE_OWNER,
     .options = {WITH(USER)},
     .summary = N_("Print what OpenSSH needs to host this club"),
     .handler = run_sshd_config},
    {.name = NULL},
};
