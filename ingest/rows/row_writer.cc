#include "ingest/rows/row_writer.h"

#include <algorithm>
#include <utility>

#include "checks/change_feed.h"

#include "common/masking.h"
#include "ingest/stream/text_stream.h"
#include "ingest/text.h"
#include "ingest/values/array.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

constexpr size_t kRunBytes = 128 << 10;
constexpr size_t kVettedRunBytes = 8 << 20;
constexpr size_t kMaxRuns = 1024;
constexpr size_t kMaxExtraColumns = 2000;  // JSON keys can be endless
constexpr size_t kMaxExtraNameBytes = 1000;
// Escapes can double a row's text. An array of numbers such as 1e40 grows more.
constexpr size_t kMaxEncodedRowBytes = 2 * kMaxRowBytes;
// These two reach the database as a statement's parameters, at many times their size in memory.
constexpr size_t kMaxBadRowBytes = 4 << 20;
constexpr size_t kMaxVettedBytes = 16 << 20;
// The memory that a longer value or row has needed is not kept for the next.
constexpr size_t kLongBytes = 1 << 20;

// None if the row is too long to be set aside.
std::vector<Cell> CellsOf(const Fields& fields, const std::vector<std::string_view>& surplus = {}) {
  size_t bytes = 0;
  for (const Field& field : fields) bytes += field.text.size();
  for (const std::string_view text : surplus) bytes += text.size();
  if (bytes > kMaxBadRowBytes) return {};
  std::vector<Cell> cells(fields.size());
  for (size_t i = 0; i < fields.size(); ++i) {
    if (fields[i].kind != Field::Kind::kNull) cells[i] = Sanitize(fields[i].text);
  }
  for (const std::string_view text : surplus) cells.emplace_back(Sanitize(text));
  return cells;
}

bool NeedsEscape(char c) { return c == '\\' || c == '\t' || c == '\n' || c == '\r'; }

// `written` is the size of the row's earlier values.
bool FitsEscaped(std::string_view text, size_t written) {
  return written + 2 * text.size() <= kMaxEncodedRowBytes ||
         written + text.size() + std::ranges::count_if(text, NeedsEscape) <= kMaxEncodedRowBytes;
}

// Assigning an empty one would keep the memory.
void FreeMemory(Buffer& buffer) {
  Buffer empty;
  std::swap(buffer, empty);
}

void AppendEscaped(std::string_view text, Buffer* out) {
  for (;;) {
    out->Append(ConsumeWhile(&text, [](char c) { return !NeedsEscape(c); }));
    if (text.empty()) return;
    out->Append('\\');
    out->Append(text[0] == '\t' ? 't' : text[0] == '\n' ? 'n' : text[0] == '\r' ? 'r' : '\\');
    text.remove_prefix(1);
  }
}

// The parsers advise format.null_values, which applies to delimited text alone.
std::string AdviceFor(v1::DataFormat form, std::string problem) {
  constexpr std::string_view kListIt = "list it in format.null_values";
  if ((form == v1::DATA_FORMAT_JSON_LINES || form == v1::DATA_FORMAT_ROWS) &&
      problem.ends_with(kListIt)) {
    problem.replace(problem.size() - kListIt.size(), kListIt.size(), "send null");
  }
  return problem;
}

// Whether it is Debezium's placeholder for a large value that an update has not changed: as text,
// as a JSON string, or as the one element of an array.
bool IsUnavailable(const Field& field) {
  const size_t start = field.text.find_first_not_of("[{\" ");
  if (start == std::string_view::npos ||
      !field.text.substr(start).starts_with(checks::kUnavailable))
    return false;
  return field.text.find_first_not_of("]}\" ", start + checks::kUnavailable.size()) ==
         std::string_view::npos;
}

// A masked file is refused whole, so that no setting can make a mask pass for a value.
absl::Status RequireNoMask(int64_t line, const Fields& fields) {
  constexpr size_t kWrapping = 4;  // such as the quotes of a JSON string
  for (const Field& field : fields) {
    if (field.text.size() - kMask.size() <= kWrapping &&
        field.text.find(kMask) != std::string_view::npos)
      return Unfit("line {}: the row {}", line, kMaskIsNoValue);
  }
  return absl::OkStatus();
}

// Plain integers are most of most files, so they skip the encoder's dispatch.
template <typename Integer>
inline bool AppendIfPlain(std::string_view text, Buffer* out) {
  int64_t value = 0;
  if (!ParsePlainInteger(text, &value) || value != static_cast<Integer>(value)) return false;
  out->AppendInteger<int32_t>(sizeof(Integer));
  out->AppendInteger<Integer>(value);
  return true;
}

}  // namespace

