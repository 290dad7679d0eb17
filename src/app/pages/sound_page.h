/* The list of places that sound can go. */
#pragma once

#include "app/pages/choice.h"

page_builder sound_device_page;
