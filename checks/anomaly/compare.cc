#include "checks/anomaly/compare.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "checks/anomaly/calendar.h"
#include "checks/anomaly/order_statistics.h"

namespace wapgate::checks::anomaly {
namespace {

// A delta with fewer values says nothing of their extremes.
constexpr double kTinyDelta = 20;

// A column in the batches that had it, oldest first.
using ColumnPast = std::vector<std::pair<const Dated*, const ColumnProfile*>>;

Series SeriesOf(const ColumnPast& past, v1::Statistic statistic) {
  Series series;
  for (const auto& [batch, column] : past) {
    if (const Figure* figure = FindFigure(column->figures(), statistic))
      series.push_back({batch->as_of, *figure});
  }
  return series;
}

Numbers ValuesOf(const Series& series) {
  Numbers values;
  for (const Point& point : series) values.push_back(point.figure.value());
  return values;
}

bool HasValues(const ColumnProfile& column) {
  return FindFigure(column.figures(), v1::STATISTIC_NULLS)->value() < 1;
}

// Whether the column counts on from the last batch, as one with the month or the hour does.
bool CountsOn(const ColumnProfile& now, const ColumnProfile& last) {
  if (now.whole_numbers().empty() || last.whole_numbers().empty()) return false;
  const double least = last.whole_numbers(0);
  const double most = last.whole_numbers(1);
  const bool ends_cycle = (most >= 4 && most <= 7) || most == 12 || (most >= 23 && most <= 31) ||
                          most == 52 || most == 53 || most == 59 || (most >= 362 && most <= 366);
  return std::ranges::all_of(now.whole_numbers(), [&](double number) {
    return (number >= least && number <= most + 4) || (ends_cycle && number >= 0 && number <= 4);
  });
}

// The values that a column has had.
struct Vocabulary {
  std::map<uint64_t, double> batches;  // how many had each value
  Series novelty;                      // the share of each batch's values that were new
  size_t crowded = 0;                  // the batches that had too many values to list
  bool sampled = false;

  explicit Vocabulary(const ColumnPast& past) {
    for (const auto& [batch, column] : past) {
      if (!HasValues(*column)) continue;
      crowded += column->values().empty();
      sampled |= batch->profile.sampled();
      double share = 0;
      for (int i = 0; i < std::min(column->values_size(), column->shares_size()); ++i) {
        if (++batches[column->values(i)] == 1) share += column->shares(i);
      }
      if (column->values().empty()) continue;
      novelty.push_back(
          {batch->as_of, MakeFigure(v1::STATISTIC_NEW_VALUES, std::min(share, 1.0), 1)});
    }
  }

  // No more than `most` values, none new in ten batches, and each in this share of the batches.
  bool IsSettled(size_t most, double presence) const {
    const auto is_old = [](const Point& point) { return point.figure.value() == 0; };
    const auto is_common = [&](const auto& value) {
      return value.second >= presence * static_cast<double>(novelty.size());
    };
    return crowded == 0 && batches.size() <= most && novelty.size() > 10 &&
           std::all_of(novelty.end() - 10, novelty.end(), is_old) &&
           std::ranges::all_of(batches, is_common);
  }
};

bool IsFormOfText(v1::Statistic statistic) {
  return statistic == v1::STATISTIC_LOWER_CASE || statistic == v1::STATISTIC_UPPER_CASE ||
         statistic == v1::STATISTIC_DIGITS || statistic == v1::STATISTIC_LENGTH ||
         statistic == v1::STATISTIC_LONGEST;
}

class Comparer {
 public:
  Comparer(const Dated& now, const Sample& sample, const Past& past, const Settings& settings)
      : now_(now), sample_(sample), past_(past), settings_(settings) {
    for (const Dated& batch : past) {
      for (const ColumnProfile& column : batch.profile.columns()) {
        ColumnPast& own = columns_[{column.name(), column.shape()}];
        // Until it has a value, a column is not there yet.
        if (!own.empty() || HasValues(column)) own.emplace_back(&batch, &column);
      }
    }
  }

