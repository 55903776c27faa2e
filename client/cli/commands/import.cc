// `wapgate import odcs`.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/draft/odcs/import.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {

absl::StatusOr<Exit> ImportOdcsCommand(Invocation& call) {
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(const std::string text, ReadText(path));
  const absl::StatusOr<draft::Import> imported =
      draft::ContractFromOdcs(text, LabelOf(path), call.options.dataset);
  if (!imported.ok()) {
    return absl::InvalidArgumentError(
        fmt::format("{}: {}", LabelOf(path), MessageOf(imported.status())));
  }
  RETURN_IF_ERROR(call.terminal.Print(imported->yaml));
  if (imported->untranslated.empty()) return Exit::kDone;
  std::string note = fmt::format("The contract does not enforce these parts of {}:\n",
                                 reports::Printable(LabelOf(path)));
  for (const std::string& part : imported->untranslated)
    note += "  " + reports::Printable(part) + "\n";
  call.terminal.Note(note);
  return Exit::kRejected;
}

}  // namespace wapgate::cli
