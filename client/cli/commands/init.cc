#include "client/cli/commands/init.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/dataset_name.h"
#include "client/cli/files/file_batches.h"
#include "client/cpp/source.h"
#include "client/draft/draft.h"
#include "client/draft/yaml.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

// Adds the files of `path`, and a batch for each one that `run --each` would make of them.
absl::Status AddBatches(Invocation& call, const InitFlags& flags, const std::string& path,
                        std::vector<client::Part>& files, std::vector<size_t>& batches) {
  const v1::DataFormat format = ParseFormat(flags.format);
  const auto add = [&](absl::StatusOr<std::vector<client::Part>> parts) {
    RETURN_IF_ERROR(parts.status());
    batches.push_back(parts->size());
    std::ranges::move(*parts, std::back_inserter(files));
    return absl::OkStatus();
  };
  std::error_code ignored;  // Opening it says what is wrong.
  if (!std::filesystem::is_directory(path, ignored)) return add(OpenParts({.path = path}, format));
  ASSIGN_OR_RETURN(const std::vector<FileBatch> entries, ListFileBatches({path}));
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

absl::StatusOr<Exit> InitCommand(Invocation& call, const InitFlags& flags) {
  const Options& options = call.options;
  if (!flags.table.empty()) return InitTable(call, flags);
  if (!flags.schema.empty()) return InitSchema(call, flags);
  const std::vector<std::string>& paths = options.files;
  if (std::ranges::count(paths, "-") > 1)
    return absl::InvalidArgumentError("standard input (-) can be named only once");
  draft::ProfileOptions wanted{
      .dataset = !options.dataset.empty() ? options.dataset
                 : paths[0] == "-"        ? draft::PlainName(LabelOf(paths[0]))
                                          : DatasetNameOf(paths),
      .file_name = LabelOf(paths[0]) + (paths.size() > 1 ? " and others" : ""),
      .format = FormatFrom(flags),
      .quarantine_bad_rows = flags.bad_rows == "quarantine",
      .on_progress = [&](const client::Part& file) {
        call.terminal.Progress(file.label, file.data->position());
      }};
  std::vector<client::Part> files;
  for (const std::string& path : paths)
    RETURN_IF_ERROR(AddBatches(call, flags, path, files, wanted.batches));
  ASSIGN_OR_RETURN(const std::string yaml, draft::ContractFromFiles(wanted, files));
  RETURN_IF_ERROR(call.terminal.Print(yaml));
  return Exit::kDone;
}

}  // namespace

v1::Format FormatFrom(const InitFlags& flags) {
  v1::Format format;
  format.set_encoding(flags.encoding);
  // A tab is hard to type.
  const bool tab = flags.delimiter == "\\t" || flags.delimiter == "tab";
  format.set_delimiter(tab ? "\t" : flags.delimiter);
  format.set_decimal(flags.decimal);
  format.set_thousands(flags.thousands);
  format.set_time_zone(flags.time_zone);
  for (const std::string& value : flags.null_values) format.add_null_values(value);
  if (flags.date_order == "dmy") format.set_date_order(v1::DATE_ORDER_DMY);
  if (flags.date_order == "mdy") format.set_date_order(v1::DATE_ORDER_MDY);
  if (flags.header_line) format.set_header_line(*flags.header_line);
  if (flags.footer_lines) format.set_footer_lines(*flags.footer_lines);
  if (!flags.quote.empty())
    format.set_quote(flags.quote == "none" ? v1::QUOTE_NONE : v1::QUOTE_DOUBLE);
  if (flags.extra_columns == "ignore") format.set_extra_columns(v1::EXTRA_COLUMNS_IGNORE);
  if (flags.trim || flags.no_trim) format.set_trim(flags.trim);
  return format;
}

void DeclareInit(CommandLine& line) {
  Command& init =
      line.Add("init", "Draft a contract from data files, or from tables that exist",
               {"wapgate init orders.csv > orders.yaml", "wapgate init last-week/ > orders.yaml",
                "wapgate init --table sales.orders > orders.yaml",
                "wapgate init --table city.trips --lake prod > trips.yaml",
                "wapgate init --schema sales --output contracts",
                "wapgate init umsatz.csv --encoding latin1 --decimal , --date-order dmy"});
  InitFlags& flags = init.Runs(InitCommand, Connect::kNo);
  init.List("FILE", "", line.options.files,
            "CSV, TSV or JSON, plain or .gz; Parquet; a folder; or -. Each file is a batch");
  init.Text("--table", "SCHEMA.TABLE", flags.table,
            "In place of files: a table, which the server reads")
      .Excludes("FILE");
  init.Text("--lake", "NAME", flags.lake,
            "The lake that has the table. Default: it is in PostgreSQL")
      .Needs("--table");
  init.Text("--schema", "NAME", flags.schema, "In place of files: each table of a schema")
      .Excludes("FILE")
      .Excludes("--table")
      .Needs("--output");
  init.Text("--output", "FOLDER", flags.output, "Where a schema's drafts go").Needs("--schema");
  init.Text("--dataset", "NAME", line.options.dataset,
            "Default: from the name of the files or the table")
      .Excludes("--schema");
  init.Format(flags.format);
  init.Text("--encoding", "NAME", flags.encoding, "Default: UTF-8");
  init.Text("--delimiter", "CHAR", flags.delimiter, "Default: comma, semicolon, tab or bar");
  init.Whole("--header-line", flags.header_line, uint32_t{0},
             "The header's line, or 0 for none. Default: the first below any titles");
  init.Whole("--footer-lines", flags.footer_lines, uint32_t{0},
             "How many of the last lines are not rows, such as a total");
  init.Choice("--quote", flags.quote, {"double", "none"}, "Whether a double quote encloses a cell");
  init.Switch("--trim", flags.trim, "Drop the spaces around text");
  init.Switch("--no-trim", flags.no_trim, "Keep them").Excludes("--trim");
  init.Choice("--bad-rows", flags.bad_rows, {"reject", "quarantine"},
              "What becomes of a row with too few or too many cells");
  init.Choice("--extra-columns", flags.extra_columns, {"reject", "ignore"},
              "With ignore, a row may end in a delimiter that the header lacks");
  init.Choice("--date-order", flags.date_order, {"dmy", "mdy"}, "How to read 01/02/2024");
  init.Text("--decimal", "MARK", flags.decimal, "The decimal mark. Default: a point");
  init.Text("--thousands", "MARK", flags.thousands, "The mark between groups of three digits");
  init.Text("--time-zone", "ZONE", flags.time_zone,
            "Of times that name none, such as Europe/Berlin");
  init.List("--null-value", "TEXT", flags.null_values,
            "A cell that means NULL, such as NA. Repeatable")
      .OneWord();
  init.misuse = [&] {
    const bool has_source =
        !line.options.files.empty() || !flags.table.empty() || !flags.schema.empty();
    return has_source ? "" : "FILE, --table or --schema is required";
  };
}

}  // namespace wapgate::cli
