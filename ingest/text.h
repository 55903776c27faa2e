// Small helpers for users' text, and for the messages that quote it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "common/status.h"

namespace wapgate::ingest {

// The status of data that does not fit.
template <typename... Args>
absl::Status Unfit(fmt::format_string<Args...> format, Args&&... args) {
  return absl::InvalidArgumentError(fmt::format(format, std::forward<Args>(args)...));
}

inline bool IsDigit(char c) { return c >= '0' && c <= '9'; }
inline bool IsLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
inline bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

// Removes `prefix` from `text` if it is there.
inline bool Consume(std::string_view* text, std::string_view prefix) {
  if (!text->starts_with(prefix)) return false;
  text->remove_prefix(prefix.size());
  return true;
}

// Removes and returns the characters at the start of `text` that satisfy `wanted`.
template <typename Predicate>
std::string_view ConsumeWhile(std::string_view* text, Predicate wanted) {
  size_t size = 0;
  while (size < text->size() && wanted((*text)[size])) ++size;
  const std::string_view run(text->data(), size);
  text->remove_prefix(size);
  return run;
}

// Without the white space around it, no-break spaces included. Most cells have none, and so need no
// call.
std::string_view TrimEnds(std::string_view text);
inline std::string_view Trim(std::string_view text) {
  const auto is_plain = [](char c) { return static_cast<signed char>(c) > ' '; };
  return text.empty() || (is_plain(text.front()) && is_plain(text.back())) ? text : TrimEnds(text);
}

// Compares with an ASCII word in lower case, ignoring the case of `text`.
bool IsWord(std::string_view text, std::string_view word);

// In lower case, beyond ASCII too.
std::string FoldCase(std::string_view text);

// True for valid UTF-8 with no NUL: what PostgreSQL can hold as text.
bool IsClean(std::string_view text);

// Why `text`, which is not clean, cannot be held, and what to do.
absl::Status UncleanText(std::string_view text);

// The characters in clean text.
size_t CountCharacters(std::string_view text);

// Appends a stand-in for a byte that the file's encoding does not allow. It is never clean and
// never a delimiter, and Sanitize and Show spell it as that byte.
void AppendUndecoded(char byte, std::string* out);

// With each NUL and each byte that is not UTF-8 written as \xNN.
std::string Sanitize(std::string_view text);

// For a message: clean, on one line, shortened, and in double quotes. While the thread masks values
// (common/masking.h), it is the mask instead.
std::string Show(std::string_view text);
// The same for what is known to be a name, and so is never masked.
std::string ShowName(std::string_view text);

// The first few names, each shown, with commas between.
std::string ShowAll(const std::vector<std::string>& texts);

}  // namespace wapgate::ingest
