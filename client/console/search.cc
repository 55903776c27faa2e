#include "client/console/search.h"

#include <algorithm>

#include <absl/time/time.h>

namespace wapgate::console {
namespace {

constexpr absl::CivilDay kEpoch(1970, 1, 1);
constexpr absl::CivilDay kFirstDay(1, 1, 1);
constexpr absl::CivilDay kLastDay(9999, 12, 31);
constexpr int64_t kDaySeconds = 86400;

absl::StatusOr<absl::CivilDay> ParseDay(const std::string& text) {
  absl::CivilDay day;
  if (absl::ParseCivilTime(text, &day) && day >= kFirstDay && day <= kLastDay) return day;
  return absl::InvalidArgumentError(fmt::format("\"{}\" is not a day, such as 2026-03-10", text));
}

}  // namespace

v1::TimeSpan Days::ToSpan() const {
  v1::TimeSpan span;
  span.mutable_start()->set_seconds((first - kEpoch) * kDaySeconds);
  if (last < kLastDay) span.mutable_end()->set_seconds((last + 1 - kEpoch) * kDaySeconds);
  return span;
}

Parameters Days::After(Parameters others) const {
  others.emplace_back("from", DayText(first));
  others.emplace_back("to", DayText(last));
  return others;
}

absl::CivilDay DayOf(const google::protobuf::Timestamp& time) {
  return absl::ToCivilDay(absl::FromUnixSeconds(time.seconds()), absl::UTCTimeZone());
}

std::string DayText(absl::CivilDay day) {
  day = std::clamp(day, kFirstDay, kLastDay);
  return fmt::format("{:04}-{:02}-{:02}", day.year(), day.month(), day.day());
}

absl::StatusOr<std::optional<Days>> DaysOf(const Request& request) {
  const std::string from = request.Query("from");
  const std::string to = request.Query("to");
  if (from.empty() && to.empty()) return std::nullopt;
  ASSIGN_OR_RETURN(const absl::CivilDay one, ParseDay(from.empty() ? to : from));
  ASSIGN_OR_RETURN(const absl::CivilDay other, ParseDay(to.empty() ? from : to));
  return Days{std::min(one, other), std::max(one, other)};
}

Markup TextField(const Request& request, const char* name, const char* label) {
  return Markup::Of(
      R"(<label>{} <input type="search" name="{}" value="{}" maxlength="200" autocapitalize="none"></label>)",
      label, name, request.Query(name));
}

Markup DayFields(const std::string& from, const std::string& to) {
  return Markup::Of(R"(<label>Day <input type="date" name="from" value="{}"></label>)"
                    R"(<label>Up to day <input type="date" name="to" value="{}"></label>)",
                    from, to);
}

Markup SearchForm(const char* path, const Parameters& kept, const Markup& fields,
                  const char* button) {
  Markup hidden;
  for (const auto& [name, value] : kept) {
    if (!value.empty()) hidden.Add(R"(<input type="hidden" name="{}" value="{}">)", name, value);
  }
  return Markup::Of("<form class=\"search\" action=\"{}\">{}{}<button>{}</button></form>\n", path,
                    hidden, fields, button);
}

}  // namespace wapgate::console
