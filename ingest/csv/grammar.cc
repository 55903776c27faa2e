#include "ingest/csv/grammar.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

bool IsLineEnd(char c) { return c == '\n' || c == '\r'; }

// The first line end or `mark`, or else `end`. Looks at eight bytes at a time, since a branch for
// each byte is mispredicted once in each cell.
inline const char* FindStop(const char* p, const char* end, char mark) {
  if constexpr (std::endian::native == std::endian::little) {
    constexpr uint64_t kOnes = 0x0101010101010101;
    const auto matches = [](uint64_t word, unsigned char byte) {
      word ^= kOnes * byte;
      return (word - kOnes) & ~word & kOnes << 7;
    };
    for (; end - p >= 8; p += 8) {
      uint64_t word = 0;
      std::memcpy(&word, p, sizeof word);
      const uint64_t found = matches(word, mark) | matches(word, '\n') | matches(word, '\r');
      if (found != 0) return p + std::countr_zero(found) / 8;
    }
  }
  while (p < end && *p != mark && !IsLineEnd(*p)) ++p;
  return p;
}

inline const char* FindCellEnd(const char* p, const char* end, std::string_view delimiter) {
  for (;; ++p) {
    p = FindStop(p, end, delimiter[0]);
    if (delimiter.size() == 1 || p == end || IsLineEnd(*p)) return p;
    if (std::string_view(p, end - p).starts_with(delimiter)) return p;
  }
}

// The quote that closes a cell whose text starts at `p`, or else `end`.
const char* FindClosingQuote(const char* p, const char* end, int64_t* lines, bool* doubled) {
  for (; (p = FindStop(p, end, '"')) != end; ++p) {
    const char next = p + 1 < end ? p[1] : '\0';
    if (*p != '"') {
      if (*p == '\n' || next != '\n') ++*lines;
    } else if (next == '"') {
      *doubled = true;
      ++p;
    } else {
      break;
    }
  }
  return p;
}

void HalveQuotes(CsvRow* row) {
  row->unescaped.clear();
  row->unescaped.reserve(row->size);  // so that it never moves under the cells
  for (CsvCell& cell : row->cells) {
    if (!cell.quoted || cell.text.find('"') == std::string_view::npos) continue;
    const size_t start = row->unescaped.size();
    for (size_t i = 0; i < cell.text.size(); i += cell.text[i] == '"' ? 2 : 1) {
      row->unescaped.push_back(cell.text[i]);
    }
    cell.text = std::string_view(row->unescaped).substr(start);
  }
}

}  // namespace

bool SplitRow(std::string_view text, const CsvSyntax& syntax, TextEnd text_end, CsvRow* row) {
  const std::string_view delimiter = syntax.delimiter;
  const bool quotes = syntax.quotes;
  const bool skips_spaces = quotes && syntax.after_spaces && delimiter != " ";
  row->cells.clear();
  row->stray_cell = row->open_quote = -1;
  const char* p = text.data();
  const char* const end = p + text.size();
  int64_t lines = 0;
  bool doubled = false;
  for (size_t count = 0;; ++count, p += delimiter.size()) {
    if (skips_spaces && p < end && *p == ' ') {
      const char* const first = std::find_if(p, end, [](char c) { return c != ' '; });
      if (first < end && *first == '"') p = first;
    }
    const char* start = p;
    const char* stop = nullptr;
    bool quoted = p < end && *p == '"' && quotes;
    if (!quoted) {
      stop = p = FindCellEnd(p, end, delimiter);
    } else {
      const int64_t opened = lines;
      stop = FindClosingQuote(p + 1, end, &lines, &doubled);
      p = stop == end ? end : FindCellEnd(stop + 1, end, delimiter);
      const bool stray = stop != end && p != stop + 1 && !Trim({stop + 1, p}).empty();
      if (row->open_quote < 0 && (stop == end || (stray && lines > opened))) {
        row->open_quote = opened;
      }
      if (stray) {
        if (row->stray_cell < 0) row->stray_cell = static_cast<int64_t>(row->cells.size());
        stop = p;
        quoted = false;
      } else {
        ++start;
      }
    }
    if (count < kMaxCells) {
      CsvCell& cell = row->cells.emplace_back();
      cell.text = std::string_view(start, stop - start);
      cell.quoted = quoted;
    }
    if (p == end || IsLineEnd(*p)) break;
  }
  if (text_end == TextEnd::kMoreToCome && (p == end || (*p == '\r' && p + 1 == end))) return false;
  if (p < end) p += *p == '\r' && p + 1 < end && p[1] == '\n' ? 2 : 1;
  row->size = p - text.data();
  row->lines = lines + 1;
  if (doubled) HalveQuotes(row);
  return true;
}

}  // namespace wapgate::ingest
