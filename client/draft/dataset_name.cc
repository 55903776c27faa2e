#include "client/draft/dataset_name.h"

#include <algorithm>
#include <filesystem>
#include <regex>

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include "client/draft/yaml.h"

namespace wapgate::draft {
namespace {

// A moment, a day, a week, a month, a quarter or a year, or a range of those, in lower case and
// with spaces for its marks.
std::regex DatePattern() {
  const std::string date = fmt::format(
      R"((?:{0} (?:\d \d\d?|\d\d \d)|{0} ?{1}(?: ?{2}{4})?|{2} ?{2} ?{0}|\b\d\d? \d\d? {0}|)"
      R"({0} ?(?:q[1-4]|w\d\d)|\b(?:{2} ?)?{3} ?(?:{2} )?{0}|\b{0} ?{3}\b(?: {2})?|\bq[1-4] ?{0}|)"
      R"(\b[23]\d{1}{2}|\b1[5-9]\d{{8}}(?:\d{{3}})?|\b{0})(?!\d))",
      R"((?:19|20)\d\d)", "(?:0[1-9]|1[0-2])", R"([0-3]\d)",
      "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
      "sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)",
      R"((?:[ t]?[0-2]\d(?: ?[0-5]\d){0,2}(?: \d{3,9})?z?)?)");
  return std::regex(fmt::format(R"((^|\D){0}(?: to {0})?)", date));
}

std::vector<std::string> WordsWithoutDate(const std::filesystem::path& path) {
  static const std::regex kDate = DatePattern();
  // A dot ends the name, unless it is within a date.
  static const std::regex kExtensions(R"(\.\D.*)");
  std::string name = std::regex_replace(path.filename().string(), kExtensions, "");
  for (char& c : name) c = absl::ascii_isalnum(c) ? absl::ascii_tolower(c) : ' ';
  return absl::StrSplit(std::regex_replace(name, kDate, "$1 "), ' ', absl::SkipEmpty());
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
  return PlainName(absl::StrJoin(words, "_"));
}

}  // namespace wapgate::draft
