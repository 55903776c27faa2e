#include "client/cli/commands.h"

namespace wapgate::cli {

absl::StatusOr<Exit> InitTableCommand(Invocation&) { return absl::UnimplementedError(""); }

}  // namespace wapgate::cli
