#include "client/draft/format_lines.h"

#include <fmt/core.h>

#include "client/draft/yaml.h"

namespace wapgate::draft {

std::string FormatLines(const v1::Format& format) {
  std::string lines;
  const auto add = [&](const char* key, const std::string& text) {
    if (!text.empty()) lines += fmt::format("      {}: {}\n", key, Scalar(text));
  };
  add("encoding", format.encoding());
  add("delimiter", format.delimiter());
  if (!format.null_values().empty()) {
    lines += fmt::format("      null_values: {}\n",
                         List({format.null_values().begin(), format.null_values().end()}));
  }
  if (format.date_order() != v1::DATE_ORDER_UNSPECIFIED) {
    add("date_order", format.date_order() == v1::DATE_ORDER_DMY ? "dmy" : "mdy");
  }
  add("decimal", format.decimal());
  add("thousands", format.thousands());
  add("time_zone", format.time_zone());
  if (format.has_header_line())
    lines += fmt::format("      header_line: {}\n", format.header_line());
  if (format.has_footer_lines())
    lines += fmt::format("      footer_lines: {}\n", format.footer_lines());
  if (format.quote() != v1::QUOTE_UNSPECIFIED)
    add("quote", format.quote() == v1::QUOTE_NONE ? "none" : "double");
  if (format.extra_columns() == v1::EXTRA_COLUMNS_IGNORE) add("extra_columns", "ignore");
  if (format.extra_columns() == v1::EXTRA_COLUMNS_WARN) add("extra_columns", "warn");
  if (format.has_trim()) lines += fmt::format("      trim: {}\n", format.trim());
  return lines.empty() ? "" : "    format:\n" + lines;
}

}  // namespace wapgate::draft
