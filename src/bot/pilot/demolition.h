/* How the autopilot blows up a barrel or a cracked wall, without being caught in the blast. */
#pragma once

#include "bot/pilot/router.h"
#include "bot/pilot/steering.h"

/* Shoots a barrel, or else (`thing` being NULL) breaches the wall at `mark`, backing away from the
 * blast as far as it easily can. */
void demolition_shoot(struct steering *steering, const struct entity *thing, struct point3 mark);

/* Does that to what bars the way to a waypoint, which is not a route's first. False if there is no
 * clear shot at it yet. */
bool demolition_clear_way(struct steering *steering, const struct waypoint *to);
