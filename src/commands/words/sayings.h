/* What beginners type in place of a command, in any of our languages. Each line of data/sayings.txt
 * has a meaning and then its sayings. A meaning is a command, `clear` or `colour`. */
#pragma once

#include "mastermind/commands/call.h"

/* If the call's words are such a saying, refuses them with what to type instead. */
void sayings_refuse(const Call *call);
