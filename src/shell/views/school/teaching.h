/* The replies to teachers' commands, but for those with passwords. */
#pragma once

#include "shell/drawing/screen.h"

View view_report, view_live, view_gradebook, view_rename, view_login_name, view_group, view_ban,
    view_bot, view_delete, view_challenge_deleted, view_settings;
/* A challenge's standings for a whole room to see. */
View view_projected;
