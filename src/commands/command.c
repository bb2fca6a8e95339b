#include "mastermind/commands/command.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "commands/topics/topics.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

const Topic COMMAND_TOPICS[] = {
    {N_("Game"), PLAY_COMMANDS},
    {N_("Tables"), TABLES_COMMANDS},
    {N_("Learn"), LEARNING_COMMANDS},
    {N_("Coach"), COACH_COMMANDS},
    {N_("Together"), TOGETHER_COMMANDS},
    {N_("Account"), ACCOUNTS_COMMANDS},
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

Call command_call(const Caller *caller, const char *name) {
    Call call = call_begin(caller);
    call.command = command_find(name);
    assert(call.command && "there is no such command");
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

void command_refuse_unknown(const char *first, const char *second, Error *error) {
    Words heads = {0};
    Words tails = {0};
    const char *choices = "";
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        size_t head = strcspn(command->name, " ");
        words_add(&heads, arena_copy_bytes(command->name, head));
        if (command->name[head] && command_is_under(command, first)) {
            words_add(&tails, command->name + head + 1);
            choices = text_listing(choices, ", ", command->name + head + 1);
        }
    }
    const char *tail = second ? words_nearest(tails, second) : NULL;
    const char *head = words_nearest(heads, first);
    if (tail)
        error_set(error, ERR_UNKNOWN_COMMAND, _("There is no command \"%s\". Did you mean %s?"),
                  text_excerpt(text_listing(first, " ", second)), text_listing(head, " ", tail));
    else if (tails.count)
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
