/* Usage: describe <TEMPLATE
 * Copies a template, filling in its lines "@NAME@" from the command table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/base.h"
#include "mastermind/commands.h"
#include "mastermind/phrases.h"
#include "mastermind/text.h"

static void print_roff(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++)
        fputs(*text == '-' ? "\\-" : arena_copy_bytes(text, 1), stdout);
    putchar('\n');
}

/* For NULL, whether the program itself takes it. */
static bool takes(const Command *command, OptionId id) {
    return command ? command->options[id] : option_is_among(id, PROGRAM_OPTIONS);
}

static void print_man_options(const Command *command) {
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (!takes(command, id))
            continue;
        puts(".TP\n.B");
        print_roff(OPTIONS[id].value ? text_listing(OPTIONS[id].name, " ", OPTIONS[id].value)
                                     : OPTIONS[id].name);
        print_roff(arena_printf("%s.", help_text_fill(OPTIONS[id].summary)));
    }
}

static void print_man_commands(void) {
    for (const Topic *topic = COMMAND_TOPICS; topic->name; topic++) {
        if (topic == COMMAND_TOPICS || strcmp(topic->name, topic[-1].name) != 0)
            printf(".SS %s\n", topic->name);
        for (const Command *command = topic->commands; command->name; command++) {
            puts(".TP\n.B");
            print_roff(command_usage(command));
            print_roff(arena_printf("%s.", help_text_fill(command->summary)));
            if (command->details)
                print_roff(command->details);
            if (memchr(command->options, true, sizeof command->options)) {
                puts(".RS");
                print_man_options(command);
                puts(".RE");
            }
        }
    }
}

static bool is_completed(const Command *command, OptionId id) {
    bool is_for_table = command && command->table && (id == OPT_CSV || id == OPT_XLSX);
    return takes(command, id) || is_for_table || id == OPT_JSON || id == OPT_HELP ||
           id == OPT_PLAYER;
}

static const char *option_names(const Command *command) {
    const char *names = "";
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (is_completed(command, id))
            names = text_listing(names, " ", OPTIONS[id].name);
    return names;
}

/* FILES stands for the names of files. */
static const char *words_for(WordKind kind) {
    return kind == WORD_FILE ? "FILES" : keywords_joined(complete_fixed_words(kind), " ");
}

/* Lines of "CONTEXT:WORDS", which the three shells' scripts all read: after the words of CONTEXT,
 * one of WORDS may come. A context may have several lines. */
static void print_completions(void) {
    printf(":%s\n", option_names(NULL));
    const Command *command = NULL;
    for (size_t i = 0; (command = command_at(i, NULL)); i++) {
        int head = (int)strcspn(command->name, " ");
        const char *context = "";
        for (const char *word = NULL; (word = command_word_after(command, context));
             context = text_listing(context, " ", word))
            printf("%s:%s\n", context, word);
        const char *options = option_names(command);
        const char *first = words_for(command->kinds[0]);
        const char *rest =
            command->kinds[1] == command->kinds[0] ? "" : words_for(command->kinds[1]);
        printf("%s:%s\n", command->name,
               text_squeeze(arena_printf("%s %s %s", first, rest, options)));
        printf("help:%.*s\n", head, command->name);
    }
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (OPTIONS[id].value)
            printf("%s:%s\n", OPTIONS[id].name, words_for(OPTIONS[id].kind));
}

int main(void) {
    ArenaMark empty = arena_mark();
    for (char line[BUFSIZ]; fgets(line, sizeof line, stdin);) {
        if (strcmp(line, "@TITLE@\n") == 0)
            puts(".TH MASTERMIND 6 2026-12-25 \"mastermind " VERSION "\"");
        else if (strcmp(line, "@OPTIONS@\n") == 0)
            print_man_options(NULL);
        else if (strcmp(line, "@COMMANDS@\n") == 0)
            print_man_commands();
        else if (strcmp(line, "@COMPLETIONS@\n") == 0)
            print_completions();
        else
            fputs(line, stdout);
    }
    arena_release(empty);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
