#include "checks/anomaly/evidence.h"

#include <algorithm>
#include <map>
#include <set>

namespace wapgate::checks::anomaly {
namespace {

constexpr size_t kShownRows = 5;
constexpr size_t kShownColumns = 8;

std::vector<Datum> Repeated(std::vector<Datum> values) {
  std::map<uint64_t, int> counts;
  for (const Datum& value : values) ++counts[value.hash];
  std::erase_if(values, [&](const Datum& value) { return counts[value.hash] == 1; });
  std::ranges::stable_sort(values, std::greater(),
                           [&](const Datum& value) { return counts[value.hash]; });
  return values;
}

std::vector<Datum> WholeRows(const Sample& sample) {
  std::vector<Datum> rows;
  for (const uint64_t hash : sample.RowHashes()) rows.push_back({.row = rows.size(), .hash = hash});
  return rows;
}

}  // namespace

std::vector<Datum> EvidenceFor(const Compared& moved, const Sample& sample, const Fields& fields) {
  const v1::AnomalyMeasure& measure = moved.measure;
  const v1::Statistic statistic = measure.statistic();
  if (statistic == v1::STATISTIC_REPEATED_ROWS) return Repeated(WholeRows(sample));
  if (statistic == v1::STATISTIC_NEW_VALUES) return moved.new_values;
  if (measure.column().empty()) return {};

  const bool rose = measure.has_max() && measure.observed() > measure.max();
  std::vector<Datum> values = sample.Values(
      fields, std::ranges::find(fields, measure.column(), &Field::name) - fields.begin());
  if (statistic == v1::STATISTIC_COMMONEST) return Repeated(values);
  if (statistic == v1::STATISTIC_NULLS) {
    if (!rose) return values;
    std::set<size_t> filled;
    for (const Datum& value : values) filled.insert(value.row);
    std::vector<Datum> rows = WholeRows(sample);
    std::erase_if(rows, [&](const Datum& each) { return filled.contains(each.row); });
    return rows;
  }
  std::erase_if(values, [&](const Datum& value) { return !Score(statistic, value); });
  std::ranges::stable_sort(
      values, {}, [&](const Datum& value) { return *Score(statistic, value) * (rose ? -1 : 1); });
  return values;
}

v1::RowBlock ShowRows(const std::vector<Datum>& rows, const Names& wanted, const Sample& sample,
                      const Fields& fields) {
  v1::RowBlock block;
  for (size_t i = 0; i < std::min(rows.size(), kShownRows); ++i) block.add_rows();
  // The wanted columns lead, since a terminal shows only as many as fit.
  for (const bool leading : {true, false}) {
    for (size_t field = 0; field < fields.size(); ++field) {
      if (Contains(wanted, fields[field].name) != leading) continue;
      if (!leading && block.columns_size() >= static_cast<int>(kShownColumns)) break;
      block.add_columns(fields[field].name);
      for (int i = 0; i < block.rows_size(); ++i)
        *block.mutable_rows(i)->add_values() = sample.Shown(fields, field, rows[i].row);
    }
  }
  return block;
}

}  // namespace wapgate::checks::anomaly
