#include "server/backends/postgres/staging/receive.h"

#include "checks/contract/settings.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

// Parses one part into a writer. The reader is opened at the first payload, which may decide the
// format.
class Parser {
 public:
  Parser(ingest::PartSpec spec, PartWriter& writer) : spec_(std::move(spec)), writer_(writer) {}

  absl::Status Feed(const v1::LoadRequest& message) {
    RETURN_IF_ERROR(Open(message.has_rows() ? v1::DATA_FORMAT_ROWS : v1::DATA_FORMAT_CSV));
    if (message.has_rows() != (spec_.data_format == v1::DATA_FORMAT_ROWS)) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST,
                   "a part in the format {} cannot have a payload of {}",
                   checks::YamlName(spec_.data_format), message.has_rows() ? "rows" : "data");
    }
    return message.has_rows() ? reader_->Feed(message.rows()) : reader_->Feed(message.data());
  }

  absl::StatusOr<v1::Part> Finish() {
    RETURN_IF_ERROR(Open(v1::DATA_FORMAT_CSV));
    ASSIGN_OR_RETURN(v1::Part read, reader_->Finish());
    RETURN_IF_ERROR(writer_.Finish(read));
    return read;
  }

 private:
  absl::Status Open(v1::DataFormat by_default) {
    if (reader_ != nullptr) return absl::OkStatus();
    if (spec_.data_format == v1::DATA_FORMAT_UNSPECIFIED) {
      spec_.data_format = by_default;
    }
    ASSIGN_OR_RETURN(reader_, ingest::OpenPart(spec_, writer_.sink()));
    return absl::OkStatus();
  }

  ingest::PartSpec spec_;
  PartWriter& writer_;
  std::unique_ptr<ingest::PartReader> reader_;
};

bool IsMisfit(const absl::Status& status) {
  return IsRefusedData(status) ||
         (absl::IsInvalidArgument(status) && ReasonOf(status) == v1::ERROR_REASON_UNSPECIFIED);
}

}  // namespace

absl::Status ReceivePart(Connection& db, const Staging& staging, const TableLayout& table,
                         v1::DataFormat format, const backends::Feed& feed, v1::Part& part) {
  ASSIGN_OR_RETURN(const Columns columns, staging.DeliveredColumns(db, table));
  absl::Status status = WithSavepoint(db, [&]() -> absl::Status {
    PartWriter writer(db, staging, table, columns, part.name());
    Parser parser({.columns = columns,
                   .format = table.table->format(),
                   .data_format = format,
                   .quarantine_bad_rows = table.table->bad_rows() == v1::BAD_ROWS_QUARANTINE,
                   .uniform_columns = table.table->mode() == v1::MODE_UPSERT},
                  writer);
    RETURN_IF_ERROR(feed([&](const v1::LoadRequest& message) { return parser.Feed(message); }));
    ASSIGN_OR_RETURN(const v1::Part read, parser.Finish());
    part.MergeFrom(read);
    return absl::OkStatus();
  });
  if (!status.ok() && !IsMisfit(status)) return status;
  part.set_state(status.ok() ? v1::PART_STATE_STAGED : v1::PART_STATE_REFUSED);
  part.set_refusal(MessageOf(status));
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
