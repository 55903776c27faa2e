// Checks and interprets a contract's `format`.
#include "ingest/csv/footer_lines.h"
#include "ingest/csv/header_search.h"
#include "ingest/part_reader.h"
#include "ingest/stream/decoder.h"
#include "ingest/text.h"
#include "ingest/values/value_encoder.h"

namespace wapgate::ingest {
namespace {

bool IsOneCharacter(const std::string& text) { return IsClean(text) && CountCharacters(text) == 1; }

// Abseil would also load a path, or the zone of whichever machine a replica runs on.
bool IsZoneName(const std::string& name) {
  return name[0] >= 'A' && name[0] <= 'Z' && name.find_first_of(".:") == std::string::npos &&
         IsClean(name);
}

}  // namespace

absl::StatusOr<Spelling> Spelling::Of(const v1::Format& format) {
  const std::string& decimal = format.decimal();
  const std::string& thousands = format.thousands();
  if (!decimal.empty() && decimal != "." && decimal != ",") {
    return Unfit("format.decimal is {}, but must be \".\" or \",\"", Show(decimal));
  }
  Spelling spelling;
  spelling.date_order = format.date_order();
  spelling.trims = format.trim();
  spelling.marks = {decimal.empty() ? '.' : decimal[0], thousands,
                    !decimal.empty() || !thousands.empty()};
  if (!thousands.empty()) {
    const char mark = thousands[0];
    if (!IsOneCharacter(thousands) || IsDigit(mark) || IsLetter(mark) || mark == '-' ||
        mark == '+') {
      return Unfit("format.thousands is {}, but must be one mark, such as a comma or a space",
                   Show(thousands));
    }
    if (mark == spelling.marks.decimal) {
      return Unfit(
          "format.thousands and format.decimal are both {}; set format.decimal to the other mark",
          Show(thousands));
    }
  }
  if (const std::string& zone = format.time_zone(); !zone.empty() && !IsWord(zone, "utc")) {
    if (!IsZoneName(zone) || !absl::LoadTimeZone(zone, &spelling.zone)) {
      return Unfit("format.time_zone {} is unknown; use an IANA name, such as Europe/Berlin",
                   Show(zone));
    }
  }
  return spelling;
}

absl::Status ValidateFormat(const v1::Format& format) {
  if (const std::string& delimiter = format.delimiter(); !delimiter.empty()) {
    if (!IsOneCharacter(delimiter) || delimiter.find_first_of("\"\r\n") != std::string::npos) {
      return Unfit(
          "format.delimiter is {}, but must be one character, and no quote or line end (in YAML a "
          "tab is \"\\t\", in double quotes)",
          Show(delimiter));
    }
  }
  if (format.header_line() > kLastHeaderLine) {
    return Unfit("format.header_line is {}, but must be at most {}", format.header_line(),
                 kLastHeaderLine);
  }
  if (format.footer_lines() > kMaxFooterLines) {
    return Unfit("format.footer_lines is {}, but must be at most {}", format.footer_lines(),
                 kMaxFooterLines);
  }
  RETURN_IF_ERROR(Spelling::Of(format).status());
  return Decoder::Open(format.encoding()).status();
}

}  // namespace wapgate::ingest
