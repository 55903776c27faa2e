// Reads and shortens UTF-8 text by whole characters.
#pragma once

#include <string>
#include <string_view>

namespace wapgate {

// Reads the character that `text` starts with. Returns its size in bytes, or 0 if `text` is empty
// or does not start with valid UTF-8.
size_t DecodeUtf8(std::string_view text, char32_t* code);

// `text` if it fits in `bytes`. Otherwise the whole characters that fit, and then `ellipsis`.
std::string Truncate(std::string_view text, size_t bytes, std::string_view ellipsis = "...");

}  // namespace wapgate
