#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

#include "checks/contract/settings.h"
#include "checks/partition_terms.h"
namespace wapgate::checks {
namespace {

// A feed counts no more of its table than this, or than it takes to prove that it passes.
constexpr int64_t kRowsCounted = 100'000;

std::string CountsOfFeed(const Builder& b, const ExactNumber& max) {
  const Subject& feed = b.subject;
  const auto count = [&](const std::string& relation) {
    return fmt::format("(SELECT count(*) FROM {})", b.RowsOf(relation));
  };
  const auto served_where = [&](const std::string& condition) {
    return count(fmt::format("(SELECT * FROM {} s WHERE {})", feed.served, condition));
  };
  const std::string overwritten = fmt::format(
      "EXISTS (SELECT 1 FROM {} b WHERE {} AND {})", feed.rows,
      SameKey(ToNames(feed.table->key()), "s", "b"), MayOverwrite(*feed.table, "b", "s"));
  return fmt::format(R"(
      SELECT '', n, n - _wapgate_lost FROM (SELECT {} + {} - {} AS _wapgate_lost OFFSET 0) l,
      LATERAL (SELECT count(*) FROM (SELECT 1 FROM {} LIMIT greatest({}, least(floor(_wapgate_lost / nullif({}::numeric, 0)) + 1, CASE WHEN {} > 0 THEN 1e18 END))) r) c (n))",
                     served_where(feed.Deleted()), served_where(overwritten),
                     count(feed.Incoming()), b.RowsOf(feed.served), kRowsCounted, max.Text(),
                     max.Text());
}

// The label, the served rows and the batch's rows: of the table, or of each partition or group.
std::string Counts(const Builder& b, const ExactNumber& max) {
  const Subject& subject = b.subject;
  const Names partition = ToNames(subject.table->partition_by());
  Names by = partition;
  for (const std::string& column : b.check.group_by()) {
    if (!Contains(by, column)) by.push_back(column);
  }
  const bool is_feed = subject.table->has_changes();
  if (by.empty() && is_feed) return CountsOfFeed(b, max);
  if (by.empty()) {
    return fmt::format("SELECT '', count(*), (SELECT count(*) FROM {}) FROM {}",
                       b.RowsOf(subject.rows), b.RowsOf(subject.served));
  }
  const Columns key = PartitionColumns(*subject.table, subject.columns);
  const std::string rows = WithPeriods(subject, subject.rows);
  const char* other = R"("batch row")";
  const std::string replaced =
      partition.empty() ? "true"
                        : fmt::format("EXISTS (SELECT 1 FROM {} WHERE {})",
                                      b.dialect.InnerRows(rows, key, other, subject.table->name()),
                                      b.dialect.SameKeyOrNull(key, other, b.row));
  return fmt::format(
      R"(SELECT {4}, count(*) FILTER (WHERE _wapgate_served), count(*) FILTER (WHERE NOT _wapgate_served)
         FROM (SELECT false AS _wapgate_served, {0} FROM {1} UNION ALL SELECT true, {0} FROM {2} AND {3}) r
         GROUP BY {0})",
      NameList(by), b.RowsOf(is_feed ? subject.Result() : rows),
      b.RowsOf(WithPeriods(subject, subject.ServedNear(partition))), replaced,
      b.dialect.Label(Qualified(by)));
}

}  // namespace

absl::StatusOr<Definition> Shrink(Builder& b) {
  const v1::Table& table = *b.subject.table;
  if (!(Replaces(table.mode()) || table.has_changes()) || b.subject.stage == v1::STAGE_INPUT) {
    return Invalid(
        "", "shrink is for the output of mode: replace or replace_partitions, or of a change feed");
  }
  const bool may_stop_counting = table.has_changes() && b.check.group_by().empty();
  ASSIGN_OR_RETURN(const ExactNumber max, ParseShare(b.check.shrink().max()));
  const std::string query = fmt::format(
      "SELECT served - fresh > {} * served AS fails, -{} AS badness, label, served, fresh "
      "FROM ({}) counts (label, served, fresh) WHERE served > 0",
      max.Text(), b.dialect.Quotient("fresh", "served"), Counts(b, max));
  b.reads.served = true;
  const char* unit = b.check.group_by().empty() ? "partition " : "group ";
  const auto judge = [max, unit, may_stop_counting](const Reading& reading,
                                                    v1::CheckResult& result) {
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
    result.set_message(fmt::format("{} would go from {} to {}",
                                   reading.group.empty() ? "the table" : unit + reading.group,
                                   served, RowsText(fresh)));
    if (may_stop_counting && served >= kRowsCounted)
      result.set_message(fmt::format("the table would lose {} of at least {} rows", lost, served));
    return ExactNumber(lost) <= max * ExactNumber(served);
  };
  return Definition{fmt::format("at most {}% of served rows lost", (max * ExactNumber(100)).Text()),
                    RankedMeasure{query, judge}};
}

}  // namespace wapgate::checks
