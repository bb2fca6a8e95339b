/* The commands of teachers, which the owner has too. */
#include <assert.h>

#include "commands/topics/topics.h"

static RosterRequest roster_in(const Call *call, bool dry_run) {
    return (RosterRequest){.path = call_arg(call, 0),
                           .upload = call->upload,
                           .format = {.encoding = call->option[OPT_ENCODING],
                                      .heading_line = call->option[OPT_HEADING_LINE],
                                      .columns = call->option[OPT_COLUMNS]},
                           .group = call->option[OPT_GROUP],
                           .same = call->option[OPT_SAME],
                           .others = call->option[OPT_NEW],
                           .dry_run = dry_run};
}

/* Nothing is asked about a list that has other faults, since it must be mended first. */
static Question ask_roster(Call *call) {
    if (call_wants_upload(call))
        return (Question){QUESTION_UPLOAD, NULL};
    if (!call->upload.bytes)
        call->upload = club_read_roster(call->request, call_arg(call, 0));
    if (!call->upload.bytes)
        return (Question){0};
    club_roster(call->request, roster_in(call, true));
    const json_t *problems = field(call->error->details, "problems");
    error_clear(call->error);
    FOR_EACH_JSON (problem, problems)
        if (!field(problem, "known"))
            return (Question){0};
    return (Question){problems ? QUESTION_SAME_PUPIL : QUESTION_NONE, json_array_get(problems, 0)};
}

static json_t *with_slips(const Call *call, json_t *reply) {
    return field_set(reply, "slips", json_boolean(call->option[OPT_SLIPS]));
}

static json_t *run_roster(const Call *call) {
    static_assert((size_t)UPLOAD_SIZE_MAX >= ROSTER_SIZE_MAX,
                  "an upload that was cut short must be refused");
    if (call_wants_upload(call))
        return REFUSE_NULL(call->error, ERR_USAGE,
                           _("The input ended before the line that this command reads."));
    RosterRequest asked = roster_in(call, call->option[OPT_DRY_RUN]);
    json_t *reply = club_roster(call->request, asked);
    if (call->error->code == ERR_BAD_FILE)
        error_append(call->error, _("No account was made."));
    if (!asked.upload.bytes)
        advice_append(
            call->error, ERR_FORBIDDEN,
            _("Give - in place of the file's name, and then paste the list or pipe it in."));
    return with_slips(call, reply);
}

static Id challenge_in(const Call *call) {
    return call_number(call, OPT_CHALLENGE, 1, INT64_MAX);
}

static json_t *run_report(const Call *call) {
    return club_report(call->request, call->option[OPT_GROUP], challenge_in(call),
                       call->option[OPT_BOTS]);
}

static json_t *run_habits(const Call *call) {
    return club_habits(call->request, call->option[OPT_GROUP]);
}

static json_t *run_live(const Call *call) {
    return club_live(call->request, call->option[OPT_GROUP], challenge_in(call));
}

static json_t *run_gradebook(const Call *call) {
    return club_gradebook(call->request, (Gradebook){.group = call->option[OPT_GROUP],
                                                     .from = call->option[OPT_FROM],
                                                     .to = call->option[OPT_TO],
                                                     .board = call->option[OPT_BOARD]});
}

static Question ask_challenge_delete(Call *call) {
    json_t *results = club_challenge_results(call->request, (ChallengeName){.id = call_id(call, 0)},
                                             (TableRequest){.limit = 1});
    return (Question){QUESTION_DELETE_CHALLENGE, field(results, "challenge")};
}

static json_t *run_challenge_delete(const Call *call) {
    return club_challenge_delete(call->request, call_id(call, 0));
}

static json_t *run_challenge_extend(const Call *call) {
    if (call->option[OPT_OFF])
        return club_challenge_take_time_back(call->request, call_id(call, 0),
                                             call->option[OPT_FOR]);
    return club_challenge_extend(call->request, call_id(call, 0), call->option[OPT_CLOSES],
                                 call->option[OPT_FOR]);
}

