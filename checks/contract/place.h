// Where in a contract a fault lies: a path such as "tables[0].checks[2].where", and its line.
#pragma once

#include <map>
#include <string>

#include "common/error.h"

namespace wapgate::checks {

// The line of each path that YAML text spells out. Empty for a contract sent as a message.
using Lines = std::map<std::string, int>;

// Puts `path` in front of the path that `status` has so far. An OK status stays OK.
absl::Status At(const std::string& path, absl::Status status);

// An invalid contract, at `path`.
template <typename... Args>
absl::Status Invalid(const std::string& path, fmt::format_string<Args...> format, Args&&... args) {
  return At(path, Error(v1::ERROR_REASON_INVALID_CONTRACT, format, std::forward<Args>(args)...));
}

// "tables[3]".
std::string Element(const std::string& list, int index);

// Makes a status that has a path an INVALID_CONTRACT: "line 12: cause (at path)".
// NOT_PERMITTED keeps its reason.
absl::Status Locate(const absl::Status& status, const Lines& lines);

}  // namespace wapgate::checks
