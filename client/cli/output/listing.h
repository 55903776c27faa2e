// Contracts, lists, rows and signals, for people.
#pragma once

#include <string>
#include <vector>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::cli {

// A dataset's version, settings and tables.
std::string DescribeContract(const v1::StoredContract& stored, const reports::Style& style);

struct DatasetEntry {
  v1::StoredContract stored;
  v1::DatasetStatus status;
};

std::string DatasetTable(const std::vector<DatasetEntry>& datasets, const reports::Style& style);

enum class DatasetColumn { kShown, kHidden };

std::string BatchTable(const v1::ListBatchesResponse& list, DatasetColumn dataset_column,
                       const reports::Style& style);

// A page's rows under its columns, each followed by what is wrong with it.
std::string RowTable(const v1::ListFailedRowsResponse& page, const reports::Style& style);

std::string DescribeSignal(const v1::Signal& signal, const reports::Style& style);

}  // namespace wapgate::cli
