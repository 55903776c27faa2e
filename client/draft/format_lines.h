// Spells a table's `format` in a drafted contract.
#pragma once

#include <string>

#include "wapgate/v1/contract.pb.h"

namespace wapgate::draft {

// Empty if no key is set.
std::string FormatLines(const v1::Format& format);

}  // namespace wapgate::draft
