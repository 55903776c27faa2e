#include "common/utf8.h"

#include <utf8proc.h>

namespace wapgate {

size_t DecodeUtf8(std::string_view text, char32_t* code) {
  utf8proc_int32_t decoded = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &decoded);
  *code = decoded;
  return size < 0 ? 0 : size;
}

std::string Truncate(std::string_view text, size_t bytes, std::string_view ellipsis) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && (text[bytes] & 0xC0) == 0x80) --bytes;
  return std::string(text.substr(0, bytes)).append(ellipsis);
}

}  // namespace wapgate
