#include "client/reports/wording/removals.h"

#include <algorithm>

#include <fmt/core.h>

#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

constexpr size_t kFewPartitions = 5;

template <typename Table>
void AddRemoval(const Table& table, bool replaced, std::vector<Removal>& removals) {
  if (!table.has_rows_removed()) return;
  if (table.rows_removed() == 0 && table.partitions().empty() && !replaced) return;
  removals.push_back({table.table(),
                      table.rows_removed(),
                      {table.partitions().begin(), table.partitions().end()}});
}

void AddPartitionLines(const Removal& removal, const Style& style,
                       std::vector<std::string>& lines) {
  const size_t listed = removal.partitions.size();
  const size_t shown =
      style.verbose || style.all_partitions ? listed : std::min(listed, kFewPartitions);
  int64_t rest = removal.rows;
  for (size_t i = 0; i < shown; ++i) {
    const v1::ReplacedPartition& partition = removal.partitions[i];
    rest -= partition.rows_removed();
    lines.push_back(
        fmt::format("partition {}: {}, replaced by {}",
                    partition.label().empty() ? "(values withheld)" : Printable(partition.label()),
                    Count(partition.rows_removed(), "row"), Number(partition.rows())));
  }
  if (shown < listed) {
    lines.push_back(fmt::format("other partitions: {} (-v lists {} more)", Count(rest, "row"),
                                Number(static_cast<int64_t>(listed - shown))));
  } else if (listed > 0 && rest > 0) {  // The gate lists only so many.
    lines.push_back("other partitions: " + Count(rest, "row"));
  }
}

}  // namespace

std::vector<Removal> Removals(const v1::Batch& batch) {
  std::vector<Removal> removals;
  for (const v1::PublishedTable& table : batch.publication().tables()) {
    AddRemoval(table,
               table.mode() == v1::MODE_REPLACE || table.mode() == v1::MODE_REPLACE_PARTITIONS,
               removals);
  }
  if (batch.has_publication()) return removals;
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    AddRemoval(table, /*replaced=*/false, removals);
  }
  return removals;
}

std::string RemovalVerb(const v1::Batch& batch) {
  if (batch.state() == v1::BATCH_STATE_PUBLISHING) return "removes";
  return batch.has_publication() ? "removed" : "would remove";
}

std::vector<std::string> DescribeRemovals(const v1::Batch& batch, const Style& style) {
  const bool restored = batch.state() == v1::BATCH_STATE_ROLLED_BACK;
  std::vector<std::string> lines;
  for (const Removal& removal : Removals(batch)) {
    lines.push_back(fmt::format("{} of {}{}", Count(removal.rows, "served row"),
                                Printable(removal.table),
                                restored && removal.rows > 0 ? ", restored by the rollback" : ""));
    AddPartitionLines(removal, style, lines);
  }
  return lines;
}

}  // namespace wapgate::reports
