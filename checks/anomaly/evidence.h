// Finds the rows that show how a measure moved.
#pragma once

#include "checks/anomaly/compare.h"

namespace wapgate::checks::anomaly {

// The most telling first. For a measure of whole rows, or of NULLs, only `row` is set.
std::vector<Datum> EvidenceFor(const Compared& moved, const Sample& sample, const Fields& fields);

// A few of these rows, with the `wanted` columns and the first of the others.
v1::RowBlock ShowRows(const std::vector<Datum>& rows, const Names& wanted, const Sample& sample,
                      const Fields& fields);

}  // namespace wapgate::checks::anomaly
