// Reads typed rows, by spelling each value as text that means exactly the same.
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "common/masking.h"
#include "ingest/csv/grammar.h"
#include "ingest/csv/header_search.h"
#include "ingest/readers.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

absl::Status SpellInstant(const google::protobuf::Timestamp& instant, Buffer* out) {
  constexpr int64_t kFirst = -62'135'596'800;  // the years 1 to 9999, as protobuf has it
  constexpr int64_t kLast = 253'402'300'799;
  if (instant.seconds() < kFirst || instant.seconds() > kLast || instant.nanos() < 0 ||
      instant.nanos() > 999'999'999) {
    return Unfit("the timestamp_value of {} seconds and {} nanos is out of range",
                 OrMask(std::to_string(instant.seconds())), instant.nanos());
  }
  const absl::CivilSecond utc = absl::CivilSecond(1970) + instant.seconds();
  out->Append(fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", utc.year(), utc.month(), utc.day(),
                          utc.hour(), utc.minute(), utc.second()));
  if (instant.nanos() != 0) out->Append(fmt::format(".{:09}", instant.nanos()));
  out->Append('Z');
  return absl::OkStatus();
}

bool HoldsWholeNumbers(const checks::ColumnType& type) {
  return type.kind == TypeKind::kSmallint || type.kind == TypeKind::kInteger ||
         type.kind == TypeKind::kBigint ||
         (type.kind == TypeKind::kNumeric && type.scalar_typmod >= 4 &&
          (type.scalar_typmod - 4) % 65536 == 0);
}

template <typename Float>
absl::Status SpellFloat(Float value, const checks::ColumnType& type, Buffer* out) {
  out->Append(std::isnan(value) ? "NaN" : fmt::format("{}", value));
  constexpr int64_t kFirstInexact = int64_t{1} << std::numeric_limits<Float>::digits;
  if (!HoldsWholeNumbers(type) || !std::isfinite(value) || std::abs(value) < kFirstInexact)
    return absl::OkStatus();
  return Unfit(
      "{} is a float, which from {} on cannot tell one whole number from the next, so digits may "
      "be lost; send the column as integers or as text",
      OrMask(fmt::format("{}", value)), kFirstInexact);
}

// Impala and other writers of Parquet do not mark their text as such.
absl::Status SpellBytes(std::string_view bytes, const checks::ColumnType& type, Buffer* out) {
  if (type.kind != TypeKind::kBytea && IsClean(bytes)) {
    out->Append(bytes);
    return absl::OkStatus();
  }
  out->Append("\\x");
  for (const unsigned char byte : bytes) {
    out->Append("0123456789abcdef"[byte >> 4]);
    out->Append("0123456789abcdef"[byte & 15]);
  }
  if (type.kind == TypeKind::kBytea) return absl::OkStatus();
  return Unfit("the bytes are not UTF-8 text, and so need a bytea column");
}

absl::Status Spell(const v1::Value& value, const checks::ColumnType& type, Buffer* out);

absl::Status SpellList(const v1::Row& list, const checks::ColumnType& type, Buffer* out) {
  if (!type.is_array) return Unfit("a list_value needs an array column");
  Buffer element;
  out->Append('{');
  for (int i = 0; i < list.values_size(); ++i) {
    const v1::Value& value = list.values(i);
    if (i > 0) out->Append(type.scalar_name == "box" ? ';' : ',');
    if (value.kind_case() == v1::Value::KIND_NOT_SET) {
      out->Append("NULL");
    } else if (value.has_list_value()) {
      RETURN_IF_ERROR(SpellList(value.list_value(), type, out));
    } else {
      element.Truncate(0);
      RETURN_IF_ERROR(Spell(value, type, &element));
      AppendQuoted(element.view(), out);
    }
  }
  out->Append('}');
  return absl::OkStatus();
}

absl::Status Spell(const v1::Value& value, const checks::ColumnType& type, Buffer* out) {
  switch (value.kind_case()) {
    case v1::Value::kTextValue:
      out->Append(value.text_value());
      break;
    case v1::Value::kDecimalValue:
      out->Append(value.decimal_value());
      break;
    case v1::Value::kIntValue:
      out->Append(std::to_string(value.int_value()));
      break;
    case v1::Value::kDoubleValue:
      return SpellFloat(value.double_value(), type, out);
    case v1::Value::kFloatValue:
      return SpellFloat(value.float_value(), type, out);
    case v1::Value::kBoolValue:
      out->Append(value.bool_value() ? "true" : "false");
      break;
    case v1::Value::kBytesValue:
      return SpellBytes(value.bytes_value(), type, out);
    case v1::Value::kTimestampValue:
      return SpellInstant(value.timestamp_value(), out);
    case v1::Value::kListValue:
      return SpellList(value.list_value(), type, out);
    case v1::Value::KIND_NOT_SET:
      // A newer client's kind of value must not pass for NULL.
      if (value.ByteSizeLong() > 0) return Unfit("the value is of a kind unknown to this server");
      break;
  }
  return absl::OkStatus();
}

Field::Kind KindOf(const v1::Value& value) {
  switch (value.kind_case()) {
    case v1::Value::KIND_NOT_SET:
      return Field::Kind::kNull;
    case v1::Value::kIntValue:
    case v1::Value::kDoubleValue:
    case v1::Value::kFloatValue:
    case v1::Value::kDecimalValue:
      return Field::Kind::kNumber;
    default:
      return Field::Kind::kPlain;
  }
}

