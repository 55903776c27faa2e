#include "server/backends/iceberg/limits.h"

#include <algorithm>

#include "checks/partition_terms.h"
#include "common/error.h"

namespace wapgate::iceberg {
namespace {

// The period by which the table partitions a column, unless it does so by its values too.
std::string HiddenPeriod(const Table& table, const std::string& column) {
  const auto source = std::ranges::find(table.schema(), column, &Field::name);
  if (source == table.schema().end() || !table.specs.contains(table.spec_id)) return "";
  std::string unit;
  for (const PartitionField& field : table.specs.at(table.spec_id)) {
    if (field.source != source->id) continue;
    if (field.transform == "identity") return "";
    if (checks::Contains({"year", "month", "day", "hour"}, field.transform)) unit = field.transform;
  }
  return unit;
}

}  // namespace

absl::Status RequireKnownFormat(const Table& table) {
  if (table.format_version <= kFormatVersion) return absl::OkStatus();
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "{} has format version {}; the gate audits up to version {}", table.name.Text(),
               table.format_version, kFormatVersion);
}

absl::Status RequirePartitionTerms(const v1::Table& declared, const checks::Columns& columns,
                                   const Table* existing) {
  constexpr auto kRefused = v1::ERROR_REASON_LAKE_REFUSED;
  Names seen;
  for (const std::string& term : declared.partition_by()) {
    const std::optional<checks::Period> period = checks::PeriodOf(term, columns);
    const std::string name = period ? period->column : term;
    const checks::Column* column = checks::FindColumn(columns, name);
    if (column == nullptr) {
      return Error(kRefused, "there is no column '{}'; the columns are {}{}", name,
                   checks::Join(checks::NamesOf(columns), ", "),
                   name.find('(') == std::string::npos
                       ? ""
                       : ". A period is year(COLUMN), month(COLUMN), day(COLUMN) or hour(COLUMN)");
    }
    if (checks::Contains(seen, name))
      return Error(kRefused, "partition_by names the column '{}' twice", name);
    seen.push_back(name);
    const bool has_time = column->type.Is(checks::TypeKind::kTimestamp) ||
                          column->type.Is(checks::TypeKind::kTimestampTz);
    const bool needs_time = period && period->unit == "hour";
    if (period && !has_time && (needs_time || !column->type.Is(checks::TypeKind::kDate))) {
      return Error(kRefused, "{} needs a timestamp{}, and '{}' is {}", term,
                   needs_time ? "" : " or a date", name, column->type.sql);
    }
    if (period || !has_time || existing == nullptr) continue;
    if (const std::string unit = HiddenPeriod(*existing, name); !unit.empty()) {
      return Error(kRefused,
                   "{0} is partitioned by {1}({2}), and partition_by: [{2}] would replace only "
                   "the rows with the very same times, and leave the rest of the {1}; write "
                   "partition_by: [\"{1}({2})\"]",
                   existing->name.Text(), unit, name);
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
