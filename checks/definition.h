// What a kind of check says of itself. Compile adds `where`, `tolerate` and `group_by`, and makes
// a Probe of it. In each condition, the row's alias is the table's name in the contract.
#pragma once

#include <memory>

#include "checks/probe.h"

namespace wapgate::checks {

// A row check that needs only the row. It joins the shared scan.
struct RowCondition {
  std::string offends;
  std::string unknown;  // optional: the row passes only because of a NULL
};

// A row check that looks at other rows. It gets a query of its own, which plans better.
struct JoinCondition {
  std::string offends;
  std::optional<IfDistinct> if_distinct;
};

// A row check whose query returns the offenders.
struct OffenderQuery {
  std::string query;
  std::string picks_rows;  // for quarantine: the condition for a row that the query returned
};

// A measure of the checked rows. Under `group_by`, each group is measured and judged in this way.
struct Measure {
  Names aggregates;
  std::string query;  // optional, of one row and one column
  JudgeFunction judge;
  std::string evidence;   // optional: a condition for the rows that explain a failure
  Names expected_groups;  // the labels of groups to be judged even if they have no rows
};

// A measure whose query finds its own groups, or one without a label. Its columns are `fails`,
// `badness` and `label`, and then the group's values. The worst group speaks for the check.
// The judge gets a group's label and values, or none of either if there is no group.
struct RankedMeasure {
  std::string query;
  JudgeFunction judge;
};

struct Definition {
  std::string expected;  // what would pass, in words
  std::variant<RowCondition, JoinCondition, OffenderQuery, Measure, RankedMeasure> test;
};

// The rows of a published batch: in all, and by the label of a group.
struct PastBatch {
  int64_t rows = 0;
  std::map<std::string, int64_t> groups;
  int64_t as_of = 0;    // in Unix seconds; only with a profile
  std::string profile;  // a Profile, if the window asks for them
};

struct History {
  std::vector<PastBatch> batches;  // newest first
  // Only with profiles: whether published batches were left out for their later `as_of`, and
  // whether one that was rejected under the signal pattern is still served.
  bool has_later = false;
  bool has_held = false;
};

// Which of the published batches before this one a check compares with.
struct HistoryWindow {
  int batches = 0;
  bool same_weekday = false;
  // Set by a check that compares profiles. Its judge leaves the batch's own here.
  std::shared_ptr<std::string> profile;
};
using HistoryReader = std::function<History(const HistoryWindow&)>;

}  // namespace wapgate::checks