class TypedReader final : public PartReader {
 public:
  explicit TypedReader(std::unique_ptr<RowWriter> writer)
      : writer_(std::move(writer)),
        spec_(writer_->spec()),
        fields_(spec_.columns.size()),
        drops_utc_(spec_.columns.size()) {}

  absl::Status Feed(std::string_view data) override {
    if (data.empty()) return absl::OkStatus();
    return Unfit("a file's bytes were sent in a part whose format is typed rows");
  }

  absl::Status Feed(const v1::RowBlock& block) override {
    if (block.columns_size() > 0) RETURN_IF_ERROR(AdoptColumns(block));
    if (names_.empty() && block.rows_size() > 0) {
      return Unfit("the first block of typed rows must name its columns");
    }
    for (const v1::Row& row : block.rows()) RETURN_IF_ERROR(ReadRow(row));
    return absl::OkStatus();
  }

  absl::StatusOr<v1::Part> Finish() override {
    return writer_->Finish(names_.empty() ? SuppliableColumns(spec_) : match_.columns);
  }

 private:
  absl::Status AdoptColumns(const v1::RowBlock& block) {
    size_t bytes = 0;
    for (const std::string& name : block.columns()) bytes += name.size() + 1;
    if (bytes > kMaxHeaderBytes)
      return Unfit("the columns' names take more than {} KB, the limit", kMaxHeaderBytes >> 10);
    const std::vector<std::string> names(block.columns().begin(), block.columns().end());
    if (names == names_) return absl::OkStatus();
    if (!names_.empty()) {
      return Unfit(
          "row {}: a block names other columns than the part's first; send it as another part",
          writer_->rows() + 1);
    }
    names_ = names;
    const ColumnMatcher matcher(spec_);
    match_ = matcher.Find({names.begin(), names.end()});
    if (std::count(match_.targets.begin(), match_.targets.end(), kUnnamed) > 0) {
      match_.extra.emplace_back();
    }
    if (const std::string misfit = matcher.Misfit(match_); !misfit.empty()) {
      return Unfit("the rows do not fit the table: {}", misfit);
    }
    for (const std::string& name : match_.extra) writer_->NoteExtraColumn(name);
    writer_->SetColumns(match_.columns);
    std::set<std::string_view> in_utc;
    for (const std::string& name : block.utc_columns()) {
      if (in_utc.size() < names.size()) in_utc.insert(name);
    }
    for (size_t i = 0; i < names.size(); ++i) {
      const int column = match_.targets[i];
      if (column < 0 || !in_utc.contains(names[i])) continue;
      const TypeKind kind = spec_.columns[column].type.kind;
      drops_utc_[column] = kind == TypeKind::kTimestamp || kind == TypeKind::kDate;
    }
    return absl::OkStatus();
  }

  absl::Status ReadRow(const v1::Row& row) {
    const int64_t number = writer_->rows() + 1;
    const int expected = static_cast<int>(names_.size());
    int faulty_column = -1;
    std::string problem;
    if (row.values_size() != expected) {
      problem = fmt::format("the row has {} values, but there are {} columns", row.values_size(),
                            expected);
      fields_.assign(fields_.size(), {});
    }
    const int count = std::min<int>(row.values_size(), expected + kMaxCells);
    text_.Truncate(0);
    ends_.clear();
    for (int i = 0; i < count; ++i) {
      if (i >= expected) {
        Spell(row.values(i), {.is_array = true}, &text_).IgnoreError();
      } else if (const int column = match_.targets[i]; column >= 0) {
        const absl::Status spelt = SpellCell(row.values(i), column);
        if (!spelt.ok() && problem.empty()) {
          faulty_column = column;
          problem = std::string(spelt.message());
        }
      }
      ends_.push_back(text_.size());
    }

    std::vector<std::string_view> surplus;
    for (int i = 0; i < count; ++i) {
      const size_t start = i == 0 ? 0 : ends_[i - 1];
      const std::string_view text = text_.view().substr(start, ends_[i] - start);
      if (i >= expected) {
        surplus.push_back(text);
      } else if (match_.targets[i] >= 0) {
        fields_[match_.targets[i]] = {KindOf(row.values(i)), text};
      }
    }
    return problem.empty() ? writer_->Write(number, fields_)
                           : writer_->Reject(number, faulty_column, problem, fields_, surplus);
  }

  absl::Status SpellCell(const v1::Value& value, int column) {
    if (!drops_utc_[column] || !value.has_text_value())
      return Spell(value, spec_.columns[column].type, &text_);
    for (const char c : value.text_value()) {
      if (c != 'Z') text_.Append(c);
    }
    return absl::OkStatus();
  }

  const std::unique_ptr<RowWriter> writer_;
  const PartSpec& spec_;
  std::vector<std::string> names_;
  Match match_;
  Fields fields_;
  std::vector<bool> drops_utc_;  // by column: it holds no zone, and takes its values' time in UTC
  Buffer text_;                  // what `fields_` point into: the row's values, end to end
  std::vector<size_t> ends_;
};

}  // namespace

std::unique_ptr<PartReader> MakeTypedReader(std::unique_ptr<RowWriter> writer) {
  return std::make_unique<TypedReader>(std::move(writer));
}

}  // namespace wapgate::ingest
