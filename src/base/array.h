#pragma once

#define ARRAY_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
