// What the two halves of `wapgate init` share: init.cc reads files, and init_table.cc tables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cli/invocation.h"

namespace wapgate::cli {

struct InitFlags {
  std::string table;
  std::string schema;
  std::string lake;
  std::string format;
  std::string output;  // A folder.
  std::string encoding;
  std::string delimiter;
  std::string date_order;
  std::string decimal;
  std::string thousands;
  std::string time_zone;
  std::vector<std::string> null_values;
  std::optional<uint32_t> header_line;
  std::optional<uint32_t> footer_lines;
  std::string quote;
  bool trim = false;
  bool no_trim = false;
  std::string bad_rows;
  std::string extra_columns;
};

// The keys of a contract's `format` that the flags stand for.
v1::Format FormatFrom(const InitFlags& flags);

absl::StatusOr<Exit> InitTable(Invocation& call, const InitFlags& flags);
absl::StatusOr<Exit> InitSchema(Invocation& call, const InitFlags& flags);

}  // namespace wapgate::cli