static json_t *run_challenge_edit(const Call *call) {
    return club_challenge_edit(call->request, call_id(call, 0),
                               (ChallengeEdit){.title = call->option[OPT_TITLE],
                                               .opens = call->option[OPT_OPENS],
                                               .closes = call->option[OPT_CLOSES]});
}

static json_t *run_invite(const Call *call) {
    return club_invite(call->request, (NewInvitation){.group = call->option[OPT_GROUP],
                                                      .closes = call->option[OPT_CLOSES],
                                                      .uses = call_number(call, OPT_USES, 1,
                                                                          INVITATION_USES_MAX)});
}

static json_t *run_invitations(const Call *call) {
    return club_invitations(call->request);
}

static json_t *run_withdraw_invitation(const Call *call) {
    return club_withdraw_invitation(call->request, call_id(call, 0));
}

static Whom whom_in(const Call *call, bool dry_run) {
    return (Whom){.name = call_arg(call, 0), .group = call->option[OPT_GROUP], .dry_run = dry_run};
}

static Question ask_reset(Call *call) {
    if (call->option[OPT_DRY_RUN] || !call->option[OPT_GROUP])
        return (Question){0};
    return (Question){QUESTION_RESET, club_reset(call->request, whom_in(call, true))};
}

static json_t *run_reset(const Call *call) {
    bool dry_run = call->option[OPT_DRY_RUN];
    if (call->option[OPT_GROUP] && !call->confirmed && !dry_run)
        return REFUSE_NULL(call->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    return with_slips(call, club_reset(call->request, whom_in(call, dry_run)));
}

static Question ask_delete(Call *call) {
    if (call->option[OPT_DRY_RUN])
        return (Question){0};
    return (Question){QUESTION_DELETE, club_delete(call->request, whom_in(call, true))};
}

static json_t *run_delete(const Call *call) {
    return club_delete(call->request, whom_in(call, call->option[OPT_DRY_RUN]));
}

static json_t *run_set_login(const Call *call) {
    return club_set_login(call->request, call_arg(call, 0), call_arg(call, 1));
}

static json_t *run_rename(const Call *call) {
    return club_rename(call->request, call_arg(call, 0), call_arg(call, 1));
}

static json_t *run_group(const Call *call) {
    return club_move(call->request, call_arg(call, 0), call_arg(call, 1));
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

static json_t *run_set(const Call *call) {
    return call_has_key_and_value(call)
               ? club_set(call->request, call_arg(call, 0), call_arg(call, 1))
               : NULL;
}

static json_t *run_moderator(const Call *call) {
    return club_appoint_moderator(call->request, call_arg(call, 0), !call->option[OPT_OFF]);
}

static json_t *run_remove_title(const Call *call) {
    return club_remove_title(call->request, call_id(call, 0));
}

static json_t *run_log(const Call *call) {
    return club_staff_log(call->request, call_limit(call));
}

#define ONE_WORD_FOR(who, name, kind)                                                              \
    .args = (name), .least = 1, .most = 1, .kinds = {(kind)}, .role = (who)
#define ONE_WORD(name, kind) ONE_WORD_FOR(ROLE_TEACHER, name, kind)
#define TAKES_PLAYER(who) ONE_WORD_FOR(who, "NAME", WORD_PLAYER), .flags = JOINS_WORDS
#define TAKES_PLAYER_OR_GROUP                                                                      \
    .args = "[NAME]", .most = 1, .kinds = {WORD_PLAYER}, .role = ROLE_TEACHER

const Command TEACHING_COMMANDS[] = {
    {.id = COMMAND_ADMIN_ROSTER,
     .name = "admin roster",
     ONE_WORD("FILE", WORD_FILE),
     .flags = READS_IN | HASHES,
     .options = {WITH(ENCODING), WITH(GROUP), WITH(DRY_RUN), WITH(SLIPS), WITH(HEADING_LINE),
                 WITH(COLUMNS), WITH(SAME), WITH(NEW)},
     .summary = N_("Make accounts from a class list"),
     .details =
         N_("The list is CSV or .xlsx, as a school's system exports it, or one name a line. With - "
            "for the file, paste it or pipe it in. --group is for the rows that have none."),
     .example = "admin roster class.xlsx --group 5B --dry-run",
     .asker = ask_roster,
     .handler = run_roster,
     .table = &TABLE_ROSTER},
    {.id = COMMAND_ADMIN_INVITE,
     .name = "admin invite",
     .role = ROLE_TEACHER,
     .options = {WITH(GROUP), WITH(CLOSES), WITH(USES)},
     .summary = N_("A link with which a class, or one friend, can make accounts"),
     .details = N_("It works while sign-up is closed. It lasts an hour, and has 40 uses with a "
                   "group or else one."),
     .example = "admin invite --group 5B",
     .handler = run_invite},
    {.id = COMMAND_ADMIN_INVITE_LIST,
     .name = "admin invite list",
     .role = ROLE_TEACHER,
     .summary = N_("The latest invitations, and who joined by each"),
     .handler = run_invitations,
     .table = &TABLE_INVITATIONS},
    {.id = COMMAND_ADMIN_INVITE_WITHDRAW,
     .name = "admin invite withdraw",
     ONE_WORD("ID", WORD_OTHER),
     .summary = N_("Stop an invitation's link from working"),
     .handler = run_withdraw_invitation},
    {.id = COMMAND_ADMIN_LIVE,
     .name = "admin live",
     .role = ROLE_TEACHER,
     .options = {WITH(GROUP), WITH(CHALLENGE)},
     .summary = N_("Where each pupil is, as they play"),
     .example = "admin live --group 5B --challenge 3",
     .handler = run_live,
     .table = &TABLE_LIVE},
    {.id = COMMAND_ADMIN_HABITS,
     .name = "admin habits",
     .options = {WITH(GROUP)},
     .role = ROLE_TEACHER,
     .summary = N_("The habit that costs each pupil most, and the class"),
     .example = "admin habits --group 5A",
     .handler = run_habits,
     .table = &TABLE_HABITS},
    {.id = COMMAND_ADMIN_GRADEBOOK,
     .name = "admin gradebook",
     .role = ROLE_TEACHER,
     .options = {WITH(GROUP), WITH(FROM), WITH(TO), WITH(BOARD)},
     .summary = N_("The marks: a row for each pupil, a column for each challenge"),
     .example = "admin gradebook --group 5B --csv",
     .handler = run_gradebook,
     .table = &TABLE_GRADEBOOK},
    {.id = COMMAND_ADMIN_REPORT,
     .name = "admin report",
     .role = ROLE_TEACHER,
     .options = {WITH(GROUP), WITH(CHALLENGE), WITH(BOTS)},
     .summary = N_("A row for each player, for a spreadsheet"),
     .example = "admin report --group 5B --csv",
     .handler = run_report,
     .table = &TABLE_REPORT},
    {.id = COMMAND_ADMIN_CHALLENGE_EXTEND,
     .name = "admin challenge extend",
     ONE_WORD("ID", WORD_OTHER),
     .options = {WITH(CLOSES), WITH(FOR), WITH(OFF)},
     .summary = N_("Give more time, to all or to one pupil, even after the close"),
     .details = N_("A round that is begun after the close has another secret."),
     .example = "admin challenge extend 3 --closes 2d --for Ann",
     .handler = run_challenge_extend},
    {.id = COMMAND_ADMIN_CHALLENGE_EDIT,
     .name = "admin challenge edit",
     ONE_WORD("ID", WORD_OTHER),
     .options = {WITH(TITLE), WITH(OPENS), WITH(CLOSES)},
     .summary = N_("Change a challenge's title or times"),
     .details = N_("A new closing time opens a closed one again."),
     .example = "admin challenge edit 3 --title \"Week 2\"",
     .handler = run_challenge_edit},
    {.id = COMMAND_ADMIN_CHALLENGE_DELETE,
     .name = "admin challenge delete",
     ONE_WORD("ID", WORD_OTHER),
     .flags = CONFIRMS,
     .summary = N_("Remove anyone's challenge, with its standings"),
     .asker = ask_challenge_delete,
     .handler = run_challenge_delete},
    {.id = COMMAND_ADMIN_RESET,
     .name = "admin reset",
     TAKES_PLAYER_OR_GROUP,
     .flags = JOINS_WORDS | HASHES,
     .options = {WITH(GROUP), WITH(DRY_RUN), WITH(SLIPS)},
     .summary = N_("Give a player or a group new passwords"),
     .example = "admin reset --group 5B --slips",
     .asker = ask_reset,
     .handler = run_reset,
     .table = &TABLE_ROSTER},
    {.id = COMMAND_ADMIN_RENAME,
     .name = "admin rename",
     .args = "OLD NEW",
     .least = 2,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_NEW_NAME},
     .role = ROLE_MODERATOR,
     .summary = N_("Change a player's name"),
     .example = "admin rename Ann \"Ann Lee\"",
     .handler = run_rename},
    {.id = COMMAND_ADMIN_LOGIN,
     .name = "admin login",
     .args = "NAME NEW",
     .least = 2,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_NEW_NAME},
     .role = ROLE_TEACHER,
     .summary = N_("Change a player's login name"),
     .example = "admin login \"Ann Lee\" annl",
     .handler = run_set_login},
    {.id = COMMAND_ADMIN_GROUP,
     .name = "admin group",
     .args = "NAME [GROUP]",
     .least = 1,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_OTHER},
     .role = ROLE_TEACHER,
     .summary = N_("Move a player to a group, or to none"),
     .example = "admin group \"Ann Lee\" 5B",
     .handler = run_group},
    {.id = COMMAND_ADMIN_BAN,
     .name = "admin ban",
     TAKES_PLAYER(ROLE_MODERATOR),
     .summary = N_("Shut a player out, and hide them from the tables"),
     .handler = run_ban},
    {.id = COMMAND_ADMIN_UNBAN,
     .name = "admin unban",
     TAKES_PLAYER(ROLE_MODERATOR),
     .summary = N_("Let a banned player back in"),
     .handler = run_unban},
    {.id = COMMAND_ADMIN_CHALLENGE_UNTITLE,
     .name = "admin challenge untitle",
     ONE_WORD_FOR(ROLE_MODERATOR, "ID", WORD_OTHER),
     .summary = N_("Remove a challenge's title"),
     .handler = run_remove_title},
    {.id = COMMAND_ADMIN_MODERATOR,
     .name = "admin moderator",
     TAKES_PLAYER(ROLE_TEACHER),
     .options = {WITH(OFF)},
     .summary = N_("Let a player ban, rename and remove titles"),
     .details = N_("A moderator sees nothing that is sealed, and so can still compete."),
     .handler = run_moderator},
    {.id = COMMAND_ADMIN_LOG,
     .name = "admin log",
     .role = ROLE_TEACHER,
     .options = {WITH(LIMIT)},
     .summary = N_("What teachers, moderators and the owner have done"),
     .handler = run_log,
     .table = &TABLE_STAFF_LOG},
    {.id = COMMAND_ADMIN_BOT,
     .name = "admin bot",
     TAKES_PLAYER(ROLE_TEACHER),
     .options = {WITH(OFF)},
     .summary = N_("Move a player to the bots' tables"),
     .handler = run_bot},
    {.id = COMMAND_ADMIN_DELETE,
     .name = "admin delete",
     TAKES_PLAYER_OR_GROUP,
     .flags = JOINS_WORDS | CONFIRMS,
     .options = {WITH(GROUP), WITH(DRY_RUN)},
     .summary = N_("Remove a player or a group, and all their games"),
     .asker = ask_delete,
     .handler = run_delete},
    {.id = COMMAND_ADMIN_SET,
     .name = "admin set",
     .args = "[KEY VALUE]",
     .most = 2,
     .kinds = {WORD_SETTING_KEY, WORD_KEYS_VALUE},
     .flags = JOINS_WORDS,
     .role = ROLE_TEACHER,
     .summary = N_("Show or change the club's settings"),
     .details =
         N_("The keys are signup (open, closed), idle (minutes before a hosted shell closes; 0 for "
            "never), zone, title, coach (on, off), challenges (all, teachers), visitors (all, "
            "none, auto), lang, and address (for slips and the projector)."),
     .example = "admin set zone Europe/Madrid",
     .handler = run_set},
    {.name = NULL},
};
