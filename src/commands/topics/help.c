/* The commands that explain the game and lead around it. Like all JSON, their replies are in
 * English. */
#include <strings.h>

#include "commands/topics/topics.h"

/* A command's own, or for NULL the program's. */
static json_t *options_to_json(const Command *command) {
    json_t *list = json_array();
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = &OPTIONS[id];
        const char *usage =
            option->value ? text_listing(option->name, " ", option->value) : option->name;
        if (command ? command->options[id] : option_is_among(id, PROGRAM_OPTIONS))
            json_array_append(list, json_pack("{s:s, s:s, s:s}", "name", option->name, "usage",
                                              usage, "summary", help_text_fill(option->summary)));
    }
    return list;
}

static json_t *command_to_json(const Command *command, const Topic *topic) {
    return json_pack("{s:s, s:s, s:s, s:b, s:s, s:s?, s:o, s:s?}", "name", command->name, "usage",
                     command_usage(command), "topic", topic->name, "essential",
                     command->flags & ESSENTIAL, "summary", help_text_fill(command->summary),
                     "details", command->details, "options", options_to_json(command), "example",
                     command->example);
}

/* `about` is the start of some commands' names, or a topic, or NULL for all. */
static bool is_asked_about(const Call *call, const char *about, const Command *command,
                           const Topic *topic) {
    if (about && command_is_under(command, about))
        return true;
    return (!about || strcasecmp(about, topic->name) == 0) &&
           command_is_offered(command, call->caller->session);
}

static json_t *run_help(const Call *call) {
    const char *about = call_arg(call, 0);
    if (about && command_find(about))
        about = command_find(about)->name;
    json_t *commands = json_array();
    const Command *command = NULL;
    const Topic *topic = NULL;
    for (size_t i = 0; (command = command_at(i, &topic)); i++)
        if (is_asked_about(call, about, command, topic))
            json_array_append(commands, command_to_json(command, topic));
    if (about && !json_array_size(commands))
        command_refuse_unknown(about, NULL, call->error);
    bool of_program = call->option[OPT_HELP] && !about;
    return json_pack("{s:s?, s:o, s:o?}", "about", about, "commands", commands, "options",
                     of_program ? options_to_json(NULL) : NULL);
}

static json_t *run_rules(const Call *call) {
    static const char *const PARAGRAPHS[] = {
        N_("The computer hides a secret code: on the classic board, 4 pegs in 6 colours, which are "
           "written as the digits 1 to 6 and may repeat. Find it in 10 tries."),
        N_("Each guess earns marks: x for a right digit in the right place, y for a right digit in "
           "the wrong place, 0 for the rest. The marks are sorted, so they do not say which digit "
           "earned them. Against the secret 1 2 3 4:"),
        HELP_ON_POINTS,
        N_("On the easy board each mark stands in its digit's place. Bulls and Cows (play bulls) "
           "hides 4 different digits from 0 to 9."),
    };
    static const char *const GUESSES[] = {"1122", "5534", "4321"};
    static const char SECRET[] = "1234";
    json_t *paragraphs = json_array();
    for (size_t i = 0; i < COUNT(PARAGRAPHS); i++)
        json_array_append(paragraphs, json_string(help_text_fill(PARAGRAPHS[i])));
    json_t *moves = json_array();
    for (size_t i = 0; i < COUNT(GUESSES); i++)
        json_array_append(moves, field_set(club_clue(call->request, SECRET, GUESSES[i]), "guess",
                                           json_string(GUESSES[i])));
    return json_pack("{s:o, s:{s:o, s:s, s:i}}", "paragraphs", paragraphs, "sample", "moves", moves,
                     "secret", SECRET, "after_paragraph", 2);
}

json_t *menu_items(const Caller *caller) {
    typedef struct {
        const char *command;
        const char *label;
    } Item;
    Item items[] = {{"setup", N_("Play")},  {"rules", N_("Rules")},   {"scores", N_("Scores")},
                    {"stats", N_("Stats")}, {"replay", N_("Replay")}, {"quit", N_("Exit")}};
    if (json_array_size(club_open_games(club_request(caller))))
        items[0] = (Item){"resume", N_("Resume your game")};
    json_t *list = json_array();
    for (size_t i = 0; i < COUNT(items); i++)
        json_array_append(list, json_pack("{s:i, s:s, s:s}", "number", (int)i + 1, "command",
                                          items[i].command, "label", items[i].label));
    return list;
}

static json_t *run_menu(const Call *call) {
    bool logged_in = call->caller->session->player != 0;
    json_t *news = logged_in ? field(club_news(call->request), "news") : NULL;
    json_t *reply = field_set(field_wrap("items", menu_items(call->caller)), "news", news);
    field_set(reply, "new_player", json_boolean(club_is_new_player(call->request)));
    return field_set(reply, "open_games", club_open_games(call->request));
}

/* It is for the front end to stop reading. */
static json_t *run_quit(const Call *call) {
    (void)call;
    return json_object();
}

const Command HELP_COMMANDS[] = {
    {.id = COMMAND_RULES,
     .name = "rules",
     .flags = NAMES_NOBODY | ESSENTIAL | NO_DATABASE,
     .summary = N_("How to play"),
     .handler = run_rules},
    {.id = COMMAND_HELP,
     .name = "help",
     .args = "[COMMAND]",
     .most = 1,
     .kinds = {WORD_COMMAND},
     .flags = NAMES_NOBODY | JOINS_WORDS | NO_DATABASE,
     .summary = N_("List the commands, or explain one"),
     .example = "help scores",
     .handler = run_help},
    {.id = COMMAND_MENU, .name = "menu", .summary = N_("Show the menu"), .handler = run_menu},
    {.id = COMMAND_QUIT,
     .name = "quit",
     .flags = NAMES_NOBODY | ESSENTIAL | NO_DATABASE,
     .summary = N_("Leave. An open game waits for you"),
     .handler = run_quit},
    {.name = NULL},
};
