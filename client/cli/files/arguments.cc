#include "client/cli/files/arguments.h"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <fmt/core.h>
#include <filesystem>

#include "client/cli/files/data_files.h"
#include "client/cpp/file.h"
#include "client/reports/formats/csv.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

constexpr size_t kLongestText = size_t{3} * 1024 * 1024;  // Within gRPC's usual message limit.
constexpr size_t kLongestExportHeader = size_t{256} * 1024;

// Corrected rows are as old as the batch that they came from. Of several, the oldest counts.
absl::Status TakeAsOfFromExport(const std::string& path, client::Delivery& delivery) {
  std::error_code error;
  if (path == "-" || !std::filesystem::is_regular_file(path, error)) return absl::OkStatus();
  std::string line(kLongestExportHeader, '\0');
  std::ifstream file(path, std::ios::binary);
  file.get(line.data(), static_cast<std::streamsize>(line.size()));
  line.resize(static_cast<size_t>(file.gcount()));
  const absl::StatusOr<std::optional<absl::Time>> found = reports::AsOfInHeader(line);
  if (!found.ok())
    return absl::InvalidArgumentError(fmt::format("{}: {}", path, MessageOf(found.status())));
  if (const std::optional<absl::Time>& as_of = *found)
    delivery.as_of = std::min(*as_of, delivery.as_of.value_or(*as_of));
  return absl::OkStatus();
}

bool IsPlainName(const std::string& text) {
  return !text.empty() && std::all_of(text.begin(), text.end(),
                                      [](char c) { return absl::ascii_isalnum(c) || c == '_'; });
}

// "orders" for "in/orders.csv.gz".
std::string BaseName(const std::string& path) {
  const std::string name = path.substr(path.rfind('/') + 1);
  return name.substr(0, name.find('.'));
}

// The folder that holds a file, above any that are named COLUMN=VALUE.
std::string FolderOf(const std::string& path) {
  std::filesystem::path folder = std::filesystem::path(path).parent_path();
  while (folder.filename().string().find('=') != std::string::npos) folder = folder.parent_path();
  return folder;
}

bool HasTable(const v1::Contract& contract, const std::string& name) {
  return std::any_of(contract.tables().begin(), contract.tables().end(),
                     [&](const v1::Table& table) { return table.name() == name; });
}

// The table with exactly this name, or else the only one whose name differs just in letter case.
const v1::Table* FindTableInAnyCase(const v1::Contract& contract, const std::string& name) {
  const v1::Table* similar = nullptr;
  int similar_count = 0;
  for (const v1::Table& table : contract.tables()) {
    if (table.name() == name) return &table;
    if (absl::EqualsIgnoreCase(table.name(), name)) {
      similar = &table;
      ++similar_count;
    }
  }
  return similar_count == 1 ? similar : nullptr;
}

std::string TableNames(const v1::Contract& contract) {
  std::string names;
  for (const v1::Table& table : contract.tables()) {
    names += (names.empty() ? "" : ", ") + table.name();
  }
  return names;
}

}  // namespace

FileArgument ParseFileArgument(const std::string& argument) {
  const size_t equals = argument.find('=');
  if (equals == std::string::npos || !IsPlainName(argument.substr(0, equals)) ||
      access(argument.c_str(), F_OK) == 0) {
    return {"", argument};
  }
  return {argument.substr(0, equals), argument.substr(equals + 1)};
}

absl::StatusOr<absl::Time> ParseAsOf(const std::string& text) {
  std::string spelled = text;
  constexpr size_t kDateSize = sizeof("2026-03-10") - 1;
  if (spelled.size() > kDateSize && spelled[kDateSize] == ' ') spelled[kDateSize] = 'T';
  if (spelled.ends_with(" UTC")) spelled.resize(spelled.size() - 4);  // As reports print it.

  // The shape keeps out what Abseil would also take: "infinite-future", or a year of two digits.
  const bool shaped = spelled.size() >= kDateSize && spelled[4] == '-' && spelled[7] == '-' &&
                      absl::ascii_isdigit(spelled[0]) && !spelled.starts_with("0000");
  for (const char* format : {"%Y-%m-%d%ET%H:%M:%E*S%Ez", "%Y-%m-%d%ET%H:%M:%E*S",
                             "%Y-%m-%d%ET%H:%M%Ez", "%Y-%m-%d%ET%H:%M", "%Y-%m-%d"}) {
    absl::Time time;
    if (shaped && absl::ParseTime(format, spelled, &time, nullptr)) return time;
  }
  return absl::InvalidArgumentError(
      fmt::format("--as-of: \"{}\" is not a time. Write 2026-03-10, 2026-03-10T06:15:00 (both "
                  "UTC) or 2026-03-10T07:15:00+01:00.",
                  text));
}

