// An Arrow array as the gate's values, spelt as the Python client spells them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <arrow/array.h>
#include <arrow/result.h>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::parquet_file {

class Column {
 public:
  // A TypeError if PostgreSQL has nothing like the array's type.
  static arrow::Result<Column> Of(std::shared_ptr<arrow::Array> array);

  // Lists, structs and maps become JSON, which array columns and JSON columns both take.
  void Get(int64_t row, v1::Value& value) const;

 private:
  enum class Form {
    kNumber,
    kFloat,
    kBare,
    kString,
    kTimestamp,
    kDuration,
    kBytes,
    kUuid,
    kDictionary,
    kList,
    kStruct,
    kMap
  };

  arrow::Status Prepare();
  arrow::Status SpellAs(Form form, const std::shared_ptr<arrow::Array>& values);
  arrow::Status Adopt(Form form, const arrow::ArrayVector& children);

  void AppendText(int64_t row, std::string& out) const;
  void AppendJson(int64_t row, std::string& out) const;
  void AppendMembers(int64_t row, std::string& out) const;
  std::pair<int64_t, int64_t> ElementsOf(int64_t row) const;

  std::shared_ptr<arrow::Array> array_;
  Form form_ = Form::kString;
  std::shared_ptr<arrow::LargeBinaryArray> spelt_;  // of a scalar: its text, or its bytes
  std::vector<Column> children_;
};

}  // namespace wapgate::parquet_file
