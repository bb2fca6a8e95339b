/* /teacher/settings: the club's own settings. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_club_settings(Visit *visit);
