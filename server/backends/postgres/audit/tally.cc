#include "server/backends/postgres/audit/tally.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/bounds.h"

namespace wapgate::postgres {
namespace {

constexpr double kRowsSampled = 10'000;

// Excludes each run of consecutive values as a range. The planner does not know that a partition
// from one day to the next holds only that day. Leaving a value out only makes the condition wider.
absl::StatusOr<std::string> OutsideRuns(Connection& db, const std::string& tally,
                                        const Column& column) {
  const std::string name = checks::QuoteName(column.name);
  const bool dates = !column.type.IsInteger();
  const char* type = dates ? "date" : "bigint";
  ASSIGN_OR_RETURN(const Rows runs, db.Query(fmt::format(R"(
      SELECT min(v), max(v) + 1 FROM (
        SELECT v, v - (row_number() OVER (ORDER BY v))::integer FROM (SELECT {}::{} FROM {}) t (v)
        WHERE v BETWEEN {}) numbered (v, run) GROUP BY run LIMIT 100)",
                                                         name, type, tally,
                                                         dates ? "'0001-01-01' AND '9999-12-31'"
                                                               : "-9e18 AND 9e18")));
  std::string outside = "true";
  for (const Row& run : runs) {
    outside += fmt::format(" AND (s.{0} < {1}::{3} OR s.{0} >= {2}::{3})", name,
                           QuoteText(run.Text(0)), QuoteText(run.Text(1)), type);
  }
  return outside;
}

}  // namespace

Tally::Tally(const BoundBatch& work, checks::Subject& subject, std::string name, int64_t rows)
    : work_(&work),
      subject_(&subject),
      by_(checks::ToNames(subject.table->partition_by())),
      name_(std::move(name)),
      rows_(rows) {}

absl::StatusOr<int64_t> Tally::Fill(const std::string& count, const std::string& source) {
  Connection& db = work_->db;
  const Staging staging = work_->staging();
  if (!subject_->tally.empty()) RETURN_IF_ERROR(db.Script("DROP TABLE " + subject_->tally));
  subject_->tally = staging.Sql(name_);
  ASSIGN_OR_RETURN(
      const int64_t values,
      staging.CreateAs(db, name_,
                       fmt::format("SELECT {0}, {1} AS {2} FROM {3} GROUP BY {0}",
                                   checks::NameList(by_), count, checks::kTallyRows, source)));
  RETURN_IF_ERROR(staging.Analyze(db, {name_}));
  ASSIGN_OR_RETURN(const checks::ColumnBounds bounds,
                   MeasureBounds(db, subject_->tally, checks::Pick(subject_->columns, by_)));
  std::erase_if(subject_->bounds,
                [&](const checks::Bound& bound) { return checks::Contains(by_, bound.column); });
  subject_->bounds.insert(subject_->bounds.end(), bounds.begin(), bounds.end());
  return values;
}

absl::Status Tally::Count() {
  presumed_ = false;
  return Fill("count(*)", subject_->rows).status();
}

absl::Status Tally::CountOrPresume() {
  if (rows_ < kManyRows) return Count();
  ASSIGN_OR_RETURN(const int64_t values,
                   Fill(fmt::format("{}::bigint", rows_),
                        fmt::format("{} TABLESAMPLE SYSTEM ({}) REPEATABLE (0)", subject_->rows,
                                    100 * kRowsSampled / static_cast<double>(rows_))));
  // The proof needs each column's value as a constant.
  presumed_ = values == 1 && checks::BoundsOn(subject_->bounds, by_).size() == by_.size();
  return presumed_ ? absl::OkStatus() : Count();
}

backends::Job Tally::Proof() {
  const std::string count = fmt::format("count(*) FILTER (WHERE {})",
                                        checks::Within(checks::BoundsOn(subject_->bounds, by_),
                                                       checks::QuoteName(subject_->table->name())));
  const auto judge = [this](const checks::Reading& reading, v1::CheckResult& /*result*/) {
    presumed_ = reading.rows != rows_ || reading.values[0] != std::to_string(rows_);
    return true;
  };
  return {checks::CompileRule(checks::rule::kLoss,
                              {"", checks::Measure{.aggregates = {count}, .judge = judge}}, {},
                              *subject_),
          subject_, rows_};
}

absl::StatusOr<std::string> OutsideTally(Connection& db, const checks::Subject& subject) {
  const Names by = checks::ToNames(subject.table->partition_by());
  const checks::ColumnBounds bounds = checks::BoundsOn(subject.bounds, by);
  if (by.size() != 1 || bounds.empty() || bounds[0].is_range) return "true";
  const Column& column = *checks::FindColumn(subject.columns, by[0]);
  const std::string value = checks::NameList(by, "s");
  std::string other = "true";
  if (column.type.IsInteger() || column.type.Is(checks::TypeKind::kDate)) {
    ASSIGN_OR_RETURN(other, OutsideRuns(db, subject.tally, column));
  } else if (!bounds[0].test.empty()) {
    other = fmt::format("NOT ({} {})", value, bounds[0].test);
  }
  return fmt::format("({} {} ({}))", value, bounds[0].or_null ? "IS NOT NULL AND" : "IS NULL OR",
                     other);
}

}  // namespace wapgate::postgres
