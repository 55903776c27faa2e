#include "client/parquet/column.h"

#include <arrow/compute/cast.h>
#include <arrow/extension_type.h>
#include <arrow/type_traits.h>
#include <fmt/core.h>

namespace wapgate::parquet_file {
namespace {

using arrow::Type;
using arrow::compute::Cast;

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
  constexpr uint64_t kPerSecond[] = {1, 1'000, 1'000'000, 1'000'000'000};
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

arrow::Result<Column> Column::Of(std::shared_ptr<arrow::Array> array) {
  Column column;
  column.array_ = std::move(array);
  ARROW_RETURN_NOT_OK(column.Prepare());
  return column;
}

arrow::Status Column::SpellAs(Form form, const std::shared_ptr<arrow::Array>& values) {
  form_ = form;
  const bool bytes = form == Form::kBytes || form == Form::kUuid;
  ARROW_ASSIGN_OR_RAISE(const auto spelt,
                        Cast(*values, bytes ? arrow::large_binary() : arrow::large_utf8()));
  spelt_ = std::static_pointer_cast<arrow::LargeBinaryArray>(spelt);
  return arrow::Status::OK();
}

arrow::Status Column::Adopt(Form form, const arrow::ArrayVector& children) {
  form_ = form;
  for (const auto& child : children) {
    ARROW_ASSIGN_OR_RAISE(children_.emplace_back(), Of(child));
  }
  return arrow::Status::OK();
}

arrow::Status Column::Prepare() {
  const arrow::DataType& type = *array_->type();
  const Type::type id = type.id();
  if (arrow::is_integer(id) || arrow::is_decimal(id)) return SpellAs(Form::kNumber, array_);
  if (arrow::is_string(id) || id == Type::STRING_VIEW || id == Type::NA || arrow::is_date(id) ||
      arrow::is_time(id))
    return SpellAs(Form::kString, array_);
  if (arrow::is_binary(id) || id == Type::BINARY_VIEW || id == Type::FIXED_SIZE_BINARY)
    return SpellAs(Form::kBytes, array_);
  switch (id) {
    case Type::BOOL:
      return SpellAs(Form::kBare, array_);
    case Type::HALF_FLOAT: {
      ARROW_ASSIGN_OR_RAISE(array_, Cast(*array_, arrow::float32()));
      return Prepare();
    }
    case Type::FLOAT:
    case Type::DOUBLE:
      return SpellAs(Form::kFloat, array_);
    case Type::TIMESTAMP: {
      const auto unit = static_cast<const arrow::TimestampType&>(type).unit();
      ARROW_ASSIGN_OR_RAISE(const auto in_utc, array_->View(arrow::timestamp(unit)));
      return SpellAs(Form::kTimestamp, in_utc);
    }
    case Type::DURATION:
      return Adopt(Form::kDuration, {});
    case Type::DICTIONARY:
      return Adopt(Form::kDictionary, {As<arrow::DictionaryArray>(array_).dictionary()});
    case Type::LIST:
      return Adopt(Form::kList, {As<arrow::ListArray>(array_).values()});
    case Type::LARGE_LIST:
      return Adopt(Form::kList, {As<arrow::LargeListArray>(array_).values()});
    case Type::FIXED_SIZE_LIST:
      return Adopt(Form::kList, {As<arrow::FixedSizeListArray>(array_).values()});
    case Type::STRUCT:
      return Adopt(Form::kStruct, As<arrow::StructArray>(array_).fields());
    case Type::MAP:
      return Adopt(Form::kMap,
                   {As<arrow::MapArray>(array_).keys(), As<arrow::MapArray>(array_).items()});
    case Type::EXTENSION: {
      const std::string name = static_cast<const arrow::ExtensionType&>(type).extension_name();
      const auto storage = As<arrow::ExtensionArray>(array_).storage();
      if (name == "arrow.uuid") return SpellAs(Form::kUuid, storage);
      if (name == "arrow.json") return SpellAs(Form::kBare, storage);
      if (name != "arrow.bool8") break;
      ARROW_ASSIGN_OR_RAISE(array_, Cast(*storage, arrow::boolean()));
      return Prepare();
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

void Column::AppendMembers(int64_t row, std::string& out) const {
  const auto [first, end] =
      form_ == Form::kStruct ? std::pair<int64_t, int64_t>(0, children_.size()) : ElementsOf(row);
  out += form_ == Form::kList ? '[' : '{';
  for (int64_t i = first; i < end; ++i) {
    if (i > first) out += ',';
    if (form_ != Form::kList) {
      std::string key =
          form_ == Form::kStruct ? array_->type()->field(static_cast<int>(i))->name() : "";
      if (form_ == Form::kMap) children_[0].AppendText(i, key);
      AppendQuoted(key, out);
      out += ':';
    }
    form_ == Form::kStruct ? children_[i].AppendJson(row, out)
                           : children_.back().AppendJson(i, out);
  }
  out += form_ == Form::kList ? ']' : '}';
}

void Column::AppendText(int64_t row, std::string& out) const {
  switch (form_) {
    case Form::kDictionary:
      return children_[0].AppendText(As<arrow::DictionaryArray>(array_).GetValueIndex(row), out);
    case Form::kList:
    case Form::kStruct:
    case Form::kMap:
      return AppendMembers(row, out);
    case Form::kDuration:
      out += Clock(As<arrow::DurationArray>(array_).Value(row),
                   static_cast<const arrow::DurationType&>(*array_->type()).unit());
      return;
    case Form::kBytes:
      out += "\\x";
      return AppendHex(spelt_->GetView(row), out);
    case Form::kUuid:
      AppendHex(spelt_->GetView(row), out);
      for (const size_t digits : {24, 20, 16, 12}) out.insert(out.size() - digits, 1, '-');
      return;
    default:
      out += spelt_->GetView(row);
  }
  if (form_ == Form::kTimestamp &&
      !static_cast<const arrow::TimestampType&>(*array_->type()).timezone().empty())
    out += 'Z';
}

void Column::AppendJson(int64_t row, std::string& out) const {
  if (array_->IsNull(row)) {
    out += "null";
    return;
  }
  if (form_ == Form::kDictionary)
    return children_[0].AppendJson(As<arrow::DictionaryArray>(array_).GetValueIndex(row), out);
  if (form_ == Form::kFloat) {
    const std::string_view text = spelt_->GetView(row);
    out += text == "nan"    ? R"("NaN")"
           : text == "inf"  ? R"("Infinity")"
           : text == "-inf" ? R"("-Infinity")"
                            : text;
    return;
  }
  if (form_ == Form::kNumber || form_ == Form::kBare || arrow::is_nested(array_->type_id()))
    return AppendText(row, out);
  std::string text;
  AppendText(row, text);
  if (form_ == Form::kTimestamp) std::ranges::replace(text, ' ', 'T');
  AppendQuoted(text, out);
}

void Column::Get(int64_t row, v1::Value& value) const {
  if (array_->IsNull(row)) return;
  if (form_ == Form::kDictionary) {
    children_[0].Get(As<arrow::DictionaryArray>(array_).GetValueIndex(row), value);
  } else if (array_->type_id() == Type::DOUBLE) {
    value.set_double_value(As<arrow::DoubleArray>(array_).Value(row));
  } else if (form_ == Form::kBytes) {
    *value.mutable_bytes_value() = spelt_->GetView(row);
  } else {
    const bool number = form_ == Form::kNumber || form_ == Form::kFloat;
    AppendText(row, number ? *value.mutable_decimal_value() : *value.mutable_text_value());
  }
}

}  // namespace wapgate::parquet_file
