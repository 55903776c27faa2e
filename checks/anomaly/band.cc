#include "checks/anomaly/band.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "checks/anomaly/holidays.h"
#include "checks/anomaly/order_statistics.h"

namespace wapgate::checks::anomaly {
namespace {

// A margin is at least this many standard errors of the batch's own figure.
constexpr double kErrors = 3;
// The batches that it takes to see a season, a trend or a new level.
constexpr ptrdiff_t kTwoWeeks = 14;
// With fewer batches than this, the least margin is wider.
constexpr double kFourWeeks = 28;
// So few rows move no share, unless they are a fifth of the batch.
constexpr double kFewRows = 4.5;

// A figure is judged on a scale where its noise does not depend on its level.
enum class Axis { kShare, kRows, kMagnitude, kLength, kDays };

Axis AxisOf(v1::Statistic statistic) {
  switch (statistic) {
    case v1::STATISTIC_ROWS:
      return Axis::kRows;
    case v1::STATISTIC_MAGNITUDE:
      return Axis::kMagnitude;
    case v1::STATISTIC_LENGTH:
    case v1::STATISTIC_LONGEST:
      return Axis::kLength;
    case v1::STATISTIC_AGE:
    case v1::STATISTIC_NEWEST_AGE:
      return Axis::kDays;
    default:
      return Axis::kShare;
  }
}

// Real values drift in these shares, while an accident changes most rows.
bool IsShareOfForm(v1::Statistic statistic) {
  return statistic == v1::STATISTIC_NEGATIVES || statistic == v1::STATISTIC_LOWER_CASE ||
         statistic == v1::STATISTIC_UPPER_CASE || statistic == v1::STATISTIC_DIGITS;
}

double ToAxis(Axis axis, double value) {
  if (axis == Axis::kShare) return std::asin(std::sqrt(value));
  if (axis == Axis::kRows) return std::log1p(value);
  return axis == Axis::kDays ? value : std::log(value);
}

double FromAxis(Axis axis, double place) {
  if (axis == Axis::kShare)
    return std::pow(std::sin(std::clamp(place, 0.0, std::numbers::pi / 2)), 2);
  if (axis == Axis::kRows) return std::max(0.0, std::expm1(place));
  return axis == Axis::kDays ? place : std::exp(place);
}

bool MonthTurns(absl::CivilDay day) { return (day - 3).month() != (day + 3).month(); }

// An earlier batch.
struct Mark {
  double place = 0;  // on the axis
  double error = 0;  // the standard error of that
  int season = 0;    // its weekday, or its hour if batches come more often than daily
  bool month_turns = false;
  bool holiday = false;
};
using Marks = std::vector<Mark>;

Numbers PlacesOf(Marks::const_iterator first, Marks::const_iterator end) {
  Numbers places;
  for (; first != end; ++first) places.push_back(first->place);
  return places;
}
Numbers PlacesOf(const Marks& marks) { return PlacesOf(marks.begin(), marks.end()); }

// Whether two figures differ as only an accident makes them, and no storm or sale.
bool DifferGrossly(Axis axis, double one, double other) {
  if (axis == Axis::kShare) return std::abs(one - other) >= 0.75;
  if (axis == Axis::kDays) return std::abs(one - other) >= 366;
  return std::abs(ToAxis(axis, one) - ToAxis(axis, other)) >= std::log(8);
}

// An accident that was overridden once is forgotten after two weeks without another like it.
Series WithoutOneOffs(Series past, const absl::TimeZone& zone) {
  const Axis axis = AxisOf(past.front().figure.statistic());
  for (const double sign : {1.0, -1.0}) {
    if (std::ssize(past) <= kTwoWeeks + 1) break;
    const auto extreme = std::ranges::max_element(
        past, {}, [&](const Point& point) { return sign * point.figure.value(); });
    const absl::CivilDay day(CivilTimeOf(extreme->as_of, zone));
    const bool explained =
        MonthTurns(day) || (axis == Axis::kRows ? IsHoliday(day) : extreme->figure.count() < 10);
    if (explained || past.end() - extreme <= kTwoWeeks ||
        past.back().as_of - extreme->as_of < kTwoWeeks - 0.5) {
      continue;
    }
    const auto is_alike = [&](const Point& point) {
      return !DifferGrossly(axis, point.figure.value(), extreme->figure.value());
    };
    if (std::ranges::count_if(past, is_alike) == 1) past.erase(extreme);
  }
  return past;
}

class BandMaker {
 public:
  BandMaker(const Point& now, const Series& past, const absl::TimeZone& zone)
      : figure_(now.figure), axis_(AxisOf(figure_.statistic())) {
    Numbers deviations;
    Numbers gaps;
    for (size_t i = 0; i < past.size(); ++i) {
      deviations.push_back(past[i].figure.deviation());
      if (i > 0) gaps.push_back(past[i].as_of - past[i - 1].as_of);
    }
    deviation_ = Quantile(deviations, 0.9);
    const double gap = Quantile(gaps, 0.75);
    hourly_ = gap > 0.5 / 24 && gap < 0.5;
    cycle_ = hourly_ ? std::lround(1 / gap) : 7;
    now_ = MarkOf(now, zone);
    for (const Point& point : past) marks_.push_back(MarkOf(point, zone));
    if (axis_ == Axis::kRows && !now_.holiday) ForgetHolidays();
    batches_ = std::ssize(marks_);
  }

