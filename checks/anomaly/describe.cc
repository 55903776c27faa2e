#include "checks/anomaly/describe.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "checks/anomaly/order_statistics.h"

namespace wapgate::checks::anomaly {
namespace {

double Rounded(double number, int digits) {
  return std::strtod(fmt::format("{:.{}e}", number, digits - 1).c_str(), nullptr);
}

// "4,210", "38.5" or "0.0021".
std::string Plain(double number) {
  if (std::abs(number) < 1000 || std::abs(number) >= 1e15) return fmt::format("{:g}", number);
  std::string text = fmt::format("{:.0f}", std::abs(number));
  for (auto i = std::ssize(text) - 3; i > 0; i -= 3) text.insert(i, ",");
  return (number < 0 ? "-" : "") + text;
}

std::string Rough(double number) { return Plain(Rounded(number, number < 100 ? 2 : 3)); }
std::string Close(double number) { return Plain(Rounded(number, 4)); }

std::string Percent(double share) {
  return Plain(Rounded(100 * share, share > 0.99 ? 4 : 2)) + "%";
}

std::string Whole(double rows) { return Plain(std::round(rows)); }

std::string Days(double days) { return Plain(std::round(10 * days) / 10 + 0.0); }

// "about 100 times", "about 25% of" or "about 1/100 of".
std::string Multiple(double ratio) {
  if (ratio >= 1) return fmt::format("about {} times", Plain(Rounded(ratio, ratio < 30 ? 2 : 1)));
  if (ratio >= 0.1 || ratio == 0) return fmt::format("about {} of", Percent(ratio));
  return fmt::format("about 1/{} of", Plain(Rounded(1 / ratio, 1)));
}

absl::Weekday WeekdayOf(double as_of, const absl::TimeZone& zone) {
  return absl::GetWeekday(CivilTimeOf(as_of, zone));
}

// `values` are in the order of their hashes.
std::string SomeOf(const std::vector<Datum>& values) {
  Names texts;
  for (size_t i = 0; i < values.size(); ++i) {
    if (i > 0 && values[i].hash == values[i - 1].hash) continue;
    if (texts.size() == 3) return Join(texts, ", ") + " and others";
    texts.push_back(fmt::format("'{}'", values[i].text));
  }
  return Join(texts, ", ");
}

const char* WhatAShareCounts(v1::Statistic statistic, bool of_dates) {
  switch (statistic) {
    case v1::STATISTIC_NULLS:
      return "is NULL";
    case v1::STATISTIC_ZEROS:
      return "is zero";
    case v1::STATISTIC_NEGATIVES:
      return "is negative";
    case v1::STATISTIC_NOT_FINITE:
      return of_dates ? "is infinite or a placeholder date" : "is not finite";
    case v1::STATISTIC_BLANKS:
      return "is blank";
    case v1::STATISTIC_LOWER_CASE:
      return "has a lower-case letter";
    case v1::STATISTIC_UPPER_CASE:
      return "has a capital letter";
    default:
      return "has a digit";
  }
}

}  // namespace

Series PeersOf(const Compared& moved, double as_of, const absl::TimeZone& zone) {
  Series peers = moved.past;
  if (!moved.by_weekday) return peers;
  std::erase_if(peers, [&](const Point& point) {
    return WeekdayOf(point.as_of, zone) != WeekdayOf(as_of, zone);
  });
  return peers;
}

std::string Describe(const Compared& moved, const std::vector<Datum>& evidence, double as_of,
                     const absl::TimeZone& zone) {
  Numbers past;
  for (const Point& point : PeersOf(moved, as_of, zone)) past.push_back(point.figure.value());
  std::ostringstream when;
  if (moved.by_weekday) {
    when << "on the last " << past.size() << " " << WeekdayOf(as_of, zone) << "s";
  } else {
    when << "in the last " << (past.size() == 1 ? "batch" : fmt::format("{} batches", past.size()));
  }
  const auto against = [&](std::string (*show)(double)) {
    const std::string least = show(Quantile(past, 0));
    const std::string most = show(Quantile(past, 1));
    const v1::AnomalyMeasure& measure = moved.measure;
    // The earlier figures explain nothing if one of them lies on the same side of the band.
    const bool rose = measure.has_max() && measure.observed() > measure.max();
    if (rose ? Quantile(past, 1) > measure.max() : Quantile(past, 0) < measure.min()) {
      if (!measure.has_min())
        return fmt::format("where at most {} would pass", show(measure.max()));
      if (!measure.has_max())
        return fmt::format("where at least {} would pass", show(measure.min()));
      return fmt::format("where {} to {} would pass", show(measure.min()), show(measure.max()));
    }
    return fmt::format("against {} {}", least == most ? most : least + " to " + most, when.str());
  };
  const std::string& column = moved.measure.column();
  const double value = moved.measure.observed();
  const double usual = Middle({past.end() - std::min<ptrdiff_t>(std::ssize(past), 7), past.end()});

  switch (const v1::Statistic statistic = moved.measure.statistic()) {
    case v1::STATISTIC_ROWS:
      if (value == 0) return fmt::format("the batch has no rows, {}", against(Whole));
      return fmt::format("the batch is {} its usual size: {} row{}, {}",
                         Multiple(value / std::max(usual, 1.0)), Plain(value),
                         value == 1 ? "" : "s", against(Whole));
    case v1::STATISTIC_REPEATED_ROWS:
      return fmt::format("{} of the rows occur more than once, {}", Percent(value),
                         against(Percent));
    case v1::STATISTIC_RESENT_ROWS:
      return fmt::format("about {} of an earlier batch's rows are here again, {}", Percent(value),
                         against(Percent));
    case v1::STATISTIC_COMMONEST:
      return fmt::format("{} repeats one value more than usual: '{}' in {} of the rows, {}", column,
                         evidence.front().text, Percent(value), against(Percent));
    case v1::STATISTIC_NEW_VALUES:
      return fmt::format("{} has values that no recent batch had, in {} of the rows: {}", column,
                         Percent(value), SomeOf(evidence));
    case v1::STATISTIC_MAGNITUDE:
      return fmt::format("{} is {} its usual size: typically {}, {}", column,
                         Multiple(value / usual), Rough(value), against(Rough));
    case v1::STATISTIC_RATIO:
      return fmt::format(
          "{0} and {1} seem to have changed places: {0} is typically {2} times {1}, {3}", column,
          moved.measure.other_column(), Close(value), against(Close));
    case v1::STATISTIC_LENGTH:
      return fmt::format("{} is {} than usual: typically {} characters, {}", column,
                         value < usual ? "shorter" : "longer", Rough(value), against(Rough));
    case v1::STATISTIC_LONGEST:
      return fmt::format("{} seems to be cut: its longer values have {} characters, {}", column,
                         Rough(value), against(Rough));
    case v1::STATISTIC_AGE:
    case v1::STATISTIC_NEWEST_AGE:
      return fmt::format("{} is {} than usual: {} {} day{} before as_of, {}", column,
                         value < usual ? "later" : "older",
                         statistic == v1::STATISTIC_AGE ? "typically" : "its newest value is",
                         Days(value), Days(value) == "1" ? "" : "s", against(Days));
    default:
      return fmt::format("{} {} in {} of the rows, {}", column,
                         WhatAShareCounts(statistic, moved.of_dates), Percent(value),
                         against(Percent));
  }
}

}  // namespace wapgate::checks::anomaly
