#include "client/cli/files/data_files.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <string_view>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/cli/files/arguments.h"
#include "client/cli/files/file_names.h"
#include "client/cli/files/parquet_source.h"

namespace wapgate::cli {
namespace {

// What programs call a file while they are writing it.
constexpr std::string_view kUnfinishedSuffixes[] = {".part",       ".partial", ".filepart",
                                                    ".crdownload", ".tmp",     "._COPYING_"};

// Tables whose log, and not their folder, says which files count.
constexpr std::pair<const char*, const char*> kLoggedTables[] = {
    {"_delta_log", "a Delta table"},
    {".hoodie", "a Hudi table"},
    {"_spark_metadata", "the output of a Spark stream"}};

// Spark's part-00000..., or Hive's 000000_0...
bool IsTasksOutput(std::string_view name) {
  const auto digits = [](std::string_view text) {
    return std::ranges::find_if_not(text, absl::ascii_isdigit) - text.begin();
  };
  if (name.starts_with("part-")) return digits(name.substr(5)) >= 5;
  return digits(name) == 6 && name.substr(6).starts_with('_') && digits(name.substr(7)) > 0 &&
         name.find('.') == std::string_view::npos;
}

std::string WhyLeftOut(const std::filesystem::path& file) {
  const std::string name = file.filename();
  if (std::ranges::any_of(kUnfinishedSuffixes,
                          [&](std::string_view ending) { return name.ends_with(ending); }))
    return "its name says that it is still being written";
  // Hive, Trino and Athena write files with no extension.
  const bool bare = !(file.extension() == ".gz" ? file.stem() : file).has_extension();
  if (HasDataExtension(name) ||
      (bare && (IsTasksOutput(file.stem().string()) || IsParquet(file)))) {
    return "";
  }
  return "it has no data file's extension";
}

absl::Status RequireNoLog(const std::filesystem::path& folder) {
  for (const auto& [log, what] : kLoggedTables) {
    if (std::error_code ignored; !std::filesystem::exists(folder / log, ignored)) continue;
    return absl::InvalidArgumentError(
        fmt::format("{} is {}, whose files can include deleted or uncommitted rows. Export it as "
                    "Parquet first.",
                    LabelOf(folder), what));
  }
  return absl::OkStatus();
}

absl::Status Collect(const DataFile& folder, std::vector<DataFile>& files) {
  RETURN_IF_ERROR(RequireNoLog(folder.path));
  std::set<std::string, NameOrder> names;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder.path, error), end; !error && at != end;
       at.increment(error))
    names.insert(at->path().filename());
  if (error)
    return absl::InvalidArgumentError(
        fmt::format("cannot read {}: {}", LabelOf(folder.path), error.message()));

  for (const std::string& name : names) {
    const std::filesystem::path entry = std::filesystem::path(folder.path) / name;
    const bool is_folder = std::filesystem::is_directory(entry, error);
    const std::optional<NamedFolder> named = is_folder ? ParseFolderName(entry) : std::nullopt;
    if (name.starts_with('.') || (name.starts_with('_') && !named) || name.ends_with("_$folder$"))
      continue;
    DataFile file = folder;
    file.path = entry;
    if (named) {
      file.folders.push_back(*named);
      RETURN_IF_ERROR(Collect(file, files));
    } else if (is_folder) {
      return absl::InvalidArgumentError(
          fmt::format("{} is a folder within a folder, and is not named COLUMN=VALUE. Name the "
                      "files or folders that you mean.",
                      LabelOf(entry)));
    } else if (!(name.starts_with("part-") || IsTasksOutput(name)) ||
               std::filesystem::file_size(entry, error) != 0) {  // A task with no rows leaves one.
      if (file.left_out.empty()) file.left_out = WhyLeftOut(entry);
      files.push_back(std::move(file));
    }
  }
  return absl::OkStatus();
}

// Spark and Hive write below _temporary, and then move their files out one by one.
bool IsBeingWritten(const std::filesystem::path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(folder / "_temporary", ignored) &&
         !std::filesystem::exists(folder / "_SUCCESS", ignored);
}

// Only the file's writer can tell what a folder named COLUMN=NULL stands for.
absl::StatusOr<bool> MeansNull(const NamedFolder& folder, const DataFile& file, bool parquet) {
  if (!folder.SaysNull()) return !folder.value.has_value();
  if (parquet) {
    ASSIGN_OR_RETURN(const std::string writer, ParquetWriterOf(file.path));
    return writer.starts_with("DuckDB");
  }
  return absl::InvalidArgumentError(fmt::format(
      "{} stands for NULL if DuckDB wrote it, and otherwise for the text. Rename it, with "
      "=__HIVE_DEFAULT_PARTITION__ for NULL or =%4EULL for the text.",
      LabelOf(folder.path)));
}

}  // namespace

absl::StatusOr<std::vector<DataFile>> ListDataFiles(const std::string& path) {
  if (path == "-") return std::vector<DataFile>{{path}};
  std::error_code ignored;  // Opening it says what is wrong.
  const bool is_folder = std::filesystem::is_directory(path, ignored);
  const std::filesystem::path folder =
      is_folder ? std::filesystem::path(path) : std::filesystem::path(path).parent_path();
  DataFile given{path, NamedFoldersUpFrom(folder)};
  given.folders_given = given.folders.size();
  if (!is_folder) return std::vector{given};
  const std::filesystem::path root =
      given.folders.empty() ? folder : given.folders[0].path.parent_path();
  RETURN_IF_ERROR(RequireNoLog(root));
  if (IsBeingWritten(root))
    given.left_out = "its job has left _temporary and no _SUCCESS, so it is still being written";
  std::vector<DataFile> files;
  RETURN_IF_ERROR(Collect(given, files));
  return files;
}

bool IsOneDelivery(const std::string& folder, const std::vector<DataFile>& files) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder, ignored)) return false;
  const bool marked = std::filesystem::exists(folder + "/_SUCCESS", ignored);
  bool has_parts = false;
  for (const DataFile& file : files) {
    const std::string name = std::filesystem::path(file.path).filename();
    const bool is_part = marked ? name.starts_with("part-") || IsTasksOutput(name)
                                : IsTasksOutput(name) && file.folders.size() == file.folders_given;
    if (!is_part && file.left_out.empty()) return false;
    has_parts |= is_part;
  }
  return has_parts;
}

absl::StatusOr<client::Part> OpenDataFile(const DataFile& file, v1::DataFormat format) {
  if (!file.left_out.empty()) {
    return absl::InvalidArgumentError(
        fmt::format("{} may not belong to the batch: {}. Move it away, or name the files that you "
                    "mean.",
                    LabelOf(file.path), file.left_out));
  }
  const bool parquet = format == v1::DATA_FORMAT_ROWS ||
                       (format == v1::DATA_FORMAT_UNSPECIFIED && IsParquet(file.path));
  client::Part part{.label = LabelOf(file.path)};
  ASSIGN_OR_RETURN(part.data,
                   parquet ? OpenParquet(file.path) : client::OpenFile(file.path, format));
  for (const NamedFolder& folder : file.folders) {
    ASSIGN_OR_RETURN(const bool null, MeansNull(folder, file, parquet));
    v1::FolderValue& value = part.folder_values.emplace_back();
    value.set_column(folder.column);
    if (!null) value.set_text(*folder.value);
    value.set_may_be_unknown(part.folder_values.size() <= file.folders_given);
  }
  return part;
}

}  // namespace wapgate::cli
