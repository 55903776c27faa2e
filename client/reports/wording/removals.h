// The served rows that a batch removes or removed, by table and partition.
#pragma once

#include <string>
#include <vector>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

struct Removal {
  std::string table;
  int64_t rows = 0;
  std::vector<v1::ReplacedPartition> partitions;  // those that lose most first
};

// The publication's figures if the batch has one, and else the audit's. A table is left out if its
// rows were not counted, or if it loses none and is not known to be replaced.
std::vector<Removal> Removals(const v1::Batch& batch);

// "removes", "removed" or "would remove", as fits the batch's state.
std::string RemovalVerb(const v1::Batch& batch);

// Printable lines: one for each table, followed by its partitions. Unless the style asks for all of
// them, only the first few are named.
std::vector<std::string> DescribeRemovals(const v1::Batch& batch, const Style& style);

}  // namespace wapgate::reports
