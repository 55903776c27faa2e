// `wapgate import dbt`.
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/dbt/runner.h"
#include "client/cli/dbt/scratch_build.h"
#include "client/cli/files/arguments.h"
#include "client/draft/dbt/update.h"
#include "client/reports/terminal/next_steps.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

struct ImportDbtFlags {
  std::string update;  // The contract's file.
  std::string writer_role;
  std::vector<std::string> select;
  std::vector<std::string> exclude;
  std::vector<std::string> program;  // All that follows `--`.
};

// The manifest, and the catalog beside it if there is one.
absl::StatusOr<DbtArtifacts> ReadArtifacts(const std::string& manifest) {
  DbtArtifacts artifacts;
  ASSIGN_OR_RETURN(artifacts.manifest, ReadArtifactFile(manifest));
  const std::string catalog = manifest.substr(0, manifest.rfind('/') + 1) + "catalog.json";
  if (manifest == "-" || access(catalog.c_str(), F_OK) != 0) return artifacts;
  ASSIGN_OR_RETURN(artifacts.catalog, ReadArtifactFile(catalog));
  return artifacts;
}

absl::StatusOr<DbtArtifacts> BuildArtifacts(Invocation& call, const ImportDbtFlags& flags) {
  const std::vector<std::string>& typed = flags.program;
  const std::optional<DbtLine> line =
      ReadDbtLine(typed.empty() ? std::vector<std::string>{"dbt"} : typed);
  if (!line || !line->verb.empty() || !line->selection.empty() || !line->others.empty()) {
    return absl::InvalidArgumentError(
        "after `--`, give `dbt` with no command, and any of --project-dir, --profiles-dir, "
        "--profile, --target, --vars, --threads and --empty");
  }
  return BuildInScratch(*line, call.terminal);
}

absl::Status Blame(const std::string& path, const absl::Status& status) {
  if (status.ok()) return status;
  return absl::InvalidArgumentError(fmt::format("{}: {}", LabelOf(path), MessageOf(status)));
}

// The text of the contract to update. Empty if there is none yet.
absl::StatusOr<std::string> ReadContractToUpdate(const std::string& path) {
  if (path == "-") return absl::InvalidArgumentError("--update needs a file");
  if (path.empty() || access(path.c_str(), F_OK) != 0) return "";
  return ReadText(path);
}

absl::StatusOr<draft::DbtOptions> ImportOptions(const Options& options, const ImportDbtFlags& flags,
                                                const std::string& yaml) {
  const draft::DbtOptions typed{.dataset = options.dataset,
                                .writer_role = flags.writer_role,
                                .select = flags.select,
                                .exclude = flags.exclude};
  if (yaml.empty() && options.files.empty() && flags.writer_role.empty()) {
    return Blame(flags.update, absl::NotFoundError("there is no such contract; to create it, name "
                                                   "dbt's database role with --writer-role"));
  }
  if (yaml.empty()) return typed;
  absl::StatusOr<draft::DbtOptions> completed = draft::OptionsToUpdate(yaml, typed);
  RETURN_IF_ERROR(Blame(flags.update, completed.status()));
  return completed;
}

// A write that fails leaves the old text whole.
absl::Status ReplaceContractFile(const std::string& path, const std::string& text) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(path, error);
  const fs::path draft = fmt::format("{}.{}.new", target.string(), getpid());
  if (!error) {
    std::ofstream out(draft, std::ios::binary);
    out << text;
    out.close();
    if (!out) error = std::error_code(errno, std::generic_category());
  }
  if (!error && access(target.c_str(), F_OK) == 0) {
    const fs::perms permissions = fs::status(target, error).permissions();
    if (!error) fs::permissions(draft, permissions, error);
  }
  if (!error) fs::rename(draft, target, error);
  if (!error) return absl::OkStatus();
  unlink(draft.c_str());
  return absl::InvalidArgumentError(fmt::format("cannot write {}: {}", path, error.message()));
}

std::string Listing(std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return "";
  std::string text = fmt::format("{}:\n", heading);
  for (const std::string& item : items) {
    text += fmt::format("  {}\n", reports::PrintableLines(item, "    "));
  }
  return text;
}

