#include "checks/kinds/kinds.h"

#include "checks/contract/settings.h"
namespace wapgate::checks {
namespace {

// The label, the served rows and the batch's rows: of the table, or of each partition or group.
std::string Counts(const Builder& b) {
  const Subject& subject = b.subject;
  const Names partition = ToNames(subject.table->partition_by());
  Names by = partition;
  for (const std::string& column : b.check.group_by()) {
    if (!Contains(by, column)) by.push_back(column);
  }
  if (by.empty()) {
    return fmt::format("SELECT '', count(*), (SELECT count(*) FROM {}) FROM {}",
                       b.RowsOf(subject.rows), b.RowsOf(subject.served));
  }
  const Columns key = Pick(subject.columns, partition);
  const char* other = R"("batch row")";
  const std::string replaced =
      partition.empty()
          ? "true"
          : fmt::format("EXISTS (SELECT 1 FROM {} WHERE {})",
                        b.dialect.InnerRows(subject.rows, key, other, subject.table->name()),
                        b.dialect.SameKeyOrNull(key, other, b.row));
  return fmt::format(
      R"(SELECT {4}, count(*) FILTER (WHERE _wapgate_served), count(*) FILTER (WHERE NOT _wapgate_served)
         FROM (SELECT false AS _wapgate_served, {0} FROM {1} UNION ALL SELECT true, {0} FROM {2} AND {3}) r
         GROUP BY {0})",
      NameList(by), b.RowsOf(subject.rows), b.RowsOf(subject.ServedNear(partition)), replaced,
      b.dialect.Label(Qualified(by)));
}

}  // namespace

absl::StatusOr<Definition> Shrink(Builder& b) {
  if (!Replaces(b.subject.table->mode()) || b.subject.stage == v1::STAGE_INPUT) {
    return Invalid("", "shrink is for the output of mode: replace or replace_partitions");
  }
  ASSIGN_OR_RETURN(const ExactNumber max, ParseShare(b.check.shrink().max()));
  const std::string query = fmt::format(
      "SELECT served - fresh > {} * served AS fails, -{} AS badness, label, served, fresh "
      "FROM ({}) counts (label, served, fresh) WHERE served > 0",
      max.Text(), b.dialect.Quotient("fresh", "served"), Counts(b));
  b.reads.served = true;
  const char* unit = b.check.group_by().empty() ? "partition " : "group ";
  const auto judge = [max, unit](const Reading& reading, v1::CheckResult& result) {
    result.set_max(max.Text());
    const int64_t served = reading.values.empty() ? 0 : std::stoll(*reading.values[0]);
    if (served == 0) {
      result.set_status(v1::CHECK_STATUS_SKIPPED);
      result.set_message("no served row would be replaced");
      return true;
    }
    const int64_t fresh = std::stoll(*reading.values[1]);
    const int64_t lost = std::max<int64_t>(0, served - fresh);
    result.set_observed(RatioText(lost, served));
    result.set_message(fmt::format("{} would go from {} to {} rows",
                                   reading.group.empty() ? "the table" : unit + reading.group,
                                   served, fresh));
    return ExactNumber(lost) <= max * ExactNumber(served);
  };
  return Definition{fmt::format("at most {}% of served rows lost", (max * ExactNumber(100)).Text()),
                    RankedMeasure{query, judge}};
}

}  // namespace wapgate::checks
