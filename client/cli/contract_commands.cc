// The commands that draft contracts.
#include <utility>

#include <fmt/core.h>

#include "client/cli/arguments.h"
#include "client/cli/commands.h"

#include "client/cpp/source.h"
#include "client/draft/draft.h"
#include "client/reports/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

v1::Format FormatFrom(const Options& options) {
  v1::Format format;
  format.set_encoding(options.encoding);
  // A tab is hard to type.
  const bool tab = options.delimiter == "\\t" || options.delimiter == "tab";
  format.set_delimiter(tab ? "\t" : options.delimiter);
  format.set_decimal(options.decimal);
  format.set_thousands(options.thousands);
  format.set_time_zone(options.time_zone);
  for (const std::string& value : options.null_values) format.add_null_values(value);
  if (options.date_order == "dmy") format.set_date_order(v1::DATE_ORDER_DMY);
  if (options.date_order == "mdy") format.set_date_order(v1::DATE_ORDER_MDY);
  if (options.header_line) format.set_header_line(*options.header_line);
  if (!options.quote.empty())
    format.set_quote(options.quote == "none" ? v1::QUOTE_NONE : v1::QUOTE_DOUBLE);
  if (options.extra_columns == "ignore") format.set_extra_columns(v1::EXTRA_COLUMNS_IGNORE);
  if (options.trim) format.set_trim(true);
  return format;
}

}  // namespace

absl::StatusOr<Exit> InitCommand(Invocation& call) {
  if (!call.options.table.empty()) return InitTableCommand(call);
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(std::vector<client::Part> files,
                   OpenParts({.path = path}, ParseFormat(call.options.format)));
  const auto progress = [&](const client::Part& file) {
    call.console.Progress(file.label, file.data->position());
  };
  ASSIGN_OR_RETURN(
      const std::string yaml,
      draft::ContractFromFiles({.dataset = call.options.dataset,
                                .file_name = LabelOf(path),
                                .format = FormatFrom(call.options),
                                .quarantine_bad_rows = call.options.bad_rows == "quarantine",
                                .on_progress = progress},
                               files));
  RETURN_IF_ERROR(call.console.Print(yaml));
  return Exit::kDone;
}

absl::StatusOr<Exit> ImportAvroCommand(Invocation& call) {
  const std::string& path = call.options.files[0];
  ASSIGN_OR_RETURN(const std::string schema, ReadText(path));
  const absl::StatusOr<draft::Import> imported = draft::ContractFromAvro(schema, LabelOf(path));
  if (!imported.ok()) return InFile(path, imported.status());
  RETURN_IF_ERROR(call.console.Print(imported->yaml));
  if (imported->untranslated.empty()) return Exit::kDone;
  std::string note = "The contract does not enforce these rules of the schema:\n";
  for (const std::string& rule : imported->untranslated)
    note += "  " + reports::Printable(rule) + "\n";
  call.console.Note(note);
  return Exit::kRejected;
}

}  // namespace wapgate::cli