v1::DataFormat ParseFormat(const std::string& word) {
  if (word == "csv") return v1::DATA_FORMAT_CSV;
  if (word == "tsv") return v1::DATA_FORMAT_TSV;
  if (word == "jsonl" || word == "json") return v1::DATA_FORMAT_JSON_LINES;
  if (word == "parquet") return v1::DATA_FORMAT_ROWS;
  return v1::DATA_FORMAT_UNSPECIFIED;
}

absl::StatusOr<std::vector<client::Part>> OpenParts(const FileArgument& file,
                                                    v1::DataFormat format) {
  ASSIGN_OR_RETURN(const std::vector<DataFile> found, ListDataFiles(file.path));
  if (found.empty())
    return absl::InvalidArgumentError(
        fmt::format("the folder {} holds no data files", LabelOf(file.path)));
  std::vector<client::Part> parts;
  for (const DataFile& each : found) {
    ASSIGN_OR_RETURN(parts.emplace_back(), OpenDataFile(each, format));
    parts.back().table = file.table;
  }
  return parts;
}

absl::StatusOr<client::Delivery> OpenDelivery(const Options& options) {
  client::Delivery delivery{.dataset = options.dataset,
                            .batch_id = options.batch,
                            .retry = options.upload.retry,
                            .rebase = options.upload.rebase,
                            .wap_id = options.upload.wap_id};
  if (delivery.batch_id.empty()) delivery.batch_id = options.upload.wap_id;
  if (!options.upload.as_of.empty()) {
    ASSIGN_OR_RETURN(delivery.as_of, ParseAsOf(options.upload.as_of));
  }
  bool standard_input_taken = false;
  for (const std::string& argument : options.files) {
    const FileArgument file = ParseFileArgument(argument);
    if (file.path == "-" && std::exchange(standard_input_taken, true)) {
      return absl::InvalidArgumentError("standard input (-) can be named only once");
    }
    ASSIGN_OR_RETURN(std::vector<client::Part> parts,
                     OpenParts(file, ParseFormat(options.upload.format)));
    std::ranges::move(parts, std::back_inserter(delivery.parts));
    if (options.upload.as_of.empty()) RETURN_IF_ERROR(TakeAsOfFromExport(file.path, delivery));
  }
  for (size_t i = 0; i < delivery.parts.size() && !options.upload.part.empty(); ++i)
    delivery.parts[i].name = delivery.parts.size() == 1
                                 ? options.upload.part
                                 : fmt::format("{}-{}", options.upload.part, i + 1);
  return delivery;
}

std::optional<reports::UploadLine> TypedUpload(const Options& options) {
  if (options.command != "run" && options.command != "stage" && options.command != "exec") {
    return std::nullopt;
  }
  return reports::UploadLine{.verb = options.command,
                             .dataset = options.dataset,
                             .files = options.files,
                             .batch = options.batch,
                             .retry = options.upload.retry,
                             .as_of = options.upload.as_of,
                             .format = options.upload.format,
                             .part = options.upload.part,
                             .rebase = options.upload.rebase,
                             .program = options.upload.program,
                             .wap_id = options.upload.wap_id,
                             .only = options.upload.only};
}

absl::Status AssignTables(const v1::Contract& contract, client::Delivery& delivery) {
  for (client::Part& part : delivery.parts) {
    if (!part.table.empty()) {
      if (HasTable(contract, part.table)) continue;
      return absl::InvalidArgumentError(fmt::format("dataset {} has no table {}. It has: {}.",
                                                    contract.dataset(), part.table,
                                                    TableNames(contract)));
    }
    if (contract.tables_size() == 1) continue;
    const v1::Table* table = FindTableInAnyCase(contract, BaseName(part.label));
    if (table == nullptr) table = FindTableInAnyCase(contract, BaseName(FolderOf(part.label)));
    if (table == nullptr) {
      return absl::InvalidArgumentError(
          fmt::format("which table is {} for? Write TABLE=FILE, where TABLE is one of: {}.",
                      part.label, TableNames(contract)));
    }
    part.table = table->name();
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ReadText(const std::string& path) {
  ASSIGN_OR_RETURN(const std::unique_ptr<client::File> file, client::File::Open(path));
  std::string text;
  for (std::string chunk; !file->at_end() && text.size() <= kLongestText; text += chunk) {
    RETURN_IF_ERROR(file->Read(client::kChunkBytes, chunk));
  }
  if (text.size() > kLongestText) {
    return absl::InvalidArgumentError(fmt::format(
        "{} is too large for a contract or a schema. Is it a data file?", LabelOf(path)));
  }
  if (!reports::IsUtf8(text)) {
    return absl::InvalidArgumentError(
        fmt::format("{} is not UTF-8 text. Save it in that encoding.", LabelOf(path)));
  }
  return text;
}

absl::Status InFile(const std::string& path, const absl::Status& status) {
  if (!absl::IsInvalidArgument(status)) return status;
  return absl::InvalidArgumentError(fmt::format("{}: {}", LabelOf(path), MessageOf(status)));
}

std::string LabelOf(const std::string& path) {
  return path == "-" ? "standard input" : reports::Printable(path);
}

}  // namespace wapgate::cli
