#include "common/schemas.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

namespace wapgate {

absl::StatusOr<std::vector<SchemaRight>> ParseSchemas(std::string_view list) {
  if (list == kAnySchema) return std::vector<SchemaRight>{{std::string(kAnySchema)}};
  constexpr std::string_view kRead = ":read";
  std::vector<SchemaRight> rights;
  const std::vector<std::string> words = absl::StrSplit(std::string(list), ',');
  for (const std::string& word : words) {
    const bool writable = !word.ends_with(kRead);
    const std::string name = writable ? word : word.substr(0, word.size() - kRead.size());
    bool plain = !name.empty() && name.find_first_of(" :*?\"#") == std::string::npos;
    for (const char c : name) plain &= !absl::ascii_iscntrl(c);
    if (!plain) {
      return absl::InvalidArgumentError(
          "schemas are exact names with commas, such as 'sales,ref:read', or '*' alone for all");
    }
    for (const SchemaRight& earlier : rights) {
      if (earlier.schema == name) return absl::InvalidArgumentError("a schema is listed twice");
    }
    rights.push_back({name, writable});
  }
  return rights;
}

}  // namespace wapgate
