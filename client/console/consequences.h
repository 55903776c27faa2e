// What an action will serve and remove, for the person who is asked to confirm it.
#pragma once

#include "client/console/actions.h"
#include "client/console/layout.h"

namespace wapgate::console {

// Headings and lists. `contract` is the current one.
Markup Consequences(Verb verb, const v1::Batch& batch, const v1::Contract& contract);

}  // namespace wapgate::console
