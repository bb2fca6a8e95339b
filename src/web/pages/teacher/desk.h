/* What the teacher's pages share. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

/* The content, under their tabs. */
Html desk_page(Visit *visit, const char *title, Html content);
/* A call for the group and the other options that the query names. */
Call desk_call(Visit *visit, CommandId command);
/* Where pupils open the club. */
const char *desk_address(Visit *visit);
/* A command's name and argument, as hidden fields. */
Html desk_fields(CommandId command, const char *name, const char *value);

/* A text with a Save button of its own, which leaves what is typed in the others as it is. */
typedef struct {
    const char *key; /* which no other on the page has */
    const char *label;
    const char *value;
    const char *example;
} DeskText;

/* The text is the argument after those in `fields`. */
Html desk_text_form(Html fields, DeskText text);

/* For whoever has the link that `serve` printed. */
Html page_invitation(Visit *visit);

/* Nothing, unless that address is of no use to pupils. */
Html desk_address_warning(Visit *visit);
