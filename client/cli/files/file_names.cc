#include "client/cli/files/file_names.h"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "client/reports/wording/text.h"

namespace wapgate::cli {
namespace {

constexpr std::string_view kUsualExtensions[] = {".csv",    ".tsv",  ".tab",     ".txt", ".jsonl",
                                                 ".ndjson", ".json", ".parquet", ".pq"};
// These stay in a batch's id.
constexpr std::string_view kRareExtensions[] = {".psv", ".parq"};

// A name as pieces that compare one by one: a byte, or '0' for a number with its length and digits.
std::vector<std::tuple<unsigned char, size_t, std::string_view>> SortKey(std::string_view name) {
  std::vector<std::tuple<unsigned char, size_t, std::string_view>> key;
  while (!name.empty()) {
    const size_t digits = std::ranges::find_if_not(name, absl::ascii_isdigit) - name.begin();
    const size_t zeros = std::min(name.find_first_not_of('0'), digits);
    key.emplace_back(digits > 0 ? '0' : name[0], digits - zeros,
                     name.substr(zeros, digits - zeros));
    name.remove_prefix(std::max<size_t>(digits, 1));
  }
  return key;
}

// Removes the extension, if the name has it and more.
bool CutExtension(std::string_view extension, std::string_view& name) {
  if (name.size() <= extension.size() ||
      !absl::EndsWithIgnoreCase({name.data(), name.size()}, {extension.data(), extension.size()}))
    return false;
  name.remove_suffix(extension.size());
  return true;
}

}  // namespace

bool NameOrder::operator()(std::string_view a, std::string_view b) const {
  return std::pair(SortKey(a), a) < std::pair(SortKey(b), b);
}

bool HasDataExtension(std::string_view name) {
  CutExtension(".gz", name);
  const auto has = [&](std::string_view extension) { return CutExtension(extension, name); };
  return std::ranges::any_of(kUsualExtensions, has) || std::ranges::any_of(kRareExtensions, has);
}

std::string BatchIdOf(const std::string& path) {
  const std::string printable = reports::Printable(path.substr(path.rfind('/') + 1));
  std::string_view name = printable;
  CutExtension(".gz", name);
  for (const std::string_view extension : kUsualExtensions) CutExtension(extension, name);
  return std::string(name);
}

std::string SeriesOf(std::string name) {
  constexpr char kDigits[] = "0123456789";
  const size_t end = name.find_last_of(kDigits) + 1;
  if (end == 0) return name;
  const size_t start = name.find_last_not_of(kDigits, end - 1) + 1;
  return name.replace(start, end - start, 1, '\0');
}

}  // namespace wapgate::cli
