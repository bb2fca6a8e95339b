/* The command table, and running a call of one of its commands. The table is in this folder's
 * files of topics, each entry beside its handler. It serves the shell, HTTP, help, completion
 * and the man page alike. */
#include <assert.h>
#include <string.h>
#include <strings.h>

#include "commands/topics/topics.h"

const Topic COMMAND_TOPICS[] = {
    {N_("Game"), PLAY_COMMANDS},
    {N_("Tables"), TABLES_COMMANDS},
    {N_("Learn"), LEARNING_COMMANDS},
    {N_("Coach"), COACH_COMMANDS},
    {N_("Together"), TOGETHER_COMMANDS},
    {N_("Together"), RACES_COMMANDS},
    {N_("Account"), ACCOUNTS_COMMANDS},
    {N_("Club"), TEACHING_COMMANDS},
    {N_("Club"), ADMIN_COMMANDS},
    {N_("Other"), HELP_COMMANDS},
    {NULL, NULL},
};

static const char *const ALIASES[] = {"exit", "?"};
static const char *const ALIASED[] = {"quit", "help"};

const Command *command_at(size_t index, const Topic **topic) {
    for (const Topic *list = COMMAND_TOPICS; list->name; list++) {
        if (topic)
            *topic = list;
        for (const Command *command = list->commands; command->name; command++)
            if (index-- == 0)
                return command;
    }
    return NULL;
}

const Command *command_find(const char *name) {
    size_t alias = 0;
    if (text_find(name, ALIASES, COUNT(ALIASES), &alias))
        name = ALIASED[alias];
    for (const Topic *topic = COMMAND_TOPICS; topic->name; topic++)
        for (const Command *command = topic->commands; command->name; command++)
            if (strcasecmp(name, command->name) == 0)
                return command;
    return NULL;
}

/* The ids are made from the table, so each is in it. */
const Command *command_of(CommandId id) {
    for (const Topic *topic = COMMAND_TOPICS;; topic++)
        for (const Command *command = topic->commands; command->name; command++)
            if (command->id == id)
                return command;
}

Call command_call(const Caller *caller, CommandId id) {
    Call call = call_begin(caller);
    call.command = command_of(id);
    return call;
}

bool command_is_offered(const Command *command, const Session *session) {
    return command->role <= MAX(session->role, ROLE_PLAYER);
}

bool command_is_under(const Command *command, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(command->name, word, length) == 0 &&
           (!command->name[length] || command->name[length] == ' ');
}

const char *command_word_after(const Command *command, const char *head) {
    if (*head && !command_is_under(command, head))
        return NULL;
    const char *rest = command->name + strlen(head);
    rest += strspn(rest, " ");
    return *rest ? arena_copy_bytes(rest, strcspn(rest, " ")) : NULL;
}

static Words words_after(const char *head) {
    Words words = {0};
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        const char *word = command_word_after(command, head);
        if (word && !text_find(word, words.items, words.count, &(size_t){0}))
            words_add(&words, word);
    }
    return words;
}

bool command_refuse_misspelt(const char *head, const char *word, Error *error) {
    const char *tail = word && *head ? words_nearest(words_after(head), word) : NULL;
    if (tail)
        error_set(error, ERR_UNKNOWN_COMMAND, _("There is no command \"%s\". Did you mean %s?"),
                  text_excerpt(text_listing(head, " ", word)),
                  text_listing(text_fold(head), " ", tail));
    return tail;
}

void command_refuse_unknown(const char *first, const char *second, Error *error) {
    if (command_refuse_misspelt(first, second, error))
        return;
    Words tails = *first ? words_after(first) : (Words){0};
    const char *choices = keywords_joined((Keywords){tails.items, tails.count}, ", ");
    const char *head = tails.count ? text_fold(first) : words_nearest(words_after(""), first);
    if (tails.count)
        error_set(error, second ? ERR_UNKNOWN_COMMAND : ERR_USAGE, _("After %s comes one of: %s."),
                  head, choices);
    else if (head)
        error_set(error, ERR_UNKNOWN_COMMAND, _("There is no command \"%s\". Did you mean %s?"),
                  text_excerpt(first), head);
    else
        error_set(error, ERR_UNKNOWN_COMMAND,
                  _("There is no command \"%s\". Type help to see them."), text_excerpt(first));
}

