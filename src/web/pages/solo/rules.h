/* /rules: how to play, with pictures. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_rules(Visit *visit);