  Comparison Run() {
    clumping_ = Clumping();
    for (const Figure& figure : now_.profile.figures()) CompareRows(figure);
    for (int i = 0; i < now_.profile.columns_size(); ++i) {
      const ColumnProfile& column = now_.profile.columns(i);
      if (!Contains(settings_.judged, column.name())) continue;
      const ColumnPast& past = PastOf(column);
      if (past.size() < settings_.min_history && HasValues(column))
        comparison_.new_columns.push_back(column.name());
      if (past.empty()) continue;
      // Values that have been seen before were neither cut nor changed in case.
      const ColumnProfile& last = *past.back().second;
      const bool familiar =
          LabelTurns(now_, column, last, settings_.zone) || CompareValues(i, past) < 0.15;
      for (const Figure& figure : column.figures()) {
        if (familiar && IsFormOfText(figure.statistic())) continue;
        if (Applies(figure, column, last))
          CompareFigure(column.name(), figure, SeriesOf(past, figure.statistic()));
      }
    }
    FindSwaps();
    return std::move(comparison_);
  }

 private:
  const ColumnPast& PastOf(const ColumnProfile& column) {
    return columns_[{column.name(), column.shape()}];
  }

  // One large order or group makes most columns repeat a value more than usual, whereas an accident
  // strikes few. Such a batch holds less evidence than its rows suggest. From 1 to 2.
  double Clumping() {
    Numbers rises;
    for (const ColumnProfile& column : now_.profile.columns()) {
      const Figure* now = FindFigure(column.figures(), v1::STATISTIC_COMMONEST);
      const Numbers past = ValuesOf(SeriesOf(PastOf(column), v1::STATISTIC_COMMONEST));
      if (now == nullptr || past.empty() || Middle(past) >= 0.9) continue;
      rises.push_back(std::asin(std::sqrt(now->value())) - std::asin(std::sqrt(Middle(past))));
    }
    return rises.size() < 6 ? 1 : std::clamp(0.85 + 5 * Middle(rises), 1.0, 2.0);
  }

  bool Applies(const Figure& figure, const ColumnProfile& column, const ColumnProfile& last) const {
    const bool delta = settings_.mode == v1::MODE_UPSERT;
    const bool tiny = delta && figure.count() < kTinyDelta;
    switch (figure.statistic()) {
      case v1::STATISTIC_MAGNITUDE:
        return !CountsOn(column, last) && !Contains(settings_.running, column.name());
      case v1::STATISTIC_LONGEST:  // Among few values, it leaps from one's length to another's.
        return !tiny && (column.values().empty() || last.values().empty());
      case v1::STATISTIC_AGE:  // A large delta reaches further back.
        return !delta;
      case v1::STATISTIC_NEWEST_AGE:  // A delta may correct only old rows.
        return !delta || (!tiny && column.name() == settings_.newer_by);
      default:
        return true;
    }
  }

  void CompareRows(const Figure& figure) {
    if (settings_.mode == v1::MODE_UPSERT) return;
    Series series;
    for (const Dated& batch : past_) {
      if (const Figure* earlier = FindFigure(batch.profile.figures(), figure.statistic()))
        series.push_back({batch.as_of, *earlier});
    }
    // Each snapshot of a slowly changing table has most of the last one.
    if (figure.statistic() == v1::STATISTIC_RESENT_ROWS && Middle(ValuesOf(series)) > 0.5) return;
    CompareFigure("", figure, series);
  }

  // What multiplies the margins, after so many batches. 0 if they are too few.
  double Leeway(v1::Statistic statistic, size_t batches) const {
    if (batches >= settings_.min_history) return settings_.leeway;
    if (!settings_.judges_early) return 0;
    if (statistic == v1::STATISTIC_RESENT_ROWS)
      return batches >= 1 && settings_.mode == v1::MODE_APPEND ? 2 * settings_.leeway : 0;
    if (batches < 3) return 0;
    if (statistic == v1::STATISTIC_REPEATED_ROWS) return settings_.leeway;
    const bool gross = statistic == v1::STATISTIC_NULLS || statistic == v1::STATISTIC_MAGNITUDE;
    return gross ? 2 * settings_.leeway : 0;
  }

