/* /teacher/class: the pupils, and a class list from its upload through a preview to the passwords.
 */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_class(Visit *visit);
