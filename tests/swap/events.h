/* Comparing the engine's events with the model's. */
#pragma once

#include "core/events.h"

/* Whether they have the same beats, each with the same events in any order. It leaves out the kinds
 * that the model does not tell, and where shuffled pieces come from. Flights are compared one by
 * one, in order. Where they differ, it prints the first beat that does. */
bool events_agree(const MsEvents *engine, const MsEvents *model, const MsKit *kit);