RowWriter::RowWriter(PartSpec spec, Spelling spelling, Sink sink, FolderColumns folders)
    : spec_(std::move(spec)),
      sink_(std::move(sink)),
      spelling_(std::move(spelling)),
      encoder_(spelling_),
      folders_(std::move(folders)),
      questions_(spec_.columns.size()) {}

void RowWriter::SetColumns(const std::vector<int>& columns, const std::vector<int>& named) {
  StartRun(folders_.Complete(columns));
  named_ = folders_.Complete(named);
}

void RowWriter::StartRun(std::vector<int> columns) {
  // An array rules out COPY's binary form, so that column joins only once a row needs it.
  if (takes_partial_rows()) {
    const int absent = *spec_.deletes->absent;
    std::erase(columns, absent);
    if (has_partial_rows_) columns.insert(std::ranges::upper_bound(columns, absent), absent);
  }
  if (!runs_.empty() && runs_.back().start == buffer_.size()) runs_.pop_back();
  if (!runs_.empty() && runs_.back().shape.columns == columns) return;
  const bool binary = std::all_of(columns.begin(), columns.end(), [this](int column) {
    return HasBinaryForm(spec_.columns[column].type);
  });
  runs_.push_back({{columns, binary}, buffer_.size()});
}

bool RowWriter::IsDelete(const Fields& fields) const {
  if (!spec_.deletes) return false;
  const Field& mark = fields[spec_.deletes->column];
  return mark.kind != Field::Kind::kNull &&
         std::ranges::count(spec_.deletes->values,
                            spec_.format.trim() ? Trim(mark.text) : mark.text) > 0;
}

absl::Status RowWriter::Write(int64_t line, const Fields& supplied) {
  const Fields& fields = folders_.Fill(supplied);
  RETURN_IF_ERROR(RequireNoMask(line, fields));
  return spec_.deletes ? WriteChange(line, fields) : WriteRow(line, fields);
}

absl::Status RowWriter::WriteChange(int64_t line, const Fields& fields) {
  const bool is_delete = IsDelete(fields);
  has_deletes_ |= is_delete;
  if (!is_delete && first_write_ == 0) first_write_ = line;
  if (!is_delete && !takes_partial_rows()) return WriteRow(line, fields);

  Fields read = fields;
  std::vector<int> unread;
  Buffer names;
  for (int i = 0; i < std::ssize(fields); ++i) {
    const checks::Column& column = spec_.columns[i];
    if (!column.deletes_omit || column.generated) continue;
    if (!is_delete && std::ranges::binary_search(named_, i) && !IsUnavailable(fields[i])) continue;
    read[i] = {};
    unread.push_back(i);
    names.Append(unread.size() == 1 ? '{' : ',');
    AppendQuoted(column.name, &names);
  }
  if (is_delete) return WriteRow(line, read, unread);

  Field& absent = read[*spec_.deletes->absent];
  if (absent.kind != Field::Kind::kNull) {
    // The gate's own export says which of its empty cells are no values.
    for (int i = 0; i < std::ssize(read); ++i) {
      if (spec_.columns[i].deletes_omit && read[i].kind == Field::Kind::kNull) unread.push_back(i);
    }
    std::ranges::sort(unread);
  } else if (!unread.empty()) {
    names.Append('}');
    absent = {Field::Kind::kPlain, names.view()};
  }
  if (absent.kind != Field::Kind::kNull && !std::exchange(has_partial_rows_, true))
    StartRun(runs_.back().shape.columns);
  return WriteRow(line, read, unread);
}

absl::Status RowWriter::WriteRow(int64_t line, const Fields& fields,
                                 const std::vector<int>& unread) {
  const size_t start = buffer_.size();
  row_values_.clear();
  int column = 0;
  absl::Status status =
      runs_.back().shape.binary ? EncodeBinary(fields, &column) : EncodeText(fields, &column);
  const bool is_long = buffer_.size() - start + value_.size() > kLongBytes;
  if (!status.ok()) {
    buffer_.Truncate(start);
    if (is_long) RETURN_IF_ERROR(FlushAndFree());
    const std::string_view text = fields[column].text;
    if (!IsClean(text)) status = UncleanText(text);
    const std::string problem = AdviceFor(spec_.data_format, std::string(status.message()));
    return Reject(line, column, Show(text) + " " + problem, fields);
  }
  ++rows_;
  std::erase_if(row_values_,
                [&](const auto& value) { return std::ranges::binary_search(unread, value.first); });
  if (!row_values_.empty()) {
    for (auto& [vetted, value] : row_values_) {
      held_bytes_ += sizeof value + (value.has_value() ? value->size() : 0);
      questions_[vetted].values.push_back(std::move(value));
      questions_[vetted].rows.push_back(held_.size());
    }
    held_.push_back({line, start, buffer_.size(), rows_});
    held_bytes_ += sizeof(HeldRow);
    if (spec_.quarantine_bad_rows) {
      held_.back().cells = CellsOf(fields);
      held_bytes_ += fields.size() * sizeof(Cell) + buffer_.size() - start;
    }
  }
  if (is_long) return FlushAndFree();
  const bool full = buffer_.size() + held_bytes_ >= (held_.empty() ? kRunBytes : kVettedRunBytes);
  return full || runs_.size() >= kMaxRuns ? Flush() : absl::OkStatus();
}

