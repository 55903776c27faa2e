#include "client/draft/data_checks.h"

#include <cmath>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/draft/profile.h"
#include "client/draft/yaml.h"

namespace wapgate::draft {
namespace {

std::string_view OnFailFor(const Evidence& evidence) { return evidence.is_sample ? "warn" : ""; }

std::string NullCheck(const ColumnEvidence& column, const Evidence& evidence) {
  const int64_t nulls = evidence.rows - column.values;
  const std::string name = Scalar(column.name);
  if (evidence.rows == 0 || column.checked_for_null) return "";
  if (nulls == 0)
    return CheckLine(fmt::format("not_null: {{column: {}}}", name), OnFailFor(evidence));
  const double rate = static_cast<double>(nulls) / static_cast<double>(evidence.rows);
  const double max = std::ceil((rate * 1.5 + 0.01) * 20) / 20;
  if (max >= 1) return "";
  return CheckLine(fmt::format("null_rate: {{column: {}, max: {}}}", name, max),
                   OnFailFor(evidence),
                   fmt::format("{:.3g}% in this {}", rate * 100, evidence.source));
}

std::string ValuesCheck(const ColumnEvidence& column, const Evidence& evidence) {
  if (column.few_values.empty() || column.values < 2 * std::ssize(column.few_values)) return "";
  return CheckLine(fmt::format("accepted_values: {{column: {}, values: {}}}", Scalar(column.name),
                               List(column.few_values)),
                   "warn", fmt::format("all that this {} has", evidence.source));
}

// On the column with the newest value, preferring those with none in the future, as a due date has.
std::string FreshnessCheck(const Evidence& evidence) {
  const ColumnEvidence* best = nullptr;
  for (const ColumnEvidence& column : evidence.columns) {
    if (!column.newest.has_value()) continue;
    if (best == nullptr || std::pair(!column.has_future, *column.newest) >
                               std::pair(!best->has_future, *best->newest)) {
      best = &column;
    }
  }
  if (best == nullptr) return "";
  const int64_t days = (absl::ToUnixSeconds(absl::Now()) - *best->newest) / 86'400;
  const auto check = [&](int64_t max_days) {
    return fmt::format("freshness: {{column: {}, max_age: {}d}}", Scalar(best->name), max_days);
  };
  if (days < 7) return CheckLine(check(days + 2), OnFailFor(evidence));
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
    if (IsKeyName(column.name)) return &column;
    if (key == nullptr) key = &column;
  }
  return key;
}

std::string SuggestedChecks(const Evidence& evidence) {
  std::string yaml;
  for (const ColumnEvidence& column : evidence.columns) yaml += NullCheck(column, evidence);
  for (const ColumnEvidence& column : evidence.columns) yaml += ValuesCheck(column, evidence);
  return yaml + FreshnessCheck(evidence) +
         CheckLine("volume: {min_ratio: 0.5, max_ratio: 2}", "",
                   "against earlier batches, once there are three");
}

}  // namespace wapgate::draft
