/* Forms and their fields. worker/actions.h says what the fields' names mean. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

/* Whether the visit has posted that command. */
bool forms_were_sent(const Visit *visit, CommandId command);

/* The reply to that command if the visit has just run it, else NULL. */
const json_t *forms_result(const Visit *visit, CommandId command);

/* Why it was refused, once. Nothing if it was not. The second is for whichever was posted. */
Html forms_refusal(Visit *visit, CommandId command);
Html forms_any_refusal(Visit *visit);

/* What was sent in a field, to stay there for editing; else `usual`. */
const char *forms_typed(const Visit *visit, CommandId command, const char *name, const char *usual);

/* The fields, the refusal if there is one, and a button. */
Html forms_whole(Visit *visit, CommandId command, Html fields, const char *button);

Html forms_labelled(const char *label, Html control);
Html forms_text(const char *label, const char *name, const char *value, Html attributes);
Html forms_password(const char *label, const char *purpose);
Html forms_checkbox(const char *label, const char *name, const char *value, bool checked);
Html forms_option(const char *value, const char *label, bool selected);
Html forms_number(const char *label, const char *name, int least, int most, int chosen);

/* For a text field with this `list`: all the strings but one. */
Html forms_suggestions(const char *list, const json_t *strings, const char *except);

/* One of a row of round choices. */
Html forms_choice(const char *name, const char *value, Html label, bool checked);

typedef struct {
    const char *value;
    const char *label;
} Choice;

/* A row of buttons, each of which gives the command the key and its own value. A NULL value ends
 * the choices. */
Html forms_setting(CommandId command, const char *key, const char *legend, const Choice choices[],
                   const char *chosen);
/* A name and a password, to log in or to sign up. */
Html forms_login(Visit *visit);

/* The same on a card, for a page that a visitor can only look at. */
Html forms_login_card(Visit *visit);
