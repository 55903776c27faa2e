#include "checks/anomaly/stand_ins.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "checks/anomaly/numbers.h"

namespace wapgate::checks::anomaly {
namespace {

const Figure* FigureOf(const Profile& profile, const std::string& name, v1::Statistic statistic) {
  const ColumnProfile* column = FindProfile(profile, name);
  return column == nullptr ? nullptr : FindFigure(column->figures(), statistic);
}

double DayOf(double time, const absl::TimeZone& zone) {
  return static_cast<double>(absl::CivilDay(CivilTimeOf(time, zone)) - absl::CivilDay());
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
      times.push_back(time.number);
      own_days.insert(DayOf(time.number, from.zone));
    }
  }
  const bool many_days = Quantile(times, 0.9) - Quantile(times, 0.1) > 1.5;

  // A day is taken to have come as long after its date as the first real batch did.
  const auto dated = std::ranges::find_if(published, [&](const Dated& batch) {
    return FigureOf(batch.profile, from.column, v1::STATISTIC_AGE) != nullptr;
  });
  const Dated& first = dated == published.end() ? now : *dated;
  const Figure* age = FigureOf(first.profile, from.column, v1::STATISTIC_AGE);
  const double first_day = DayOf(first.as_of - (age == nullptr ? 0 : age->value()), from.zone);
  const double delay = many_days ? 0 : first.as_of - first_day;

  Past days;
  for (const auto& [day, sample] : samples.served) {
    if (!many_days && dated != published.end() && day >= first_day) break;
    if (from.already_served && own_days.contains(day)) continue;
    Profile profile = ProfileOf(sample, settings.fields, day + delay);
    if (settings.mode == v1::MODE_APPEND) {
      *profile.add_figures() = ResentRows(sample, days);
    } else {
      profile.clear_row_hashes();  // The batch may be meant to replace this day.
    }
    if (many_days) KeepWhatHoldsForManyDays(now.profile, profile);
    days.push_back({day + delay, std::move(profile)});
  }
  return days;
}

}  // namespace wapgate::checks::anomaly
