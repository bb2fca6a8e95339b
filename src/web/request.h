/* One request, as a worker deals with it. All of it lives in the arena. */
#pragma once

#include "web/exchange.h"

typedef struct {
    const char *name; /* the program's own, and never a user's text */
    const char *type;
    Bytes content;
} Download;

typedef struct {
    const char *const *in;
    const char *out[OUT_COUNT];
    Lane lane;
    const json_t *club;        /* what club_info gave as the request began */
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
    const char *preview; /* the title of a link to it in a chat. It names nobody */
    bool shows_login;
    bool is_fragment; /* it is only some regions of a page that a script has already */
    bool is_for_paper;
    bool is_for_projector;
    Download download;  /* to be sent in the page's place, if it has a name */
    const char *topics; /* that it follows, and their pulses */
    const char *pulses;
    const char *source; /* where it is to be had again, if not at its own URL */
} WebRequest;

/* Takes up the session of a token, which may be "", and its language. */
void request_begin(WebRequest *request, const char *token);

/* The status of a refusal, or for none 200; and with a 429, when to try again. It logs the refusal.
 */
void request_set_status(WebRequest *request, const Error *error);

/* Where others open the club, with a slash at its end; or NULL. */
const char *request_address(const WebRequest *request);

/* Whether someone is logged in, and not as a guest. */
bool request_has_account(const WebRequest *request);

/* The player's setting, else the language chosen at this browser, else the club's, else the one
 * that the browser asks for, else the server's. */
void request_use_language(const WebRequest *request);

/* Runs a call; or if it is for another lane or for later, fails, and hands the request on. */
json_t *request_run(WebRequest *request, Call *call);
bool request_is_handed_on(const WebRequest *request);

/* The same for a command with one argument, or with none for NULL or 0. */
json_t *request_ask(WebRequest *request, CommandId command, const char *arg);
json_t *request_ask_about(WebRequest *request, CommandId command, Id id);

/* For what a page can do without: clears the error, unless the request cannot go on. */
json_t *request_optional(WebRequest *request, json_t *reply);

/* The id in the path. 0 after refusing. */
Id request_subject_id(WebRequest *request);

/* Makes the page live. Call it before reading the thing, so that no change falls in between. */
void request_follow(WebRequest *request, const char *kind, Id id);

/* For a page that could not be had again, and so must not be replaced by a newer one. */
void request_follow_nothing(WebRequest *request);

/* Made afresh from the path and the query, so that it can lead nowhere else. */
const char *request_own_url(const WebRequest *request);

/* The same with another value for one field of the query, or for NULL without that field. */
const char *request_url_with(const WebRequest *request, const char *name, const char *value);

Viewer request_viewer(const WebRequest *request);

/* ---- A browser's login, which is a token in a cookie ---- */

/* Begins the request with the session of its Authorization header, or else of its cookies. */
void cookies_begin_request(WebRequest *request);

/* After a login; or with a zeroed session, after a logout. */
void cookies_set(WebRequest *request, const KeptSession *login);

/* Keeps the language of a query's `lang`, if it has one. */
void cookies_keep_language(WebRequest *request);

/* After a page's work: renews the login if that is due, and the cookie with it. */
void cookies_keep_fresh(WebRequest *request);

/* ---- Forms. Each is posted to its own page, and its fields are the parts of one call:
 *
 *     command     its name
 *     arg         an argument; `words` is several
 *     choice      an argument, as form_choice reads it
 *     line        a password or a hidden code
 *     upload      a file, in base64; the first of several
 *     --NAME      an option
 *     appendN     --NAME=ITEM, to add an item to that option's list
 *     confirmed   the player has said yes
 *     remember    a login is to outlast the browser
 *     game        the game to make current first
 *     start       for a first guess: the command line that starts its game
 *     fragment    for a guess: the answer may be only the regions that it changes
 *     turn        the move or step that the form is for, so that one that is out of date is refused
 *     request     the page's key, so that a form that comes twice counts once */

/* Refuses a command that no form is for. */
Call action_read_call(const Caller *caller, Form form);

/* Returns where to go next, or NULL to show the page again, with the request's result or refusal.
 */
const char *action_perform(WebRequest *request);

/* ---- POST /api: a line of the shell's, answered as --json would answer it ---- */

/* From a body such as {"command": "login Ann --password-stdin", "lines": ["open sesame"]}. */
void api_read_call(const char *body, Call *call);

void api_answer(WebRequest *request);

/* ---- A worker: it answers the server's requests, one at a time, until the server has gone. */

/* Returns the exit status. */
int worker_run(Club *club, Lane lane, const char *server_language);

/* One request's answer, in the arena. */
const char *const *worker_answer(Club *club, Lane lane, const char *server_language,
                                 const char *const in[IN_COUNT]);
