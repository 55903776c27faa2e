#include "server/backends/postgres/staging/part_writer.h"

#include "checks/rules.h"

namespace wapgate::postgres {
namespace {

using namespace std::string_view_literals;  // NOLINT(google-build-using-namespace)

constexpr std::string_view kBinaryHeader = "PGCOPY\n\377\r\n\0\0\0\0\0\0\0\0\0"sv;
constexpr std::string_view kBinaryTrailer = "\377\377"sv;
constexpr size_t kShortCopyBytes = 1 << 20;
constexpr size_t kCopyPieceBytes = 1 << 20;
constexpr size_t kBadRowBytesHeld = 1 << 20;

}  // namespace

bool IsRefusedData(const absl::Status& status) {
  // Data, constraints, triggers' own errors, a check option, and the size of a row or an index
  // entry. The other limits of class 54, such as the number of columns, are about the statement.
  const std::string state = SqlState(status);
  return state == "54000" ||
         checks::Contains({"21", "22", "23", "27", "44", "P0"}, state.substr(0, 2));
}

PartWriter::PartWriter(Connection& db, const Staging& staging, std::string relation, bool frozen,
                       const TableLayout& table, Columns columns, std::string part)
    : db_(db),
      staging_(staging),
      relation_(std::move(relation)),
      frozen_(frozen),
      table_(*table.table),
      columns_(std::move(columns)),
      part_(std::move(part)) {}

PartWriter::~PartWriter() {
  pump_.reset();
  if (open_) db_.AbortCopy();
}

ingest::Sink PartWriter::sink() {
  return {std::bind_front(&PartWriter::Write, this), std::bind_front(&PartWriter::SetAside, this),
          std::bind_front(&PartWriter::Vet, this)};
}

absl::Status PartWriter::Write(const ingest::CopyShape& shape, std::string_view rows) {
  if (open_ != shape) {
    RETURN_IF_ERROR(EndCopy());
    Names names;
    for (const int index : shape.columns) names.push_back(columns_[index].name);
    RETURN_IF_ERROR(db_.BeginCopy(fmt::format("COPY {} ({}) FROM STDIN (FORMAT {}, FREEZE {})",
                                              relation_, checks::NameList(names),
                                              shape.binary ? "binary" : "text", frozen_)));
    open_ = shape;
    if (shape.binary) RETURN_IF_ERROR(db_.PutCopy(kBinaryHeader));
  }
  open_bytes_ += rows.size();
  if (!pump_ && open_bytes_ > kShortCopyBytes) pump_.emplace(db_);
  // The pump and libpq each copy what they are given, and libpq keeps the room for it.
  for (size_t start = 0; start < rows.size(); start += kCopyPieceBytes) {
    const std::string_view piece = rows.substr(start, kCopyPieceBytes);
    RETURN_IF_ERROR(pump_ ? pump_->Put(piece) : db_.PutCopy(piece));
  }
  return absl::OkStatus();
}

absl::Status PartWriter::EndCopy() {
  if (!open_) return absl::OkStatus();
  if (pump_) RETURN_IF_ERROR(pump_->Flush());
  pump_.reset();
  open_bytes_ = 0;
  if (open_->binary) RETURN_IF_ERROR(db_.PutCopy(kBinaryTrailer));
  open_.reset();
  ASSIGN_OR_RETURN(const int64_t rows, db_.EndCopy());
  copied_ += rows;
  return absl::OkStatus();
}

absl::Status PartWriter::SetAside(ingest::BadRow row) {
  bad_.lines.push_back(std::to_string(row.line));
  bad_.cells.push_back(*Param(row.cells).text);
  bad_.bytes += row.reason.size() + bad_.cells.back().size();
  bad_.reasons.push_back(std::move(row.reason));
  return bad_.bytes < kBadRowBytesHeld ? absl::OkStatus() : StoreBadRows();
}

absl::Status PartWriter::StoreBadRows() {
  if (bad_.lines.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(EndCopy());
  const auto bad = std::exchange(bad_, {});
  return db_.Run(fmt::format(R"(
      INSERT INTO {} (batch, table_name, is_input, checks, part, line, reason, cells)
      SELECT $1, $2, $3, ARRAY[$4], $5, line, reason, cells::text[]
      FROM unnest($6::bigint[], $7::text[], $8::text[]) bad (line, reason, cells) ORDER BY line)",
                             staging_.quarantine()),
                 {staging_.batch(), table_.name(), table_.has_input(), checks::rule::kBadRows,
                  part_, bad.lines, bad.reasons, bad.cells});
}

absl::StatusOr<std::vector<ingest::RefusedValue>> PartWriter::Vet(const Column& column,
                                                                  const std::vector<Cell>& values) {
  RETURN_IF_ERROR(EndCopy());
  ASSIGN_OR_RETURN(const Rows rows, db_.Query("SELECT * FROM wapgate.refused_values($1, $2, $3)",
                                              {column.type.oid, column.type.typmod, values}));
  std::vector<ingest::RefusedValue> refused;
  for (const Row& row : rows) refused.push_back({static_cast<size_t>(row.Int(0)), row.Text(1)});
  return refused;
}

absl::Status PartWriter::Finish(const v1::Part& part) {
  RETURN_IF_ERROR(EndCopy());
  if (copied_ != part.rows() - part.bad_rows()) {
    return Error(v1::ERROR_REASON_INTERNAL, "{} rows were parsed, but the database took {}",
                 part.rows() - part.bad_rows(), copied_);
  }
  return StoreBadRows();
}

}  // namespace wapgate::postgres
