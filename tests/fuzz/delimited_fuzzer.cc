// CSV and TSV: the decoder, the header search and the splitter. Two bytes of options, then a file.
#include "tests/fuzz/invariants.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

void Fuzz(unsigned options, unsigned more, size_t piece, std::string_view data) {
  PartSpec spec;
  spec.columns = {{.name = "a", .type = DomainOf(TypeOf(TypeKind::kText))},
                  {.name = "b", .type = TypeOf(TypeKind::kInteger), .optional = true},
                  {.name = "c", .type = TypeOf(TypeKind::kText, 9), .has_default = true},
                  {.name = "g", .type = TypeOf(TypeKind::kText), .generated = true}};
  spec.quarantine_bad_rows = (options & 1) != 0;
  if ((options & 2) != 0) spec.format.set_extra_columns(v1::EXTRA_COLUMNS_WARN);
  if ((options & 4) != 0) spec.format.add_null_values("NA");
  if ((options & 8) != 0) spec.format.set_delimiter("§");
  const char* const encodings[] = {"", "", "windows-1252", "UTF-16LE"};
  spec.format.set_encoding(encodings[options >> 4 & 3]);
  if ((options & 64) != 0) spec.format.set_quote(v1::QUOTE_NONE);
  if ((options & 128) != 0) spec.format.set_trim(true);
  if ((more & 8) != 0) spec.format.set_header_line(more & 3);
  if ((more & 8) == 0 && (more & 3) != 0) spec.format.set_footer_lines((more & 3) - 1);
  spec.columns[1].from = {"B2", "(column 2)"};
  if ((more & 4) != 0) MakeFeed(spec);
  CheckPart(spec, data, piece);
}

}  // namespace
}  // namespace wapgate::ingest

extern "C" int LLVMFuzzerTestOneInput(const unsigned char* data, size_t size) {
  if (size < 2) return 0;
  wapgate::ingest::Fuzz(data[0], data[1] / 16, data[1] % 16 + 1,
                        {reinterpret_cast<const char*>(data) + 2, size - 2});
  return 0;
}
