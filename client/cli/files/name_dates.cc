#include "client/cli/files/name_dates.h"

#include <algorithm>
#include <regex>
#include <string_view>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace wapgate::cli {
namespace {

constexpr const char* kMonthNames[] = {"january",   "february", "march",    "april",
                                       "may",       "june",     "july",     "august",
                                       "september", "october",  "november", "december"};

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

// Puts a slash, which no name has, and a letter from a to l in place of each month's name.
std::string MarkMonths(const std::string& name) {
  static const std::regex kWord("[A-Z]?[a-z]+|[A-Z]+");
  std::string marked;
  size_t done = 0;
  for (std::sregex_iterator it(name.begin(), name.end(), kWord), end; it != end; ++it) {
    const std::string word = absl::AsciiStrToLower(it->str());
    for (int month = 0; month < 12; ++month) {
      const std::string_view full = kMonthNames[month];
      if (word != full && !(full.starts_with(word) && (word.size() == 3 || word == "sept")))
        continue;
      marked += fmt::format("{}/{:c}", name.substr(done, it->position() - done), 'a' + month);
      done = it->position() + word.size();
    }
  }
  return marked + name.substr(done);
}

std::regex DateForm(const char* form) {
  return std::regex(absl::StrReplaceAll(form, {{"<start>", R"((^|\D))"},
                                               {"<year>", R"(((?:19|20)\d\d))"},
                                               {"<month>", "(/[a-l])"},
                                               {"<day>", R"((\d\d?)(?:st|nd|rd|th)?)"},
                                               {"<gap>", "[-_., ]{0,2}"},
                                               {"<end>", R"((?!\d))"}}));
}

std::regex AnyDateForm() {
  std::string months;
  for (const std::string_view month : kMonthNames)
    months += fmt::format("|{}|{}", month, month.substr(0, 3));
  const std::string date = fmt::format(
      R"((?:{0} (?:\d \d\d?|\d\d \d)|{0} ?{1}(?: ?{2}{4})?|{2} ?{2} ?{0}|\b\d\d? \d\d? {0}|)"
      R"({0} ?(?:q[1-4]|w\d\d)|\b(?:{2} ?)?{3} ?(?:{2} )?{0}|\b{0} ?{3}\b(?: {2})?|\bq[1-4] ?{0}|)"
      R"(\b[23]\d{1}{2}|\b1[5-9]\d{{8}}(?:\d{{3}})?|\b{0})(?!\d))",
      "<year>", "(?:0[1-9]|1[0-2])", R"([0-3]\d)", "(?:" + months.substr(1) + ")",
      R"((?:[ t]?[0-2]\d(?: ?[0-5]\d){0,2}(?: \d{3,9})?z?)?)");
  return DateForm(fmt::format("<start>{0}(?: to {0})?", date).c_str());
}

int NumberOfPart(const std::string& part) {
  return part[0] == '/' ? part[1] - 'a' + 1 : std::stoi(part);
}

// A form, and the groups that hold its parts. Those of numbers alone are given with the day first.
struct NameForm {
  std::regex regex;
  int year;
  int month;
  int day = 0;
};

}  // namespace

std::optional<absl::Time> DateIn(const std::string& text) {
  std::optional<absl::Time> last;
  for (size_t i = 0; i < text.size(); ++i) {
    if (i > 0 && absl::ascii_isdigit(text[i - 1])) continue;
    if (const std::optional<absl::Time> date = DateAtStart(text.substr(i))) last = date;
  }
  return last;
}

