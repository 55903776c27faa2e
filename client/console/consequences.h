// What an action will serve and remove, for the person who is asked to confirm it.
#pragma once

#include "client/console/actions.h"
#include "client/console/layout.h"

namespace wapgate::console {

// Headings and lists. `contract` is the current one. `rebases`: other batches have changed the
// served rows since this one was created.
Markup Consequences(Verb verb, const v1::Batch& batch, const v1::Contract& contract, bool rebases);

}  // namespace wapgate::console
