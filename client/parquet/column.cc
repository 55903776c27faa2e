#include "client/parquet/column.h"

#include <algorithm>
#include <cmath>

#include <arrow/compute/cast.h>
#include <arrow/compute/exec.h>
#include <arrow/extension_type.h>
#include <arrow/type_traits.h>
#include <fmt/core.h>

namespace wapgate::parquet_file {
namespace {

using arrow::Type;

constexpr int64_t kFirstGregorianDay = -141'427;  // 1582-10-15
// 1900-01-01. Before it, Spark's two calendars differ in their zones' offsets too.
constexpr int64_t kFirstAgreedSecond = -2'208'988'800;
constexpr int64_t kPerSecond[] = {1, 1'000, 1'000'000, 1'000'000'000};
// From here on, a float32 cannot tell a whole number from the next.
constexpr float kFirstInexactFloat = 1 << 24;

void AppendHex(std::string_view bytes, std::string& out) {
  for (const unsigned char byte : bytes) {
    out += "0123456789abcdef"[byte >> 4];
    out += "0123456789abcdef"[byte & 15];
  }
}

void AppendQuoted(std::string_view text, std::string& out) {
  constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
  out += '"';
  for (const char c : text) {
    if (out.size() > kLongestRow) break;  // The row is refused.
    if (const size_t at = kEscaped.find(c); at != std::string_view::npos) {
      out += '\\';
      out += "\"\\bfnrt"[at];
    } else if (static_cast<unsigned char>(c) < ' ') {
      out += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      out += c;
    }
  }
  out += '"';
}

// As hours, minutes and seconds: in an interval, a day may not be 24 hours long.
std::string Clock(int64_t ticks, arrow::TimeUnit::type unit) {
  const uint64_t size = ticks < 0 ? -static_cast<uint64_t>(ticks) : ticks;
  const uint64_t seconds = size / kPerSecond[unit];
  return fmt::format("{}{}:{:02}:{:02}.{:09}", ticks < 0 ? '-' : '+', seconds / 3600,
                     seconds / 60 % 60, seconds % 60,
                     size % kPerSecond[unit] * (kPerSecond[3] / kPerSecond[unit]));
}

template <typename Array>
const Array& As(const std::shared_ptr<arrow::Array>& array) {
  return static_cast<const Array&>(*array);
}

template <typename List>
std::pair<int64_t, int64_t> RangeIn(const std::shared_ptr<arrow::Array>& array, int64_t row) {
  const int64_t first = As<List>(array).value_offset(row);
  return {first, first + As<List>(array).value_length(row)};
}

}  // namespace

arrow::Status RowTooLong() {
  return arrow::Status::CapacityError("the row is longer than ", kLongestRow >> 20,
                                      " MB, which is the limit");
}

arrow::Result<Column> Column::Of(std::shared_ptr<arrow::Array> array,
                                 std::span<const LeafRules>& leaves, arrow::MemoryPool& pool) {
  Column column;
  column.array_ = std::move(array);
  ARROW_RETURN_NOT_OK(column.Prepare(leaves, pool));
  return column;
}

arrow::Status Column::Prepare(std::span<const LeafRules>& leaves, arrow::MemoryPool& pool) {
  const auto cast = [&](const arrow::Array& values, const arrow::TypeHolder& to) {
    arrow::compute::ExecContext context(&pool);
    return arrow::compute::Cast(values, to, arrow::compute::CastOptions::Safe(), &context);
  };
  const auto adopt = [&](Form form, const arrow::ArrayVector& children) {
    form_ = form;
    for (const auto& child : children) {
      ARROW_ASSIGN_OR_RAISE(children_.emplace_back(), Of(child, leaves, pool));
    }
    if (children.empty() && !leaves.empty()) {
      rules_ = leaves[0];
      leaves = leaves.subspan(1);
    }
    return arrow::Status::OK();
  };
  const auto spell_as = [&](Form form,
                            const std::shared_ptr<arrow::Array>& values) -> arrow::Status {
    const bool bytes = form == Form::kBytes || form == Form::kUuid;
    ARROW_ASSIGN_OR_RAISE(const auto spelt,
                          cast(*values, bytes ? arrow::large_binary() : arrow::large_utf8()));
    spelt_ = std::static_pointer_cast<arrow::LargeBinaryArray>(spelt);
    return adopt(form, {});
  };

  const arrow::DataType& type = *array_->type();
  const Type::type id = type.id();
  if (arrow::is_integer(id) || arrow::is_decimal(id)) return spell_as(Form::kNumber, array_);
  if (arrow::is_string(id) || id == Type::STRING_VIEW || id == Type::NA)
    return spell_as(Form::kString, array_);
  if (arrow::is_date(id)) return spell_as(Form::kDate, array_);
  if (arrow::is_time(id)) return spell_as(Form::kTime, array_);
  if (arrow::is_binary(id) || id == Type::BINARY_VIEW || id == Type::FIXED_SIZE_BINARY)
    return spell_as(Form::kBytes, array_);
  switch (id) {
    case Type::BOOL:
      return spell_as(Form::kBare, array_);
    case Type::HALF_FLOAT: {
      ARROW_ASSIGN_OR_RAISE(array_, cast(*array_, arrow::float32()));
      return Prepare(leaves, pool);
    }
    case Type::FLOAT:
    case Type::DOUBLE:
      return spell_as(Form::kFloat, array_);
    case Type::TIMESTAMP: {
      const auto unit = static_cast<const arrow::TimestampType&>(type).unit();
      ARROW_ASSIGN_OR_RAISE(const auto in_utc, array_->View(arrow::timestamp(unit)));
      return spell_as(Form::kTimestamp, in_utc);
    }
    case Type::DURATION:
      return adopt(Form::kDuration, {});
    case Type::DICTIONARY:
      return adopt(Form::kDictionary, {As<arrow::DictionaryArray>(array_).dictionary()});
    case Type::LIST:
      return adopt(Form::kList, {As<arrow::ListArray>(array_).values()});
    case Type::LARGE_LIST:
      return adopt(Form::kList, {As<arrow::LargeListArray>(array_).values()});
    case Type::FIXED_SIZE_LIST:
      return adopt(Form::kList, {As<arrow::FixedSizeListArray>(array_).values()});
    case Type::STRUCT:
      return adopt(Form::kStruct, As<arrow::StructArray>(array_).fields());
    case Type::MAP:
      return adopt(Form::kMap,
                   {As<arrow::MapArray>(array_).keys(), As<arrow::MapArray>(array_).items()});
    case Type::EXTENSION: {
      const std::string name = static_cast<const arrow::ExtensionType&>(type).extension_name();
      const auto storage = As<arrow::ExtensionArray>(array_).storage();
      if (name == "arrow.uuid") return spell_as(Form::kUuid, storage);
      if (name == "arrow.json") return spell_as(Form::kBare, storage);
      if (name != "arrow.bool8") break;
      ARROW_ASSIGN_OR_RAISE(array_, cast(*storage, arrow::boolean()));
      return Prepare(leaves, pool);
    }
    default:
      break;
  }
  return arrow::Status::TypeError("the type ", type.ToString(),
                                  " has no counterpart in PostgreSQL; convert it first");
}

std::pair<int64_t, int64_t> Column::ElementsOf(int64_t row) const {
  if (array_->type_id() == Type::LARGE_LIST) return RangeIn<arrow::LargeListArray>(array_, row);
  if (array_->type_id() == Type::FIXED_SIZE_LIST)
    return RangeIn<arrow::FixedSizeListArray>(array_, row);
  return RangeIn<arrow::ListArray>(array_, row);
}

int64_t Column::Ticks(int64_t row) const {
  return array_->type_id() == Type::DATE32 ? array_->data()->GetValues<int32_t>(1)[row]
                                           : array_->data()->GetValues<int64_t>(1)[row];
}

int Column::Infinity(int64_t row) const {
  if (!rules_.has_infinity || (form_ != Form::kDate && form_ != Form::kTimestamp)) return 0;
  const int64_t most = form_ == Form::kDate ? INT32_MAX : INT64_MAX;
  return Ticks(row) == most ? 1 : Ticks(row) == -most ? -1 : 0;
}

arrow::Status Column::AppendMoment(int64_t row, std::string& out) const {
  const std::string_view text = spelt_->GetView(row);
  // In place of such a value, Arrow writes "<value out of range: ...>".
  if (text.starts_with('<') || Infinity(row) != 0) {
    return arrow::Status::TypeError("a ", array_->type()->name(),
                                    " is out of range; write NULL or a real one in its place");
  }
  const auto* stamp = form_ == Form::kTimestamp
                          ? static_cast<const arrow::TimestampType*>(array_->type().get())
                          : nullptr;
  if (rules_.julian && form_ != Form::kTime &&
      (stamp != nullptr ? Ticks(row) / kPerSecond[stamp->unit()] < kFirstAgreedSecond
                        : Ticks(row) < kFirstGregorianDay)) {
    return arrow::Status::TypeError(
        "a value before ", stamp != nullptr ? "1900" : "1582-10-15",
        " is stored in the legacy calendar of Spark and Hive, and would be misread; write the file "
        "with spark.sql.parquet.datetimeRebaseModeInWrite and int96RebaseModeInWrite set to "
        "CORRECTED");
  }
  out += text;
  if (stamp != nullptr && (rules_.in_utc || !stamp->timezone().empty())) out += 'Z';
  return arrow::Status::OK();
}

arrow::Status Column::AppendMembers(int64_t row, std::string& out) const {
  const auto [first, end] =
      form_ == Form::kStruct ? std::pair<int64_t, int64_t>(0, children_.size()) : ElementsOf(row);
  out += form_ == Form::kList ? '[' : '{';
  for (int64_t i = first; i < end; ++i) {
    if (out.size() > kLongestRow) return RowTooLong();
    if (i > first) out += ',';
    if (form_ != Form::kList) {
      std::string key =
          form_ == Form::kStruct ? array_->type()->field(static_cast<int>(i))->name() : "";
      if (form_ == Form::kMap) ARROW_RETURN_NOT_OK(children_[0].AppendText(i, key));
      AppendQuoted(key, out);
      out += ':';
    }
    ARROW_RETURN_NOT_OK(form_ == Form::kStruct ? children_[i].AppendJson(row, out)
                                               : children_.back().AppendJson(i, out));
  }
  out += form_ == Form::kList ? ']' : '}';
  return arrow::Status::OK();
}

arrow::Status Column::AppendText(int64_t row, std::string& out) const {
  if (spelt_ != nullptr && out.size() + spelt_->value_length(row) > kLongestRow)
    return RowTooLong();
  switch (form_) {
    case Form::kDictionary:
      return children_[0].AppendText(As<arrow::DictionaryArray>(array_).GetValueIndex(row), out);
    case Form::kList:
    case Form::kStruct:
    case Form::kMap:
      return AppendMembers(row, out);
    case Form::kDate:
    case Form::kTime:
    case Form::kTimestamp:
      return AppendMoment(row, out);
    case Form::kDuration:
      out += Clock(As<arrow::DurationArray>(array_).Value(row),
                   static_cast<const arrow::DurationType&>(*array_->type()).unit());
      break;
    case Form::kBytes:
      out += "\\x";
      AppendHex(spelt_->GetView(row), out);
      break;
    case Form::kUuid:
      AppendHex(spelt_->GetView(row), out);
      for (const size_t digits : {24, 20, 16, 12}) out.insert(out.size() - digits, 1, '-');
      break;
    default:
      out += spelt_->GetView(row);
  }
  return arrow::Status::OK();
}

arrow::Status Column::AppendJson(int64_t row, std::string& out) const {
  if (array_->IsNull(row)) {
    out += "null";
    return arrow::Status::OK();
  }
  if (form_ == Form::kDictionary)
    return children_[0].AppendJson(As<arrow::DictionaryArray>(array_).GetValueIndex(row), out);
  if (form_ == Form::kFloat) {
    const std::string_view text = spelt_->GetView(row);
    out += text == "nan"    ? R"("NaN")"
           : text == "inf"  ? R"("Infinity")"
           : text == "-inf" ? R"("-Infinity")"
                            : text;
    return arrow::Status::OK();
  }
  if (form_ == Form::kNumber || form_ == Form::kBare || arrow::is_nested(array_->type_id()))
    return AppendText(row, out);
  std::string text;
  ARROW_RETURN_NOT_OK(AppendText(row, text));
  if (form_ == Form::kTimestamp) std::ranges::replace(text, ' ', 'T');
  AppendQuoted(text, out);
  return arrow::Status::OK();
}

arrow::Status Column::Get(int64_t row, v1::Value& value) const {
  if (array_->IsNull(row)) return arrow::Status::OK();
  if (form_ == Form::kDictionary)
    return children_[0].Get(As<arrow::DictionaryArray>(array_).GetValueIndex(row), value);
  const float single =
      array_->type_id() == Type::FLOAT ? As<arrow::FloatArray>(array_).Value(row) : 0;
  if (array_->type_id() == Type::DOUBLE) {
    value.set_double_value(As<arrow::DoubleArray>(array_).Value(row));
  } else if (std::isfinite(single) && std::abs(single) >= kFirstInexactFloat) {
    value.set_float_value(single);
  } else if (const int sign = Infinity(row); sign != 0) {
    value.set_text_value(sign > 0 ? "infinity" : "-infinity");
  } else if (form_ == Form::kBytes) {
    if (spelt_->GetView(row).size() > kLongestRow) return RowTooLong();
    *value.mutable_bytes_value() = spelt_->GetView(row);
  } else {
    const bool number = form_ == Form::kNumber || form_ == Form::kFloat;
    return AppendText(row, number ? *value.mutable_decimal_value() : *value.mutable_text_value());
  }
  return arrow::Status::OK();
}

}  // namespace wapgate::parquet_file