WordKind command_word_kind(const Command *command, size_t index) {
    return command->kinds[MIN(index, COUNT(command->kinds) - 1)];
}

/* ---- Calls ---- */

Call call_begin(const Caller *caller) {
    return (Call){.caller = caller, .error = caller->error};
}

void call_add_arg(Call *call, const char *word) {
    if (word)
        words_add(&call->args, word);
}

void call_add_id(Call *call, Id id) {
    if (id)
        words_add(&call->args, arena_printf("%lld", (long long)id));
}

void call_add_line(Call *call, const char *line) {
    if (call->line_count < CALL_LINES_MAX)
        call->lines[call->line_count++] = line;
}

void call_append_option(Call *call, OptionId id, const char *item) {
    call->option[id] = text_listing(call->option[id] ? call->option[id] : "", ",", item);
}

size_t call_lines_wanted(const Call *call) {
    size_t always = call->command ? call->command->lines : 0;
    return MAX(always, call->option[OPT_PASSWORD_STDIN] ? 1U : 0U);
}

bool call_wants_upload(const Call *call) {
    return call->command && call->command->flags & READS_IN && !call->upload.bytes &&
           call->args.count == 1 && strcmp(call_arg(call, 0), "-") == 0;
}

bool call_deals_in_secrets(const Call *call) {
    uint32_t flags = call->command ? call->command->flags : 0;
    return call_lines_wanted(call) || call->option[OPT_HERE] ||
           (flags & HASHES && !(flags & READS_IN));
}

const char *call_line(const Call *call, size_t index) {
    return index < call->line_count ? call->lines[index] : "";
}

int64_t call_limit(const Call *call) {
    return call_number(call, OPT_LIMIT, 1, INT64_MAX);
}

const char *call_arg(const Call *call, size_t index) {
    return index < call->args.count ? call->args.items[index] : NULL;
}

bool call_has_key_and_value(const Call *call) {
    return call->args.count != 1 || REFUSE(call->error, ERR_USAGE, _("Usage: %s"),
                                           format_usage(command_usage(call->command)));
}

Id call_id(const Call *call, size_t index) {
    const char *text = call_arg(call, index);
    Id id = 0;
    if (text && !text_to_number(text + (*text == '#'), 1, INT64_MAX, &id))
        error_set(call->error, ERR_USAGE, _("\"%s\" is not a number from 1 up. Usage: %s"),
                  text_excerpt(text), format_usage(command_usage(call->command)));
    return id;
}

int64_t call_number(const Call *call, OptionId id, int64_t least, int64_t most) {
    int64_t number = 0;
    if (!call->option[id] || text_to_number(call->option[id], least, most, &number))
        return number;
    if (most == INT64_MAX)
        error_set(call->error, ERR_USAGE, _("%s takes a whole number from %d up."),
                  OPTIONS[id].name, (int)least);
    else
        error_set(call->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                  OPTIONS[id].name, (int)least, (int)most);
    return 0;
}

const char *command_usage(const Command *command) {
    return command->args ? text_listing(command->name, " ", command->args) : command->name;
}

/* ---- Running a call ---- */

/* The club itself asks a visitor to log in, after a handler has refused a malformed argument. */
static bool may_run(Call *call) {
    const Command *command = call->command;
    if (!command)
        return REFUSE(call->error, ERR_USAGE, _("Give a command. Type help to see them."));
    if (!call->option[OPT_HELP])
        parse_check(call, PROGRAM_OPTIONS);
    if (failed(call->error))
        return false;
    call->request = club_request(call->caller);
    return (command->flags & NO_DATABASE || club_connect(call->request)) &&
           (command->flags & NAMES_NOBODY || club_admit(call->request)) &&
           (command->role <= ROLE_PLAYER || club_require_role(call->request, command->role));
}

