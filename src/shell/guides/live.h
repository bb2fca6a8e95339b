/* Replies that keep themselves up to date on a terminal, until q is pressed. */
#pragma once

#include "shell/faces.h"

Guide guide_live;
/* Only with --follow. */
Guide guide_standings;