  void CompareFigure(const std::string& column, const Figure& figure, const Series& past) {
    const v1::Statistic statistic = figure.statistic();
    double leeway = Leeway(statistic, past.size());
    if (leeway == 0) return;
    const bool shrank = statistic == v1::STATISTIC_ROWS && figure.value() < Middle(ValuesOf(past));
    if (!shrank && statistic != v1::STATISTIC_RESENT_ROWS) leeway *= clumping_;
    Band band = BandFor({now_.as_of, figure}, past, settings_.zone, leeway);
    if (statistic == v1::STATISTIC_NEWEST_AGE || statistic == v1::STATISTIC_COMMONEST ||
        statistic == v1::STATISTIC_REPEATED_ROWS || statistic == v1::STATISTIC_RESENT_ROWS) {
      band.min = -HUGE_VAL;
    }
    if (statistic == v1::STATISTIC_LONGEST) band.max = HUGE_VAL;
    if ((statistic == v1::STATISTIC_AGE || statistic == v1::STATISTIC_NEWEST_AGE) &&
        band.Excess(figure.value()) > 0 && past.size() > 1) {
      if (DateMarksPeriod(now_, column, figure, past, settings_.zone)) return;
      const Band by_step = AgesAfterUsualStep(figure, past, leeway);
      if (by_step.Excess(figure.value()) <= 0) band = by_step;
    }
    Note(column, statistic, figure.value(), band, past);
  }

  // A batch that comes late, or has no `as_of` of its own, is sound if its dates follow on.
  Band AgesAfterUsualStep(const Figure& figure, const Series& past, double leeway) const {
    const auto date = [](const Point& point) { return point.as_of - point.figure.value(); };
    const auto step = [&](const Point& from, Point to) {
      to.figure.set_value(date(to) - date(from));
      return to;
    };
    Series steps;
    for (size_t i = 1; i < past.size(); ++i) steps.push_back(step(past[i - 1], past[i]));
    Band band = BandFor(step(past.back(), {now_.as_of, figure}), steps, settings_.zone, leeway);
    const double risen = date(past.back()) - date(past.front());
    const double elapsed = past.back().as_of - past.front().as_of;
    if (risen > elapsed / 2 + 1) band.min = std::max(band.min, 1e-5);
    // Old files are being loaded in a hurry, so only the dates could tell of a holiday.
    if (risen > 10 * elapsed + 1) band.max = 3 * band.max + 3;
    const double unmoved = now_.as_of - date(past.back());
    return {unmoved - band.max, unmoved - band.min};
  }

  // Returns the share of the column's values that are new, or 1 if that cannot be told.
  double CompareValues(size_t field, const ColumnPast& past) {
    const ColumnProfile& column = now_.profile.columns(static_cast<int>(field));
    const Vocabulary known(past);
    if (known.novelty.size() < std::max<size_t>(settings_.min_history, 5) ||
        4 * known.crowded > known.novelty.size() || !HasValues(column)) {
      return 1;
    }
    // Numbers are a set of codes only if the same few keep coming.
    if (column.shape() == SHAPE_NUMBER && (!known.IsSettled(20, 0.75) || known.batches.size() < 2))
      return 1;

    std::vector<Datum> values = sample_.Values(settings_.fields, field);
    const auto count = static_cast<double>(values.size());
    std::erase_if(values, [&](const Datum& value) { return known.batches.contains(value.hash); });
    // At first, all is new.
    const Series novelty(
        known.novelty.begin() + std::max<ptrdiff_t>(3, std::ssize(known.novelty) / 4),
        known.novelty.end());
    const double leeway = settings_.leeway;
    double most = 0;
    if (column.shape() == SHAPE_NUMBER ||
        (column.shape() == SHAPE_LABEL && known.batches.size() < 2)) {
      // A flag that has always been false may just be rare.
      most = leeway * std::max(0.1, 3 / count);
    } else if (known.IsSettled(10, 0.75) && leeway <= 1) {
      if (known.sampled || now_.profile.sampled()) most = 0.005;  // A rare value can be missed.
    } else if (known.IsSettled(20, 0.25) && column.values_size() > 1) {
      most = leeway * std::max(0.01, 1.5 / count);
    } else {
      // One batch that brought new values is no habit, unless each batch has one, as its label.
      Numbers shares = ValuesOf(novelty);
      std::ranges::sort(shares, std::greater());
      const double usual = shares[column.values_size() == 1 ? 0 : 1];
      most = std::max(std::min(0.5, 3 * leeway / count),
                      ShareAbove(usual, count, 0.2, leeway * clumping_));
    }
    const double share = std::ssize(values) / count;
    Compared& compared = Note(column.name(), v1::STATISTIC_NEW_VALUES, share,
                              {-HUGE_VAL, std::min(most, 1.0)}, novelty);
    if (compared.measure.moved()) compared.new_values = std::move(values);
    return share;
  }

