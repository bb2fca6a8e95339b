/* The views of the owner's commands. */
#pragma once

#include "shell/drawing/screen.h"

View view_report, view_roster, view_reset, view_rename, view_ban, view_bot, view_delete,
    view_settings, view_written, view_import, view_check;
