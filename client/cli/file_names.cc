#include "client/cli/file_names.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "client/reports/text.h"

namespace wapgate::cli {
namespace {

// The date that `text` starts with. A time of four or six digits may follow a date of eight.
std::optional<absl::Time> DateAtStart(std::string text) {
  const auto digits = std::ranges::find_if_not(text, absl::ascii_isdigit) - text.begin();
  if (digits == 8 || digits == 12 || digits == 14) {
    text = text.substr(0, 4) + '-' + text.substr(4, 2) + '-' + text.substr(6, 2);
  } else if (digits != 4 || text.size() < 10 || text[4] != text[7] ||
             !absl::StrContains("-_.", text[4]) || absl::ascii_isdigit(text[10])) {
    return std::nullopt;
  }
  text.resize(10);
  text[4] = text[7] = '-';
  absl::CivilDay day;
  // Parsing alone would take February 30 for a day in March.
  if (!absl::ParseCivilTime(text, &day) || absl::FormatCivilTime(day) != text ||
      day.year() < 1900 || day.year() > 2199)
    return std::nullopt;
  return absl::FromCivil(day, absl::UTCTimeZone());
}

}  // namespace

std::string BatchIdOf(const std::string& path) {
  std::string name = reports::Printable(path.substr(path.rfind('/') + 1));
  for (const std::string extension :
       {".gz", ".csv", ".tsv", ".tab", ".txt", ".jsonl", ".ndjson", ".json", ".parquet", ".pq"}) {
    if (name.size() > extension.size() && absl::EndsWithIgnoreCase(name, extension))
      name.resize(name.size() - extension.size());
  }
  return name;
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
