/* The club's life, its session, and the frame around every action. */
#include <stdio.h>
#include <stdlib.h>

#include "internal.h"
#include "mastermind/base/language.h"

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

bool club_changed(Club *club) {
    return store_changed(club->store);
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

void save_me(Club *club) {
    store_save_player(club->store, &club->me);
    copy_to_session(club);
}

/* The account is read again for every action, so a ban or a deletion reaches a running shell. */
static void reload_me(Club *club) {
    club->me = (Player){0};
    if (!club->session.player)
        return;
    bool found = store_player(club->store, club->session.player, &club->me);
    if (failed(club->error))
        return;
    if (found && !club->me.banned) {
        copy_to_session(club);
        return;
    }
    if (found)
        error_set(club->error, ERR_FORBIDDEN, _("%s is banned from this club. Ask its owner."),
                  club->me.name);
    else
        error_set(club->error, ERR_LOGIN_REQUIRED,
                  _("Your account has been deleted. Log in as someone else."));
    empty_seat(club);
}

static void enter_transaction(Club *club) {
    club->now = club->setup.world.now();
    reload_me(club);
    club->session_before = club->session;
}

void begin_read(Club *club) {
    store_begin_read(club->store);
    enter_transaction(club);
}

void begin_write(Club *club) {
    store_begin_write(club->store, WRITE_WAIT_SECONDS * SECOND);
    enter_transaction(club);
}

json_t *finish(Club *club, json_t *reply) {
    if (store_end(club->store))
        return reply;
    club->session = club->session_before;
    return NULL;
}

bool require_login(Club *club) {
    if (!club->me.id)
        error_set(club->error, ERR_LOGIN_REQUIRED,
                  _("Log in first: login NAME, or register NAME if you are new."));
    return !failed(club->error);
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
