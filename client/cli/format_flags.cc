#include "client/cli/format_flags.h"

namespace wapgate::cli {

v1::Format FormatFrom(const Options& options) {
  v1::Format format;
  format.set_encoding(options.encoding);
  // A tab is hard to type.
  const bool tab = options.delimiter == "\\t" || options.delimiter == "tab";
  format.set_delimiter(tab ? "\t" : options.delimiter);
  format.set_decimal(options.decimal);
  format.set_thousands(options.thousands);
  format.set_time_zone(options.time_zone);
  for (const std::string& value : options.null_values) format.add_null_values(value);
  if (options.date_order == "dmy") format.set_date_order(v1::DATE_ORDER_DMY);
  if (options.date_order == "mdy") format.set_date_order(v1::DATE_ORDER_MDY);
  if (options.header_line) format.set_header_line(*options.header_line);
  if (options.footer_lines) format.set_footer_lines(*options.footer_lines);
  if (!options.quote.empty())
    format.set_quote(options.quote == "none" ? v1::QUOTE_NONE : v1::QUOTE_DOUBLE);
  if (options.extra_columns == "ignore") format.set_extra_columns(v1::EXTRA_COLUMNS_IGNORE);
  if (options.trim || options.no_trim) format.set_trim(options.trim);
  return format;
}

}  // namespace wapgate::cli
