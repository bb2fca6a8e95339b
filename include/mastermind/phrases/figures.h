/* Help that quotes a figure of the rules. The figure is filled in from the engine, so that no
 * sentence and no translation has a copy of it. */
#pragma once

extern const char FIGURES_OF_POINTS[], FIGURES_OF_RANKING[], FIGURES_OF_ROUNDS[];

/* Any text of the help, as a reply gives it: in English, and with its figures. */
const char *figures_fill(const char *text);

/* Such a text from a reply, in the reader's language. */
const char *figures_translate(const char *english);
