#include "checks/anomaly/profile.h"

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cwctype>
#include <map>
#include <numeric>
#include <set>

#include "checks/anomaly/order_statistics.h"
#include "common/utf8.h"

namespace wapgate::checks::anomaly {
namespace {

constexpr size_t kRowHashes = 32;
constexpr size_t kFewValues = 50;

// `text` is UTF-8.
bool HasLetter(std::string_view text, int (*test)(wint_t, locale_t)) {
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  static const locale_t kLocale = kUnicode ? kUnicode : newlocale(LC_CTYPE_MASK, "C", nullptr);
  char32_t letter = 0;
  while (const size_t size = DecodeUtf8(text, &letter)) {
    if (test(letter, kLocale) != 0) return true;
    text.remove_prefix(size);
  }
  return false;
}

Numbers ScoresOf(v1::Statistic statistic, const std::vector<Datum>& values) {
  Numbers scores;
  for (const Datum& value : values) {
    if (const std::optional<double> score = Score(statistic, value)) scores.push_back(*score);
  }
  return scores;
}

double MeanOf(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / std::ssize(numbers);
}

double DeviationOf(Numbers numbers) {
  const double mean = MeanOf(numbers);
  for (double& number : numbers) number = (number - mean) * (number - mean);
  return std::sqrt(MeanOf(numbers));
}

class ColumnProfiler {
 public:
  ColumnProfiler(const std::vector<Datum>& values, ColumnProfile& column)
      : values_(values), column_(column) {}

  void Shares(std::initializer_list<v1::Statistic> statistics) {
    for (const v1::Statistic statistic : statistics)
      Add(statistic, MeanOf(ScoresOf(statistic, values_)), values_.size());
  }

  // Its scores are logarithms.
  void Size(v1::Statistic statistic) {
    const Numbers scores = ScoresOf(statistic, values_);
    if (scores.empty()) return;
    const double size = statistic == v1::STATISTIC_LONGEST ? Quantile(scores, 0.9) : MeanOf(scores);
    Add(statistic, std::exp(size), scores.size(), DeviationOf(scores));
  }

  void Ages(double as_of) {
    Numbers ages = ScoresOf(v1::STATISTIC_AGE, values_);
    if (ages.empty()) return;
    for (double& age : ages) age += as_of;
    const double deviation = (Quantile(ages, 0.75) - Quantile(ages, 0.25)) / 1.35;
    Add(v1::STATISTIC_AGE, Quantile(ages, 0.5), ages.size(), deviation);
    Add(v1::STATISTIC_NEWEST_AGE, Quantile(ages, 0), ages.size(), deviation);
  }

  void Frequencies() {
    std::map<uint64_t, double> counts;
    double most = 0;
    for (const Datum& value : values_) most = std::max(most, ++counts[value.hash]);
    // Less one, or else a value that is alone would be all of a batch of one row.
    if (values_.size() > 1)
      Add(v1::STATISTIC_COMMONEST, (most - 1) / (std::ssize(values_) - 1), values_.size());
    if (counts.size() > kFewValues || column_.shape() == SHAPE_TIME) return;
    for (const auto& [hash, count] : counts) {
      column_.add_values(hash);
      column_.add_shares(static_cast<float>(count / std::ssize(values_)));
    }
    if (counts.size() > 2 || column_.shape() != SHAPE_NUMBER) return;
    const double first = values_.front().number;
    const double last = values_.back().number;
    if (std::fmod(first, 1) != 0 || std::fmod(last, 1) != 0) return;
    column_.add_whole_numbers(std::min(first, last));
    column_.add_whole_numbers(std::max(first, last));
  }

 private:
  void Add(v1::Statistic statistic, double value, size_t count, double deviation = 0) {
    *column_.add_figures() = MakeFigure(statistic, value, count, deviation);
  }

