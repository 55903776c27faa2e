#include "server/backends/postgres/routines.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "common/digest.h"

namespace wapgate::postgres {
namespace {

constexpr const char* kRoutines[] = {
#include "server/backends/postgres/routines.inc"
};

}  // namespace

std::string Routine(std::string_view name) {
  static const std::string kVersion = Digest::Of(absl::StrJoin(kRoutines, "")).substr(0, 8);
  return fmt::format("wapgate.v{}_{}", kVersion, name);
}

absl::Status InstallRoutines(Connection& db) {
  ASSIGN_OR_RETURN(const Rows found, db.Query("SELECT to_regproc($1)", {Routine("columns_of")}));
  if (!found[0].IsNull(0)) return absl::OkStatus();
  return db.Script(absl::StrReplaceAll(absl::StrJoin(kRoutines, ""), {{"routines.", Routine("")}}));
}

}  // namespace wapgate::postgres
