/* The commands of races. Each is about the player's latest race, unless --race names another. */
#include "commands/topics/topics.h"

static const char *race_in(const Call *call) {
    return call->option[OPT_RACE];
}

static json_t *run_new(const Call *call) {
    return club_race_new(call->request,
                         (NewRace){.board = call_arg(call, 0),
                                   .group = call->option[OPT_GROUP],
                                   .rounds = call_number(call, OPT_ROUNDS, 1, ROUNDS_MAX),
                                   .seconds = call_number(call, OPT_SECONDS, 1, INT32_MAX),
                                   .only_screen = call->option[OPT_SCREEN]});
}

static json_t *run_join(const Call *call) {
    return club_race_join(call->request, call_arg(call, 0), call_arg(call, 1));
}

static json_t *run_show(const Call *call) {
    return club_race_show(call->request, call_arg(call, 0),
                          call_number(call, OPT_ROUND, 1, ROUNDS_MAX));
}

static json_t *run_play(const Call *call) {
    return club_race_play(call->request, race_in(call));
}

static json_t *run_again(const Call *call) {
    return club_race_again(call->request, race_in(call));
}

static json_t *run_leave(const Call *call) {
    return club_race_leave(call->request, race_in(call));
}

static json_t *run_start(const Call *call) {
    return club_race_direct(call->request, race_in(call), ORDER_START);
}

static json_t *run_pause(const Call *call) {
    return club_race_direct(call->request, race_in(call), ORDER_PAUSE);
}

static json_t *run_end(const Call *call) {
    return club_race_direct(call->request, race_in(call), ORDER_END_ROUND);
}

static json_t *run_lock(const Call *call) {
    return club_race_direct(call->request, race_in(call),
                            call->option[OPT_OFF] ? ORDER_UNLOCK : ORDER_LOCK);
}

static json_t *run_remove(const Call *call) {
    return club_race_remove(call->request, race_in(call), call_arg(call, 0));
}

static json_t *run_rival(const Call *call) {
    return club_race_rival(call->request, race_in(call), call_id(call, 0));
}

const Command RACES_COMMANDS[] = {
    {.id = COMMAND_RACE_NEW,
     .name = "race new",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(ROUNDS), WITH(SECONDS), WITH(SCREEN), WITH(GROUP)},
     .flags = MAKES_GUEST,
     .role = ROLE_PLAYER,
     .summary = N_("Open a room in which everyone races for the same secret"),
     .example = "race new --rounds 5 --seconds 90",
     .handler = run_new},
    {.id = COMMAND_RACE_JOIN,
     .name = "race join",
     .args = "CODE [NAME]",
     .least = 1,
     .most = 2,
     .flags = MAKES_GUEST,
     .role = ROLE_PLAYER,
     .summary = N_("Join a race by its code. The name is a guest's nickname"),
     .example = "race join KWMRT",
     .handler = run_join},
    {.id = COMMAND_RACE_START,
     .name = "race start",
     .options = {WITH(RACE)},
     .role = ROLE_PLAYER,
     .summary = N_("As host: start the race, or go on after a pause"),
     .handler = run_start},
    {.id = COMMAND_RACE_PLAY,
     .name = "race play",
     .options = {WITH(RACE)},
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Play the round that is under way"),
     .handler = run_play},
    {.id = COMMAND_RACE_SHOW,
     .name = "race show",
     .args = "[CODE]",
     .most = 1,
     .options = {WITH(ROUND)},
     .summary = N_("How a race stands"),
     .handler = run_show},
    {.id = COMMAND_RACE_AGAIN,
     .name = "race again",
     .options = {WITH(RACE)},
     .flags = SOLVES,
     .role = ROLE_PLAYER,
     .summary = N_("Race again, with the same room"),
     .handler = run_again},
    {.id = COMMAND_RACE_LEAVE,
     .name = "race leave",
     .options = {WITH(RACE)},
     .role = ROLE_PLAYER,
     .summary = N_("Leave a race"),
     .handler = run_leave},
    {.id = COMMAND_RACE_RIVAL,
     .name = "race rival",
     .args = "LEVEL",
     .least = 1,
     .most = 1,
     .options = {WITH(RACE)},
     .flags = SOLVES,
     .role = ROLE_PLAYER,
     .summary = N_("As host: add the computer, at a level from 1 to 5"),
     .example = "race rival 3",
     .handler = run_rival},
    {.id = COMMAND_RACE_PAUSE,
     .name = "race pause",
     .options = {WITH(RACE)},
     .role = ROLE_PLAYER,
     .summary = N_("As host: wait before the next round"),
     .handler = run_pause},
    {.id = COMMAND_RACE_END,
     .name = "race end",
     .options = {WITH(RACE)},
     .role = ROLE_PLAYER,
     .summary = N_("As host: end the round now"),
     .handler = run_end},
    {.id = COMMAND_RACE_LOCK,
     .name = "race lock",
     .options = {WITH(OFF), WITH(RACE)},
     .role = ROLE_PLAYER,
     .summary = N_("As host: let nobody else join"),
     .handler = run_lock},
    {.id = COMMAND_RACE_REMOVE,
     .name = "race remove",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .options = {WITH(RACE)},
     .flags = JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("As host: remove a player, by name or by seat"),
     .handler = run_remove},
    {.name = NULL},
};
