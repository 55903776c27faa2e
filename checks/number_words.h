// Numbers, as a result's message spells them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "checks/exact_number.h"

namespace wapgate::checks {

std::string RowsText(int64_t rows);                  // "1 row", "2 rows"
std::string RowsAmong(int64_t part, int64_t whole);  // "1 of 2 rows"

// `decimal` as it is, unless it has a long fraction: then "about 49.7367". It keeps as many digits
// as it takes for `holds` to say the same of both.
std::string Rounded(const std::string& decimal,
                    const std::function<bool(const ExactNumber&)>& holds);

}  // namespace wapgate::checks
