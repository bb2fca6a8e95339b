/* Keeping order in a club that strangers can join. A player can block another. A moderator can
 * ban, rename and remove titles, and gains no sight of any game. Whatever the staff do is logged.
 */
#include "club/internal.h"

/* ---- Blocking ---- */

static void set_block(Request *request, const Player *player, bool blocked) {
    if (player->id == request->me.id)
        error_set(request->error, ERR_USAGE, _("That is your own name."));
    if (player->teacher && blocked)
        error_set(request->error, ERR_FORBIDDEN, _("A teacher cannot be blocked."));
    store_set_block(request->store, request->me.id, player->id, blocked);
    if (blocked)
        duel_drop_invitations(request, request->me.id, player->id);
}

json_t *club_block(Request *request, const char *name, bool blocked) {
    Player player = {0};
    if (name)
        action_begin_write(request);
    else
        action_begin_read(request);
    if (auth_require_account(request) && name && lookup_named_player(request, name, &player))
        set_block(request, &player, blocked);
    return action_finish(request,
                         json_pack("{s:s?, s:b, s:o}", "player", player.name, "blocked", blocked,
                                   "rows", store_blocked_players(request->store, request->me.id)));
}

/* ---- Moderators ---- */

json_t *club_appoint_moderator(Request *request, const char *name, bool moderator) {
    Player player;
    staff_begin_write(request);
    if (staff_find_player(request, name, &player)) {
        player.moderator = moderator;
        store_save_player(request->store, &player);
        staff_log(request, "moderator", player.name, moderator ? NULL : "off");
    }
    return action_finish(request,
                         json_pack("{s:s, s:b}", "player", player.name, "moderator", moderator));
}

static json_t *remove_title(Request *request, Id id) {
    Challenge challenge;
    if (!challenge_find_for_staff(request, id, &challenge))
        return NULL;
    if (challenge.by_staff && !auth_require_role(request, ROLE_TEACHER))
        return NULL;
    staff_log(request, "challenge untitle", json_line(json_integer(id)), challenge.title);
    store_remove_titles(request->store, challenge.author_id, challenge.title);
    challenge.title = challenge_plain_title(id);
    challenge.author_id = 0;
    store_save_challenge(request->store, &challenge);
    return field_wrap("challenge", challenge_to_json(request, &challenge));
}

json_t *club_remove_title(Request *request, Id challenge) {
    moderator_begin_write(request);
    return action_finish(request, remove_title(request, challenge));
}

/* ---- The log ---- */

enum { USUAL_LOG_ROWS = 50 };

void staff_log(Request *request, const char *action, const char *subject, const char *detail) {
    static const char *const ROLE_NAMES[ROLE_OWNER + 1] = {
        [ROLE_MODERATOR] = "moderator", [ROLE_TEACHER] = "teacher", [ROLE_OWNER] = "owner"};
    const Session *session = request->session;
    store_add_log_entry(request->store, &(LogEntry){.moment = request->now,
                                                    .who = session->player ? session->name : NULL,
                                                    .role = ROLE_NAMES[session->role],
                                                    .action = action,
                                                    .subject = subject,
                                                    .detail = detail});
}

/* A club that is busy, read-only or of an older format cannot be written to, and that must not
 * make what has been done look undone. */
void staff_log_afterwards(Request *request, const char *action, const char *subject) {
    char *clean = arena_copy(subject);
    if (clean)
        text_scrub(clean);
    request->now = request->world.now();
    store_begin_write(request->store, SECOND);
    staff_log(request, action, clean, NULL);
    store_end(request->store);
    error_clear(request->error);
}

json_t *club_staff_log(Request *request, int64_t limit) {
    staff_begin_read(request);
    argument_limit(request->error, limit);
    return action_finish(
        request,
        field_wrap("rows", store_staff_log(request->store, limit ? limit : USUAL_LOG_ROWS)));
}
