/* --doctor: what the machine has, what stands in the way, and the cure. It changes nothing. */
#pragma once

#include "platform/sound_devices.h"

void doctor_report(FILE *out, struct sound_device chosen);