  // Two columns of similar size can change places while each stays within its own band.
  void FindSwaps() {
    struct Size {
      const ColumnProfile* column;
      double now;
      double last;
    };
    std::vector<Size> sizes;
    for (const ColumnProfile& column : now_.profile.columns()) {
      const ColumnPast& past = PastOf(column);
      const Figure* now = FindFigure(column.figures(), v1::STATISTIC_MAGNITUDE);
      if (now == nullptr || past.empty() || !Contains(settings_.judged, column.name()) ||
          !Applies(*now, column, *past.back().second)) {
        continue;
      }
      const Figure* last = FindFigure(past.back().second->figures(), v1::STATISTIC_MAGNITUDE);
      if (last != nullptr && now->count() >= 10)
        sizes.push_back({&column, now->value(), last->value()});
    }
    for (const Size& large : sizes) {
      for (const Size& small : sizes) {
        const double between = std::sqrt(large.last) * std::sqrt(small.last);
        if (large.last > small.last && large.now < between && small.now > between &&
            NoteSwap(*large.column, *small.column, large.now / small.now)) {
          return;
        }
      }
    }
  }

  // Whether `large` was always the larger, and `small` now exceeds it by just as much.
  bool NoteSwap(const ColumnProfile& large, const ColumnProfile& small, double ratio) {
    const std::map<const Dated*, const ColumnProfile*> others(PastOf(small).begin(),
                                                              PastOf(small).end());
    Series ratios;
    Numbers logs;
    for (const auto& [batch, column] : PastOf(large)) {
      if (!others.contains(batch)) continue;
      const Figure* own = FindFigure(column->figures(), v1::STATISTIC_MAGNITUDE);
      const Figure* other = FindFigure(others.at(batch)->figures(), v1::STATISTIC_MAGNITUDE);
      if (own == nullptr || other == nullptr) continue;
      const double then = own->value() / other->value();
      ratios.push_back({batch->as_of, MakeFigure(v1::STATISTIC_RATIO, then, 1)});
      logs.push_back(std::log(then));
    }
    const Band usual{0.8 * Quantile(logs, 0), 1.2 * Quantile(logs, 1)};
    const double least = Quantile(logs, 0) - 3 * settings_.leeway * Jitter(logs);
    if (logs.size() < std::max<size_t>(settings_.min_history, 14) || usual.min <= 0 ||
        usual.Excess(-std::log(ratio)) > 0 || std::log(ratio) >= least) {
      return false;
    }
    Note(large.name(), v1::STATISTIC_RATIO, ratio, {std::exp(least), HUGE_VAL}, ratios)
        .measure.set_other_column(small.name());
    return true;
  }

  Compared& Note(const std::string& column, v1::Statistic statistic, double value, const Band& band,
                 const Series& past) {
    Compared& compared = comparison_.measures.emplace_back();
    v1::AnomalyMeasure& measure = compared.measure;
    measure.set_statistic(statistic);
    measure.set_column(column);
    measure.set_observed(value);
    if (std::isfinite(band.min)) measure.set_min(band.min);
    if (std::isfinite(band.max)) measure.set_max(band.max);
    measure.set_moved(band.Excess(value) > 0);
    if (measure.moved()) compared.past = past;
    compared.by_weekday = band.by_weekday;
    const ColumnProfile* profile = FindProfile(now_.profile, column);
    compared.of_dates = profile != nullptr && profile->shape() == SHAPE_TIME;
    return compared;
  }

  const Dated& now_;
  const Sample& sample_;
  const Past& past_;
  const Settings& settings_;
  std::map<std::pair<std::string, Shape>, ColumnPast> columns_;
  double clumping_ = 1;
  Comparison comparison_;
};

}  // namespace

Comparison Compare(const Dated& now, const Sample& sample, const Past& past,
                   const Settings& settings) {
  return Comparer(now, sample, past, settings).Run();
}

}  // namespace wapgate::checks::anomaly