  const std::vector<Datum>& values_;
  ColumnProfile& column_;
};

void ProfileColumn(const std::vector<Datum>& values, double rows, double as_of,
                   ColumnProfile& column) {
  *column.add_figures() = MakeFigure(v1::STATISTIC_NULLS, 1 - std::ssize(values) / rows, rows);
  if (values.empty() || column.shape() == SHAPE_OPAQUE) return;
  ColumnProfiler profiler(values, column);
  profiler.Frequencies();
  if (column.shape() == SHAPE_NUMBER) {
    profiler.Shares({v1::STATISTIC_ZEROS, v1::STATISTIC_NEGATIVES, v1::STATISTIC_NOT_FINITE});
    profiler.Size(v1::STATISTIC_MAGNITUDE);
  } else if (column.shape() == SHAPE_TEXT) {
    profiler.Shares({v1::STATISTIC_BLANKS, v1::STATISTIC_LOWER_CASE, v1::STATISTIC_UPPER_CASE,
                     v1::STATISTIC_DIGITS});
    profiler.Size(v1::STATISTIC_LENGTH);
    profiler.Size(v1::STATISTIC_LONGEST);
  } else if (column.shape() == SHAPE_TIME) {
    profiler.Shares({v1::STATISTIC_NOT_FINITE});
    profiler.Ages(as_of);
  }
}

}  // namespace

Profile ProfileOf(const Sample& sample, const Fields& fields, double as_of) {
  Profile profile;
  const auto rows = static_cast<double>(sample.rows);
  *profile.add_figures() = MakeFigure(v1::STATISTIC_ROWS, rows, rows);
  if (sample.answers.empty()) return profile;
  const auto read = static_cast<double>(sample.answers.size());
  profile.set_sampled(read < rows);

  const std::vector<uint64_t> hashes = sample.RowHashes();
  const std::set<uint64_t> distinct(hashes.begin(), hashes.end());
  profile.mutable_row_hashes()->Add(
      distinct.begin(), std::next(distinct.begin(), std::min(distinct.size(), kRowHashes)));
  // A repeat shows only if both of its rows were drawn.
  const double pairs = read * read / std::max(rows, read);
  const std::multiset<uint64_t> all(hashes.begin(), hashes.end());
  double twins = 0;
  for (const uint64_t hash : distinct) {
    if (const size_t copies = all.count(hash); copies > 1) twins += static_cast<double>(copies);
  }
  *profile.add_figures() =
      MakeFigure(v1::STATISTIC_REPEATED_ROWS, std::min(1.0, twins / pairs), pairs);

  for (size_t i = 0; i < fields.size(); ++i) {
    ColumnProfile& column = *profile.add_columns();
    column.set_name(fields[i].name);
    column.set_shape(fields[i].shape);
    std::vector<Datum> values = sample.Values(fields, i);
    // In a batch of that time, it is a date like any other.
    for (Datum& value : values) value.placeholder &= std::abs(value.number - as_of) > 366;
    ProfileColumn(values, read, as_of, column);
  }
  return profile;
}

Figure ResentRows(const Sample& sample, const Past& past) {
  const std::vector<uint64_t> hashes = sample.RowHashes();
  const std::set<uint64_t> here(hashes.begin(), hashes.end());
  const size_t count = std::min(here.size(), kRowHashes);
  double most = 0;
  for (const Dated& batch : past) {
    const auto& theirs = batch.profile.row_hashes();
    const double again = std::ranges::count_if(theirs, [&](auto h) { return here.contains(h); });
    // The whole of a tiny batch is still little of this one.
    most = std::max(most, again / std::max<size_t>({count, static_cast<size_t>(theirs.size()), 1}));
  }
  return MakeFigure(v1::STATISTIC_RESENT_ROWS, most, count);
}

std::optional<double> Score(v1::Statistic statistic, const Datum& value) {
  const double number = value.number;
  switch (statistic) {
    case v1::STATISTIC_ZEROS:
      return number == 0;
    case v1::STATISTIC_NEGATIVES:
      return number < 0;
    case v1::STATISTIC_NOT_FINITE:
      return !std::isfinite(number) || value.placeholder;
    case v1::STATISTIC_BLANKS:
      return value.text.find_first_not_of(" \t\r\n") == std::string_view::npos;
    case v1::STATISTIC_LOWER_CASE:
      return HasLetter(value.text, iswlower_l);
    case v1::STATISTIC_UPPER_CASE:
      return HasLetter(value.text, iswupper_l);
    case v1::STATISTIC_DIGITS:
      return value.text.find_first_of("0123456789") != std::string_view::npos;
    case v1::STATISTIC_MAGNITUDE:
    case v1::STATISTIC_RATIO:
    case v1::STATISTIC_LENGTH:
    case v1::STATISTIC_LONGEST:
      return std::isnormal(number) ? std::optional(std::log(std::abs(number))) : std::nullopt;
    case v1::STATISTIC_AGE:
    case v1::STATISTIC_NEWEST_AGE:
      return std::isfinite(number) ? std::optional(-number) : std::nullopt;
    default:
      return std::nullopt;
  }
}

const ColumnProfile* FindProfile(const Profile& profile, const std::string& column) {
  const auto found = std::ranges::find(profile.columns(), column, &ColumnProfile::name);
  return found == profile.columns().end() ? nullptr : &*found;
}

const Figure* FindFigure(const google::protobuf::RepeatedPtrField<Figure>& figures,
                         v1::Statistic statistic) {
  const auto found = std::ranges::find(figures, statistic, &Figure::statistic);
  return found == figures.end() ? nullptr : &*found;
}

Figure MakeFigure(v1::Statistic statistic, double value, double count, double deviation) {
  Figure figure;
  figure.set_statistic(statistic);
  figure.set_value(value);
  figure.set_count(static_cast<float>(count));
  figure.set_deviation(static_cast<float>(deviation));
  return figure;
}

}  // namespace wapgate::checks::anomaly
