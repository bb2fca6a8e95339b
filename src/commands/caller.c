#include "mastermind/commands/caller.h"

#include "mastermind/base/text/i18n.h"
#include "mastermind/club/accounts/accounts.h"
#include "mastermind/club/accounts/keyboard.h"
#include "mastermind/club/play/play.h"
#include "mastermind/club/tables/tables.h"
#include "mastermind/club/together/news.h"
#include "mastermind/club/together/watch.h"
#include "mastermind/commands/call.h"

Viewer caller_viewer(const Session *session) {
    return (Viewer){.name = session->name,
                    .board = session_board(session),
                    .duel_here = session->guest.duel,
                    .has_game = session->game != 0};
}

bool caller_connect(const Caller *caller) {
    return club_connect(club_request(caller));
}

json_t *caller_front_door(const Caller *caller) {
    return club_front_door(club_request(caller));
}

bool caller_knows_name(const Caller *caller, const char *name) {
    return club_account_kind(club_request(caller), name) != ACCOUNT_NONE;
}

json_t *caller_names(const Caller *caller, const char *prefix) {
    return club_player_names(club_request(caller), prefix);
}

bool caller_may_register(const Caller *caller, const char *name) {
    return club_may_register(club_request(caller), name);
}

bool caller_may_start_ranked(const Caller *caller) {
    return club_may_start_ranked(club_request(caller));
}

bool caller_is_new_player(const Caller *caller) {
    return club_is_new_player(club_request(caller));
}

json_t *caller_menu_items(const Caller *caller) {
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

json_t *caller_waiting_news(const Caller *caller) {
    return club_waiting_news(club_request(caller));
}

json_t *caller_open_games(const Caller *caller) {
    return club_open_games(club_request(caller));
}

json_t *caller_groups(const Caller *caller) {
    Request *request = club_request(caller);
    return club_admit(request) ? club_groups(request) : NULL;
}

json_t *caller_duel_alerts(const Caller *caller) {
    return club_duel_alerts(club_request(caller));
}

json_t *caller_watch(const Caller *caller, const char *name, Id watched) {
    return club_watch(club_request(caller), name, watched);
}

json_t *caller_line_history(const Caller *caller) {
    return club_line_history(club_request(caller));
}

void caller_save_line_history(const Caller *caller, const json_t *lines) {
    club_save_line_history(club_request(caller), lines);
}

void caller_remember_name(const Caller *caller) {
    club_remember_name(club_request(caller));
}
