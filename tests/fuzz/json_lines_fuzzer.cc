// JSON Lines, with changing keys and nested values. Two bytes of options, then a file.
#include "tests/fuzz/invariants.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

void Fuzz(unsigned options, size_t piece, std::string_view data) {
  PartSpec spec;
  spec.data_format = v1::DATA_FORMAT_JSON_LINES;
  spec.columns = {
      {.name = "a", .type = TypeOf(TypeKind::kText)},
      {.name = "b", .type = TypeOf(TypeKind::kNumeric, NumericTypmod(9, 2)), .has_default = true},
      {.name = "c", .type = TypeOf(TypeKind::kJsonb), .optional = true},
      {.name = "d", .type = ArrayOf(TypeOf(TypeKind::kInteger)), .optional = true},
      {.name = "e", .type = DomainOf(TypeOf(TypeKind::kText)), .has_default = true}};
  spec.quarantine_bad_rows = (options & 1) != 0;
  if ((options & 2) != 0) spec.format.set_extra_columns(v1::EXTRA_COLUMNS_WARN);
  spec.uniform_columns = (options & 4) != 0;
  if ((options & 8) != 0) MakeFeed(spec);
  CheckPart(spec, data, piece);
}

}  // namespace
}  // namespace wapgate::ingest

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, size_t size) {
  if (size < 2) return 0;
  wapgate::ingest::Fuzz(data[0], data[1] % 16 + 1,
                        {reinterpret_cast<const char*>(data) + 2, size - 2});
  return 0;
}
