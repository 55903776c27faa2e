#include "server/backends/postgres/routines.h"

#include <absl/strings/str_join.h>

namespace wapgate::postgres {

std::string RoutinesScript() {
  constexpr const char* kFiles[] = {
#include "server/backends/postgres/routines.inc"
  };
  return absl::StrJoin(kFiles, "");
}

}  // namespace wapgate::postgres
