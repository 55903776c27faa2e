// Narrows a list to some datasets.
#pragma once

#include "server/records/db/values.h"

namespace wapgate::records {

// Their names, or nothing for all.
using Only = std::optional<std::vector<std::string>>;

// An array, or NULL for all.
inline Param ParamOf(const Only& only) { return only ? Param(*only) : Param(std::nullopt); }

}  // namespace wapgate::records
