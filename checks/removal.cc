#include "checks/removal.h"

#include <fmt/core.h>

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/number_words.h"
#include "checks/offender_digest.h"
#include "checks/partition_terms.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

constexpr int kPartitionsListed = 1000;
constexpr size_t kPartitionsNamed = 5;
constexpr int64_t kLargeLoss = 10;

// The columns of the query. The first is the same in every row.
enum : size_t { kAllRemoved, kLabel, kRemoved, kFresh };

constexpr char kHalfIsLeft[] = "at least half of the served rows";
constexpr char kLossAdvice[] = "if that is right, override, or say how much may go with shrink";

}  // namespace

bool RemovesRows(const Subject& subject) {
  return Replaces(subject.table->mode()) || !subject.deletes.empty();
}

std::string RemovalQuery(const Subject& subject) {
  if (!subject.deletes.empty()) {
    return fmt::format("SELECT count(*) FROM {} s WHERE {}",
                       subject.ServedNear(ToNames(subject.table->key())), subject.Deleted());
  }
  const Names by = ToNames(subject.table->partition_by());
  if (by.empty()) return "SELECT count(*) FROM " + subject.served + " s";
  const std::string tally =
      subject.tally.empty()
          ? fmt::format("(SELECT {0}, count(*) AS {1} FROM {2} b GROUP BY {0})", NameList(by),
                        kTallyRows, WithPeriods(subject, subject.rows))
          : subject.tally;
  return fmt::format(
      R"(SELECT sum(removed) OVER (), label, removed, fresh
         FROM (SELECT {0}, sum(_wapgate_removed), sum({1}) FROM (
                 SELECT {2}, 0 AS _wapgate_removed, {1} FROM {3} b
                 UNION ALL SELECT {2}, count(*), 0 FROM {4} s GROUP BY {2}) r
               GROUP BY {2} HAVING sum({1}) > 0) p (label, removed, fresh)
         ORDER BY removed > 2 * fresh DESC, removed - fresh DESC, label LIMIT {5})",
      subject.dialect->Label(Qualified(by)), kTallyRows, NameList(by), tally,
      WithPeriods(subject, subject.ServedNear(by)), kPartitionsListed);
}

void ReadRemoval(const std::vector<Answer>& answer, v1::AuditedTable& counts) {
  counts.set_rows_removed(answer.empty() ? 0 : std::stoll(*answer[0][kAllRemoved]));
  counts.clear_partitions();
  for (const Answer& row : answer) {
    if (row.size() <= kLabel) continue;
    v1::ReplacedPartition& partition = *counts.add_partitions();
    partition.set_label(*row[kLabel]);
    partition.set_rows_removed(std::stoll(*row[kRemoved]));
    partition.set_rows(std::stoll(*row[kFresh]));
  }
}

void CopyRemoval(const v1::AuditedTable& from, v1::PublishedTable& to) {
  if (from.has_rows_removed()) to.set_rows_removed(from.rows_removed());
  *to.mutable_partitions() = from.partitions();
}

std::optional<Probe> CompileRemoval(const Subject& subject, v1::AuditedTable& counts) {
  if (!RemovesRows(subject)) {
    counts.set_rows_removed(0);
    return std::nullopt;
  }
  const auto judge = [&counts](const Reading& reading, v1::CheckResult& /*result*/) {
    ReadRemoval(reading.own_rows, counts);
    return true;
  };
  Probe probe = CompileRule(rule::kLoss,
                            {kHalfIsLeft, Measure{.query = RemovalQuery(subject), .judge = judge}},
                            {}, subject);
  probe.blank.set_name(RuleName(rule::kLoss, *subject.table));
  return probe;
}

std::string LossLimits(const v1::Table& table) {
  if (table.allow_empty()) return "{allow_empty: true}";
  for (const v1::Check& check : table.checks()) {
    if (check.has_shrink() && check.where().empty())
      return fmt::format("{{shrink: {}}}", check.shrink().max());
  }
  return "{}";
}

bool CouldBeLargeLoss(const v1::Table& table, int64_t lost) {
  return lost >= kLargeLoss && LossLimits(table) == "{}";
}

Finding JudgeLoss(const v1::Table& table, int64_t lost, int64_t left) {
  if (left >= lost || !CouldBeLargeLoss(table, lost)) return std::nullopt;
  v1::CheckResult result = BrokenRule(rule::kLoss, table, kHalfIsLeft,
                                      fmt::format("the table would go from {} to {}; {}",
                                                  left + lost, RowsText(left), kLossAdvice));
  result.set_failures(lost);
  result.set_observed(std::to_string(lost));
  result.set_rows_checked(left + lost);
  return result;
}

Finding JudgePartitionLoss(
    const v1::Table& table,
    const google::protobuf::RepeatedPtrField<v1::ReplacedPartition>& partitions) {
  if (partitions.empty() || LossLimits(table) != "{}") return std::nullopt;
  const auto is_large = [&](const v1::ReplacedPartition& partition) {
    return CouldBeLargeLoss(table, partition.rows_removed() - partition.rows());
  };
  const bool blocks = is_large(partitions[0]);
  Names losses;
  for (const v1::ReplacedPartition& partition : partitions) {
    if (partition.rows_removed() <= 2 * partition.rows() || is_large(partition) != blocks) break;
    losses.push_back(fmt::format("partition {} would go from {} to {}", partition.label(),
                                 partition.rows_removed(), RowsText(partition.rows())));
  }
  if (losses.empty()) return std::nullopt;

  Names named = losses;
  if (losses.size() > kPartitionsNamed) {
    named.resize(kPartitionsNamed);
    named.push_back(fmt::format("and {}{} more",
                                losses.size() == kPartitionsListed ? "at least " : "",
                                losses.size() - kPartitionsNamed));
  }
  if (blocks) named.emplace_back(kLossAdvice);
  v1::CheckResult result =
      BrokenRule(rule::kPartitionLoss, table, "no partition loses more than half of its rows",
                 Join(named, "; "));
  result.set_failures(std::ssize(losses));
  result.set_observed(std::to_string(losses.size()));
  *result.mutable_group_by() = table.partition_by();
  if (blocks) {
    result.set_offenders_digest(DigestOfOffenders(losses));
  } else {
    result.set_status(v1::CHECK_STATUS_WARNED);
    result.set_on_fail(v1::ON_FAIL_WARN);
  }
  return result;
}

}  // namespace wapgate::checks
