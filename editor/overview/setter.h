/* A popover that gives all selected levels one value in a column. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

#define MS_TYPE_VALUE_SETTER (ms_value_setter_get_type())
G_DECLARE_FINAL_TYPE(MsValueSetter, ms_value_setter, MS, VALUE_SETTER, GtkPopover)

void ms_value_setter_set_sources(MsValueSetter *self, MsPackHistory *history,
                                 GtkSelectionModel *selection);
