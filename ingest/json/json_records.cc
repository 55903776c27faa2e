#include "ingest/json/json_records.h"

#include <algorithm>
#include <utility>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

// Where a value that may be cut short is given up.
enum class GiveUp {
  kNever,
  kAtNextObject,  // at a line that starts with one, or at a line end within a string
};

constexpr size_t kBroken = 0;
constexpr char kJsonBlanks[] = " \t";

// Where the value that `text` starts with ends, going by its brackets and quotes alone; or npos, or
// kBroken.
size_t EndOfValue(std::string_view text, GiveUp give_up = GiveUp::kNever) {
  int64_t depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if ((c == '\n' || c == '\r') && give_up == GiveUp::kAtNextObject) {
      const size_t next = text.find_first_not_of(kJsonBlanks, i + 1);
      if (in_string || (next != std::string_view::npos && text[next] == '{')) return kBroken;
    } else if (in_string) {
      in_string = c != '"';
      if (c == '\\') ++i;
    } else if (c == '"') {
      in_string = true;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if (c == '}' || c == ']') {
      if (depth <= 1) return i + depth;
      --depth;
    } else if (c == ',' && depth == 0) {
      return i;
    }
  }
  return std::string_view::npos;
}

}  // namespace

void JsonRecords::Skip(size_t bytes) {
  const std::string_view text = stream_.rest();
  int64_t lines = 0;
  for (size_t i = 0; i < bytes; ++i)
    lines += text[i] == '\n' || (text[i] == '\r' && text.substr(i + 1, 1) != "\n") ? 1 : 0;
  stream_.Skip(bytes, lines);
}

bool JsonRecords::SkipSpaces() {
  std::string_view text = stream_.rest();
  const std::string_view spaces = ConsumeWhile(&text, IsSpace);
  // A last CR may be half of a line end.
  const size_t size = spaces.size() - (text.empty() && spaces.ends_with('\r') ? 1 : 0);
  if (size > 0) Skip(size);
  return !text.empty();
}

absl::StatusOr<bool> JsonRecords::Next(std::string_view* record) {
  if (std::exchange(given_line_, false)) stream_.Skip(std::exchange(given_, 0), 1);
  if (given_ > 0) Skip(std::exchange(given_, 0));
  if (at_ == At::kStart) {
    if (!SkipSpaces() && !stream_.ended()) return false;
    at_ = stream_.rest().starts_with('[') ? At::kFirstElement : At::kLine;
    if (at_ == At::kFirstElement) Skip(1);
    if (at_ == At::kLine) blank_lines_ = stream_.line() - 1;
  }
  if (at_ != At::kLine) return NextInArray(record);
  *record = "";
  if (blank_lines_ > 0) return blank_lines_-- > 0;
  return NextInLines(record);
}

// Whatever is not a whole object is a record up to its line's end, so that one broken line spoils
// no other.
absl::StatusOr<bool> JsonRecords::NextInLines(std::string_view* record) {
  if (!stream_.Ready()) return false;
  const std::string_view text = stream_.rest().substr(0, kMaxRowBytes);
  const bool is_final = stream_.ended() || text.size() == kMaxRowBytes;
  constexpr size_t kNone = std::string_view::npos;
  if (const size_t start = text.find_first_not_of(kJsonBlanks);
      start != kNone && text[start] == '{') {
    const size_t second = text.find_first_not_of(kJsonBlanks, start + 1);
    const bool indented = second != kNone && (text[second] == '\n' || text[second] == '\r');
    const size_t end = EndOfValue(text, indented ? GiveUp::kNever : GiveUp::kAtNextObject);
    const size_t next = text.find_first_not_of(kJsonBlanks, end);
    const std::string_view after = next == kNone ? "" : text.substr(next, 2);
    if (end != kBroken && !is_final && (after.empty() || after == "\r")) {
      stream_.AwaitMore();
      return false;
    }
    const bool ends_line = after.empty() || after[0] == '\n' || after[0] == '\r';
    if (end != kBroken && end != kNone && (ends_line || after[0] == '{')) {
      *record = text.substr(start, end - start);
      given_ = std::min(next, text.size());
      if (ends_line) given_ += after == "\r\n" ? 2 : std::min<size_t>(after.size(), 1);
      return true;
    }
    if (indented) {  // Its inner objects must not pass for records.
      return Unfit(
          "line {}: the JSON object that starts here does not end within the file and {} MB, or is "
          "followed by other text than the next object",
          stream_.line(), kMaxRowBytes >> 20);
    }
  }
  std::string_view line;
  ASSIGN_OR_RETURN(given_line_, stream_.PeekLine(&line));
  given_ = line.size();
  *record = Trim(line);
  return given_line_;
}

absl::StatusOr<bool> JsonRecords::NextInArray(std::string_view* record) {
  while (SkipSpaces()) {
    const char next = stream_.rest()[0];
    if (at_ == At::kEnd) {
      return Unfit(
          "line {}: there is more after the JSON array; a file is one array of objects, or has one "
          "object a line",
          stream_.line());
    }
    if (next == ']' && at_ != At::kElement) {
      at_ = At::kEnd;
    } else if (at_ != At::kSeparator) {
      return PeekElement(record);
    } else if (next == ',') {
      at_ = At::kElement;
    } else {
      return Unfit("line {}: the JSON array lacks a comma after an element", stream_.line());
    }
    Skip(1);
  }
  if (!stream_.ended() || at_ == At::kEnd) return false;
  return Unfit("line {}: the JSON array is not closed; the file is cut short", stream_.line());
}

absl::StatusOr<bool> JsonRecords::PeekElement(std::string_view* record) {
  if (!stream_.Ready()) return false;
  const std::string_view text = stream_.rest().substr(0, kMaxRowBytes);
  const size_t end = EndOfValue(text);
  if (end == 0) return Unfit("line {}: the JSON array has a comma too many", stream_.line());
  if (end != std::string_view::npos) {
    at_ = At::kSeparator;
    given_ = end;
    *record = Trim(text.substr(0, end));
    return true;
  }
  if (text.size() == kMaxRowBytes) {
    return Unfit(
        "line {}: an element of the JSON array does not end within {} MB, the limit for a row",
        stream_.line(), kMaxRowBytes >> 20);
  }
  if (stream_.ended()) {
    return Unfit("line {}: an element of the JSON array is not closed; the file may be cut short",
                 stream_.line());
  }
  stream_.AwaitMore();
  return false;
}

}  // namespace wapgate::ingest
