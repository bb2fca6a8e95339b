/* /settings: language, theme, board and password. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_settings(Visit *visit);
