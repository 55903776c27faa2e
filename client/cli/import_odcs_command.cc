#include "client/cli/commands.h"

namespace wapgate::cli {

absl::StatusOr<Exit> ImportOdcsCommand(Invocation&) { return absl::UnimplementedError(""); }

}  // namespace wapgate::cli
