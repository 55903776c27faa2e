#include "client/reports/formats/markup.h"

#include <absl/strings/str_replace.h>

#include "client/reports/wording/text.h"

namespace wapgate::reports {
namespace {

// Of the characters that XML 1.0 forbids, printable text can hold only the last two here.
std::string Escape(const std::string& printable) {
  return absl::StrReplaceAll(printable, {{"&", "&amp;"},
                                         {"<", "&lt;"},
                                         {">", "&gt;"},
                                         {"\"", "&quot;"},
                                         {"\xEF\xBF\xBE", "\\ufffe"},
                                         {"\xEF\xBF\xBF", "\\uffff"}});
}

}  // namespace

Markup Markup::Lines(std::string_view text) { return Markup(Escape(PrintableLines(text, ""))); }

std::string Markup::Fill(std::string_view text) { return Escape(Printable(text)); }

}  // namespace wapgate::reports
