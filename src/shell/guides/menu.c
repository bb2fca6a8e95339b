#include "shell/guides/menu.h"

#include <string.h>

#include "mastermind/base/field.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/advice.h"
#include "mastermind/commands/command.h"
#include "shell/dispatch.h"
#include "shell/output.h"

const char *guide_menu_pick(Shell *shell, const char *line) {
    int64_t number = 0;
    if (!text_to_number(text_squeeze(line), 1, 9, &number))
        return NULL;
    const char *command =
        field_text(json_array_get(menu_items(&shell->caller), (size_t)number - 1), "command");
    return command ? command : "menu";
}

static void show_top_of(Shell *shell, CommandId table) {
    Call call = command_call(&shell->caller, table);
    call.option[OPT_LIMIT] = "5"; /* so that both fit one screen */
    shell_run_call(shell, &call);
}

void guide_menu_run(Shell *shell, const char *command) {
    if (strcmp(command, "scores") != 0) {
        shell_run_command(shell, command_find(command)->id, 0);
        return;
    }
    show_top_of(shell, COMMAND_STRENGTH);
    putchar('\n');
    show_top_of(shell, COMMAND_SCORES);
}

void guide_menu(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)call;
    Screen screen = shell_screen(shell);
    view(&screen, reply);
    shell->at_menu = true;
}
