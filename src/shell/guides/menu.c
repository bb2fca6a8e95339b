#include "shell/guides/menu.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/caller.h"
#include "shell/output.h"

const char *guide_menu_pick(Shell *shell, const char *line) {
    int64_t number = 0;
    if (!text_to_number(text_squeeze(line), 1, 9, &number))
        return NULL;
    const char *command = field_text(
        json_array_get(caller_menu_items(&shell->caller), (size_t)number - 1), "command");
    return command ? command : "menu";
}

void guide_menu(Shell *shell, const Call *call, json_t *reply, View *view) {
    (void)call;
    Screen screen = shell_screen(shell);
    view(&screen, reply);
    shell->at_menu = true;
}