  Band Make(double leeway) {
    TemperSmallBatches();
    if (axis_ == Axis::kRows && now_.holiday) return SizeOnHoliday(leeway);
    const bool seasonal = batches_ >= 2 * std::max(cycle_, kTwoWeeks / 2) &&
                          (hourly_ || !now_.holiday) && MoveToThisSeason();
    const double jitter = Jitter(PlacesOf(marks_));
    if (axis_ != Axis::kShare && batches_ >= kTwoWeeks) FollowTrend();
    if (axis_ == Axis::kRows && !hourly_ && jitter > 0.12) MoveToPresentLevel();
    const double margin = leeway * Margin(jitter);
    if (axis_ != Axis::kShare && !hourly_) ForgetOldLevel(margin);
    const Band level = NearestLevel(margin);
    Band band{FromAxis(axis_, level.min), FromAxis(axis_, level.max), seasonal && !hourly_};
    if (axis_ == Axis::kShare) {
      const double few = std::min(0.2, leeway * kFewRows / figure_.count());
      band.min = std::clamp(FromAxis(axis_, level.min + margin) - few, 0.0, band.min);
      band.max = std::clamp(FromAxis(axis_, level.max - margin) + few, band.max, 1.0);
    }
    return band;
  }

 private:
  Mark MarkOf(const Point& point, const absl::TimeZone& zone) const {
    const absl::CivilSecond time = CivilTimeOf(point.as_of, zone);
    const absl::CivilDay day(time);
    // A few values that happen to agree say little of the next.
    const double deviation = axis_ == Axis::kShare || axis_ == Axis::kRows ? 0.5
                             : axis_ == Axis::kMagnitude ? std::max(deviation_, 0.5)
                                                         : deviation_;
    const double count = point.figure.count() + (axis_ == Axis::kRows ? 1.0 : 0.0);
    return {ToAxis(axis_, point.figure.value()), deviation / std::sqrt(count),
            hourly_ ? time.hour() : static_cast<int>(absl::GetWeekday(day)), MonthTurns(day),
            IsHoliday(day)};
  }

  // The last batch stays, since a lasting change may have begun with it.
  void ForgetHolidays() {
    Marks kept(marks_.begin(), marks_.end() - 1);
    std::erase_if(kept, [](const Mark& mark) { return mark.holiday; });
    kept.push_back(marks_.back());
    if (2 * kept.size() > marks_.size()) marks_ = kept;
  }

  // A holiday may be like any day of the week, or quieter still, unless sizes never vary.
  Band SizeOnHoliday(double leeway) const {
    const Numbers places = PlacesOf(marks_);
    const auto [least, most] = std::ranges::minmax(places);
    const double margin = leeway * Margin(Jitter(places));
    const double quieter = std::min(std::log(2), 2 * (most - least));
    return {FromAxis(axis_, least - margin - quieter), FromAxis(axis_, most + margin)};
  }

