/* One inquiry, as a worker deals with it. All of it lives in the arena. */
#pragma once

#include "mastermind/commands/call.h"
#include "web/exchange/message.h"
#include "web/exchange/url.h"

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
