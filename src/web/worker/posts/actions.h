/* Forms. Each is posted to its own page, and its fields are the parts of one call:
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
#pragma once

#include "web/worker/visit.h"

/* Refuses a command that no form is for. */
Call action_read_call(const Caller *caller, Form form);

/* Returns where to go next, or NULL to show the page again, with the visit's result or refusal. */
const char *action_perform(Visit *visit);
