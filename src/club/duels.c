#include "mastermind/club/duels.h"

#include "together.h"

enum { LIST_ROWS = 50, INVITATIONS_MAX = 50 };

static json_t *side_to_json(Club *club, const Duel *duel, Seat seat) {
    static const char *const TURNS[] = {[TURN_NONE] = NULL, "code", "play", "wait"};
    const Side *side = &duel->sides[seat];
    json_t *json =
        json_pack("{s:s?, s:s?, s:i, s:i, s:I}", "player", side->player, "turn",
                  TURNS[turn_of(duel, seat)], "codes_set", side->codes_set, "rounds_done",
                  side->played.done, "guesses", (json_int_t)side->played.guesses);
    with_field(json, "due", side->due ? json_moment(side->due) : NULL);
    with_field(json, "rating_before",
               duel->state == DUEL_FINISHED ? json_rounded(side->before.rating.rating, 2) : NULL);
    return with_field(
        json, "rating",
        side->player ? json_rounded(store_rating(club->store, side->player_id).rating.rating, 2)
                     : NULL);
}

json_t *duel_to_json(Club *club, const Duel *duel) {
    return json_pack("{s:I, s:[s?, s?], s:s, s:i, s:s, s:s?, s:b, s:b, s:[o, o]}", "id",
                     (json_int_t)duel->id, "players", duel->sides[INVITER].player,
                     duel->sides[INVITEE].player, "board", board_text(duel->board).text, "rounds",
                     duel->rounds, "state", DUEL_STATE_NAMES[duel->state], "winner",
                     duel->winner == NO_SEAT ? NULL : duel->sides[duel->winner].player, "drawn",
                     duel->state == DUEL_FINISHED && duel->winner == NO_SEAT, "forfeit",
                     duel->forfeit, "sides", side_to_json(club, duel, INVITER),
                     side_to_json(club, duel, INVITEE));
}

static bool find_duel(Club *club, Id id, Duel *duel) {
    return store_duel(club->store, id, duel) ||
           REFUSE(club->error, ERR_NOT_FOUND,
                  _("There is no duel %lld. Type duel list to see yours."), (long long)id);
}

static json_t *duel_reply(Club *club, Id id) {
    Duel duel;
    return find_duel(club, id, &duel) ? wrap("duel", duel_to_json(club, &duel)) : NULL;
}

static bool find_own_duel(Club *club, Id id, Duel *duel) {
    return require_login(club) && find_duel(club, id, duel) &&
           (seat_of(duel, club->me.id) != NO_SEAT ||
            REFUSE(club->error, ERR_FORBIDDEN, _("You are not in duel %lld."), (long long)id));
}

static bool find_duel_under_way(Club *club, Id id, Duel *duel) {
    return find_own_duel(club, id, duel) &&
           (is_under_way(duel) ||
            REFUSE(club->error, ERR_CLOSED,
                   _("Duel %lld is over. Type duel rematch %lld for another."), (long long)id,
                   (long long)id));
}

/* `guest` is the opponent as they were when they gave their password, or NULL. */
static json_t *new_duel(Club *club, NewDuel request, const Player *guest) {
    Player opponent;
    Duel duel = {
        .rounds = (uint8_t)MAX(request.rounds, 1), .state = DUEL_INVITED, .winner = NO_SEAT};
    if (!require_login(club) || !find_player(club, request.opponent, &opponent) ||
        !read_board(club, request.board, &duel.board))
        return NULL;
    if (opponent.id == club->me.id)
        return REFUSE_NULL(club->error, ERR_USAGE,
                           _("You cannot duel yourself. Name another player."));
    if (opponent.banned)
        return REFUSE_NULL(club->error, ERR_FORBIDDEN,
                           _("%s is banned from this club. Ask its owner."), opponent.name);
    if (store_invitations_sent(club->store, club->me.id) >= INVITATIONS_MAX)
        return REFUSE_NULL(club->error, ERR_TOO_LARGE,
                           _("You have %d invitations waiting, which is the most. Take one back, "
                             "or wait for an answer."),
                           INVITATIONS_MAX);
    duel.sides[INVITER] = (Side){.player_id = club->me.id};
    duel.sides[INVITEE] = (Side){.player_id = opponent.id, .due = club->now + DUEL_PATIENCE};
    store_save_duel(club->store, &duel);
    if (guest)
        seat_guest(club, duel.id, guest);
    announce_to_other(club, &duel);
    return duel_reply(club, duel.id);
}

