// Makes the headers of a file into columns that a table can have.
#pragma once

#include "client/draft/profile.h"

namespace wapgate::draft {

// Drops each column that has neither a header nor a value. Gives a short, distinct name to each one
// whose header PostgreSQL cannot take. Refuses more columns, or wider rows, than a table holds.
absl::Status SettleColumns(Profile& profile);

}  // namespace wapgate::draft
