#include "client/cli/files/file_names.h"

#include <algorithm>
#include <regex>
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

// The time of day that follows a date. In 2026-03-10_0012, four digits are as
// likely to be a serial number.
absl::Duration TimeAtStart(const std::string& text) {
  static const std::regex kTime(
      R"(^(?:T|[-_. ](?=\d{6}|\d\d[-_.:]\d\d))?([01]\d|2[0-3])[-_.:]?([0-5]\d))"
      R"((?:[-_.:]?([0-5]\d))?(?!\d))");
  std::smatch found;
  if (!std::regex_search(text, found, kTime)) return absl::ZeroDuration();
  const auto number = [&](int group) { return found[group].matched ? std::stoi(found[group]) : 0; };
  return absl::Hours(number(1)) + absl::Minutes(number(2)) + absl::Seconds(number(3));
}

// The date that `text` starts with. A time of four or six digits may follow a date of eight.
std::optional<absl::Time> DateAtStart(std::string text) {
  const auto digits = std::ranges::find_if_not(text, absl::ascii_isdigit) - text.begin();
  if (digits == 8 || digits == 12 || digits == 14) {
    text = text.substr(0, 4) + '-' + text.substr(4, 2) + '-' + text.substr(6);
  } else if (digits != 4 || text.size() < 10 || text[4] != text[7] ||
             !absl::StrContains("-_.", text[4]) || absl::ascii_isdigit(text[10])) {
    return std::nullopt;
  }
  const std::string rest = text.substr(10);
  text.resize(10);
  text[4] = text[7] = '-';
  absl::CivilDay day;
  // Parsing alone would take February 30 for a day in March.
  if (!absl::ParseCivilTime(text, &day) || absl::FormatCivilTime(day) != text ||
      day.year() < 1900 || day.year() > 2199)
    return std::nullopt;
  return absl::FromCivil(day, absl::UTCTimeZone()) + TimeAtStart(rest);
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

std::optional<absl::Time> DateIn(const std::string& text) {
  std::optional<absl::Time> last;
  for (size_t i = 0; i < text.size(); ++i) {
    if (i > 0 && absl::ascii_isdigit(text[i - 1])) continue;
    if (const std::optional<absl::Time> date = DateAtStart(text.substr(i))) last = date;
  }
  return last;
}

}  // namespace wapgate::cli