// Returns whether all of dbt's changes could be taken.
absl::StatusOr<bool> UpdateFile(Invocation& call, const ImportDbtFlags& flags,
                                const std::string& yaml, const draft::DbtImport& imported) {
  const std::string& path = flags.update;
  const absl::StatusOr<draft::DbtUpdate> update =
      draft::UpdateContract(yaml.empty() ? imported.yaml : yaml, imported);
  RETURN_IF_ERROR(Blame(path, update.status()));
  if (update->yaml != yaml) RETURN_IF_ERROR(ReplaceContractFile(path, update->yaml));

  const std::string name = reports::Printable(path);
  const std::string changes = Listing("Updated " + name, update->changes);
  RETURN_IF_ERROR(call.terminal.Print(yaml.empty()      ? fmt::format("Created {}.\n", name)
                                      : changes.empty() ? fmt::format("No change to {}.\n", name)
                                                        : changes));
  call.terminal.Note(
      Listing("These are left to you", update->warnings) +
      Listing("These have changed in dbt, and keep your edits instead", update->conflicts));
  if (yaml.empty() || !changes.empty()) {
    const reports::Style& style = call.terminal.error_style();
    call.terminal.Note(
        reports::DescribeSteps({{"store it", style.Command("apply", {path})}}, style));
  }
  return update->conflicts.empty();
}

absl::StatusOr<Exit> ImportDbtCommand(Invocation& call, const ImportDbtFlags& flags) {
  const Options& options = call.options;
  ASSIGN_OR_RETURN(std::string yaml, ReadContractToUpdate(flags.update));
  RETURN_IF_ERROR(ImportOptions(options, flags, yaml).status());  // before dbt's slow build

  const bool builds = options.files.empty();
  const absl::StatusOr<DbtArtifacts> artifacts =
      builds ? BuildArtifacts(call, flags) : ReadArtifacts(options.files[0]);
  if (absl::IsAborted(artifacts.status()) || absl::IsCancelled(artifacts.status())) {
    call.terminal.Note(DescribeFailure(artifacts.status(), call.terminal.error_style()));
    return Exit::kCommandFailed;
  }
  RETURN_IF_ERROR(artifacts.status());

  ASSIGN_OR_RETURN(yaml, ReadContractToUpdate(flags.update));  // It may have been edited since.
  ASSIGN_OR_RETURN(draft::DbtOptions wanted, ImportOptions(options, flags, yaml));
  wanted.per_batch = artifacts->per_batch;
  const absl::StatusOr<draft::DbtImport> imported =
      draft::ContractFromDbt(artifacts->manifest, artifacts->catalog, wanted);
  RETURN_IF_ERROR(Blame(builds ? "the dbt project" : options.files[0], imported.status()));

  bool whole = true;
  if (flags.update.empty()) {
    RETURN_IF_ERROR(call.terminal.Print(imported->yaml));
  } else {
    ASSIGN_OR_RETURN(whole, UpdateFile(call, flags, yaml, *imported));
  }
  call.terminal.Note(
      Listing("These tests read no selected table, and are left to dbt", imported->unselected) +
      Listing("The contract does not enforce these tests", imported->untranslated));
  return whole && imported->untranslated.empty() ? Exit::kDone : Exit::kRejected;
}

}  // namespace

void DeclareImportDbt(CommandLine& line) {
  Command& dbt = line.Add(
      "import dbt",
      "Print a contract that gives the verdicts of a dbt project's tests\n"
      "A SELECTOR is NAME, tag:TAG, path:FOLDER or source:SOURCE[.TABLE].\n"
      "With --update and no FILE, dbt first builds the project in a scratch schema.",
      {"wapgate import dbt --update shop.yaml --writer-role dbt",
       "wapgate import dbt --update shop.yaml -- dbt --target prod",
       "dbt docs generate && wapgate import dbt target/manifest.json > shop.yaml",
       "wapgate import dbt target/manifest.json --select path:models/marts --writer-role dbt"});
  ImportDbtFlags& flags = dbt.Runs(ImportDbtCommand, Connect::kNo);
  dbt.OneFile("The compiled manifest.json. Column types come from catalog.json beside it");
  dbt.Text("--update", "CONTRACT", flags.update,
           "Create this file, or update it and keep your edits");
  dbt.Text("--dataset", "NAME", line.options.dataset, "Default: the project's name");
  dbt.Text("--writer-role", "ROLE", flags.writer_role, "dbt's database role, for `wapgate exec`");
  dbt.List("--select", "SELECTOR", flags.select,
           "Default: every table, sources and seeds included");
  dbt.List("--exclude", "SELECTOR", flags.exclude, "Leave these out");
  dbt.program = &flags.program;
  dbt.program_flag = "--update";
  dbt.misuse = [&] {
    if (line.options.files.empty())
      return flags.update.empty() ? "FILE or --update is required" : "";
    return flags.program.empty() ? "" : "FILE excludes `-- dbt`";
  };
}

}  // namespace wapgate::cli
