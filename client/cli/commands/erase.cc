// `wapgate erase`: takes a person's rows out of all that the gate keeps.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/reports/wording/text.h"

namespace wapgate::cli {
namespace {

struct EraseFlags {
  std::string match;
};

std::string DescribeErasure(const v1::EraseResponse& erased) {
  std::string text = "Erased:\n";
  const auto count = [&](int64_t number, const char* what) {
    text += fmt::format("  {:>6}  {}\n", number, what);
  };
  count(erased.staged_rows(), "staged rows");
  count(erased.quarantined_rows(), "quarantined rows");
  count(erased.unreadable_rows(), "quarantined rows in which the column cannot be read");
  count(erased.undo_rows(), "rows of undo data");
  count(erased.feed_keys(), "keys that a change feed remembered");
  count(erased.reports(), "reports' samples and messages");
  const auto list = [&](const char* title, const auto& lines) {
    if (!lines.empty()) text += fmt::format("\n{}:\n", title);
    for (const std::string& line : lines) text += "  " + reports::Printable(line) + "\n";
  };
  list("Audited again, without the rows", erased.audited_batches());
  list("Discarded, since any of their rows could match", erased.discarded_batches());
  list("Can no longer be rolled back, since any row of their undo data could match",
       erased.final_batches());
  list("Note", erased.notes());
  list("Out of the gate's reach", erased.out_of_reach());
  return text;
}

absl::StatusOr<Exit> EraseCommand(Invocation& call, const EraseFlags& flags) {
  const size_t equals = flags.match.find('=');
  v1::EraseRequest request;
  request.set_dataset(call.options.dataset);
  request.set_column(flags.match.substr(0, equals));
  request.set_value(flags.match.substr(equals + 1));
  call.terminal.Step("Erasing from " + reports::Printable(request.dataset()));
  ASSIGN_OR_RETURN(const v1::EraseResponse response, call.client().Erase(request));
  return call.Answer(response, DescribeErasure(response));
}

}  // namespace

void DeclareErase(CommandLine& line) {
  Command& erase = line.Add(
      "erase",
      "Remove a person's rows from all that the gate keeps of a dataset\n"
      "They leave staged and quarantined rows and undo data, and all of the dataset's reports lose "
      "their samples and messages. The served tables are left to their owner.",
      {"wapgate erase orders customer_id=7", "wapgate erase shop customers.id=7"});
  EraseFlags& flags = erase.Runs(EraseCommand);
  erase.Dataset().Required();
  erase.Text("COLUMN=VALUE", "", flags.match, "The rows to erase").Required();
  erase.misuse = [&flags]() -> std::string {
    const size_t equals = flags.match.find('=');
    if (equals != 0 && equals != std::string::npos && equals + 1 < flags.match.size()) return "";
    return "Name the rows as COLUMN=VALUE, such as customer_id=7";
  };
}

}  // namespace wapgate::cli
