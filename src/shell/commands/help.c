/* The commands that explain the game and the shell. Like all JSON, their replies are in English. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/club/play.h"
#include "mastermind/shell/guides.h"

static json_t *options_to_json(Options options) {
    json_t *list = json_array();
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &OPTIONS[id];
        const char *usage =
            option->value ? list_with(option->name, " ", option->value) : option->name;
        if (options_have(options, id))
            json_array_append(list, json_pack("{s:s, s:s, s:s}", "name", option->name, "usage",
                                              usage, "summary", option->summary));
    }
    return list;
}

static json_t *command_to_json(const Command *command, const Topic *topic) {
    return json_pack("{s:s, s:s, s:s, s:b, s:s, s:s?, s:o, s:s?}", "name", command->name, "usage",
                     command_usage(command), "topic", topic->name, "essential",
                     command->flags & ESSENTIAL, "summary", command->summary, "details",
                     command->details, "options", options_to_json(command->options), "example",
                     command->example);
}

static json_t *run_help(Shell *shell, const Call *call) {
    const char *about = call_arg(call, 0);
    if (about && command_find(about))
        about = command_find(about)->name;
    json_t *commands = json_array();
    const Command *command = NULL;
    const Topic *topic = NULL;
    for (size_t i = 0; (command = command_at(i, &topic)); i++)
        if (about ? command_is_under(command, about)
                  : !(shell->hosted && command->flags & OWNER_ONLY))
            json_array_append(commands, command_to_json(command, topic));
    if (about && !json_array_size(commands))
        command_refuse_unknown(about, NULL, &shell->error);
    bool of_program = call->option[OPT_HELP] && !about;
    return json_pack("{s:s?, s:o, s:o?}", "about", about, "commands", commands, "options",
                     of_program ? options_to_json(PROGRAM_OPTIONS) : NULL);
}

static json_t *run_rules(Shell *shell, const Call *call) {
    (void)call;
    static const char *const PARAGRAPHS[] = {
        N_("The computer hides a secret code: on the classic board, 4 pegs in 6 colours, which are "
           "written as the digits 1 to 6 and may repeat. Find it in 10 tries."),
        N_("Each guess earns marks: x for a right digit in the right place, y for a right digit in "
           "the wrong place, 0 for the rest. The marks are sorted, so they do not say which digit "
           "earned them. Against the secret 1 2 3 4:"),
        N_("A win scores 100 points for each try that you had left before it, and up to 99 for "
           "speed."),
        N_("On the easy board each mark stands in its digit's place. Bulls and Cows (play bulls) "
           "hides 4 different digits from 0 to 9."),
    };
    static const char *const GUESSES[] = {"1122", "5534", "4321"};
    json_t *paragraphs = json_array();
    for (size_t i = 0; i < COUNT(PARAGRAPHS); i++)
        json_array_append(paragraphs, json_string(PARAGRAPHS[i]));
    json_t *moves = json_array();
    for (size_t i = 0; i < COUNT(GUESSES); i++)
        json_array_append(moves, with_field(club_clue(shell->club, "1234", GUESSES[i]), "guess",
                                            json_string(GUESSES[i])));
    return json_pack("{s:o, s:{s:o}}", "paragraphs", paragraphs, "sample", "moves", moves);
}

static json_t *run_quit(Shell *shell, const Call *call) {
    (void)call;
    shell->quitting = true;
    return json_object();
}

const Command HELP_COMMANDS[] = {
    {.name = "rules",
     .flags = ESSENTIAL | NO_DATABASE,
     .summary = N_("How to play"),
     .handler = run_rules,
     .view = view_rules},
    {.name = "help",
     .args = "[COMMAND]",
     .most = 1,
     .kinds = {WORD_COMMAND},
     .flags = JOINS_WORDS | NO_DATABASE,
     .summary = N_("List the commands, or explain one"),
     .example = "help scores",
     .handler = run_help,
     .view = view_help},
    {.name = "menu",
     .summary = N_("Show the menu"),
     .handler = run_menu,
     .view = view_menu,
     .guide = guide_menu},
    {.name = "quit",
     .flags = ESSENTIAL | NO_DATABASE,
     .summary = N_("Leave. An open game waits for you"),
     .handler = run_quit},
    {.name = NULL},
};
