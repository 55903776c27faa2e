// Folders named COLUMN=VALUE, as Hive, Spark, Impala, DuckDB and pandas write them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wapgate::cli {

struct NamedFolder {
  std::filesystem::path path;
  std::string column;
  std::optional<std::string> value;  // std::nullopt is NULL.

  // DuckDB names a folder so for NULL, and the others for the text.
  bool SaysNull() const { return path.filename().string().ends_with("=NULL") && value == "NULL"; }
};

// std::nullopt if the folder has another kind of name.
std::optional<NamedFolder> ParseFolderName(const std::filesystem::path& folder);

// `folder` and those around it, as far up as they are all named COLUMN=VALUE. Outermost first.
std::vector<NamedFolder> NamedFoldersUpFrom(const std::filesystem::path& folder);

}  // namespace wapgate::cli
