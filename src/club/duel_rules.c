/* How a duel moves on: whose turn it is, when time runs out, who wins, and the ratings. */
#include "together.h"

enum { BOTH_SEATS = 1 << INVITER | 1 << INVITEE };

Seat seat_of(const Duel *duel, Id player) {
    for (Seat seat = 0; player && seat < SEAT_COUNT; seat++)
        if (duel->sides[seat].player_id == player)
            return seat;
    return NO_SEAT;
}

Turn turn_of(const Duel *duel, Seat seat) {
    if (!is_under_way(duel) || seat == NO_SEAT)
        return TURN_NONE;
    const Side *side = &duel->sides[seat];
    if (side->played.done < MIN(side->codes_set, duel->sides[other_seat(seat)].codes_set))
        return TURN_PLAY;
    return side->codes_set == side->played.done && side->codes_set < duel->rounds ? TURN_CODE
                                                                                  : TURN_WAIT;
}

double score_of(const Duel *duel, Seat seat) {
    return duel->winner == NO_SEAT ? 0.5 : duel->winner == seat;
}

Seat seat_with_fewer_guesses(const Duel *duel) {
    int64_t lead = duel->sides[INVITEE].played.guesses - duel->sides[INVITER].played.guesses;
    if (lead == 0)
        return NO_SEAT;
    return lead > 0 ? INVITER : INVITEE;
}

void announce_to_other(Club *club, const Duel *duel) {
    if (club->session.duel_here != duel->id)
        store_announce_duel(club->store, duel->id, 1U << other_seat(seat_of(duel, club->me.id)));
}

static void end_duel(Club *club, Duel *duel, DuelState state, Millis moment) {
    duel->state = state;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        duel->sides[seat].due = 0;
        cut_game_short(club, duel->sides[seat].played.open_game, moment);
    }
    store_save_duel(club->store, duel);
}

static void finish_duel(Club *club, Duel *duel, Seat winner, Millis moment) {
    duel->winner = winner;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++)
        duel->sides[seat].before = store_rating(club->store, duel->sides[seat].player_id);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const Side *side = &duel->sides[seat];
        Encounter encounter = {duel->sides[other_seat(seat)].before.rating, score_of(duel, seat)};
        store_save_rating(
            club->store, side->player_id,
            (Rated){rating_after(side->before.rating, &encounter, 1), side->before.duels + 1},
            moment);
    }
    end_duel(club, duel, DUEL_FINISHED, moment);
}

/* Until it is accepted, only the invitation runs out. */
static void wind_clocks(Club *club, Duel *duel, Seat mover) {
    for (Seat seat = 0; duel->state == DUEL_PLAYING && seat < SEAT_COUNT; seat++) {
        Millis *due = &duel->sides[seat].due;
        if (turn_of(duel, seat) == TURN_WAIT)
            *due = 0;
        else if (seat == mover || !*due)
            *due = club->now + DUEL_PATIENCE;
    }
}

void duel_moved(Club *club, Id id, bool owed) {
    Duel duel;
    if (!store_duel(club->store, id, &duel))
        return;
    if (duel.sides[INVITEE].codes_set)
        duel.state = DUEL_PLAYING;
    if (duel.sides[INVITER].played.done == duel.rounds &&
        duel.sides[INVITEE].played.done == duel.rounds) {
        finish_duel(club, &duel, seat_with_fewer_guesses(&duel), club->now);
        announce_to_other(club, &duel);
        return;
    }
    wind_clocks(club, &duel, owed ? seat_of(&duel, club->me.id) : NO_SEAT);
    store_save_duel(club->store, &duel);
}

void call_off_duel(Club *club, Duel *duel, DuelState state) {
    end_duel(club, duel, state, club->now);
    store_announce_duel(club->store, duel->id, BOTH_SEATS);
}

void drop_invitations(Club *club, Id player) {
    Ids duels = store_duels_under_way(club->store, player);
    for (size_t i = 0; i < duels.count; i++) {
        Duel duel;
        if (store_duel(club->store, duels.items[i], &duel) && duel.state == DUEL_INVITED) {
            end_duel(club, &duel, DUEL_LAPSED, club->now);
            store_announce_duel(club->store, duel.id, 0);
        }
    }
}

/* When both have owed a move for the same seven days, neither deserves the win. */
void expire_duel(Club *club, Duel *duel) {
    Millis first = duel->sides[INVITER].due;
    Millis second = duel->sides[INVITEE].due;
    if (duel->state != DUEL_PLAYING || first == second) {
        end_duel(club, duel, DUEL_LAPSED, second);
    } else {
        Seat late = first && (!second || first < second) ? INVITER : INVITEE;
        duel->forfeit = true;
        finish_duel(club, duel, other_seat(late), duel->sides[late].due);
    }
    store_announce_duel(club->store, duel->id, BOTH_SEATS);
}
