#include "checks/anomaly/served_days.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "checks/anomaly/order_statistics.h"

namespace wapgate::checks::anomaly {
namespace {

const Figure* FigureOf(const Profile& profile, const std::string& name, v1::Statistic statistic) {
  const ColumnProfile* column = FindProfile(profile, name);
  return column == nullptr ? nullptr : FindFigure(column->figures(), statistic);
}

double DayOf(double time, const absl::TimeZone& zone) {
  return static_cast<double>(absl::CivilDay(CivilTimeOf(time, zone)) - absl::CivilDay());
}

std::optional<double> MedianDayOf(const Dated& batch, const LearnFrom& from) {
  const Figure* age = FigureOf(batch.profile, from.column, v1::STATISTIC_AGE);
  if (age == nullptr) return std::nullopt;
  return DayOf(batch.as_of - age->value(), from.zone);
}

// The day that the first batch should be of. Its own dates are believed only if they lie near the
// end of the served days, or else wrong dates would set their own standard.
double DayDue(const Dated& now, const Samples& samples, const LearnFrom& from) {
  const double today = DayOf(now.as_of, from.zone);
  const double own = MedianDayOf(now, from).value_or(today);
  if (samples.served.empty()) return own;
  const double last = samples.served.rbegin()->first;
  return own >= last - 7 && own <= today + 92 ? own : std::min(last + 1, today);
}

// Only the hashes of the rows that a served day has besides those of the batch, which tell whether
// the batch is resent. None if the batch was sampled, since its other rows are then unknown.
Profile RowsBesides(const Sample& batch, const Sample& day) {
  if (std::ssize(batch.answers) < batch.rows) return {};
  const std::vector<uint64_t> own = batch.RowHashes();
  std::multiset<uint64_t> unmatched(own.begin(), own.end());
  const std::vector<uint64_t> hashes = day.RowHashes();
  Sample others;
  for (size_t i = 0; i < hashes.size(); ++i) {
    if (unmatched.extract(hashes[i]).empty()) others.answers.push_back(day.answers[i]);
  }
  others.rows = std::ssize(others.answers);
  Profile profile = ProfileOf(others, {}, 0);
  profile.clear_figures();
  return profile;
}

bool Moved(const Comparison& comparison) {
  return std::ranges::any_of(comparison.measures,
                             [](const Compared& each) { return each.measure.moved(); });
}

// One day says nothing of the size or the dates of a batch of many days, nor of a number that
// rises from day to day.
void KeepWhatHoldsForManyDays(const Profile& batch, Profile& day) {
  day.mutable_figures()->erase(day.mutable_figures()->begin());  // ROWS
  for (ColumnProfile& column : *day.mutable_columns()) {
    const Figure* wide = FigureOf(batch, column.name(), v1::STATISTIC_MAGNITUDE);
    const auto misleads = [&](const Figure& figure) {
      return figure.statistic() == v1::STATISTIC_AGE ||
             figure.statistic() == v1::STATISTIC_NEWEST_AGE ||
             (figure.statistic() == v1::STATISTIC_MAGNITUDE && wide != nullptr &&
              wide->deviation() > 3 * figure.deviation());
    };
    auto& figures = *column.mutable_figures();
    figures.erase(std::remove_if(figures.begin(), figures.end(), misleads), figures.end());
  }
}

}  // namespace

Past StandIns(const Samples& samples, const Dated& now, const Past& published,
              const LearnFrom& from, const Settings& settings) {
  const auto field = std::ranges::find(settings.fields, from.column, &Field::name);
  Numbers times;
  std::set<double> own_days;
  if (field != settings.fields.end()) {
    for (const Datum& time :
         samples.batch.Values(settings.fields, field - settings.fields.begin())) {
      if (!std::isfinite(time.number)) continue;
      if (!time.placeholder) times.push_back(time.number);
      own_days.insert(DayOf(time.number, from.zone));
    }
  }
  const bool many_days = Quantile(times, 0.9) - Quantile(times, 0.1) > 1.5;

  // A day is taken to have come as long after its date as the first real batch did.
  const auto dated = std::ranges::find_if(published, [&](const Dated& batch) {
    const std::optional<double> day = MedianDayOf(batch, from);
    return day && samples.served.contains(*day);
  });
  const Dated& first = dated == published.end() ? now : *dated;
  const double first_day =
      dated == published.end() ? DayDue(now, samples, from) : *MedianDayOf(first, from);
  const double delay = many_days ? 0 : first.as_of - first_day;

  Past days;
  for (const auto& [day, sample] : samples.served) {
    if (!many_days && dated != published.end() && day >= first_day) break;
    if (from.already_served && own_days.contains(day)) {
      Profile others = RowsBesides(samples.batch, sample);
      if (settings.mode == v1::MODE_APPEND && !others.row_hashes().empty())
        days.push_back({day + delay, std::move(others)});
      continue;
    }
    Profile profile = ProfileOf(sample, settings.fields, day + delay);
    if (settings.mode == v1::MODE_APPEND) {
      *profile.add_figures() = ResentRows(sample, days);
    } else {
      profile.clear_row_hashes();  // The batch may be meant to replace this day.
    }
    if (many_days) KeepWhatHoldsForManyDays(now.profile, profile);
    Dated stand_in{day + delay, std::move(profile)};
    // Nothing says which rows a rejected batch brought, so each day must pass as a batch would.
    if (from.rejected_served && Moved(Compare(stand_in, sample, days, settings))) continue;
    days.push_back(std::move(stand_in));
  }
  return days;
}

}  // namespace wapgate::checks::anomaly