absl::Status RowWriter::EncodeBinary(const Fields& fields, int* column) {
  const std::vector<int>& columns = runs_.back().shape.columns;
  buffer_.AppendInteger<int16_t>(columns.size());
  for (const int index : columns) {
    const Field& field = fields[index];
    const checks::ColumnType& type = spec_.columns[index].type;
    if (field.kind == Field::Kind::kNull) {
      buffer_.AppendInteger<int32_t>(-1);
      continue;
    }
    if (type.kind == TypeKind::kInteger && AppendIfPlain<int32_t>(field.text, &buffer_)) continue;
    if (type.kind == TypeKind::kBigint && AppendIfPlain<int64_t>(field.text, &buffer_)) continue;
    *column = index;
    buffer_.AppendInteger<int32_t>(0);
    const size_t start = buffer_.size();
    RETURN_IF_ERROR(Encode(type, field, CopyForm::kBinary, &buffer_));
    buffer_.OverwriteInteger(start - sizeof(int32_t), buffer_.size() - start);
  }
  return absl::OkStatus();
}

absl::Status RowWriter::EncodeText(const Fields& fields, int* column) {
  const size_t start = buffer_.size();
  size_t vetted = 0;
  const std::vector<int>& columns = runs_.back().shape.columns;
  for (const int index : columns) {
    const checks::ColumnType& type = spec_.columns[index].type;
    if (fields[index].kind == Field::Kind::kNull) {
      buffer_.Append("\\N");
      if (type.has_domain) row_values_.emplace_back(index, std::nullopt);
    } else {
      *column = index;
      value_.Truncate(0);
      RETURN_IF_ERROR(Encode(type, fields[index], CopyForm::kText, &value_));
      if (!FitsEscaped(value_.view(), buffer_.size() - start)) {
        return Unfit("makes the row longer than {} MB once it is written out, which is the limit",
                     kMaxEncodedRowBytes >> 20);
      }
      if (NeedsVetting(type)) {
        vetted += value_.size();
        if (vetted > kMaxVettedBytes) {
          return Unfit(
              "takes the row past {} MB in domains and other types that only the database can "
              "read, which is the limit",
              kMaxVettedBytes >> 20);
        }
        row_values_.emplace_back(index, value_.view());
      }
      AppendEscaped(value_.view(), &buffer_);
    }
    buffer_.Append(index == columns.back() ? '\n' : '\t');
  }
  return absl::OkStatus();
}

absl::Status RowWriter::Encode(const checks::ColumnType& type, const Field& field, CopyForm form,
                               Buffer* out) {
  absl::Status status = encoder_->Encode(type, field, form, out);
  if (field.text.size() > kLongBytes) encoder_.emplace(spelling_);
  return status;
}

std::string RowWriter::Where(int64_t line, int64_t record, int column) const {
  std::string where =
      fmt::format("{} {}", spec_.data_format == v1::DATA_FORMAT_ROWS ? "row" : "line", line);
  if (numbers_records_) where += fmt::format(", record {}", record);
  if (column < 0) return where;
  const checks::Column& named = spec_.columns[column];
  return fmt::format("{}, column {} ({})", where, ShowName(named.name), named.type.sql);
}

absl::Status RowWriter::Reject(int64_t line, int column, const std::string& problem,
                               const Fields& fields, const std::vector<std::string_view>& surplus) {
  RETURN_IF_ERROR(RequireNoMask(line, fields));
  ++rows_;
  // An earlier row may be at fault too, and the first is the one to report.
  if (!spec_.quarantine_bad_rows) RETURN_IF_ERROR(Vet());
  return SetAside(
      {line, Where(line, rows_, column) + ": " + problem, CellsOf(folders_.Fill(fields), surplus)});
}

absl::Status RowWriter::SetAside(BadRow row) {
  if (!spec_.quarantine_bad_rows) return absl::InvalidArgumentError(row.reason);
  if (row.cells.empty()) {
    return Unfit("{}. The row is longer than {} MB, and so cannot be quarantined", row.reason,
                 kMaxBadRowBytes >> 20);
  }
  ++bad_rows_;
  return sink_.set_aside(std::move(row));
}

