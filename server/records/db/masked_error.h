// PostgreSQL's errors, for a dataset with sensitive columns.
#pragma once

#include <optional>
#include <string>

#include <libpq-fe.h>

namespace wapgate::records {

// What to say in place of the error's own text. Nothing if that is proved to quote no row.
std::optional<std::string> MaskedError(const PGresult* error);

}  // namespace wapgate::records
