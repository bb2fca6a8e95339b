#include "club/together/challenges/challenge_rules.h"

#include <string.h>

#include "club/frame/state.h"
#include "club/play/ending.h"
#include "club/play/secrets.h"
#include "club/together/challenges/daily_dates.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

bool challenge_is_scheduled(const Request *request, const Challenge *challenge) {
    return !challenge->daily && !challenge->closed && request->now < challenge->opened;
}

/* A maker who had played could close it while they were ahead. Whoever is logged in at the
 * owner's keyboard is a player like any other here. */
bool challenge_may_be_closed(const Request *request, const Challenge *challenge,
                             RoundsPlayed played) {
    if (challenge->closed || challenge->daily)
        return false;
    bool is_maker = request->me.id && challenge->maker_id == request->me.id;
    bool is_staff = request->me.id ? request->me.teacher : request->session->role == ROLE_OWNER;
    return is_staff || (is_maker && !played.last_game);
}

json_t *challenge_to_json(Request *request, const Challenge *challenge) {
    json_t *json = json_pack("{s:I, s:s, s:s, s:i, s:o, s:b, s:b, s:b, s:s?, s:s?}", "id",
                             (json_int_t)challenge->id, "title", challenge->title, "board",
                             board_text(challenge->board).text, "rounds", challenge->rounds,
                             "closes", json_moment(challenge->closes), "closed", challenge->closed,
                             "is_daily", challenge->daily, "separate", challenge->separate, "maker",
                             challenge->maker, "group", challenge->group);
    field_set(json, "by_staff", json_boolean(challenge->by_staff));
    field_set(json, "opens", challenge->opened ? json_moment(challenge->opened) : NULL);
    field_set(json, "scheduled", json_boolean(challenge_is_scheduled(request, challenge)));
    RoundsPlayed played =
        request->me.id ? store_challenge_rounds(request->store, challenge->id, request->me.id)
                       : (RoundsPlayed){0};
    field_set(json, "can_close", json_boolean(challenge_may_be_closed(request, challenge, played)));
    bool has_round =
        played.open_game || challenge_offers_round(request, challenge, played, &(Error){0});
    field_set(json, "rounds_done", request->me.id ? json_integer(played.done) : NULL);
    return field_set(json, "next_round",
                     request->me.id && has_round ? json_integer(played.done + 1) : NULL);
}

bool challenge_admits(const Request *request, const Challenge *challenge) {
    return !challenge->group || (request->me.group && strcmp(text_fold(challenge->group),
                                                             text_fold(request->me.group)) == 0);
}

bool challenge_takes_new_rounds(const Request *request, const Challenge *challenge) {
    Millis last_start = challenge->closes - (challenge->daily ? DAILY_GRACE : 0);
    return !challenge->closed && request->now < last_start;
}

void challenge_add(Request *request, Challenge *challenge) {
    challenge->opened = MAX(challenge->opened, request->now);
    store_add_challenge(request->store, challenge);
    Digits digits = digits_standard(challenge->board.colours);
    for (uint8_t round = 1; !challenge->separate && round <= challenge->rounds; round++)
        store_add_challenge_secret(request->store, challenge->id, round,
                                   secret_draw(request, challenge->board, digits));
}

void challenge_close(Request *request, Challenge *challenge) {
    challenge->closed = true;
    store_save_challenge(request->store, challenge);
    Ids open = store_open_games_of_challenge(request->store, challenge->id);
    for (size_t i = 0; i < open.count; i++)
        ending_cut_short(request, open.items[i], challenge->closes);
}

void challenge_reopen(Request *request, Challenge *challenge) {
    challenge->closed = false;
    store_save_challenge(request->store, challenge);
}

bool challenge_offers_round(const Request *request, const Challenge *challenge, RoundsPlayed played,
                            Error *error) {
    if (!challenge_takes_new_rounds(request, challenge))
        return REFUSE_WITH(error, ERR_CLOSED, way_out(WAY_FINAL_STANDINGS, challenge->id),
                           _("That challenge has closed."));
    if (challenge_is_scheduled(request, challenge))
        return REFUSE_WITH(error, ERR_CLOSED, way_out(WAY_STANDINGS, challenge->id),
                           _("That challenge has not opened yet."));
    if (played.done == challenge->rounds && challenge->daily)
        return REFUSE_WITH(error, ERR_ALREADY_PLAYED, way_out(WAY_DAILY_RESULTS, 0),
                           _("You have played today's daily."));
    if (played.done == challenge->rounds)
        return REFUSE_WITH(error, ERR_ALREADY_PLAYED, way_out(WAY_STANDINGS, challenge->id),
                           _("You have played every round."));
    return challenge_admits(request, challenge) || challenge->maker_id == request->me.id ||
           REFUSE(error, ERR_FORBIDDEN, _("That challenge is for the group %s."), challenge->group);
}
