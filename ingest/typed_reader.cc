// Reads typed rows, by spelling each value as text that means exactly the same.
#include <cmath>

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
                 instant.seconds(), instant.nanos());
  }
  const absl::CivilSecond utc = absl::CivilSecond(1970) + instant.seconds();
  out->Append(fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", utc.year(), utc.month(), utc.day(),
                          utc.hour(), utc.minute(), utc.second()));
  if (instant.nanos() != 0) out->Append(fmt::format(".{:09}", instant.nanos()));
  out->Append('Z');
  return absl::OkStatus();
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
      out->Append(std::isnan(value.double_value()) ? "NaN"
                                                   : fmt::format("{}", value.double_value()));
      break;
    case v1::Value::kBoolValue:
      out->Append(value.bool_value() ? "true" : "false");
      break;
    case v1::Value::kBytesValue:
      out->Append("\\x");
      for (const unsigned char byte : value.bytes_value()) {
        out->Append("0123456789abcdef"[byte >> 4]);
        out->Append("0123456789abcdef"[byte & 15]);
      }
      if (type.kind != TypeKind::kBytea)
        return Unfit("a bytes_value needs a bytea column; send text as text_value");
      break;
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
        texts_(spec_.columns.size()) {}

  absl::Status Feed(std::string_view data) override {
    if (data.empty()) return absl::OkStatus();
    return Unfit("a file's bytes were sent in a part whose format is typed rows");
  }

  absl::Status Feed(const v1::RowBlock& block) override {
    if (block.columns_size() > 0) {
      RETURN_IF_ERROR(AdoptColumns({block.columns().begin(), block.columns().end()}));
    }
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
  absl::Status AdoptColumns(const std::vector<std::string>& names) {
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
    for (int i = 0; i < std::min(row.values_size(), expected); ++i) {
      const int column = match_.targets[i];
      if (column < 0) continue;
      Buffer& text = texts_[column];
      text.Truncate(0);
      const absl::Status spelt = Spell(row.values(i), spec_.columns[column].type, &text);
      fields_[column] = {KindOf(row.values(i)), text.view()};
      if (!spelt.ok() && problem.empty()) {
        faulty_column = column;
        problem = std::string(spelt.message());
      }
    }
    if (problem.empty()) return writer_->Write(number, fields_);

    std::vector<Buffer> texts(std::max(row.values_size() - expected, 0));
    std::vector<std::string_view> surplus;
    for (int i = expected; i < row.values_size(); ++i) {
      Spell(row.values(i), {.is_array = true}, &texts[i - expected]).IgnoreError();
      surplus.push_back(texts[i - expected].view());
    }
    return writer_->Reject(number, faulty_column, problem, fields_, surplus);
  }

  const std::unique_ptr<RowWriter> writer_;
  const PartSpec& spec_;
  std::vector<std::string> names_;
  Match match_;
  Fields fields_;
  std::vector<Buffer> texts_;  // what `fields_` point into
};

}  // namespace

std::unique_ptr<PartReader> MakeTypedReader(std::unique_ptr<RowWriter> writer) {
  return std::make_unique<TypedReader>(std::move(writer));
}

}  // namespace wapgate::ingest
