// A client of Trino.
#pragma once

#include <absl/time/time.h>

#include "server/backends/iceberg/lake/http.h"
#include "server/backends/iceberg/lake/lakes.h"
#include "server/backends/measure.h"

namespace wapgate::iceberg {

// Thread-safe. Each statement must be safe to repeat, and its answer small enough to hold.
class Trino {
 public:
  Trino(const std::string& lake, const TrinoSettings& settings, absl::Duration timeout,
        std::function<bool()> cancelled);

  // Whether a statement failed by its own fault. Its reason is then LAKE_REFUSED.
  static bool IsOwnFault(const absl::Status& status);

  // A cell is its value as text; an array, a map or a row is JSON. `types` gets the columns' types.
  absl::StatusOr<records::Rows> Query(const std::string& sql, checks::Names* types = nullptr) const;

  // Runs a few at a time, as backends::Ask says.
  absl::StatusOr<backends::Replies> Ask(const checks::Names& queries) const;

  const std::string& catalog() const { return settings_.catalog; }

  // A table's name in SQL.
  std::string NameOf(const checks::TableName& table) const;

 private:
  absl::StatusOr<records::Rows> Run(const std::string& sql, checks::Names* types,
                                    const std::function<bool()>& cancelled) const;

  const std::string peer_;
  const TrinoSettings& settings_;
  const absl::Duration timeout_;
  const std::function<bool()> cancelled_;
  checks::Names headers_;
};

}  // namespace wapgate::iceberg
