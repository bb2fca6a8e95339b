/* The menu, and picking from it by number. */
#include "mastermind/base/i18n.h"
#include "mastermind/base/text.h"
#include "mastermind/club/news.h"
#include "mastermind/club/play.h"
#include "mastermind/shell/guides.h"

static json_t *menu_items(Shell *shell) {
    static const struct {
        const char *command;
        const char *label;
    } ITEMS[] = {{"setup", N_("Play")},  {"rules", N_("Rules")},   {"scores", N_("Scores")},
                 {"stats", N_("Stats")}, {"replay", N_("Replay")}, {"quit", N_("Exit")}};
    json_t *items = json_array();
    for (size_t i = 0; i < COUNT(ITEMS); i++)
        json_array_append(items, json_pack("{s:i, s:s, s:s}", "number", (int)i + 1, "command",
                                           ITEMS[i].command, "label", ITEMS[i].label));
    if (json_array_size(club_open_games(shell->club)))
        json_array_set(items, 0,
                       json_pack("{s:i, s:s, s:s}", "number", 1, "command", "resume", "label",
                                 N_("Resume your game")));
    return items;
}

const char *menu_pick(Shell *shell, const char *line) {
    int64_t number = 0;
    if (!text_to_number(text_squeeze(line), 1, 9, &number))
        return NULL;
    const char *command =
        field_text(json_array_get(menu_items(shell), (size_t)number - 1), "command");
    return command ? command : "menu";
}

json_t *run_menu(Shell *shell, const Call *call) {
    (void)call;
    json_t *news = club_session(shell->club)->player ? field(club_news(shell->club), "news") : NULL;
    json_t *reply = with_field(wrap("items", menu_items(shell)), "news", news);
    return with_field(reply, "open_games", club_open_games(shell->club));
}

void guide_menu(Shell *shell, const Call *call, json_t *reply) {
    (void)call;
    Screen screen = shell_screen(shell);
    view_menu(&screen, reply);
    shell->at_menu = true;
}
