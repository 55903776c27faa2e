#include "client/cli/files/dataset_name.h"

#include <algorithm>
#include <filesystem>
#include <regex>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "client/cli/files/name_dates.h"
#include "client/draft/yaml.h"

namespace wapgate::cli {
namespace {

std::vector<std::string> WordsWithoutDate(const std::filesystem::path& path) {
  // A dot ends the name, unless it is within a date.
  static const std::regex kExtensions(R"(\.\D.*)");
  std::string name = std::regex_replace(path.filename().string(), kExtensions, "");
  for (char& c : name) c = absl::ascii_isalnum(c) ? absl::ascii_tolower(c) : ' ';
  return absl::StrSplit(WithoutDates(name), ' ', absl::SkipEmpty());
}

std::filesystem::path WholePath(const std::string& path) {
  std::error_code ignored;  // Without a working folder, the name is "data".
  const std::filesystem::path whole = std::filesystem::absolute(path, ignored).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

std::string DatasetNameOf(const std::vector<std::string>& paths) {
  const std::filesystem::path first = WholePath(paths[0]);
  std::vector<std::string> words = WordsWithoutDate(first);
  for (const std::string& path : paths)
    words.erase(std::ranges::mismatch(words, WordsWithoutDate(WholePath(path))).in1, words.end());
  if (words.empty()) words = WordsWithoutDate(first.parent_path());
  return draft::PlainName(absl::StrJoin(words, "_"));
}

}  // namespace wapgate::cli