  // A batch that is much smaller than this one strayed partly by chance, which must not widen the
  // band. Nor can a history of tiny batches tell exactly what is usual.
  void TemperSmallBatches() {
    if (axis_ == Axis::kRows || now_.error == 0) return;
    double weights = 0;
    double sum = 0;
    for (const Mark& mark : marks_) {
      weights += 1 / (mark.error * mark.error);
      sum += mark.place / (mark.error * mark.error);
    }
    for (Mark& mark : marks_) {
      const double chance = 2 * std::max(0.0, mark.error - now_.error);
      mark.place -= std::clamp(mark.place - sum / weights, -chance, chance);
    }
    now_.error = std::sqrt(now_.error * now_.error + 1 / weights);
  }

  // Makes each mark what it would have been on this weekday, if weekdays explain much.
  bool MoveToThisSeason() {
    std::map<int, Numbers> offsets;
    for (ptrdiff_t i = 0; i < batches_; ++i) {
      const auto first =
          marks_.begin() + std::clamp<ptrdiff_t>(i - cycle_ / 2, 0, batches_ - cycle_);
      offsets[marks_[i].season].push_back(marks_[i].place -
                                          Middle(PlacesOf(first, first + cycle_)));
    }
    std::map<int, double> effects;
    double before = 0;
    double after = 0;
    for (const auto& [season, own] : offsets) {
      const double effect = effects[season] = own.size() > 1 ? Middle(own) : 0;
      for (const double offset : own) {
        before += std::abs(offset);
        after += std::abs(offset - effect);
      }
    }
    if (after >= 0.7 * before || offsets[now_.season].size() < 2) return false;
    for (Mark& mark : marks_) mark.place += effects[now_.season] - effects[mark.season];
    return true;
  }

  // If nearly every batch exceeds that of a week before, or nearly none, recent marks move on at
  // that rate. The last also stays, since growth may end.
  void FollowTrend() {
    Numbers slopes;
    for (ptrdiff_t i = std::max<ptrdiff_t>(7, batches_ - 21); i < batches_; ++i)
      slopes.push_back((marks_[i].place - marks_[i - 7].place) / 7);
    if (hourly_ || (Quantile(slopes, 0.1) <= 0 && Quantile(slopes, 0.9) >= 0)) return;
    const double slope = Middle({slopes.end() - 7, slopes.end()});
    Marks moved;
    for (ptrdiff_t i = 0; i < batches_; ++i) {
      if (batches_ - i > kTwoWeeks && !SharesMonthEnd(marks_[i])) continue;
      moved.emplace_back(marks_[i]).place += slope * static_cast<double>(batches_ - i);
    }
    moved.push_back(marks_.back());
    marks_ = moved;
  }

  // Sizes that are noisy and also wander would together allow almost anything. So marks older than
  // a week keep only their distance from their neighbours.
  void MoveToPresentLevel() {
    const ptrdiff_t count = std::ssize(marks_);
    if (count < 2 * kTwoWeeks) return;
    const Marks before = marks_;
    const double present = Middle(PlacesOf(before.end() - 7, before.end()));
    for (ptrdiff_t i = 0; i < count - 7; ++i) {
      const auto first = before.begin() + std::max<ptrdiff_t>(i - 7, 0);
      marks_[i].place += present - Middle(PlacesOf(first, first + kTwoWeeks));
    }
  }

  // Accidents are large. The least margin keeps a hundred measures from raising an alarm a day.
  double LeastMargin(double jitter) const {
    const Numbers places = PlacesOf(marks_);
    switch (axis_) {
      case Axis::kShare:
        return IsShareOfForm(figure_.statistic())
                   ? 0.45
                   : std::clamp(4 * (jitter - now_.error), 0.3, 0.45);
      case Axis::kRows:
        return std::log(1.35);
      case Axis::kMagnitude:  // A column that has wandered can leap, as the weather does.
        return std::clamp(
            std::max(deviation_ / 2, 2.5 * (Quantile(places, 1) - Quantile(places, 0))),
            std::log(1.5), std::log(4));
      case Axis::kLength:
        return std::log(1.1);
      default:
        return 0.3;
    }
  }

