#include "checks/plan.h"

#include <map>

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

// A select list holds 1,664 entries, and a parallel plan adds some of its own.
constexpr size_t kMaxScanColumns = 800;
constexpr size_t kSampleRows = 5;
constexpr size_t kSampleColumns = 8;

struct Scan {
  std::string from;
  bool shared = true;
  Names expressions;
  std::map<std::string, size_t> columns;

  size_t Add(const std::string& expression) {
    const auto [entry, added] = columns.emplace(expression, expressions.size());
    if (added) expressions.push_back(expression);
    return entry->second;
  }
};

}  // namespace

Plan::Plan(const std::vector<const Probe*>& probes) : places_(probes.size()) {
  std::vector<Scan> scans;
  for (size_t i = 0; i < probes.size(); ++i) {
    const Probe& probe = *probes[i];
    const Names& aggregates = std::get<WholeMeasurement>(probe.measurement).aggregates;
    Place& place = places_[i];
    if (aggregates.empty()) place.known_rows = probe.rows.count;
    if (place.known_rows) continue;
    while (place.scan < scans.size() && (probe.scans_alone || !scans[place.scan].shared ||
                                         scans[place.scan].from != probe.rows.from ||
                                         scans[place.scan].expressions.size() >= kMaxScanColumns)) {
      ++place.scan;
    }
    if (place.scan == scans.size()) scans.push_back({probe.rows.from, !probe.scans_alone});
    Scan& scan = scans[place.scan];
    place.columns.push_back(scan.Add(
        probe.rows.where == "true" ? "count(*)"
                                   : fmt::format("count(*) FILTER (WHERE {})", probe.rows.where)));
    for (const std::string& aggregate : aggregates) place.columns.push_back(scan.Add(aggregate));
  }
  for (const Scan& scan : scans) {
    queries_.push_back(fmt::format("SELECT {} FROM {}", Join(scan.expressions, ", "), scan.from));
  }
  for (size_t i = 0; i < probes.size(); ++i) {
    const std::string& query = std::get<WholeMeasurement>(probes[i]->measurement).query;
    if (query.empty()) continue;
    places_[i].own_query = queries_.size();
    queries_.push_back(query);
  }
}

std::vector<size_t> Plan::QueriesOf(size_t probe) const {
  const Place& place = places_[probe];
  std::vector<size_t> queries;
  if (!place.known_rows) queries.push_back(place.scan);
  if (place.own_query) queries.push_back(*place.own_query);
  return queries;
}

Reading Plan::Read(size_t probe, const std::vector<std::vector<Answer>>& answers) const {
  const Place& place = places_[probe];
  const auto scanned = [&](size_t i) { return answers[place.scan][0][place.columns[i]]; };
  Reading reading{place.known_rows ? *place.known_rows : std::stoll(*scanned(0))};
  for (size_t i = 1; i < place.columns.size(); ++i) reading.values.push_back(scanned(i));
  if (place.own_query) reading.own_rows = answers[*place.own_query];
  if (!reading.own_rows.empty()) {
    const Answer& first = reading.own_rows[0];
    reading.values.insert(reading.values.end(), first.begin(), first.end());
  }
  return reading;
}

std::string SampleQuery(const Probe& probe, const Subject& subject) {
  if (!probe.offenders.query.empty()) {
    return fmt::format("SELECT * FROM {} offenders LIMIT {}", probe.offenders.query, kSampleRows);
  }
  if (probe.offenders.condition.empty()) return "";

  // What the check is about, the key, and the first of the others; all in the table's order.
  Names chosen = probe.offenders.columns;
  chosen.insert(chosen.end(), subject.table->key().begin(), subject.table->key().end());
  size_t room = kSampleColumns - std::min(kSampleColumns, chosen.size());
  Names shown;
  for (const Column& column : subject.columns) {
    if (!Contains(chosen, column.name)) {
      if (room == 0) continue;
      --room;
    }
    shown.push_back(column.name);
  }
  for (const std::string& name : probe.offenders.columns) {
    if (!Contains(shown, name)) shown.push_back(name);  // a struct's field
  }
  return fmt::format("SELECT {} FROM {} WHERE {} LIMIT {}", NameList(shown), probe.rows.from,
                     probe.offenders.condition, kSampleRows);
}

}  // namespace wapgate::checks
