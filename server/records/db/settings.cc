#include "server/records/db/settings.h"

#include <fmt/core.h>

namespace wapgate::records {
namespace {

struct Setting {
  const char* name;
  const char* value;
  int since_version = 0;
};

constexpr Setting kPinned[] = {
    // How values are read and printed.
    {"TimeZone", "UTC"},
    {"DateStyle", "ISO, YMD"},
    {"IntervalStyle", "postgres"},
    {"extra_float_digits", "1"},
    {"bytea_output", "hex"},
    {"lc_numeric", "C"},
    {"lc_time", "C"},
    {"array_nulls", "on"},
    {"xmloption", "content"},
    {"xmlbinary", "base64"},
    // What a statement means, and which rows it finds.
    {"standard_conforming_strings", "on"},
    {"backslash_quote", "safe_encoding"},
    {"transform_null_equals", "off"},
    {"quote_all_identifiers", "off"},
    {"gin_fuzzy_search_limit", "0"},
    {"row_security", "off"},  // A policy then raises an error instead of hiding rows.
    // What can end a call.
    {"statement_timeout", "0"},
    {"idle_in_transaction_session_timeout", "0"},
    {"transaction_timeout", "0", 17},
    {"exit_on_error", "off"},
    // A replica that vanishes without closing its socket must not keep its locks for hours.
    {"tcp_keepalives_idle", "30"},
    {"tcp_keepalives_interval", "10"},
    {"tcp_keepalives_count", "3"},
    // Compiling a wide scan costs more than it saves.
    {"jit", "off"},
};

}  // namespace

std::string PinSettings(int server_version) {
  std::string script;
  for (const Setting& setting : kPinned) {
    if (setting.since_version > server_version) continue;
    script += fmt::format("SET LOCAL {} = '{}';", setting.name, setting.value);
  }
  return script;
}

std::string PinAllSettings(int server_version) {
  std::string query = kPinLocalSettings;
  for (const Setting& setting : kPinned) {
    if (setting.since_version > server_version) continue;
    query += fmt::format(", set_config('{}', '{}', true)", setting.name, setting.value);
  }
  return query;
}

}  // namespace wapgate::records
