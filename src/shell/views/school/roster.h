/* Class lists and passwords. */
#pragma once

#include "shell/drawing/screen.h"

View view_roster, view_reset;
/* The details of a class list that was refused. */
View view_roster_problems;
/* Whom a reset or a deletion would touch. */
View view_dry_run;
