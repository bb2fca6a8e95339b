/* The views of a player's own account. */
#pragma once

#include "shell/drawing/screen.h"

View view_register, view_login, view_logout, view_whoami, view_passwd, view_config;

void view_setting_list(const Screen *screen, json_t *settings, const char *if_null);
