// What one pass over some files shows.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "client/draft/column_profile.h"
#include "client/draft/draft.h"

namespace wapgate::draft {

// Must not be moved or copied, because its columns point to its other members.
struct Profile {
  ingest::Spelling spelling;
  std::vector<Reading> readings;

  v1::Format format;  // the user's keys, and those that the files need beside them
  int64_t rows = 0;
  std::vector<int64_t> rows_by_file;
  int64_t bad_rows = 0;         // beside `rows`
  int64_t header_line = 0;      // 0 for any form that has none
  bool has_semicolons = false;  // as delimiters, which they are where a comma is the decimal mark
  std::vector<ColumnProfile> columns;
  std::set<std::string> optional;  // the headers that a file or a record lacks
  std::set<std::string> unnamed;   // those that stand for a place in a file
};

// A name such as id, order_id, userId or sku_key.
bool IsKeyName(std::string_view name);

absl::StatusOr<std::unique_ptr<Profile>> ProfileFiles(const ProfileOptions& options,
                                                      std::vector<client::Part>& files);

}  // namespace wapgate::draft
