// `wapgate import avro` and `wapgate import odcs`.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/draft/draft.h"
#include "client/draft/odcs/import.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

// `parts` says what the untranslated items are.
absl::StatusOr<Exit> PrintImport(Invocation& call, const draft::Import& imported,
                                 const std::string& parts) {
  RETURN_IF_ERROR(call.terminal.Print(imported.yaml));
  if (imported.untranslated.empty()) return Exit::kDone;
  std::string note = fmt::format("The contract does not enforce these {}:\n", parts);
  for (const std::string& part : imported.untranslated)
    note += "  " + reports::Printable(part) + "\n";
  call.terminal.Note(note);
  return Exit::kRejected;
}

absl::StatusOr<Exit> ImportAvroCommand(Invocation& call) {
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(const std::string schema, ReadText(path));
  const absl::StatusOr<draft::Import> imported = draft::ContractFromAvro(schema, LabelOf(path));
  if (!imported.ok()) return InFile(path, imported.status());
  return PrintImport(call, *imported, "rules of the schema");
}

absl::StatusOr<Exit> ImportOdcsCommand(Invocation& call) {
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(const std::string text, ReadText(path));
  const absl::StatusOr<draft::Import> imported =
      draft::ContractFromOdcs(text, LabelOf(path), call.options.dataset);
  if (!imported.ok()) {
    return absl::InvalidArgumentError(
        fmt::format("{}: {}", LabelOf(path), MessageOf(imported.status())));
  }
  return PrintImport(call, *imported, "parts of " + reports::Printable(LabelOf(path)));
}

}  // namespace

void DeclareImport(CommandLine& line) {
  line.Add("import", "Print a contract made from an Avro schema, a dbt project or ODCS",
           {"wapgate import avro orders.avsc > orders.yaml",
            "wapgate import dbt target/manifest.json > shop.yaml"});

  Command& avro =
      line.Add("import avro", "Print a contract that quarantines records that break a schema",
               {"wapgate import avro orders.avsc > orders.yaml"});
  avro.Runs(ImportAvroCommand, Connect::kNo);
  avro.OneFile("The record schema, in JSON; or -").Required();

  Command& odcs = line.Add("import odcs",
                           "Print a contract made from an Open Data Contract Standard 3 contract",
                           {"wapgate import odcs orders.odcs.yaml > orders.yaml"});
  odcs.Runs(ImportOdcsCommand, Connect::kNo);
  odcs.OneFile("The contract, in YAML or JSON; or -").Required();
  odcs.Text("--dataset", "NAME", line.options.dataset, "Default: from the contract's name");
}

}  // namespace wapgate::cli