Question run_next_question(Call *call) {
    if (!may_run(call) || !call->command->asker || call->confirmed ||
        !club_require_role(call->request, call->command->role))
        return (Question){0};
    Question question = call->command->asker(call);
    return failed(call->error) ? (Question){0} : question;
}

Work run_work_of(const Call *call) {
    uint32_t flags = call->command ? call->command->flags : 0;
    const Caller *caller = call->caller;
    bool has_account = caller->session->player && !caller->session->is_guest;
    const char *own = has_account || !caller->source ? caller->session->name : caller->source;
    if (flags & SOLVES)
        return (Work){WORK_SOLVER, own};
    bool has_password = call->line_count && call->command && !call->command->lines;
    if (!(flags & HASHES) && !call->option[OPT_HERE] && !has_password)
        return (Work){WORK_LIGHT, own};
    if (!(flags & LOGS_IN))
        return (Work){WORK_PASSWORD, own};
    bool names_account = call->command->kinds[0] == WORD_PLAYER && call->args.count;
    return (Work){WORK_PASSWORD, names_account ? name_case_key(call_arg(call, 0)) : ""};
}

/* A word that is a password or a code in the wrong place must not be printed again. */
static void hide_stray_secrets(const Call *call) {
    enum { SHORTEST_SECRET = 4 };
    Error *error = call->error;
    for (size_t i = 0; failed(error) && call_deals_in_secrets(call) && i < call->args.count; i++) {
        const char *word = call_arg(call, i);
        WordKind kind = command_word_kind(call->command, i);
        bool is_a_name = kind == WORD_PLAYER || kind == WORD_NEW_NAME;
        bool was_understood = error->code == ERR_NAME_TAKEN || error->code == ERR_FORBIDDEN;
        if (strlen(word) >= SHORTEST_SECRET && (!is_a_name || strchr(word, ' ')) && !was_understood)
            snprintf(error->message, sizeof error->message, "%s",
                     text_replace(error->message, text_excerpt(word), "…"));
    }
}

static json_t *run_if_allowed(Call *call) {
    if (call->line_count < call_lines_wanted(call))
        error_set(call->error, ERR_USAGE,
                  _("The input ended before the line that this command reads."));
    if (!may_run(call))
        return NULL;
    if (call->command->flags & CONFIRMS && !call->confirmed && !call->option[OPT_DRY_RUN])
        return REFUSE_NULL(call->error, ERR_INTERRUPTED, _("Stopped. Nothing was changed."));
    json_t *reply = call->command->handler(call);
    return failed(call->error) ? NULL : reply;
}

json_t *run_call(Call *call) {
    json_t *reply = run_if_allowed(call);
    if (call->command)
        hide_stray_secrets(call);
    return reply;
}

/* ---- The answer to a program ---- */

json_t *envelope_of_reply(json_t *reply) {
    json_t *envelope = field_wrap("ok", json_true());
    json_object_update(envelope, reply);
    return envelope;
}

json_t *envelope_of_refusal(const Error *error) {
    json_t *envelope = json_pack("{s:b, s:s, s:s}", "ok", false, "error", error_name(error->code),
                                 "message", advice_for_error(error));
    json_object_update(envelope, error->details);
    if (error->way_out.way == WAY_FINISH_GAME || error->way_out.way == WAY_PLAY_ON)
        field_set(envelope, "game_id", json_integer(error->way_out.id));
    json_t *numbers = json_array();
    for (int move = 0; move < TRIES_MAX; move++)
        if (error->moves >> move & 1)
            json_array_append(numbers, json_integer(move + 1));
    return error->moves ? field_set(envelope, "move_numbers", numbers) : envelope;
}
