/* Seeded random kits that use every key. They read, but need not make a good game. */
#pragma once

#include "format/any_value.h"

MsKit *any_kit(MsRandom *random);
