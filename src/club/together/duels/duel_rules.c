#include "club/together/duels/duel_rules.h"

#include "club/frame/state.h"
#include "club/play/ending.h"

enum { BOTH_SEATS = 1 << INVITER | 1 << INVITEE };

Seat duel_seat_of(const Duel *duel, Id player) {
    for (Seat seat = 0; player && seat < SEAT_COUNT; seat++)
        if (duel->sides[seat].player_id == player)
            return seat;
    return NO_SEAT;
}

bool duel_is_rated(const Duel *duel) {
    bool has_bot = duel->sides[INVITER].bot || duel->sides[INVITEE].bot;
    return duel->rated && (duel->state == DUEL_FINISHED || (duel_is_under_way(duel) && !has_bot));
}

bool duel_may_be_called_off(const Duel *duel) {
    if (duel_rival_level(duel))
        return duel_is_under_way(duel) && !duel->sides[INVITER].codes_set;
    return duel->state == DUEL_INVITED;
}

Turn duel_turn_of(const Duel *duel, Seat seat) {
    if (!duel_is_under_way(duel) || seat == NO_SEAT)
        return TURN_NONE;
    const Side *side = &duel->sides[seat];
    if (side->played.done < MIN(side->codes_set, duel->sides[duel_other_seat(seat)].codes_set))
        return TURN_PLAY;
    return side->codes_set == side->played.done && side->codes_set < duel->rounds ? TURN_CODE
                                                                                  : TURN_WAIT;
}

double duel_score_of(const Duel *duel, Seat seat) {
    if (duel->winner == NO_SEAT)
        return 0.5;
    return duel->winner == seat ? 1 : 0;
}

Seat duel_leader(const Duel *duel) {
    int64_t lead = duel->sides[INVITEE].played.guesses - duel->sides[INVITER].played.guesses;
    if (lead == 0)
        return NO_SEAT;
    return lead > 0 ? INVITER : INVITEE;
}

void duel_announce_to_other(Request *request, const Duel *duel) {
    if (request->session->guest.duel != duel->id && !duel_rival_level(duel))
        store_announce_duel(request->store, duel->id,
                            1U << duel_other_seat(duel_seat_of(duel, request->me.id)));
}

static void end_duel(Request *request, Duel *duel, DuelState state, Millis moment) {
    duel->state = state;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        duel->sides[seat].due = 0;
        ending_cut_short(request, duel->sides[seat].played.open_game, moment);
    }
    store_save_duel(request->store, duel);
}

static void rate_players(Request *request, Duel *duel, Millis moment) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        duel->sides[seat].before = store_rating(request->store, duel->sides[seat].player_id);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const Side *side = &duel->sides[seat];
        Encounter encounter = {duel->sides[duel_other_seat(seat)].before.rating,
                               duel_score_of(duel, seat)};
        store_save_rating(
            request->store, side->player_id,
            (Rated){rating_after(side->before.rating, &encounter, 1), side->before.duels + 1},
            moment);
    }
}

static void finish_duel(Request *request, Duel *duel, Seat winner, Millis moment) {
    duel->winner = winner;
    duel->rated = duel_is_rated(duel);
    if (duel->rated)
        rate_players(request, duel, moment);
    end_duel(request, duel, DUEL_FINISHED, moment);
}

/* Until it is accepted, only the invitation runs out. */
static void wind_clocks(Request *request, Duel *duel, Seat mover) {
    for (Seat seat = 0; duel->state == DUEL_PLAYING && seat < SEAT_COUNT; seat++) {
        Millis *due = &duel->sides[seat].due;
        if (duel_turn_of(duel, seat) == TURN_WAIT)
            *due = 0;
        else if (seat == mover || !*due)
            *due = request->now + DUEL_PATIENCE;
    }
}

void duel_moved(Request *request, Id id, bool owed) {
    Duel duel;
    if (!store_duel(request->store, id, &duel))
        return;
    if (duel.sides[INVITEE].codes_set)
        duel.state = DUEL_PLAYING;
    if (duel.sides[INVITER].played.done == duel.rounds &&
        duel.sides[INVITEE].played.done == duel.rounds) {
        finish_duel(request, &duel, duel_leader(&duel), request->now);
        duel_announce_to_other(request, &duel);
        return;
    }
    wind_clocks(request, &duel, owed ? duel_seat_of(&duel, request->me.id) : NO_SEAT);
    store_save_duel(request->store, &duel);
}

void duel_call_off(Request *request, Duel *duel, DuelState state) {
    end_duel(request, duel, state, request->now);
    store_announce_duel(request->store, duel->id, BOTH_SEATS);
}

void duel_drop_invitations(Request *request, Id player) {
    Ids duels = store_duels_under_way(request->store, player);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(request->store, duels.items[i], &duel) && duel.state == DUEL_INVITED) {
            end_duel(request, &duel, DUEL_LAPSED, request->now);
            store_announce_duel(request->store, duel.id, 0);
        }
    }
}

/* When both have owed a move for the same seven days, neither deserves the win. */
void duel_expire(Request *request, Duel *duel) {
    Millis first = duel->sides[INVITER].due;
    Millis second = duel->sides[INVITEE].due;
    if (duel->state != DUEL_PLAYING || first == second) {
        end_duel(request, duel, DUEL_LAPSED, second);
    } else {
        Seat late = first && (!second || first < second) ? INVITER : INVITEE;
        duel->forfeit = true;
        finish_duel(request, duel, duel_other_seat(late), duel->sides[late].due);
    }
    store_announce_duel(request->store, duel->id, BOTH_SEATS);
}
