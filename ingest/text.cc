#include "ingest/text.h"

#include <algorithm>

#include <simdjson.h>
#include <utf8proc.h>

#include "common/masking.h"
#include "common/utf8.h"

namespace wapgate::ingest {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";
constexpr std::string_view kUndecoded = "\xFF\xF8";  // Neither byte occurs in UTF-8.

// As DecodeUtf8, but 0 for NUL too.
size_t Decode(std::string_view text, char32_t* code) {
  return text.starts_with('\0') ? 0 : DecodeUtf8(text, code);
}

std::string Escape(char byte) { return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte)); }

// Spells the first byte of `text`, or the byte that AppendUndecoded stands in for, and removes it.
std::string ConsumeEscaped(std::string_view* text) {
  const std::string_view start = text->substr(0, kUndecoded.size() + 2);
  const bool undecoded = start.size() == kUndecoded.size() + 2 && start.starts_with(kUndecoded);
  text->remove_prefix(undecoded ? start.size() : 1);
  if (!undecoded) return Escape(start[0]);
  return Escape(static_cast<char>((start[kUndecoded.size()] & 0xF) << 4 | (start.back() & 0xF)));
}

}  // namespace

std::string_view TrimEnds(std::string_view text) {
  while (!ConsumeWhile(&text, IsSpace).empty() || Consume(&text, kNoBreakSpace)) continue;
  while (!text.empty()) {
    if (IsSpace(text.back())) {
      text.remove_suffix(1);
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(kNoBreakSpace.size());
    } else {
      break;
    }
  }
  return text;
}

bool IsWord(std::string_view text, std::string_view word) {
  return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                    [](char a, char b) { return (IsLetter(a) ? a | 0x20 : a) == b; });
}

std::string FoldCase(std::string_view text) {
  std::string folded;
  while (!text.empty()) {
    char32_t code = 0;
    const size_t size = Decode(text, &code);
    if (size > 1) {
      // By way of upper case, so that the two Greek small sigmas meet.
      utf8proc_uint8_t lower[4];
      folded.append(lower,
                    lower + utf8proc_encode_char(utf8proc_tolower(utf8proc_toupper(code)), lower));
      text.remove_prefix(size);
    } else {
      folded.push_back(IsLetter(text[0]) ? text[0] | 0x20 : text[0]);
      text.remove_prefix(1);
    }
  }
  return folded;
}

bool IsClean(std::string_view text) {
  ConsumeWhile(&text, [](char c) { return static_cast<signed char>(c) > 0; });  // Most is ASCII.
  return text.empty() ||
         (text.find('\0') == std::string_view::npos && simdjson::validate_utf8(text));
}

absl::Status UncleanText(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    return Unfit(
        "holds a NUL character, which PostgreSQL cannot store; remove it, or if the file is UTF-16 "
        "set format.encoding");
  }
  return Unfit(
      "is not valid in the file's encoding (UTF-8 unless set); set format.encoding, for example to "
      "windows-1252");
}

size_t CountCharacters(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
}

void AppendUndecoded(char byte, std::string* out) {
  *out += kUndecoded;
  out->push_back(static_cast<char>(0x80 | (byte >> 4 & 0xF)));
  out->push_back(static_cast<char>(0x80 | (byte & 0xF)));
}

std::string Sanitize(std::string_view text) {
  if (IsClean(text)) return std::string(text);
  std::string clean;
  while (!text.empty()) {
    char32_t code = 0;
    const size_t size = Decode(text, &code);
    clean += size == 0 ? ConsumeEscaped(&text) : std::string(text.substr(0, size));
    text.remove_prefix(size);
  }
  return clean;
}

std::string Show(std::string_view text) {
  return Masking::IsOn() ? std::string(kMask) : ShowName(text);
}

std::string ShowName(std::string_view text) {
  constexpr int kMostCharacters = 64;
  std::string shown = "\"";
  for (int count = 0; !text.empty() && count < kMostCharacters; ++count) {
    char32_t code = 0;
    const size_t size = Decode(text, &code);
    if (size == 0) {
      shown += ConsumeEscaped(&text);
    } else if (code == '\n' || code == '\r' || code == '\t') {
      shown += code == '\n' ? "\\n" : code == '\r' ? "\\r" : "\\t";
    } else if (code < ' ' || code == 0x7F) {
      shown += Escape(text[0]);
    } else {
      shown += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return shown + (text.empty() ? "\"" : "...\"");
}

std::string ShowAll(const std::vector<std::string>& texts) {
  const size_t count = std::min<size_t>(texts.size(), 12);
  std::string shown;
  for (size_t i = 0; i < count; ++i) shown += (i == 0 ? "" : ", ") + ShowName(texts[i]);
  if (count < texts.size()) shown += fmt::format(" and {} more", texts.size() - count);
  return shown;
}

}  // namespace wapgate::ingest
