#include "client/cli/data_files.h"

#include <charconv>
#include <filesystem>
#include <set>

#include <fmt/core.h>
#include <algorithm>

#include "client/cli/arguments.h"
#include "client/cli/parquet_source.h"
#include "client/reports/text.h"

namespace wapgate::cli {
namespace {

// What programs call a file while they are writing it.
constexpr std::string_view kUnfinishedSuffixes[] = {".part",       ".partial", ".filepart",
                                                    ".crdownload", ".tmp",     "._COPYING_"};

// Spark writes a character that a path cannot hold as %XX.
std::string Unescaped(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* digits = text.data() + i + 1;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += escape ? static_cast<char>(byte) : text[i];
    if (escape) i += 2;
  }
  return plain;
}

absl::Status Collect(const DataFile& folder, std::vector<DataFile>& files) {
  std::set<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder.path, error), end; !error && at != end;
       at.increment(error))
    entries.insert(at->path());
  if (error)
    return absl::InvalidArgumentError(
        fmt::format("cannot read {}: {}", LabelOf(folder.path), error.message()));

  for (const std::filesystem::path& entry : entries) {
    const std::string name = entry.filename();
    const size_t equals = name.find('=');
    const bool is_folder = std::filesystem::is_directory(entry, error);
    if (name == "_delta_log") {
      return absl::InvalidArgumentError(fmt::format(
          "{} is a Delta table, whose files include deleted rows. Export it as Parquet first.",
          LabelOf(folder.path)));
    }
    if (name.starts_with('.') ||
        (name.starts_with('_') && !(is_folder && equals != std::string::npos)))
      continue;
    DataFile file{entry, folder.constants};
    if (!is_folder) {
      file.unfinished = std::ranges::any_of(
          kUnfinishedSuffixes, [&](std::string_view ending) { return name.ends_with(ending); });
      // Spark leaves such a file for a task that had no rows.
      if (!name.starts_with("part-") || std::filesystem::file_size(entry, error) != 0)
        files.push_back(std::move(file));
      continue;
    }
    const std::string unescaped = Unescaped(name);
    if (equals == std::string::npos || !reports::IsUtf8(unescaped)) {
      return absl::InvalidArgumentError(
          fmt::format("{} is a folder within a folder, and is not named COLUMN=VALUE. Name the "
                      "files or folders that you mean.",
                      LabelOf(entry)));
    }
    const std::string value = Unescaped(std::string_view(name).substr(equals + 1));
    file.constants.emplace_back(
        Unescaped(name.substr(0, equals)),
        value == "__HIVE_DEFAULT_PARTITION__" ? std::nullopt : std::optional(value));
    RETURN_IF_ERROR(Collect(file, files));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::vector<DataFile>> ListDataFiles(const std::string& path) {
  std::error_code ignored;  // Opening it says what is wrong.
  if (path == "-" || !std::filesystem::is_directory(path, ignored))
    return std::vector<DataFile>{{path}};
  std::vector<DataFile> files;
  RETURN_IF_ERROR(Collect({path}, files));
  return files;
}

bool IsOneDelivery(const std::string& folder, const std::vector<DataFile>& files) {
  std::error_code ignored;
  const auto is_part = [](const DataFile& file) {
    return std::filesystem::path(file.path).filename().string().starts_with("part-");
  };
  return !files.empty() && std::ranges::all_of(files, is_part) &&
         std::filesystem::exists(folder + "/_SUCCESS", ignored);
}

absl::StatusOr<std::unique_ptr<client::Source>> OpenDataFile(const DataFile& file,
                                                             v1::DataFormat format) {
  if (file.unfinished) {
    return absl::InvalidArgumentError(fmt::format(
        "{} is named as if it were still being written. Wait for it, or name the files themselves.",
        LabelOf(file.path)));
  }
  if (format == v1::DATA_FORMAT_ROWS ||
      (format == v1::DATA_FORMAT_UNSPECIFIED && IsParquet(file.path)))
    return OpenParquet(file);
  if (file.constants.empty()) return client::OpenFile(file.path, format);
  return absl::InvalidArgumentError(
      fmt::format("{} is in a folder that stands for the column {}, and only Parquet's rows can be "
                  "given that. Write Parquet, "
                  "or name the files themselves if they have the column.",
                  LabelOf(file.path), reports::Printable(file.constants[0].first)));
}

}  // namespace wapgate::cli
