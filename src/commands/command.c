#include "mastermind/commands/command.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "commands/topics/topics.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

const Topic COMMAND_TOPICS[] = {
    {N_("Game"), PLAY_COMMANDS},         {N_("Tables"), TABLES_COMMANDS},
    {N_("Learn"), LEARNING_COMMANDS},    {N_("Coach"), COACH_COMMANDS},
    {N_("Together"), TOGETHER_COMMANDS}, {N_("Account"), ACCOUNTS_COMMANDS},
    {N_("Club"), TEACHING_COMMANDS},     {N_("Club"), ADMIN_COMMANDS},
    {N_("Other"), HELP_COMMANDS},        {NULL, NULL},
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
