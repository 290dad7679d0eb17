/* Finds out what the ranking of sound devices depends on. */
#pragma once

#include "platform/sound/ranking.h"

struct sound_ranking sound_route_rank(const struct sound_route *route);
