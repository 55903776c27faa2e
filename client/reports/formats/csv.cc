#include "client/reports/formats/csv.h"
#include "checks/contract/settings.h"
#include "checks/kinds/traits.h"
#include "ingest/csv/export_marks.h"
#include "ingest/text.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include "common/utf8.h"

namespace wapgate::reports {
namespace {

constexpr std::string_view kAsOfColumn = "_wapgate_as_of_";
constexpr char kAsOfSpelling[] = "%E4Y%m%dT%H%M%SZ";
constexpr size_t kAsOfSize = 16;

// Whether the audit proves that the list has every row that was delivered to the table.
bool EveryRowOffends(const v1::Audit& audit, const v1::AuditedTable& table,
                     const std::string& check) {
  return std::ranges::any_of(audit.results(), [&](const v1::CheckResult& result) {
    const checks::Traits traits = checks::TraitsOf(result.kind());
    return result.table() == table.table() && (check.empty() || result.name() == check) &&
           !traits.is_measure() && traits.judges != checks::Judges::kByOwnQuery &&
           result.failures() == table.rows_in() && result.rows_checked() == table.rows_in();
  });
}

// Whether the table's other rows are served, and stay when more are sent.
bool TakesTheRestLater(const v1::Batch& batch, const std::string& table) {
  return batch.state() == v1::BATCH_STATE_PUBLISHED &&
         std::ranges::any_of(batch.publication().tables(), [&](const v1::PublishedTable& each) {
           return each.table() == table && !checks::Replaces(each.mode());
         });
}

}  // namespace

bool NeedsTextMark(std::string_view text) {
  if (text.find_first_of("\t\r\n'\"") == 0) return true;
  text = ingest::Trim(text);
  const bool number = text.size() > 1 && text[0] == '-' && ingest::IsDigit(text[1]) &&
                      text.find_first_not_of("0123456789.,", 1) == std::string_view::npos;
  for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (text.starts_with(sign)) return !number;
  }
  return false;
}

bool SameShape(const v1::ListFailedRowsResponse& a, const v1::ListFailedRowsResponse& b) {
  return a.table() == b.table() &&
         std::equal(a.columns().begin(), a.columns().end(), b.columns().begin(), b.columns().end());
}

absl::StatusOr<std::optional<absl::Time>> AsOfInHeader(std::string_view line) {
  const size_t start = line.find(kAsOfColumn);
  if (start == std::string_view::npos) return std::nullopt;
  absl::Time as_of;
  const std::string spelt(line.substr(start + kAsOfColumn.size(), kAsOfSize));
  if (absl::ParseTime(kAsOfSpelling, spelt, &as_of, nullptr)) return as_of;
  return absl::InvalidArgumentError(fmt::format(
      "the name of the column {}... does not end in a time; restore it, or give --as-of",
      kAsOfColumn));
}

void CsvWriter::Describe(const v1::Batch& batch, const v1::ListFailedRowsRequest& request) {
  // A batch that was given no as_of has the time of its creation there.
  const int64_t as_of = batch.as_of().seconds();
  for (const v1::PublishedTable& table : batch.publication().tables()) {
    if (table.mode() != v1::MODE_UPSERT || as_of == batch.created_at().seconds()) continue;
    markers_[table.table()] =
        std::string(kAsOfColumn) +
        absl::FormatTime(kAsOfSpelling, absl::FromUnixSeconds(as_of), absl::UTCTimeZone());
  }
  if (request.all()) return;
  for (const v1::AuditedTable& table : batch.audit().tables()) {
    if (!TakesTheRestLater(batch, table.table()) &&
        !EveryRowOffends(batch.audit(), table, request.check()))
      markers_[table.table()] = ingest::kOffendersColumn;
  }
}

absl::StatusOr<std::string> CsvWriter::Write(const v1::ListFailedRowsResponse& page) {
  std::string out;
  if (!started_ && page.columns_size() > 0) {
    shape_.set_table(page.table());
    *shape_.mutable_columns() = page.columns();
    *shape_.mutable_format() = page.format();
  }
  if (page.rows_size() == 0) return out;
  if (!started_) RETURN_IF_ERROR(WriteHeader(out));
  if (!SameShape(shape_, page)) {
    return absl::InvalidArgumentError(
        "these rows have different columns, and do not fit one CSV file. Name a table with "
        "--table, or a CHECK.");
  }
  for (const v1::FailedRow& row : page.rows()) {
    if (!for_spreadsheet_) {
      RETURN_IF_ERROR(WriteRow(row, "", out));
      continue;
    }
    if (held_) RETURN_IF_ERROR(WriteRow(*held_, ingest::kMoreRowsMark, out));
    held_ = row;
  }
  return out;
}

absl::StatusOr<std::string> CsvWriter::Finish(End end) {
  std::string out;
  if (!started_ && shape_.columns_size() > 0) RETURN_IF_ERROR(WriteHeader(out));
  if (held_) {
    RETURN_IF_ERROR(
        WriteRow(*held_, end == End::kOfList ? ingest::kLastRowMark : ingest::kMoreRowsMark, out));
  }
  return out;
}

