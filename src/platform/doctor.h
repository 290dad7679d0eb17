/* --doctor: what the machine has, what stands in the way, and the cure. It changes nothing. */
#pragma once

#include <stdio.h>

void doctor_report(FILE *out);