DateReadings OtherDateIn(const std::string& name) {
  static const NameForm kForms[] = {
      {DateForm("<start><day><gap><month><gap><year><end>"), 4, 3, 2},
      {DateForm("<month><gap><day><gap><year><end>"), 3, 1, 2},
      {DateForm("<start><year><gap><month><gap><day><end>"), 2, 3, 4},
      {DateForm(R"(<start>(\d\d?)([-_. ])(\d\d?)\3<year><end>)"), 5, 4, 2},
      {DateForm(R"(<start>(\d\d)(\d\d)<year>(?=(?:\d{4}|\d{6})?<end>))"), 4, 3, 2}};
  // In 31-12-2025-06-10-00, DateIn would find the tenth of June.
  static const std::regex kWithTime = DateForm(R"(<start>(\d\d[-_.]){2}<year>([-_.]\d\d){3}$)");
  if (DateIn(name) && !std::regex_search(name, kWithTime)) return {};
  const std::string marked = MarkMonths(name);
  DateReadings last;
  for (const NameForm& form : kForms) {
    for (std::sregex_iterator it(marked.begin(), marked.end(), form.regex), end; it != end; ++it) {
      const std::string rest = it->suffix();
      const auto read = [&](int month, int day) {
        const std::string date =
            fmt::format("{}{:02}{:02}", it->str(form.year), NumberOfPart(it->str(month)),
                        NumberOfPart(it->str(day)));
        return DateIn(date) ? DateIn(date + rest) : std::nullopt;
      };
      DateReadings found{.day_first = read(form.month, form.day)};
      found.month_first =
          it->str(form.month)[0] == '/' ? found.day_first : read(form.day, form.month);
      if (found.day_first || found.month_first) last = found;
    }
    if (last.day_first || last.month_first) break;
  }
  return last;
}

std::string SortName(const std::string& name) {
  static const NameForm kForms[] = {{DateForm("()<month><gap><year><end>"), 3, 2},
                                    {DateForm("<start><year><gap><month>"), 2, 3},
                                    {DateForm(R"(<start><year>[-_.](\d\d?)<end>)"), 2, 3},
                                    {DateForm(R"(<start>(\d\d?)[-_. ]<year><end>)"), 3, 2}};
  std::string marked = MarkMonths(name);
  for (const NameForm& form : kForms) {
    if (std::smatch found; std::regex_search(marked, found, form.regex)) {
      return fmt::format("{}{}{}{:02}{}", found.prefix().str(), found.str(1), found.str(form.year),
                         NumberOfPart(found.str(form.month)), found.suffix().str());
    }
  }
  return marked;
}

std::optional<VagueDate> VagueDateIn(const std::string& sort_name) {
  static const std::regex kVague =
      DateForm(R"(<month>|<start>(\d\d([-_.])\d\d\4\d\d|(0[1-9]|1[0-2])20[1-3]\d)<end>)");
  static const std::regex kParts = DateForm(R"(<month>|\d+)");
  std::smatch found;
  if (!std::regex_search(sort_name, found, kVague)) return std::nullopt;
  return VagueDate{found.str(), std::regex_replace(sort_name, kParts, "/")};
}

std::string WithoutDates(const std::string& words) {
  static const std::regex kDate = AnyDateForm();
  return std::regex_replace(words, kDate, "$1 ");
}

bool NamesOnlyTime(const std::string& column, const std::string& value) {
  static const std::regex kUnit("year|quarter|month|week|day|hour|minute", std::regex::icase);
  static const std::regex kPart = DateForm(R"(Q?\d{1,4}|<year>\d\d|<month>)");
  static const std::regex kMonth = DateForm(R"(<year>-(0[1-9]|1[0-2])|<month><gap><year>)");
  static const std::regex kMoment =
      DateForm(R"((\d{8}|(\d{1,4}[-_. ]|\d{0,4}<gap><month><gap>){1,2}\d{1,4}))"
               R"(([-_T ]?\d\d([-_.:]?\d\d){0,2}(\.\d{1,9})?(Z|[-+]\d\d(:?\d\d)?)?)?)");
  const std::string marked = MarkMonths(value);
  if (std::regex_match(marked, kMonth)) return true;
  if (std::regex_match(column, kUnit) && std::regex_match(marked, kPart)) return true;
  const DateReadings other = OtherDateIn(value);
  return (DateIn(value) || other.day_first || other.month_first) &&
         std::regex_match(marked, kMoment);
}

}  // namespace wapgate::cli
