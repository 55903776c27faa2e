// One pass over a file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/draft/column_profile.h"
#include "client/draft/draft.h"

namespace wapgate::draft {

// Must not be moved or copied, because its columns point to its other members.
struct Profile {
  ingest::Spelling spelling;
  std::vector<Reading> readings;

  int64_t rows = 0;
  int64_t header_line = 0;  // 0 for JSON Lines
  std::string delimiter;
  std::vector<ColumnProfile> columns;
  std::vector<std::string> left_out;  // a sentence for each column that no table can have
};

// A name such as id, order_id, userId or sku_key.
bool IsKeyName(std::string_view name);

absl::StatusOr<std::unique_ptr<Profile>> ProfileFile(
    const ProfileOptions& options, const std::function<absl::StatusOr<std::string>()>& read);

}  // namespace wapgate::draft
