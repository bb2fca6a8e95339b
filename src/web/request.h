/* One inquiry, as a worker deals with it. All of it lives in the arena. */
#pragma once

#include "web/exchange.h"

typedef struct {
    const char *const *in;
    const char *out[OUT_COUNT];
    Lane lane;
    const json_t *door;        /* what club_front_door gave as the visit began */
    const char *club_language; /* that `admin set lang` gave, or NULL */
    const char *server_language;

    Caller caller; /* which points to the next two */
    Session session;
    Error error;
    KeptSession kept;
    const char *cookie_name; /* of the cookie that has its token, or NULL */

    const char *path;
    const char *subject; /* what follows the route in the path: an id, a name or a board */
    Form query;

    /* What was posted to a page, and what came of it. */
    Form form;
    const json_t *result;
    Error refusal;
    bool refusal_shown;

    bool cannot_wait; /* for the solver's ration: the page will do without */

    /* What a page says of itself. */
    const char *title;
    bool is_for_paper;
    bool is_for_projector;
    const char *csv;    /* to be sent in the page's place */
    Board board;        /* that it is about, by which clues in its sentences are known */
    const char *topics; /* that it follows, and their pulses */
    const char *pulses;
    const char *source; /* where it is to be had again, if not at its own URL */
} Visit;

/* Takes up the session of a token, which may be "", and its language. */
void visit_begin(Visit *visit, const char *token);

/* The status of a refusal, or for none 200; and with a 429, when to try again. */
void visit_set_status(Visit *visit, const Error *error);

/* The player's setting, else the club's, else the browser's language, else the server's. */
void visit_use_language(const Visit *visit);

/* Runs a call; or if it is for another lane or for later, fails, and hands the inquiry on. */
json_t *visit_run(Visit *visit, Call *call);
bool visit_is_handed_on(const Visit *visit);

/* The same for a command with one argument, or with none for NULL or 0. */
json_t *visit_ask(Visit *visit, CommandId command, const char *arg);
json_t *visit_ask_about(Visit *visit, CommandId command, Id id);

/* For what a page can do without: clears the error, unless the visit cannot go on. */
json_t *visit_optional(Visit *visit, json_t *reply);

/* The id in the path. 0 after refusing. */
Id visit_subject_id(Visit *visit);

/* Makes the page live. Call it before reading the thing, so that no change falls in between. */
void visit_follow(Visit *visit, const char *kind, Id id);

/* For a page that could not be had again, and so must not be replaced by a newer one. */
void visit_follow_nothing(Visit *visit);

/* Made afresh from the path and the query, so that it can lead nowhere else. */
const char *visit_own_url(const Visit *visit);

/* The same with another value for one field of the query, or for NULL without that field. */
const char *visit_url_with(const Visit *visit, const char *name, const char *value);

Viewer visit_viewer(const Visit *visit);

/* ---- A browser's login, which is a token in a cookie ---- */

/* Begins the visit with the session of its Authorization header, or else of its cookies. */
void cookies_begin_visit(Visit *visit);

/* After a login; or with a zeroed session, after a logout. */
void cookies_set(Visit *visit, const KeptSession *login);

/* After a page's work: renews the login if that is due, and the cookie with it. */
void cookies_keep_fresh(Visit *visit);

/* ---- Forms. Each is posted to its own page, and its fields are the parts of one call:
 *
 *     command     its name
 *     arg         an argument; `words` is several
 *     choice      an argument, as form_choice reads it
 *     line        a password or a hidden code
 *     upload      a file, in base64; the first of several
 *     --NAME      an option
 *     confirmed   the player has said yes
 *     remember    a login is to outlast the browser
 *     game        the game to make current first
 *     turn        the move or step that the form is for, so that one that is out of date is refused
 *     request     the page's key, so that a form that comes twice counts once */

/* Refuses a command that no form is for. */
Call action_read_call(const Caller *caller, Form form);

/* Returns where to go next, or NULL to show the page again, with the visit's result or refusal. */
const char *action_perform(Visit *visit);

/* ---- POST /api: a line of the shell's, answered as --json would answer it ---- */

/* From a body such as {"command": "login Ann --password-stdin", "lines": ["open sesame"]}. */
void api_read_call(const char *body, Call *call);

void api_answer(Visit *visit);

/* ---- A worker: it answers the server's inquiries, one at a time, until the server has gone. */

/* Returns the exit status. */
int worker_run(Club *club, Lane lane, const char *server_language);

/* One inquiry's answer, in the arena. */
const char *const *worker_answer(Club *club, Lane lane, const char *server_language,
                                 const char *const inquiry[IN_COUNT]);
