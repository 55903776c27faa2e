#include "server/backends/postgres/staging/receive.h"

#include "checks/change_feed.h"
#include "checks/contract/settings.h"
#include "server/backends/postgres/staging/landing.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

// Up to here, a part that has arrived whole is not worth a table of its own.
constexpr size_t kSmallPartBytes = 256 << 10;

constexpr char kRowTooBig[] =
    "; PostgreSQL keeps each row in one page, with all its numbers and short texts, so spread the "
    "columns over several tables, or give them narrower types";

// A part is cut off at this many times `max_bytes`. Short of that, an override can still accept it.
constexpr uint64_t kMostExcess = 10;

// Parses one part into its table. That begins at the first payload, which may decide the format.
class Parser {
 public:
  Parser(const BoundBatch& work, const TableLayout& table, ingest::PartSpec spec,
         records::Part& part, const RowMirror& mirror)
      : work_(work), table_(table), spec_(std::move(spec)), part_(part), mirror_(mirror) {}

  absl::Status Feed(const v1::LoadRequest& message) {
    RETURN_IF_ERROR(RequireRoom(message));
    if (reader_ == nullptr) {
      const bool small = message.last() && message.ByteSizeLong() <= kSmallPartBytes;
      RETURN_IF_ERROR(Open(message.has_rows() ? v1::DATA_FORMAT_ROWS : v1::DATA_FORMAT_CSV,
                           small ? Landing::Size::kSmall : Landing::Size::kUnknown));
    }
    if (message.has_rows() != (spec_.data_format == v1::DATA_FORMAT_ROWS)) {
      return Error(v1::ERROR_REASON_INVALID_REQUEST,
                   "a part in the format {} cannot have a payload of {}",
                   checks::YamlName(spec_.data_format), message.has_rows() ? "rows" : "data");
    }
    return message.has_rows() ? reader_->Feed(message.rows()) : reader_->Feed(message.data());
  }

  absl::Status Finish() {
    if (reader_ == nullptr) RETURN_IF_ERROR(Open(v1::DATA_FORMAT_CSV, Landing::Size::kSmall));
    ASSIGN_OR_RETURN(const v1::Part read, reader_->Finish());
    RETURN_IF_ERROR(writer_->Finish(read));
    RETURN_IF_ERROR(landing_->Close(part_));
    part_.mutable_part()->MergeFrom(read);
    return absl::OkStatus();
  }

 private:
  absl::Status RequireRoom(const v1::LoadRequest& message) {
    const v1::Input& input = table_.table->input();
    if (!input.has_max_bytes()) return absl::OkStatus();
    bytes_ += message.data().size();
    for (const v1::Row& row : message.rows().rows()) bytes_ += row.ByteSizeLong();
    if ((bytes_ + kMostExcess - 1) / kMostExcess <= input.max_bytes()) return absl::OkStatus();
    return absl::InvalidArgumentError(fmt::format(
        "it has over {} times the {} bytes that input.max_bytes allows, so the rest was not read; "
        "if that size is right, raise the limit",
        kMostExcess, input.max_bytes()));
  }

  absl::Status Open(v1::DataFormat by_default, Landing::Size size) {
    if (spec_.data_format == v1::DATA_FORMAT_UNSPECIFIED) spec_.data_format = by_default;
    ASSIGN_OR_RETURN(const Landing landing, Landing::Open(work_, table_, part_.part(), size));
    landing_ = std::make_unique<Landing>(landing);
    writer_ =
        std::make_unique<PartWriter>(work_.db, work_.staging(), landing.relation(),
                                     landing.frozen(), table_, spec_.columns, part_.part().name());
    const auto& folder_values = part_.part().folder_values();
    spec_.folder_values.assign(folder_values.begin(), folder_values.end());
    ingest::Sink sink = writer_->sink();
    if (mirror_) {
      sink.write_rows = [this, write = sink.write_rows](const ingest::CopyShape& shape,
                                                        std::string_view rows) {
        mirror_(shape, rows);
        return write(shape, rows);
      };
    }
    ASSIGN_OR_RETURN(reader_, ingest::OpenPart(spec_, std::move(sink)));
    return absl::OkStatus();
  }

  const BoundBatch& work_;
  const TableLayout& table_;
  ingest::PartSpec spec_;
  records::Part& part_;
  const RowMirror& mirror_;
  uint64_t bytes_ = 0;
  std::unique_ptr<Landing> landing_;
  std::unique_ptr<PartWriter> writer_;
  std::unique_ptr<ingest::PartReader> reader_;
};

// A transform decides for itself which rows are deletes, and may need all that they hold.
std::optional<ingest::DeleteMark> MarkDeletes(const v1::Table& table, Columns& columns) {
  if (!table.has_changes() || !table.input().columns().empty()) return std::nullopt;
  if (table.input().transform().empty()) {
    const auto place = [&](std::string_view name) -> std::optional<int> {
      const Column* column = checks::FindColumn(columns, name);
      if (column == nullptr) return std::nullopt;
      return static_cast<int>(column - columns.data());
    };
    return ingest::DeleteMark{*place(table.changes().column()),
                              checks::ToNames(table.changes().delete_()), place(checks::kAbsent)};
  }
  for (Column& column : columns) column.deletes_omit = false;
  return std::nullopt;
}

bool IsDataError(const absl::Status& status) {
  return IsRefusedData(status) ||
         (absl::IsInvalidArgument(status) && ReasonOf(status) == v1::ERROR_REASON_UNSPECIFIED);
}

}  // namespace

absl::Status ReceivePart(const BoundBatch& work, v1::DataFormat format, const backends::Feed& feed,
                         records::Part& part, const RowMirror& mirror) {
  const TableLayout& table = *work.layout.Find(part.part().table());
  ASSIGN_OR_RETURN(Columns columns, work.staging().DeliveredColumns(work.db, table));
  const std::optional<ingest::DeleteMark> deletes = MarkDeletes(*table.table, columns);
  absl::Status status = WithSavepoint(work.db, [&]() -> absl::Status {
    Parser parser(work, table,
                  {.columns = columns,
                   .format = table.table->format(),
                   .data_format = format,
                   .quarantine_bad_rows = table.table->bad_rows() == v1::BAD_ROWS_QUARANTINE,
                   .uniform_columns = table.table->mode() == v1::MODE_UPSERT,
                   .deletes = deletes},
                  part, mirror);
    RETURN_IF_ERROR(feed([&](const v1::LoadRequest& message) { return parser.Feed(message); }));
    return parser.Finish();
  });
  if (!status.ok() && !IsDataError(status)) return status;
  part.mutable_part()->set_state(status.ok() ? v1::PART_STATE_STAGED : v1::PART_STATE_REFUSED);
  part.mutable_part()->set_refusal(MessageOf(status) +
                                   (SqlState(status) == "54000" ? kRowTooBig : ""));
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
