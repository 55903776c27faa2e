#include "checks/removal.h"

#include "checks/compile.h"
#include "checks/contract/settings.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

constexpr int kPartitionsListed = 1000;
constexpr int64_t kPartitionsNamed = 5;

// The columns of the query. The first two are the same in every row.
enum : size_t { kAllRemoved, kHalved, kLabel, kRemoved, kFresh };

bool JudgeLoss(const std::vector<Answer>& answer, const v1::AuditedTable& counts,
               v1::CheckResult& result) {
  const int64_t halved = answer.empty() ? 0 : std::stoll(*answer[0][kHalved]);
  Names losses;
  for (int i = 0; i < std::min(halved, kPartitionsNamed); ++i) {
    const v1::ReplacedPartition& partition = counts.partitions(i);
    losses.push_back(fmt::format("partition {} would go from {} to {} rows", partition.label(),
                                 partition.rows_removed(), partition.rows()));
  }
  if (halved > kPartitionsNamed)
    losses.push_back(fmt::format("and {} more", halved - kPartitionsNamed));
  result.set_failures(halved);
  result.set_observed(std::to_string(halved));
  result.set_message(Join(losses, "; "));
  return halved == 0;
}

}  // namespace

bool RemovesRows(const Subject& subject) {
  return Replaces(subject.table->mode()) || !subject.deletes.empty();
}

std::string RemovalQuery(const Subject& subject) {
  if (!subject.deletes.empty())
    return fmt::format("SELECT count(*), 0 FROM {} s WHERE {}", subject.served, subject.Deleted());
  const Names by = ToNames(subject.table->partition_by());
  if (by.empty()) return "SELECT count(*), 0 FROM " + subject.served + " s";
  const std::string tally =
      subject.tally.empty() ? fmt::format("(SELECT {0}, count(*) AS {1} FROM {2} b GROUP BY {0})",
                                          NameList(by), kTallyRows, subject.rows)
                            : subject.tally;
  return fmt::format(
      R"(SELECT sum(removed) OVER (), sum(CASE WHEN removed > 2 * fresh THEN 1 ELSE 0 END) OVER (), label, removed, fresh
         FROM (SELECT {0}, sum(_wapgate_removed), sum({1}) FROM (
                 SELECT {2}, 0 AS _wapgate_removed, {1} FROM {3} b
                 UNION ALL SELECT {2}, count(*), 0 FROM {4} s GROUP BY {2}) r
               GROUP BY {2} HAVING sum({1}) > 0) p (label, removed, fresh)
         ORDER BY removed > 2 * fresh DESC, removed - fresh DESC, label LIMIT {5})",
      subject.dialect->Label(Qualified(by)), kTallyRows, NameList(by), tally,
      subject.ServedNear(by), kPartitionsListed);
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

bool HalvesAnother(const v1::AuditedTable& audited, const v1::PublishedTable& published) {
  const auto halved = [](const auto& table) {
    std::set<std::string> labels;
    for (const v1::ReplacedPartition& partition : table.partitions()) {
      if (partition.rows_removed() > 2 * partition.rows()) labels.insert(partition.label());
    }
    return labels;
  };
  return !std::ranges::includes(halved(audited), halved(published));
}

std::optional<Probe> CompileRemoval(const Subject& subject, v1::AuditedTable& counts) {
  if (!RemovesRows(subject)) {
    counts.set_rows_removed(0);
    return std::nullopt;
  }
  // With `shrink`, the contract has said itself how much may be lost.
  const bool has_limit = std::ranges::any_of(subject.table->checks(), [](const v1::Check& check) {
    return check.has_shrink() && check.where().empty();
  });
  const auto judge = [&counts, has_limit](const Reading& reading, v1::CheckResult& result) {
    ReadRemoval(reading.own_rows, counts);
    return has_limit || JudgeLoss(reading.own_rows, counts, result);
  };
  Probe probe = CompileRule(rule::kPartitionLoss,
                            {"no partition loses more than half of its rows",
                             Measure{.query = RemovalQuery(subject), .judge = judge}},
                            {}, subject);
  probe.blank.set_name(RuleName(rule::kPartitionLoss, *subject.table));
  probe.blank.set_on_fail(v1::ON_FAIL_WARN);
  *probe.blank.mutable_group_by() = subject.table->partition_by();
  return probe;
}

}  // namespace wapgate::checks
