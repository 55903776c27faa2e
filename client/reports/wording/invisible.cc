#include "client/reports/wording/invisible.h"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>
#include <utf8proc.h>

#include "common/utf8.h"

namespace wapgate::reports {
namespace {

bool IsInvisible(char32_t code) {
  const utf8proc_property_t& property = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
  return code > 0x7F && (property.ignorable || property.category == UTF8PROC_CATEGORY_ZS);
}

}  // namespace

std::vector<TextPiece> SplitAtInvisible(std::string_view text) {
  std::vector<TextPiece> pieces;
  size_t start = 0;
  for (size_t at = 0; at < text.size();) {
    char32_t code = 0;
    const size_t size = DecodeUtf8(text.substr(at), &code);
    if (size > 0 && IsInvisible(code)) {
      pieces.push_back({text.substr(start, at - start), code});
      start = at + size;
    }
    at += std::max<size_t>(size, 1);
  }
  pieces.push_back({text.substr(start)});
  return pieces;
}

std::string NameOfInvisible(char32_t code) {
  switch (code) {
    case 0xA0:
      return "no-break space";
    case 0xAD:
      return "soft hyphen";
    case 0x2009:
      return "thin space";
    case 0x200B:
      return "zero-width space";
    case 0x200C:
      return "zero-width non-joiner";
    case 0x200D:
      return "zero-width joiner";
    case 0x202F:
      return "narrow no-break space";
    case 0x3000:
      return "ideographic space";
    default:
      return fmt::format("U+{:04X}", static_cast<uint32_t>(code));
  }
}

}  // namespace wapgate::reports
