// The gate's rules that prove that a writer has kept to a table's mode.
#pragma once

#include "checks/probe.h"

namespace wapgate::iceberg {

// The condition on which the batch stands in for the row `_wapgate_old`.
std::string Displaced(const checks::Subject& subject);

// The label of a row's partition, as SQL.
std::string PartitionLabel(const v1::Table& table, const checks::Columns& columns);

// The relations with the rows of the files that differ, before and after the batch.
struct ChangedRows {
  std::string before;
  std::string after;
};

// `changed` is absent if it is proven that the batch has only added files.
std::vector<checks::Probe> ModeProofs(const checks::Subject& subject,
                                      const std::optional<ChangedRows>& changed);

}  // namespace wapgate::iceberg
