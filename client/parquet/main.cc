// wapgate-parquet, which the command line runs to read a Parquet file. The file is its standard
// input. It writes StageBatchRequests, each after its size. The first has the columns, their
// types as its one row, and the file's writer as its header's `source`. The others have the file's
// rows. One with `data` says why the file cannot be read, and has `last` if the file is whole but
// has a type, a value or a size that cannot be.
#include <unistd.h>

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <arrow/io/file.h>
#include <arrow/record_batch.h>
#include <google/protobuf/util/delimited_message_util.h>
#include <parquet/arrow/reader.h>
#include <parquet/exception.h>
#include <parquet/metadata.h>
#include <parquet/schema.h>

#include "client/parquet/column.h"
#include "client/parquet/footer.h"
#include "client/parquet/row_groups.h"
#include "client/parquet/types.h"
#include "client/parquet/writer_rules.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::parquet_file {
namespace {

constexpr size_t kMessageBytes = 256 << 10;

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

// One of the file's columns that is sent.
struct Wanted {
  int index = 0;
  std::span<const LeafRules> leaves;
};

class RowSender {
 public:
  RowSender(std::vector<Wanted> wanted, std::optional<RangeIndex> range, Output& output)
      : wanted_(std::move(wanted)), range_(std::move(range)), output_(output) {}

  arrow::Status operator()(const arrow::RecordBatch& batch, arrow::MemoryPool& pool) {
    std::vector<Column> columns;
    for (auto [index, leaves] : wanted_) {
      // This finds text that is not UTF-8, which no message could hold.
      const arrow::Status valid = batch.column(index)->ValidateFull();
      auto column = valid.ok() ? Column::Of(batch.column(index), leaves, pool) : valid;
      if (!column.ok())
        return column.status().WithMessage("column \"", batch.column_name(index),
                                           "\": ", column.status().message());
      columns.push_back(std::move(column).ValueUnsafe());
    }
    for (int64_t index = 0; index < batch.num_rows(); ++index, ++sent_) {
      v1::Row& row = *output_.message().mutable_rows()->add_rows();
      size_t bytes = 0;
      for (size_t i = 0; i < columns.size(); ++i) {
        v1::Value& value = *row.add_values();
        arrow::Status status = columns[i].Get(index, value);
        bytes += value.text_value().size() + value.bytes_value().size();
        if (bytes > kLongestRow) status = RowTooLong();
        if (!status.ok())
          return status.WithMessage("row ", sent_ + 1, ", column \"",
                                    batch.column_name(wanted_[i].index), "\": ", status.message());
      }
      if (range_)
        row.add_values()->set_decimal_value(std::to_string(range_->start + sent_ * range_->step));
      ARROW_RETURN_NOT_OK(output_.EndRow(row));
    }
    return arrow::Status::OK();
  }

 private:
  std::vector<Wanted> wanted_;
  std::optional<RangeIndex> range_;
  Output& output_;
  int64_t sent_ = 0;
};

arrow::Status SendFile(Output& output) {
  ARROW_ASSIGN_OR_RAISE(const auto file, arrow::io::ReadableFile::Open(STDIN_FILENO));
  ARROW_ASSIGN_OR_RAISE(const auto reader, OpenReader(file, *arrow::system_memory_pool()));
  std::shared_ptr<arrow::Schema> schema;
  ARROW_RETURN_NOT_OK(reader->GetSchema(&schema));
  const auto footer = reader->parquet_reader()->metadata();
  ARROW_RETURN_NOT_OK(RequireKnownTypes(*footer, *schema));
  const std::vector<LeafRules> rules = RulesOfLeaves(*footer);

  std::vector<Wanted> wanted;
  output.message().mutable_header()->set_source(footer->created_by());
  v1::RowBlock& head = *output.message().mutable_rows();
  v1::Row& types = *head.add_rows();
  for (int i = 0, leaf = 0; i < schema->num_fields(); ++i) {
    const int first = leaf;
    const parquet::schema::Node* root = footer->schema()->group_node()->field(i).get();
    while (leaf < footer->num_columns() && footer->schema()->GetColumnRoot(leaf) == root) ++leaf;
    const std::span<const LeafRules> leaves = std::span(rules).subspan(first, leaf - first);
    const arrow::Field& field = *schema->field(i);
    if (field.name().starts_with("__index_level_")) continue;  // pandas' unnamed index
    wanted.push_back({i, leaves});
    head.add_columns(field.name());
    if (leaves.size() == 1 && leaves[0].may_be_local) head.add_utc_columns(field.name());
    types.add_values()->set_text_value(
        PostgresType(*field.type(), leaves.empty() ? LeafRules() : leaves[0]));
  }
  const std::optional<RangeIndex> range = FindRangeIndex(*footer);
  if (range) {
    head.add_columns(range->name);
    types.add_values()->set_text_value("bigint");
  }
  ARROW_RETURN_NOT_OK(output.Send());

  ARROW_RETURN_NOT_OK(ReadRowGroups(file, footer, RowSender(wanted, range, output)));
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
  output.message().set_last(status.IsTypeError() || status.IsNotImplemented() ||
                            status.IsCapacityError());
  return output.Send().ok() ? 1 : 2;
}
