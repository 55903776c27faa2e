// A list of schemas such as `sales,ref:read`, which says where a caller's contracts may write and
// read.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"

namespace wapgate {

// Alone in a list, it stands for everything, so that the caller has no wall.
inline constexpr std::string_view kAnySchema = "*";

struct SchemaRight {
  std::string schema;  // exact
  bool writable = true;

  std::string Text() const { return writable ? schema : schema + ":read"; }
};

// Never empty. No error quotes the list.
absl::StatusOr<std::vector<SchemaRight>> ParseSchemas(std::string_view list);

}  // namespace wapgate