  double Margin(double jitter) const {
    const auto batches = static_cast<double>(batches_);
    const double youth = 1 + std::max(0.0, 1 - batches / kFourWeeks);
    double jitters = 2;
    // Only the size tells of missing rows, while doubled rows also repeat each other.
    if (axis_ == Axis::kRows) jitters = now_.place < Middle(PlacesOf(marks_)) ? 1.9 : 2.5;
    jitters *= 1 + 7 / batches;
    return std::max({youth * LeastMargin(jitter), jitters * jitter, kErrors * now_.error});
  }

  // Two weeks after a lasting change, the level before it is no longer usual.
  void ForgetOldLevel(double margin) {
    for (ptrdiff_t i = std::ssize(marks_) - kTwoWeeks; i >= 5; --i) {
      const auto [old_low, old_high] =
          std::ranges::minmax_element(marks_.begin(), marks_.begin() + i, {}, &Mark::place);
      const auto [low, high] =
          std::ranges::minmax_element(marks_.begin() + i, marks_.end(), {}, &Mark::place);
      if (std::max(low->place - old_high->place, old_low->place - high->place) <= margin / 2)
        continue;
      marks_.erase(marks_.begin(), marks_.begin() + i);
      return;
    }
  }

  bool SharesMonthEnd(const Mark& mark) const { return mark.month_turns && now_.month_turns; }

  // Where all marks but the outliers are.
  Band Core() const {
    Marks ordinary = marks_;
    std::erase_if(ordinary, [](const Mark& mark) { return mark.month_turns; });
    const Numbers usual = PlacesOf(2 * ordinary.size() > marks_.size() ? ordinary : marks_);
    return {Quantile(usual, 0.04), Quantile(usual, 0.96)};
  }

  // Each mark allows what is near it, and those that nearly touch are one level. So an outlier that
  // was published does not open up all that lies between it and the rest.
  Band NearestLevel(double margin) const {
    const Band core = Core();
    const double near = margin * (axis_ == Axis::kRows ? 0.75 : 0.5);
    std::vector<Band> bands;
    for (const Mark& mark : marks_) {
      if (SharesMonthEnd(mark)) {
        bands.push_back(
            {std::min(mark.place, core.max) - margin, std::max(mark.place, core.min) + margin});
      } else if (core.Excess(mark.place) <= 0 || &mark == &marks_.back()) {
        bands.push_back({mark.place - margin, mark.place + margin});
      } else if (!mark.month_turns || core.Excess(mark.place) <= margin) {
        bands.push_back({mark.place - near, mark.place + near});
      }
    }
    std::ranges::sort(bands, {}, &Band::min);
    std::vector<Band> levels;
    for (const Band& band : bands) {
      if (levels.empty() || band.min > levels.back().max + margin) levels.push_back(band);
      levels.back().max = std::max(levels.back().max, band.max);
    }
    return std::ranges::min(levels, {}, [&](const Band& each) { return each.Excess(now_.place); });
  }

  const Figure& figure_;
  const Axis axis_;
  ptrdiff_t batches_ = 0;
  double deviation_ = 0;  // of the rows within a batch
  bool hourly_ = false;
  ptrdiff_t cycle_ = 0;  // the batches after which a season returns
  Mark now_;
  Marks marks_;
};

}  // namespace

double Band::Excess(double value) const { return std::max(min - value, value - max); }

Band BandFor(const Point& now, const Series& past, const absl::TimeZone& zone, double leeway) {
  return BandMaker(now, WithoutOneOffs(past, zone), zone).Make(leeway);
}

double ShareAbove(double share, double count, double least_margin, double leeway) {
  const double margin = leeway * std::max(least_margin, kErrors * 0.5 / std::sqrt(count));
  return FromAxis(Axis::kShare, ToAxis(Axis::kShare, share) + margin);
}

absl::CivilSecond CivilTimeOf(double as_of, const absl::TimeZone& zone) {
  return absl::ToCivilSecond(absl::FromUnixSeconds(std::llround(as_of * 86400)), zone);
}

}  // namespace wapgate::checks::anomaly
