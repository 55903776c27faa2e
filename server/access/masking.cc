#include "server/access/masking.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "checks/rules.h"
#include "common/digest.h"
#include "common/masking.h"
#include "server/access/disclosure.h"

namespace wapgate::access {
namespace {

using checks::Contains;
using checks::Secrecy;
using Values = google::protobuf::RepeatedPtrField<v1::Value>;

constexpr char kMaskedSentence[] =
    "what was found is masked, since it could show a sensitive value";

// For each of a row's places: whether its value is shown. A NULL always is.
using Shown = std::vector<bool>;

template <typename Range>
Shown ShownOf(const Secrecy& secrecy, const std::string& table, const Range& columns) {
  Shown shown;
  for (const std::string& column : columns) shown.push_back(!secrecy.Hides(table, column));
  return shown;
}

// Returns whether it masked any.
bool MaskValues(const Shown& shown, Values& values) {
  bool any = false;
  for (int i = 0; i < values.size(); ++i) {
    if ((i < std::ssize(shown) && shown[i]) || values[i].kind_case() == v1::Value::KIND_NOT_SET)
      continue;
    values[i].set_text_value(std::string(kMask));
    any = true;
  }
  return any;
}

// The allow-list: what is known of each kind's message, numbers and sample. A kind that is not here
// shows no more than it does to a reader.
enum class Tells {
  kAnything,
  kCounts,      // The sample has the table's own columns.
  kOwnRows,     // Counts too, but the contract's query makes the sample.
  kColumns,     // It may quote the columns that it is about.
  kPartitions,  // It may name a partition.
  kErrors,      // It quotes a file or a database's error, which are masked where they arise.
  kMeasures,
};

Tells WhatItTells(const v1::CheckResult& result, const v1::Check* check) {
  const std::string& kind = result.kind();
  if (result.bounds_from_query()) return Tells::kAnything;
  if (kind == "sql") return Tells::kOwnRows;
  if (kind == "anomaly") return Tells::kMeasures;
  if (kind == "shrink" || kind == checks::rule::kPartitionLoss) return Tells::kPartitions;
  if (Contains({"input", "transform", "constraints"}, kind)) return Tells::kErrors;
  if (check != nullptr && check->aggregate().function() == v1::FUNCTION_DISTINCT_COUNT)
    return Tells::kCounts;
  if (Contains({"aggregate", "drift", "freshness"}, kind)) return Tells::kColumns;
  const bool counts = checks::TraitsOf(kind).discloses == checks::Discloses::kCounts ||
                      Contains({"bad_rows", "extra_columns", "bytes", "not_empty",
                                "max_quarantined", "upsert_key", "mode", "changes", "ties", "loss",
                                "repeat", "orphans", "spaces", "exponents", "quotes"},
                               kind);
  return counts ? Tells::kCounts : Tells::kAnything;
}

// Restores the measures that tell no sensitive value. Returns whether the message tells none.
bool RestoreMeasures(const Secrecy& secrecy, const v1::CheckResult& whole, v1::CheckResult& shown) {
  bool harmless = true;
  checks::Names lines;
  for (int i = 0; i < whole.measures_size(); ++i) {
    const v1::AnomalyMeasure& measure = whole.measures(i);
    const auto hides = [&](const std::string& column) {
      return !column.empty() && secrecy.Hides(whole.table(), column);
    };
    constexpr v1::Statistic kShares[] = {v1::STATISTIC_NULLS,      v1::STATISTIC_ZEROS,
                                         v1::STATISTIC_NEGATIVES,  v1::STATISTIC_NOT_FINITE,
                                         v1::STATISTIC_BLANKS,     v1::STATISTIC_LOWER_CASE,
                                         v1::STATISTIC_UPPER_CASE, v1::STATISTIC_DIGITS};
    v1::AnomalyMeasure& kept = *shown.mutable_measures(i);
    if (std::ranges::count(kShares, measure.statistic()) > 0 ||
        !(hides(measure.column()) || hides(measure.other_column()))) {
      kept = measure;
    } else if (!measure.message().empty()) {
      harmless = false;
      kept.set_message(fmt::format("{} has an unusual figure for {}, which is masked",
                                   measure.column(), checks::YamlName(measure.statistic())));
    }
    if (!kept.message().empty()) lines.push_back(kept.message());
  }
  if (!harmless) shown.set_message(checks::Join(lines, "\n"));
  return harmless;
}

Shown ShownInSample(const Secrecy& secrecy, const v1::CheckResult& result, Tells tells,
                    bool errors_masked, bool message_shown) {
  const checks::Names columns = checks::ToNames(result.sample().columns());
  if (tells == Tells::kAnything || tells == Tells::kOwnRows) return {};
  if (result.kind() == checks::rule::kBadRows) return {true, true, errors_masked};
  if (columns == checks::Names{"error"} && !errors_masked) return {};
  if (columns == checks::Names{"group", "found"} && !message_shown) return {};
  return ShownOf(secrecy, result.table(), columns);
}

v1::CheckResult Masked(const Secrecy& secrecy, const v1::CheckResult& whole, bool errors_masked) {
  v1::CheckResult shown = whole;
  WithholdValues(shown);
  shown.set_offenders_digest(whole.offenders_digest());
  shown.set_observed_digest(whole.observed_digest());
  shown.set_withheld(whole.withheld());

  const std::string& table = whole.table();
  const v1::Check* check = checks::FindCheck(secrecy.contract, table, whole.name());
  const Tells tells = WhatItTells(whole, check);
  const bool numbers = tells != Tells::kAnything &&
                       (tells != Tells::kColumns ||
                        (!whole.columns().empty() && !secrecy.HidesAny(table, whole.columns())));
  if (numbers) shown.set_observed(whole.observed());
  // The contract itself gives the bounds of those.
  if (numbers || tells == Tells::kColumns) {
    shown.set_expected(whole.expected());
    shown.set_min(whole.min());
    shown.set_max(whole.max());
  }
  if (shown.observed().empty() && !whole.observed().empty()) {
    shown.set_withheld(true);
    if (checks::HoldsBack(whole)) shown.set_observed_digest(Digest::Of(whole.observed()));
  }

  if (!whole.message().empty()) shown.set_message(kMaskedSentence);
  bool message = numbers && !secrecy.HidesAny(table, whole.group_by()) &&
                 (check == nullptr || !secrecy.HidesAny(table, check->group_by())) &&
                 !(tells == Tells::kPartitions && secrecy.HidesPartitions(table));
  if (tells == Tells::kMeasures) message = message && RestoreMeasures(secrecy, whole, shown);
  if (tells == Tells::kErrors) message = errors_masked;
  // Without rows, a check has only the error to tell of, or why it was skipped.
  if (whole.status() == v1::CHECK_STATUS_ERRORED)
    message = errors_masked && (message || whole.rows_checked() == 0);
  if (whole.status() == v1::CHECK_STATUS_SKIPPED && whole.group_by().empty() &&
      tells != Tells::kAnything)
    message = true;
  if (message) shown.set_message(whole.message());

  if (!whole.has_sample()) return shown;
  *shown.mutable_sample() = whole.sample();
  const Shown cells = ShownInSample(secrecy, whole, tells, errors_masked, message);
  for (v1::Row& row : *shown.mutable_sample()->mutable_rows())
    MaskValues(cells, *row.mutable_values());
  return shown;
}

void RestorePart(const v1::Part& whole, v1::Part& shown) {
  *shown.mutable_extra_columns() = whole.extra_columns();
  // A folder's name may be a value.
  if (whole.folder_values().empty()) shown.set_source(whole.source());
  if (!whole.refusal().empty())
    shown.set_refusal(whole.masked() ? whole.refusal() : kMaskedSentence);
  for (v1::SkippedLine& line : *shown.mutable_skipped_lines()) {
    if (!line.text().empty()) line.set_text(std::string(kMask));
  }
}

template <typename Tables>
void RestorePartitions(const Secrecy& secrecy, const Tables& whole, Tables& shown) {
  for (int i = 0; i < whole.size(); ++i) {
    if (!secrecy.HidesPartitions(whole[i].table()))
      *shown[i].mutable_partitions() = whole[i].partitions();
  }
}

}  // namespace

void MaskResults(const Secrecy& secrecy, v1::Audit& audit) {
  if (secrecy.on) {
    for (v1::CheckResult& result : *audit.mutable_results())
      result = Masked(secrecy, result, audit.masked());
  }
  audit.set_masked(secrecy.on);
}

void Mask(const Secrecy& secrecy, v1::Batch& batch) {
  if (!secrecy.on) return;
  v1::Batch whole = batch;
  WithholdValues(batch);
  for (int i = 0; i < whole.parts_size(); ++i) RestorePart(whole.parts(i), *batch.mutable_parts(i));
  if (whole.has_publication()) {
    v1::Publication& publication = *batch.mutable_publication();
    // It may quote an error, or the name of a partition.
    const auto names_values = [&](const v1::Table& table) {
      return secrecy.HidesPartitions(table.name()) ||
             (table.has_partitions() && secrecy.Hides(table.name(), table.partitions().column()));
    };
    if (whole.audit().masked() && std::ranges::none_of(secrecy.contract.tables(), names_values))
      publication.set_strategy_reason(whole.publication().strategy_reason());
    RestorePartitions(secrecy, whole.publication().tables(), *publication.mutable_tables());
  }
  if (!whole.has_audit()) return;
  v1::Audit& audit = *batch.mutable_audit();
  audit.set_diff_digest(whole.audit().diff_digest());  // An approval names it.
  RestorePartitions(secrecy, whole.audit().tables(), *audit.mutable_tables());
  audit.set_masked(whole.audit().masked());
  audit.mutable_results()->Swap(whole.mutable_audit()->mutable_results());
  MaskResults(secrecy, audit);
  for (v1::CheckResult& result : *audit.mutable_results()) result.clear_observed_digest();
}

void Mask(const Secrecy& secrecy, v1::Signal& signal) {
  for (v1::ChangedTable& table : *signal.mutable_tables()) {
    if (secrecy.HidesAny(table.table(), table.partition_by())) WithholdValues(table);
  }
}

void Mask(const Secrecy& secrecy, v1::DiffResponse& diff) {
  if (!secrecy.on) return;
  for (v1::TableDiff& table : *diff.mutable_tables()) {
    Shown shown;
    for (const v1::DiffColumn& column : table.columns())
      shown.push_back(!secrecy.Hides(table.table(), column.name()));
    for (v1::RowDiff& row : *table.mutable_rows()) {
      for (Values* values : {row.mutable_before(), row.mutable_after()}) {
        if (MaskValues(shown, *values)) diff.set_masked(true);
      }
    }
  }
}

void Mask(const Secrecy& secrecy, const v1::Batch& batch, v1::ListFailedRowsResponse& page) {
  if (!secrecy.on) return;
  const Shown shown = ShownOf(secrecy, page.table(), page.columns());
  const auto is_query = [&](const std::string& name) {
    const v1::Check* check = checks::FindCheck(secrecy.contract, page.table(), name);
    return check != nullptr && check->has_sql();
  };
  std::set<std::string> masked_parts;
  for (const v1::Part& part : batch.parts()) {
    if (part.table() == page.table() && part.masked()) masked_parts.insert(part.name());
  }
  for (v1::FailedRow& row : *page.mutable_rows()) {
    // In a row that could not be parsed, or that a query made, any cell may be any column's.
    const bool unparsed = !row.part().empty();
    const bool anything =
        unparsed || (!row.quarantined() && std::ranges::any_of(row.checks(), is_query));
    if (MaskValues(anything ? Shown() : shown, *row.mutable_values())) page.set_masked(true);
    if (unparsed && !masked_parts.contains(row.part())) row.set_reason(kMaskedSentence);
  }
}

}  // namespace wapgate::access
