// The checks that rows suggest, whether they are a file's or a table's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/draft/column_profile.h"

namespace wapgate::draft {

struct ColumnEvidence {
  std::string name;
  int64_t values = 0;             // those that are not NULL
  bool checked_for_null = false;  // The draft has a not_null for it already.
  // kNo for a type that would make no key.
  ColumnProfile::Uniqueness uniqueness = ColumnProfile::Uniqueness::kNo;
  bool ascending = false;               // as in ColumnProfile
  std::vector<std::string> few_values;  // all of a text column's, if they are few and short
  // For dates and timestamps, as in ColumnProfile.
  std::optional<int64_t> newest;
  bool has_future = false;
};

struct Evidence {
  std::string source;  // what comments call the rows, such as "file"
  std::string dataset;
  int64_t rows = 0;
  int64_t batches = 1;     // how many the rows came in
  bool is_sample = false;  // There are other rows, so whatever these suggest only warns.
  bool is_served = false;  // They are the target's.
  std::vector<ColumnEvidence> columns;
};

// The first column that tells the rows apart, preferring one that is named like a key. May be null.
const ColumnEvidence* LikelyKey(const Evidence& evidence);

// The items below block only if the evidence says that later batches will pass them too. Others
// warn.

// `unique` on the likely key, if there is one.
std::string KeyCheck(const Evidence& evidence);

// `anomaly`, and what the rows pass: checks on NULLs, small sets of values and freshness.
std::string SuggestedChecks(const Evidence& evidence);

}  // namespace wapgate::draft
