// The commands that draft contracts.
#include <algorithm>
#include <filesystem>
#include <iterator>
#include <utility>

#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/file_batches.h"
#include "client/cli/format_flags.h"
#include "client/cpp/source.h"
#include "client/draft/dataset_name.h"
#include "client/draft/draft.h"
#include "client/draft/yaml.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {

namespace {

// Adds the files of `path`, and a batch for each one that `run --each` would make of them.
absl::Status AddBatches(Invocation& call, const std::string& path, std::vector<client::Part>& files,
                        std::vector<size_t>& batches) {
  const v1::DataFormat format = ParseFormat(call.options.format);
  const auto add = [&](absl::StatusOr<std::vector<client::Part>> parts) {
    RETURN_IF_ERROR(parts.status());
    batches.push_back(parts->size());
    std::ranges::move(*parts, std::back_inserter(files));
    return absl::OkStatus();
  };
  std::error_code ignored;  // Opening it says what is wrong.
  if (!std::filesystem::is_directory(path, ignored)) return add(OpenParts({.path = path}, format));
  ASSIGN_OR_RETURN(const std::vector<FileBatch> entries, ListFileBatches({.files = {path}}));
  const size_t before = batches.size();
  for (const FileBatch& entry : entries) {
    if (entry.left_out.empty()) {
      RETURN_IF_ERROR(add(OpenFileBatch(entry, format)));
    } else {
      call.terminal.Note(fmt::format("{} is left out: {}\n", LabelOf(entry.path), entry.left_out));
    }
  }
  if (batches.size() > before) return absl::OkStatus();
  return absl::InvalidArgumentError(fmt::format("{} has no data files", LabelOf(path)));
}

}  // namespace

absl::StatusOr<Exit> InitCommand(Invocation& call) {
  const Options& options = call.options;
  if (!options.table.empty()) return InitTableCommand(call);
  if (!options.schema.empty()) return InitSchemaCommand(call);
  const std::vector<std::string>& paths = options.files;
  if (std::ranges::count(paths, "-") > 1)
    return absl::InvalidArgumentError("standard input (-) can be named only once");
  draft::ProfileOptions wanted{
      .dataset = !options.dataset.empty() ? options.dataset
                 : paths[0] == "-"        ? draft::PlainName(LabelOf(paths[0]))
                                          : draft::DatasetNameOf(paths),
      .file_name = LabelOf(paths[0]) + (paths.size() > 1 ? " and others" : ""),
      .format = FormatFrom(options),
      .quarantine_bad_rows = options.bad_rows == "quarantine",
      .on_progress = [&](const client::Part& file) {
        call.terminal.Progress(file.label, file.data->position());
      }};
  std::vector<client::Part> files;
  for (const std::string& path : paths)
    RETURN_IF_ERROR(AddBatches(call, path, files, wanted.batches));
  ASSIGN_OR_RETURN(const std::string yaml, draft::ContractFromFiles(wanted, files));
  RETURN_IF_ERROR(call.terminal.Print(yaml));
  return Exit::kDone;
}

absl::StatusOr<Exit> ImportAvroCommand(Invocation& call) {
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(const std::string schema, ReadText(path));
  const absl::StatusOr<draft::Import> imported = draft::ContractFromAvro(schema, LabelOf(path));
  if (!imported.ok()) return InFile(path, imported.status());
  RETURN_IF_ERROR(call.terminal.Print(imported->yaml));
  if (imported->untranslated.empty()) return Exit::kDone;
  std::string note = "The contract does not enforce these rules of the schema:\n";
  for (const std::string& rule : imported->untranslated)
    note += "  " + reports::Printable(rule) + "\n";
  call.terminal.Note(note);
  return Exit::kRejected;
}

}  // namespace wapgate::cli
