/* Help, the rules and the menu. Their replies are in English, and are translated here. */
#pragma once

#include "shell/drawing/screen.h"

View view_help, view_rules, view_menu;

/* For a reply that is one text, to be copied. */
View view_text;
