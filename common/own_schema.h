// The name of the gate's schema, which `wapgate-server --schema` sets for the whole process.
#pragma once

#include <string>
#include <utility>

#include <fmt/core.h>

namespace wapgate {

inline constexpr char kDefaultSchema[] = "wapgate";

// It needs no quotes in SQL.
const std::string& OwnSchema();

// Call it before any thread starts.
void SetOwnSchema(std::string name);

// The gate's SQL is written for the default name. This puts the real one wherever `sql` says
// wapgate before a dot, or at the start of a string. Never give it anything that a user wrote.
std::string OwnSql(const char* sql);

// The same for a format. The arguments stay as they are, so they may hold a user's text.
template <typename... Args>
requires(sizeof...(Args) > 0) std::string
    OwnSql(fmt::format_string<Args...> format, Args&&... args) {
  const fmt::string_view text = format;
  return fmt::vformat(OwnSql(std::string(text.data(), text.size()).c_str()),
                      fmt::make_format_args(args...));
}

}  // namespace wapgate
