#include "client/draft/data_checks.h"

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/draft/profile.h"
#include "client/draft/yaml.h"

namespace wapgate::draft {
namespace {

// NULLs come in spells, as when an instrument fails, so only many batches show that there are none.
constexpr int64_t kBatchesWithoutNull = 90;
// Fewer values may rise by chance.
constexpr int64_t kRowsOfCounter = 20;

// Such as id, or order_id in orders. The same store_id may well come in each day's sales.
bool NamesTheRowsThemselves(const ColumnEvidence& key, const Evidence& evidence) {
  const std::string name = PlainName(key.name);
  if (name == "id" || name == "uuid" || name == "guid") return true;
  if (!name.ends_with("id")) return false;
  const std::string thing = PlainName(name.substr(0, name.size() - 2));
  return evidence.dataset == thing || evidence.dataset == thing + "s";
}

// That no value repeats is not enough: it can be weeks until a customer_id comes again.
bool IsLastingKey(const ColumnEvidence& column, const Evidence& evidence) {
  if (&column != LikelyKey(evidence) || evidence.is_sample ||
      column.uniqueness != ColumnProfile::Uniqueness::kProven) {
    return false;
  }
  return NamesTheRowsThemselves(column, evidence) ||
         (IsKeyName(column.name) && column.ascending && evidence.batches > 1 &&
          evidence.rows >= kRowsOfCounter);
}

std::string NullCheck(const ColumnEvidence& column, const Evidence& evidence) {
  if (evidence.rows == 0 || column.checked_for_null || column.values < evidence.rows) return "";
  const bool lasts = evidence.batches >= kBatchesWithoutNull || IsLastingKey(column, evidence);
  return CheckLine(fmt::format("not_null: {{column: {}}}", Scalar(column.name)),
                   lasts ? "" : "warn");
}

std::string ValuesCheck(const ColumnEvidence& column, const Evidence& evidence) {
  if (column.few_values.empty() || column.values < 2 * std::ssize(column.few_values)) return "";
  return CheckLine(fmt::format("accepted_values: {{column: {}, values: {}}}", Scalar(column.name),
                               List(column.few_values)),
                   "warn", fmt::format("all that this {} has", evidence.source));
}

// The column with the newest value, preferring those with none in the future, as a due date has.
// May be null.
const ColumnEvidence* ClockColumn(const Evidence& evidence) {
  const ColumnEvidence* best = nullptr;
  for (const ColumnEvidence& column : evidence.columns) {
    if (!column.newest.has_value()) continue;
    if (best == nullptr || std::pair(!column.has_future, *column.newest) >
                               std::pair(!best->has_future, *best->newest)) {
      best = &column;
    }
  }
  return best;
}

std::string AnomalyCheck(const Evidence& evidence) {
  const ColumnEvidence* const clock = ClockColumn(evidence);
  std::string yaml = CheckLine("anomaly: {}", "", "stops a batch that is unlike the earlier ones");
  if (!evidence.is_served || clock == nullptr) return yaml;
  return yaml +
         fmt::format(
             "        # If each batch is a day, {{learn_from: {}}} has it learn from the rows "
             "that are there.\n",
             Scalar(clock->name));
}

std::string FreshnessCheck(const Evidence& evidence) {
  const ColumnEvidence* const best = ClockColumn(evidence);
  if (best == nullptr) return "";
  const int64_t days = (absl::ToUnixSeconds(absl::Now()) - *best->newest) / 86'400;
  const auto check = [&](int64_t max_days) {
    return fmt::format("freshness: {{column: {}, max_age: {}d}}", Scalar(best->name), max_days);
  };
  if (days < 7) return CheckLine(check(days + 2), "warn");
  return fmt::format(
      "      # The newest value here is {} days old, so this {} would fail. For fresh "
      "deliveries:\n"
      "      # - {}\n",
      days, evidence.source, check(2));
}

}  // namespace

const ColumnEvidence* LikelyKey(const Evidence& evidence) {
  const ColumnEvidence* key = nullptr;
  for (const ColumnEvidence& column : evidence.columns) {
    if (evidence.rows < 2 || column.values < evidence.rows ||
        column.uniqueness == ColumnProfile::Uniqueness::kNo) {
      continue;
    }
    if (NamesTheRowsThemselves(column, evidence)) return &column;
    if (key == nullptr || (IsKeyName(column.name) && !IsKeyName(key->name))) key = &column;
  }
  return key;
}

std::string KeyCheck(const Evidence& evidence) {
  const ColumnEvidence* const key = LikelyKey(evidence);
  if (key == nullptr) return "";
  const bool proven = key->uniqueness == ColumnProfile::Uniqueness::kProven;
  std::string check = fmt::format("unique: {{columns: {}}}  # the likely key{}", List({key->name}),
                                  proven ? "" : ", judging by the first rows");
  const bool lasts = IsLastingKey(*key, evidence);
  // In a table that exists, no index would find a key among the served rows.
  if (evidence.is_served || !lasts)
    check += "\n        scope: batch  # with result, a key that is served already offends too";
  return CheckLine(check, lasts ? "" : "warn");
}

std::string SuggestedChecks(const Evidence& evidence) {
  std::string yaml = AnomalyCheck(evidence);
  for (const ColumnEvidence& column : evidence.columns) yaml += NullCheck(column, evidence);
  for (const ColumnEvidence& column : evidence.columns) yaml += ValuesCheck(column, evidence);
  return yaml + FreshnessCheck(evidence);
}

}  // namespace wapgate::draft
