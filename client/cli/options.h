// The command line.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "client/console/exposure.h"
#include "client/cpp/security.h"
#include "common/status.h"

namespace wapgate::cli {

// Opens every token that `wapgate token` makes, so that one can be recognised.
inline constexpr char kTokenPrefix[] = "wapgate_token_";

// The --limit of a command that prints everything by default.
inline constexpr int64_t kNoLimit = std::numeric_limits<int64_t>::max();

// What the user typed. Each command reads the fields of its own arguments and flags.
struct Options {
  std::string command;  // Such as "run" or "import avro". Empty if `help` is set.
  std::string help;     // The answer to --help or --version.

  std::string server;  // Empty unless --server was given.
  client::SecurityFlags security;
  bool json = false;
  bool verbose = false;
  std::string junit;  // The files of the reports, if any.
  std::string html;

  std::string dataset;
  std::string batch;
  std::vector<std::string> files;

  // run, stage
  std::string format;
  std::string as_of;
  std::string part;
  std::string wap_id;
  bool retry = false;
  bool each = false;

  // exec
  std::vector<std::string> program;  // All that follows `--`. Also for import dbt.
  std::vector<std::string> only;

  // audit, publish
  std::optional<uint32_t> expect_parts;
  uint32_t audit_number = 0;
  std::optional<int64_t> expect_rows;
  bool rebase = false;
  std::string override_reason;
  bool reset_baseline = false;

  // apply
  bool dry_run = false;
  std::optional<uint32_t> expect_version;

  // check
  std::string contract;  // Its file.
  bool served = false;
  bool local = false;
  std::string setup;

  // contract
  uint32_t version = 0;

  // show, list, rows
  uint32_t attempt = 0;
  std::optional<int64_t> limit;
  std::string state;
  std::string check;
  std::string table;
  bool all = false;
  bool csv = false;
  bool spreadsheet = false;

  // wait
  std::optional<int64_t> after;
  std::string timeout;

  // token
  std::string token_name;
  std::string role;
  std::vector<std::string> datasets;

  // ui
  console::Exposure exposure;

  // init
  std::string schema;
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

  // import dbt
  std::vector<std::string> select;
  std::vector<std::string> exclude;
  std::string writer_role;
  std::string update;  // The contract's file.
};

// `arguments` leaves out the program's name. Wrong usage is INVALID_ARGUMENT.
absl::StatusOr<Options> ParseCommandLine(std::vector<std::string> arguments);

}  // namespace wapgate::cli