json_t *club_duel_new(Club *club, NewDuel request) {
    Player guest;
    begin_read(club);
    if (require_login(club))
        find_player(club, request.opponent, &guest);
    if (finish(club, json_true()) && request.password)
        authenticate(club, request.opponent, request.password, &guest);
    begin_write(club);
    return finish(club, new_duel(club, request, request.password ? &guest : NULL));
}

bool club_duel_rematch(Club *club, Id id, NewDuel *request) {
    Duel duel;
    begin_read(club);
    if (find_own_duel(club, id, &duel)) {
        *request = (NewDuel){.opponent = duel.sides[other_seat(seat_of(&duel, club->me.id))].player,
                             .board = arena_copy(board_text(duel.board).text),
                             .rounds = duel.rounds};
        if (!request->opponent)
            error_set(club->error, ERR_NOT_FOUND, _("The other player has left the club."));
        if (is_under_way(&duel))
            error_set(club->error, ERR_GAME_OPEN, _("Duel %lld is not over yet."), (long long)id);
    }
    return finish(club, json_true()) != NULL;
}

const char *club_duel_opponent(Club *club, Id id) {
    Duel duel;
    begin_read(club);
    const char *name = find_duel_under_way(club, id, &duel)
                           ? duel.sides[other_seat(seat_of(&duel, club->me.id))].player
                           : NULL;
    return finish(club, json_true()) ? name : NULL;
}

json_t *club_duel_here(Club *club, Id id, const char *password) {
    const char *name = club_duel_opponent(club, id);
    Player guest;
    if (!name || !authenticate(club, name, password, &guest))
        return NULL;
    begin_read(club);
    seat_guest(club, id, &guest);
    return finish(club, duel_reply(club, id));
}

/* The player's own seat; or at a shared keyboard, that of the side that is behind. */
static Seat seat_to_act(const Club *club, const Duel *duel, bool inviter_is_ahead) {
    if (club->session.duel_here != duel->id)
        return seat_of(duel, club->me.id);
    return inviter_is_ahead ? INVITEE : INVITER;
}

static Seat find_setter(Club *club, Id id, Duel *duel) {
    if (!find_duel_under_way(club, id, duel))
        return NO_SEAT;
    Seat seat =
        seat_to_act(club, duel, duel->sides[INVITER].codes_set > duel->sides[INVITEE].codes_set);
    if (!act_as(club, duel->sides[seat].player_id))
        return NO_SEAT;
    if (duel->sides[seat].codes_set < duel->rounds)
        return seat;
    error_set(club->error, ERR_ALREADY_PLAYED, _("You have set all your codes for duel %lld."),
              (long long)id);
    return NO_SEAT;
}

json_t *club_duel_code_wanted(Club *club, Id id) {
    Duel duel;
    begin_read(club);
    Seat seat = find_setter(club, id, &duel);
    if (seat == NO_SEAT)
        return finish(club, NULL);
    return finish(club, json_pack("{s:s, s:s, s:i, s:i, s:s}", "setter", duel.sides[seat].player,
                                  "breaker", duel.sides[other_seat(seat)].player, "round",
                                  duel.sides[seat].codes_set + 1, "pegs", duel.board.pegs, "digits",
                                  digits_text(digits_standard(duel.board.colours)).text));
}