void RowWriter::NoteExtraColumn(const std::string& name) {
  if (extra_.size() >= kMaxExtraColumns) return;
  const std::string kept = name.size() > kMaxExtraNameBytes ? Show(name) : name;
  if (known_extra_.insert(kept).second) extra_.push_back(kept);
}

absl::Status RowWriter::Vet() {
  for (size_t column = 0; column < questions_.size() && !held_.empty(); ++column) {
    Questions& asked = questions_[column];
    if (asked.values.empty()) continue;
    ASSIGN_OR_RETURN(const std::vector<RefusedValue> refused,
                     sink_.vet_values(spec_.columns[column], asked.values));
    for (const RefusedValue& answer : refused) {
      HeldRow& row = held_[asked.rows.at(answer.index)];
      if (!row.refusal.empty()) continue;
      const Cell& value = asked.values[answer.index];
      row.refusal = fmt::format("{}: {} is refused by the database: {}",
                                Where(row.line, row.record, static_cast<int>(column)),
                                value.has_value() ? Show(*value) : "NULL",
                                OrMask(Sanitize(std::string_view(answer.reason).substr(0, 300))));
    }
    asked = {};
  }
  for (HeldRow& row : held_) {
    if (!row.refusal.empty())
      RETURN_IF_ERROR(SetAside({row.line, row.refusal, std::move(row.cells)}));
  }
  return absl::OkStatus();
}

absl::Status RowWriter::Flush() {
  RETURN_IF_ERROR(Vet());
  auto row = held_.begin();
  for (size_t i = 0; i < runs_.size(); ++i) {
    const CopyShape& shape = runs_[i].shape;
    const size_t end = i + 1 < runs_.size() ? runs_[i + 1].start : buffer_.size();
    size_t start = runs_[i].start;
    for (; row != held_.end() && row->start < end; ++row) {
      if (row->refusal.empty() && row->start - start < kRunBytes) continue;
      RETURN_IF_ERROR(Send(shape, start, row->start));
      start = row->refusal.empty() ? row->start : row->end;
    }
    RETURN_IF_ERROR(Send(shape, start, end));
  }
  if (!runs_.empty()) {
    runs_.erase(runs_.begin(), runs_.end() - 1);
    runs_.back().start = 0;
  }
  buffer_.Truncate(0);
  held_.clear();
  held_bytes_ = 0;
  return absl::OkStatus();
}

absl::Status RowWriter::FlushAndFree() {
  RETURN_IF_ERROR(Flush());
  FreeMemory(buffer_);
  FreeMemory(value_);
  return absl::OkStatus();
}

absl::Status RowWriter::Send(const CopyShape& shape, size_t start, size_t end) {
  if (start == end) return absl::OkStatus();
  return sink_.write_rows(shape, buffer_.view().substr(start, end - start));
}

absl::Status RowWriter::RequireWholeRows(const std::vector<int>& columns) const {
  std::vector<std::string> missing;
  for (int i = 0; i < std::ssize(spec_.columns); ++i) {
    const checks::Column& column = spec_.columns[i];
    if (column.deletes_omit && !column.optional && !column.has_default && !column.generated &&
        !std::ranges::binary_search(columns, i)) {
      missing.push_back(column.name);
    }
  }
  if (missing.empty() || first_write_ == 0) return absl::OkStatus();
  // A JSON update may leave out what it does not change. Beside a dropped key, that may be a
  // rename.
  if (takes_partial_rows() && spec_.data_format == v1::DATA_FORMAT_JSON_LINES && extra_.empty())
    return absl::OkStatus();
  return Unfit("{} {} is no delete, and misses {} (supply, or mark as optional in the contract)",
               spec_.data_format == v1::DATA_FORMAT_ROWS ? "row" : "line", first_write_,
               ShowAll(missing));
}

absl::StatusOr<v1::Part> RowWriter::Finish(const std::vector<int>& named) {
  RETURN_IF_ERROR(Flush());
  const std::vector<int> columns = folders_.Complete(named);
  for (const std::string& name : folders_.extra()) NoteExtraColumn(name);
  RETURN_IF_ERROR(RequireWholeRows(columns));
  v1::Part part;
  part.set_only_deletes(has_deletes_ && first_write_ == 0);
  part.set_rows(rows_);
  part.set_bad_rows(bad_rows_);
  part.set_empty_rows(empty_rows_);
  const int absent = takes_partial_rows() ? *spec_.deletes->absent : -1;
  for (const int column : columns) {
    if (column != absent) part.add_columns(spec_.columns[column].name);
  }
  if (has_partial_rows_) part.add_columns(spec_.columns[absent].name);
  for (const std::string& name : extra_) part.add_extra_columns(name);
  part.mutable_skipped_lines()->Add(skipped_.begin(), skipped_.end());
  return part;
}

}  // namespace wapgate::ingest
