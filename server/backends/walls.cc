#include "server/backends/walls.h"

#include <algorithm>

#include "common/schemas.h"

namespace wapgate::backends {

bool IsInside(const v1::Wall& wall, const std::string& schema, Access access) {
  return std::ranges::any_of(wall.schemas(), [&](const v1::WallPart& part) {
    return part.schema() == schema && (part.writable() || access == Access::kRead);
  });
}

bool IsInside(const v1::Wall& wall, const checks::TableName& table, Access access) {
  return IsInside(wall, table.schema, access) ||
         std::ranges::any_of(wall.tables(), [&](const v1::WallPart& part) {
           return part.schema() == table.schema && part.table() == table.table &&
                  (part.writable() || access == Access::kRead);
         });
}

std::string FirstRedefined(const Definitions& before, const Definitions& after) {
  for (const auto& [name, version] : before) {
    if (version == kOwnChange) continue;
    const auto now = after.find(name);
    if (now == after.end() || (now->second != version && now->second != kOwnChange)) return name;
  }
  return "";
}

absl::Status Breach(const v1::Wall& wall, const std::string& what) {
  checks::Names schemas;
  for (const v1::WallPart& part : wall.schemas())
    schemas.push_back(SchemaRight{part.schema(), part.writable()}.Text());
  return Error(v1::ERROR_REASON_NOT_PERMITTED, "{}; the wall is around {}", what,
               schemas.empty() ? "the tables that the token's datasets already use, since it has "
                                 "no --schemas"
                               : checks::Join(schemas, ","));
}

absl::Status RequireInside(const v1::Wall& wall, const checks::TableName& table, Access access) {
  if (IsInside(wall, table, access)) return absl::OkStatus();
  return Breach(
      wall, table.Text() + (IsInside(wall, table, Access::kRead) ? " may be read, but not written"
                                                                 : " is outside the wall"));
}

}  // namespace wapgate::backends