static json_t *set_code(Club *club, Id id, const char *text) {
    Duel duel;
    Code secret;
    Seat seat = find_setter(club, id, &duel);
    if (seat == NO_SEAT ||
        !read_secret(club->error, text, duel.board, digits_standard(duel.board.colours), &secret))
        return NULL;
    const Side *side = &duel.sides[seat];
    store_add_duel_code(club->store, id, side->player_id, (uint8_t)(side->codes_set + 1), secret);
    duel_moved(club, id, turn_of(&duel, seat) == TURN_CODE);
    bool accepts = duel.state == DUEL_INVITED && seat == INVITEE;
    if (accepts || (duel.state == DUEL_PLAYING && turn_of(&duel, other_seat(seat)) == TURN_WAIT))
        announce_to_other(club, &duel);
    return duel_reply(club, id);
}

json_t *club_duel_code(Club *club, Id id, const char *code) {
    begin_write(club);
    return finish(club, set_code(club, id, code));
}

static bool may_play(Club *club, const Duel *duel, Seat seat) {
    const char *other = duel->sides[other_seat(seat)].player;
    if (duel->sides[seat].played.done == duel->rounds)
        return REFUSE(club->error, ERR_ALREADY_PLAYED,
                      _("You have played all your rounds. The duel ends when %s has too."), other);
    if (turn_of(duel, seat) == TURN_CODE)
        return REFUSE(club->error, ERR_NO_GAME,
                      _("Set your code for this round first: duel code %lld"), (long long)duel->id);
    return turn_of(duel, seat) == TURN_PLAY ||
           REFUSE(club->error, ERR_NO_GAME, _("%s has not set a code for this round yet."), other);
}

static json_t *play_duel(Club *club, Id id) {
    Duel duel;
    if (!find_duel_under_way(club, id, &duel))
        return NULL;
    Seat seat =
        seat_to_act(club, &duel, duel.sides[INVITER].played.done > duel.sides[INVITEE].played.done);
    const Side *side = &duel.sides[seat];
    if (!may_play(club, &duel, seat))
        return NULL;
    act_as(club, side->player_id);
    if (side->played.open_game)
        return resume_game(club, side->played.open_game);
    GameRecord record = {
        .kind = KIND_DUEL,
        .duel_id = id,
        .round = (uint8_t)(side->played.done + 1),
        .game = {.board = duel.board, .digits = digits_standard(duel.board.colours)}};
    record.game.secret =
        store_duel_code(club->store, &duel, duel.sides[other_seat(seat)].player_id, record.round);
    return start_game(club, &record);
}

json_t *club_duel_play(Club *club, Id id) {
    begin_write(club);
    return finish(club, play_duel(club, id));
}

static json_t *decline(Club *club, Id id) {
    Duel duel;
    if (!find_duel_under_way(club, id, &duel))
        return NULL;
    if (duel.state != DUEL_INVITED)
        return REFUSE_NULL(club->error, ERR_FORBIDDEN,
                           _("Duel %lld has been accepted. To give it up, resign its rounds."),
                           (long long)id);
    call_off_duel(club, &duel, DUEL_DECLINED);
    announce_to_other(club, &duel);

    return duel_reply(club, id);
}

json_t *club_duel_decline(Club *club, Id id) {
    begin_write(club);
    return finish(club, decline(club, id));
}

json_t *club_duel_show(Club *club, Id id) {
    begin_read(club);
    return finish(club, duel_reply(club, id));
}

json_t *duels_to_json(Club *club, Ids ids) {
    json_t *list = json_array();
    for (size_t i = 0; i < ids.count; i++)
        json_array_append(list, field(duel_reply(club, ids.items[i]), "duel"));
    return list;
}

json_t *club_duel_list(Club *club, int64_t limit) {
    begin_read(club);
    require_login(club);
    return finish(club,
                  wrap("rows", duels_to_json(club, store_duels_of(club->store, club->me.id,
                                                                  limit ? limit : LIST_ROWS))));
}

json_t *club_duel_ratings(Club *club, TableRequest request) {
    begin_read(club);
    find_group(club, &request.group);
    return finish(club,
                  with_top_rows(club, with_league(club, json_object(), request.bots),
                                store_ratings(club->store, request.bots, request.group, club->now),
                                request.limit));
}