absl::Status CsvWriter::WriteRow(const v1::FailedRow& row, std::string_view mark,
                                 std::string& out) {
  // Surplus cells follow the reason: the gate would ignore one that stood in its column.
  std::string cells;
  std::string surplus = mark.empty() ? "" : delimiter_ + std::string(mark);
  for (int i = 0; i < std::max(row.values_size(), shape_.columns_size()); ++i) {
    const bool null = i >= row.values_size() || !row.values(i).has_text_value();
    ASSIGN_OR_RETURN(const std::string cell, null ? "" : Field(row.values(i).text_value()));
    if (i < shape_.columns_size()) {
      cells += cell + delimiter_;
    } else {
      surplus += delimiter_ + cell;
    }
  }
  if (markers_.contains(shape_.table())) cells += delimiter_;
  RETURN_IF_ERROR(Encode(cells, Unspellable::kRefuse, out));
  ASSIGN_OR_RETURN(const std::string reason, Reason(row.reason()));
  RETURN_IF_ERROR(Encode(reason, Unspellable::kQuestionMark, out));
  return Encode(surplus + "\n", Unspellable::kRefuse, out);
}

absl::Status CsvWriter::WriteHeader(std::string& out) {
  started_ = true;
  const v1::Format& format = shape_.format();
  delimiter_ = format.delimiter().empty() ? "," : format.delimiter();
  if (!format.encoding().empty() && !absl::EqualsIgnoreCase(format.encoding(), "UTF-8")) {
    iconv_t converter = iconv_open(format.encoding().c_str(), "UTF-8");
    if (reinterpret_cast<intptr_t>(converter) == -1) {
      return absl::FailedPreconditionError(fmt::format(
          "this machine cannot write the contract's encoding, {}. Try --json.", format.encoding()));
    }
    converter_.reset(converter);
  }
  // Without the mark, a spreadsheet would not read the file as UTF-8.
  std::string header = for_spreadsheet_ && !converter_ ? "\ufeff" : "";
  for (const std::string& column : shape_.columns()) {
    ASSIGN_OR_RETURN(const std::string name, Field(column));
    header += name + delimiter_;
  }
  if (markers_.contains(shape_.table())) header += markers_.at(shape_.table()) + delimiter_;
  header += ingest::kReasonColumn;
  if (for_spreadsheet_) header += delimiter_ + std::string(ingest::kSpreadsheetColumn);
  return Encode(header + "\n", Unspellable::kRefuse, out);
}

absl::StatusOr<std::string> CsvWriter::Reason(std::string text) const {
  if (shape_.format().quote() == v1::QUOTE_NONE)
    absl::StrReplaceAll({{delimiter_, delimiter_ == " " ? "_" : " "}, {"\r", ""}, {"\n", "/"}},
                        &text);
  return text.empty() ? "" : Field(text);
}

// Quotes whatever would otherwise be read as NULL, be split, or lose its spaces.
absl::StatusOr<std::string> CsvWriter::Field(const std::string& value) const {
  const auto& nulls = shape_.format().null_values();
  const std::string text =
      for_spreadsheet_ && NeedsTextMark(value) ? ingest::kTextMark + value : value;
  const bool bare = !text.empty() && text.find_first_of("\r\n") == std::string::npos &&
                    text.find(delimiter_) == std::string::npos &&
                    std::find(nulls.begin(), nulls.end(), value) == nulls.end();
  if (shape_.format().quote() == v1::QUOTE_NONE) {
    if (bare) return text;
    return absl::FailedPreconditionError(fmt::format(
        "the value {} needs quotes, and the contract has format.quote: none. Try --json.",
        ingest::Show(value)));
  }
  // A spreadsheet may go by another delimiter than the contract's.
  const bool plain = bare && !absl::ascii_isspace(value.front()) &&
                     !absl::ascii_isspace(value.back()) &&
                     text.find_first_of(for_spreadsheet_ ? "\",;\t" : "\"") == std::string::npos;
  if (plain) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

absl::Status CsvWriter::Encode(std::string_view text, Unspellable unspellable, std::string& out) {
  if (!converter_) {
    out += text;
    return absl::OkStatus();
  }
  char* from = const_cast<char*>(text.data());  // iconv only reads it.
  size_t left = text.size();
  while (left > 0) {
    char buffer[4096];
    char* to = buffer;
    size_t room = sizeof(buffer);
    const bool stuck =
        iconv(converter_.get(), &from, &left, &to, &room) == static_cast<size_t>(-1) &&
        errno != E2BIG;
    out.append(buffer, to);
    if (!stuck) continue;
    char32_t code = 0;
    const size_t size = std::max<size_t>(DecodeUtf8({from, left}, &code), 1);
    if (unspellable == Unspellable::kRefuse) {
      return absl::FailedPreconditionError(
          fmt::format("the contract's encoding, {}, cannot spell \"{}\". Try --json.",
                      shape_.format().encoding(), std::string_view(from, size)));
    }
    RETURN_IF_ERROR(Encode("?", Unspellable::kRefuse, out));
    from += size;
    left -= size;
  }
  return absl::OkStatus();
}

}  // namespace wapgate::reports
