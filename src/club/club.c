/* The club's life, its session, and the frame around every action. */
#include <stdio.h>
#include <stdlib.h>

#include "mastermind/base/language.h"
#include "together.h"

enum { BRIEF_WAIT_MS = 200 };

const char *const THEME_NAMES[THEME_COUNT] = {"dark", "light", "colourblind", "plain"};

static void empty_seat(Club *club) {
    club->me = (Player){0};
    club->session = (Session){.board = board_default()};
}

Club *club_new(const ClubSetup *setup, Error *error) {
    Club *club = malloc(sizeof *club);
    if (club)
        *club = (Club){.setup = *setup, .error = error, .session.board = board_default()};
    return club;
}

void club_free(Club *club) {
    if (club)
        store_close(club->store);
    free(club);
}

bool club_connect(Club *club) {
    if (!club->store && !failed(club->error))
        club->store = store_open(club->setup.path, club->error);
    return club->store != NULL;
}

const Session *club_session(const Club *club) {
    return &club->session;
}

/* Every hash has a random salt, so any mixing of its bytes tells one from the next. */
static uint64_t password_stamp(const Player *player) {
    uint64_t stamp = 0;
    for (const char *byte = player->password_hash; byte && *byte; byte++)
        stamp = stamp * 131 + (unsigned char)*byte;
    return stamp;
}

static void copy_to_session(Club *club) {
    const Player *me = &club->me;
    Session *session = &club->session;
    size_t theme = THEME_DARK;
    if (me->theme)
        text_find(me->theme, THEME_NAMES, THEME_COUNT, &theme);
    session->player = me->id;
    snprintf(session->name, sizeof session->name, "%s", me->name);
    session->board = me->board;
    session->lang = me->lang ? language_find(me->lang) : NULL;
    session->theme = (Theme)theme;
    session->password_stamp = password_stamp(me);
}

void seat_player(Club *club, const Player *player) {
    if (!player) {
        empty_seat(club);
        return;
    }
    club->me = *player;
    club->session = (Session){.game = store_open_game(club->store, player->id, OPEN_ANY)};
    copy_to_session(club);
}

void seat_guest(Club *club, Id duel, const Player *guest) {
    club->session.duel_here = duel;
    club->session.guest = guest->id;
    club->session.guest_stamp = password_stamp(guest);
}

bool act_as(Club *club, Id player) {
    if (player == club->me.id || !store_player(club->store, player, &club->me))
        return !failed(club->error);
    if (club->me.banned)
        error_set(club->error, ERR_FORBIDDEN, _("%s is banned from this club. Ask its owner."),
                  club->me.name);
    else if (player != club->session.guest ||
             password_stamp(&club->me) != club->session.guest_stamp)
        error_set(club->error, ERR_FORBIDDEN,
                  _("The password of %s has changed, so they have left this keyboard. Type duel "
                    "here %lld to bring them back."),
                  club->me.name, (long long)club->session.duel_here);
    if (failed(club->error)) /* the seat stays closed, though the action is rolled back */
        club->session_before.duel_here = 0;
    return !failed(club->error);
}

void save_me(Club *club) {
    store_save_player(club->store, &club->me);
    copy_to_session(club);
}

/* The account is read again for every action, so a ban, a reset or a deletion reaches a running
 * shell. */
static void reload_me(Club *club) {
    club->me = (Player){0};
    if (!club->session.player)
        return;
    bool found = store_player(club->store, club->session.player, &club->me);
    if (failed(club->error))
        return;
    if (!found)
        error_set(club->error, ERR_LOGIN_REQUIRED,
                  _("Your account has been deleted. Log in as someone else."));
    else if (club->me.banned)
        error_set(club->error, ERR_FORBIDDEN, _("%s is banned from this club. Ask its owner."),
                  club->me.name);
    else if (password_stamp(&club->me) != club->session.password_stamp)
        error_set(club->error, ERR_LOGIN_REQUIRED,
                  _("Your password has been changed. Log in again."));
    (failed(club->error) ? empty_seat : copy_to_session)(club);
}

/* A `patience` of 0 is for reading. The time is taken once the lock is held. */
static void open_transaction(Club *club, Millis patience) {
    if (patience)
        store_begin_write(club->store, patience);
    else
        store_begin_read(club->store);
    club->now = club->setup.world.now();
}

/* What is overdue is settled in a transaction of its own, which stands even if the action is then
 * refused. A reader who cannot write goes on with things as they are. */
static void begin(Club *club, Millis patience) {
    open_transaction(club, patience);
    for (bool can_write = true; can_write && is_anything_overdue(club);
         open_transaction(club, patience)) {
        store_end(club->store);
        open_transaction(club, MAX(patience, BRIEF_WAIT_MS));
        settle_overdue(club);
        can_write = store_end(club->store);
        if (!patience)
            error_clear(club->error);
    }
    reload_me(club);
    club->session_before = club->session;
}

void begin_read(Club *club) {
    begin(club, 0);
}

void begin_write(Club *club) {
    begin(club, WRITE_WAIT_SECONDS * SECOND);
}

void begin_write_unless_busy(Club *club) {
    begin(club, BRIEF_WAIT_MS);
}

json_t *finish(Club *club, json_t *reply) {
    if (store_end(club->store))
        return reply;
    club->session = club->session_before;
    return NULL;
}

bool require_login(Club *club) {
    if (!club->me.id)
        error_set(
            club->error, ERR_LOGIN_REQUIRED,
            _("Log in first, with login NAME or --player NAME. If you are new, register NAME."));
    return !failed(club->error);
}

bool require_owner(Club *club) {
    return !club->setup.hosted ||
           REFUSE(club->error, ERR_FORBIDDEN, _("Only the club's owner can do that."));
}

void drop_stale_session(Club *club) {
    if (failed(club->error) || !club->session.player)
        return;
    begin_read(club);
    finish(club, NULL);
    if (!club->session.player)
        error_clear(club->error);
}

FrontDoor club_front_door(Club *club) {
    begin_read(club);
    Settings settings = store_settings(club->store);
    FrontDoor door = {.title = settings.title};
    Player last;
    if (club->setup.hosted)
        door.idle_limit = settings.idle_minutes * MINUTE;
    else if (store_player(club->store, settings.last_player, &last))
        door.last_name = last.name;
    finish(club, NULL);
    return door;
}
