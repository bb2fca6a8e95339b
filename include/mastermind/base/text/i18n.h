/* Marks for the sentences that are translated. A sentence goes through whole, never in pieces. */
#pragma once

#include <libintl.h>

#define _(sentence) gettext(sentence) /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */

/* Marks a sentence in a table, which is passed to _() when it is shown. */
#define N_(sentence) sentence

/* Picks the form of a sentence that suits a count, and translates it. */
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))
