// Every type's parser, and arrays of each. The input is tried as a value of every type: whatever is
// accepted must read back from its own text as the same value.
#include "ingest/values/value_encoder.h"
#include "tests/fuzz/invariants.h"

namespace wapgate::ingest {
namespace {

using checks::ColumnType;
using checks::TypeKind;

std::vector<ColumnType> AllTypes() {
  std::vector<ColumnType> types = {TypeOf(TypeKind::kNumeric, NumericTypmod(6, 2)),
                                   TypeOf(TypeKind::kNumeric, NumericTypmod(3, -2)),
                                   TypeOf(TypeKind::kChar, 7),
                                   TypeOf(TypeKind::kTimestampTz, 2),
                                   TypeOf(TypeKind::kInterval, 0x0C08FFFF),
                                   OtherType("money", 'N'),
                                   OtherType("tstzmultirange", 'R'),
                                   OtherType("char", 'Z'),
                                   OtherType("bit", 'V', 3)};
  for (int kind = 0; kind < static_cast<int>(TypeKind::kOther); ++kind) {
    types.push_back(TypeOf(static_cast<TypeKind>(kind)));
  }
  ColumnType composite = OtherType("composite", 'C');
  composite.fields = {TypeOf(TypeKind::kText), ArrayOf(TypeOf(TypeKind::kDate)), types[0]};
  types.push_back(composite);
  for (size_t i = 0, scalars = types.size(); i < scalars; ++i) types.push_back(ArrayOf(types[i]));
  return types;
}

void Check(ValueEncoder& encoder, const ColumnType& type, const Field& field) {
  Buffer text;
  Buffer binary;
  const absl::Status status = encoder.Encode(type, field, CopyForm::kText, &text);
  Require(IsClean(std::string(status.message())), "messages are valid text");
  const bool has_binary = HasBinaryForm(type);
  Require(
      !has_binary || encoder.Encode(type, field, CopyForm::kBinary, &binary).ok() == status.ok(),
      "the two forms accept the same values");
  if (!status.ok()) return;
  Require(IsClean(text.view()), "COPY gets valid text");
  const Field written{Field::Kind::kPlain, text.view()};
  const CopyForm form = has_binary ? CopyForm::kBinary : CopyForm::kText;
  Buffer again;
  Require(encoder.Encode(type, written, form, &again).ok(), "its own text is accepted");
  Require(again.view() == (has_binary ? binary : text).view(), "as the same value");
}

void Fuzz(std::string_view text) {
  static const std::vector<ColumnType> kTypes = AllTypes();
  v1::Format format;
  if (Consume(&text, "de:")) {
    format.set_decimal(",");
    format.set_thousands(".");
    format.set_date_order(v1::DATE_ORDER_DMY);
    format.set_time_zone("Europe/Berlin");
  }
  ValueEncoder encoder(*Spelling::Of(format));
  for (const ColumnType& type : kTypes) Check(encoder, type, {Field::Kind::kSpelt, text});
}

}  // namespace
}  // namespace wapgate::ingest

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  wapgate::ingest::Fuzz({data, size});
  return 0;
}
