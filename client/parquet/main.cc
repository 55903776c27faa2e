// wapgate-parquet, which the command line runs to read a Parquet file. The file is its standard
// input. It writes StageBatchRequests, each after its size. The first has the columns, and their
// types as its one row. The others have the file's rows. One with `data` says why the file cannot
// be read, and has `last` if the file is whole but has a type that cannot be.
#include <unistd.h>

#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <google/protobuf/util/delimited_message_util.h>
#include <parquet/arrow/reader.h>
#include <parquet/exception.h>
#include <parquet/metadata.h>
#include <parquet/properties.h>

#include "client/parquet/column.h"
#include "client/parquet/footer.h"
#include "client/parquet/types.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::parquet_file {
namespace {

constexpr size_t kMessageBytes = 256 << 10;
constexpr int64_t kBatchRows = 4096;

// Collects rows into messages. An arena spares each value its own allocation.
class Output {
 public:
  v1::StageBatchRequest& message() { return *message_; }

  arrow::Status EndRow(const v1::Row& row) {
    bytes_ += row.ByteSizeLong() + 4;
    return bytes_ < kMessageBytes ? arrow::Status::OK() : Send();
  }

  arrow::Status Send() {
    const bool sent =
        google::protobuf::util::SerializeDelimitedToFileDescriptor(*message_, STDOUT_FILENO);
    arena_.Reset();
    message_ = NewMessage();
    bytes_ = 0;
    return sent ? arrow::Status::OK() : arrow::Status::IOError("nobody reads the rows");
  }

 private:
  v1::StageBatchRequest* NewMessage() {
    return google::protobuf::Arena::CreateMessage<v1::StageBatchRequest>(&arena_);
  }

  google::protobuf::Arena arena_;
  v1::StageBatchRequest* message_ = NewMessage();
  size_t bytes_ = 0;
};

// Reads pages as they are needed.
arrow::Result<std::unique_ptr<parquet::arrow::FileReader>> OpenInput() {
  parquet::ReaderProperties pages;
  pages.enable_buffered_stream();
  pages.set_buffer_size(1 << 16);
  pages.set_page_checksum_verification(true);
  parquet::ArrowReaderProperties arrays;
  arrays.set_pre_buffer(false);
  arrays.set_batch_size(kBatchRows);
  arrays.set_arrow_extensions_enabled(true);
  // In nanoseconds, Spark's timestamps would wrap around after the year 2262.
  arrays.set_coerce_int96_timestamp_unit(arrow::TimeUnit::MICRO);
  ARROW_ASSIGN_OR_RAISE(const auto file, arrow::io::ReadableFile::Open(STDIN_FILENO));
  parquet::arrow::FileReaderBuilder builder;
  ARROW_RETURN_NOT_OK(builder.Open(file, pages));
  return builder.properties(arrays)->Build();
}

arrow::Status SendRows(const arrow::RecordBatch& batch, const std::vector<int>& wanted,
                       std::optional<RangeIndex>& range, Output& output) {
  std::vector<Column> columns;
  for (const int index : wanted) {
    // This finds text that is not UTF-8, which no message could hold.
    const arrow::Status valid = batch.column(index)->ValidateFull();
    arrow::Result<Column> column = valid.ok() ? Column::Of(batch.column(index)) : valid;
    if (!column.ok())
      return column.status().WithMessage("column \"", batch.column_name(index),
                                         "\": ", column.status().message());
    columns.push_back(std::move(column).ValueUnsafe());
  }
  for (int64_t index = 0; index < batch.num_rows(); ++index) {
    v1::Row& row = *output.message().mutable_rows()->add_rows();
    for (const Column& column : columns) column.Get(index, *row.add_values());
    if (range)
      row.add_values()->set_decimal_value(
          std::to_string(std::exchange(range->start, range->start + range->step)));
    ARROW_RETURN_NOT_OK(output.EndRow(row));
  }
  return arrow::Status::OK();
}

arrow::Status SendFile(Output& output) {
  ARROW_ASSIGN_OR_RAISE(const auto reader, OpenInput());
  std::shared_ptr<arrow::Schema> schema;
  ARROW_RETURN_NOT_OK(reader->GetSchema(&schema));
  const auto footer = reader->parquet_reader()->metadata();
  ARROW_RETURN_NOT_OK(RequireKnownTypes(*footer, *schema));
  std::vector<int> wanted;
  v1::RowBlock& head = *output.message().mutable_rows();
  v1::Row& types = *head.add_rows();
  for (int i = 0; i < schema->num_fields(); ++i) {
    const arrow::Field& field = *schema->field(i);
    if (field.name().starts_with("__index_level_")) continue;  // pandas' unnamed index
    wanted.push_back(i);
    head.add_columns(field.name());
    types.add_values()->set_text_value(
        IsInt96(*footer, field.name()) ? "timestamptz" : PostgresType(*field.type()));
  }
  std::optional<RangeIndex> range = FindRangeIndex(*footer);
  if (range) {
    head.add_columns(range->name);
    types.add_values()->set_text_value("bigint");
  }
  ARROW_RETURN_NOT_OK(output.Send());

  int64_t rows = 0;
  for (int group = 0; group < reader->num_row_groups(); ++group) {
    ARROW_ASSIGN_OR_RAISE(const auto batches, reader->GetRecordBatchReader({group}));
    for (const auto& batch : *batches) {
      ARROW_RETURN_NOT_OK(batch.status());
      ARROW_RETURN_NOT_OK(SendRows(**batch, wanted, range, output));
      rows += (*batch)->num_rows();
    }
  }
  if (const int64_t promised = footer->num_rows(); rows != promised)
    return arrow::Status::Invalid("it holds ", rows, " rows, but its footer says ", promised);
  output.message().mutable_rows();
  output.message().set_last(true);
  return output.Send();
}

}  // namespace
}  // namespace wapgate::parquet_file

int main() {
  wapgate::parquet_file::Output output;
  arrow::Status status;
  try {
    status = SendFile(output);
  } catch (const std::exception& error) {
    status = arrow::Status::Invalid(error.what());
  }
  if (status.ok()) return 0;
  output.message().Clear();
  output.message().set_data(status.message());
  output.message().set_last(status.IsTypeError() || status.IsNotImplemented());
  return output.Send().ok() ? 1 : 2;
}
