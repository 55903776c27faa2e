// An Arrow array as the gate's values, spelt as the Python client spells them.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <arrow/array.h>
#include <arrow/memory_pool.h>
#include <arrow/result.h>

#include "client/parquet/writer_rules.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::parquet_file {

inline constexpr size_t kLongestRow = 64 << 20;

// The CapacityError for a row that is longer.
arrow::Status RowTooLong();

class Column {
 public:
  // Takes the rules of the array's leaves off the front of `leaves`. A TypeError if PostgreSQL has
  // nothing like the array's type.
  static arrow::Result<Column> Of(std::shared_ptr<arrow::Array> array,
                                  std::span<const LeafRules>& leaves, arrow::MemoryPool& pool);

  // Lists, structs and maps become JSON, which array columns and JSON columns both take. A
  // TypeError for a value that cannot be spelt rightly, and RowTooLong for one that is.
  arrow::Status Get(int64_t row, v1::Value& value) const;

 private:
  enum class Form {
    kNumber,
    kFloat,
    kBare,
    kString,
    kDate,
    kTime,
    kTimestamp,
    kDuration,
    kBytes,
    kUuid,
    kDictionary,
    kList,
    kStruct,
    kMap
  };

  arrow::Status Prepare(std::span<const LeafRules>& leaves, arrow::MemoryPool& pool);

  // For a date or a timestamp: the stored number, and 1 or -1 if that stands for infinity.
  int64_t Ticks(int64_t row) const;
  int Infinity(int64_t row) const;

  arrow::Status AppendMoment(int64_t row, std::string& out) const;
  arrow::Status AppendText(int64_t row, std::string& out) const;
  arrow::Status AppendJson(int64_t row, std::string& out) const;
  arrow::Status AppendMembers(int64_t row, std::string& out) const;
  std::pair<int64_t, int64_t> ElementsOf(int64_t row) const;

  std::shared_ptr<arrow::Array> array_;
  Form form_ = Form::kString;
  LeafRules rules_;
  std::shared_ptr<arrow::LargeBinaryArray> spelt_;  // of a scalar: its text, or its bytes
  std::vector<Column> children_;
};

}  // namespace wapgate::parquet_file
