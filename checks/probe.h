// A probe is one check, compiled: the SQL that measures it, and the function that judges the
// answer.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "checks/subject.h"

namespace wapgate::checks {

// One row that a query returned. std::nullopt stands for NULL.
using Answer = std::vector<std::optional<std::string>>;

// What the database answered for one probe, or for one of its groups.
struct Reading {
  int64_t rows = 0;              // the rows checked
  Answer values;                 // those of the aggregates, then the first row of the query
  std::string group;             // its label, under `group_by`
  std::vector<Answer> own_rows;  // every row of the query
};

// Sets `observed`, the message and any bounds, and says whether the check holds. It may set the
// status SKIPPED.
using JudgeFunction = std::function<bool(const Reading&, v1::CheckResult&)>;

// The rows that a check looks at.
struct CheckedRows {
  std::string from;  // a relation, with the table's name in the contract as its alias
  std::string where = "true";
  std::optional<int64_t> count;  // If it is known, no scan is made only to count them.

  std::string Where(const std::string& condition) const { return from + " WHERE " + condition; }
};

// Measures all the checked rows at once. Either part may be empty.
struct WholeMeasurement {
  Names aggregates;   // These join the one scan that the checks of a table share.
  std::string query;  // This runs by itself.
};

// Measures each group, in one query. Its rows are a group's label, its rows, and its values.
struct GroupMeasurement {
  std::string query;
  Names expected_groups;  // to be judged even if they have no rows
  bool may_have_none = false;
};

// Where to find the rows that offend a row check, or that explain a measure's failure.
struct Offenders {
  Names columns;          // those that the check is about
  std::string condition;  // picks them from CheckedRows::from; empty if nothing can
  std::string query;      // returns them, if the contract's own query is what finds them
  std::string groups;     // returns a ranked measure's failing groups
};

// A piece of the contract's own SQL.
struct Fragment {
  std::string path;       // where the contract has it
  std::string statement;  // parses it with nothing around it that could complete it
  std::string alone;      // reads what it reads, and no more; empty if that is nothing
  std::string text;       // the contract's own, if it is SQL
};

// The path of the fragment that reads a parent outside the dataset.
inline constexpr char kParentPath[] = "relationships.to";

// What a check reads beside the batch.
struct Reads {
  std::vector<Fragment> fragments;  // Only the engine can tell what these read.
  bool served = false;              // a table of the dataset
  bool names_served = false;        // Its SQL compares the batch with {{ served }}.
  bool names_as_of = false;         // Its SQL is about the time of one batch.
  bool history = false;             // the records of published batches
  bool listed_parent = false;       // Its parent's keys are spelt out in its condition.
  bool other_rows = false;          // To judge one row, it looks at others.
  // Publishing the batch's other tables can make it fail, even if the batch leaves its own out.
  bool changed_sibling = false;
};

// For `unique`: once it is known that the batch repeats no `key`, the condition `offends` is
// enough. That is empty if no row can then offend.
struct IfDistinct {
  Names key;
  std::string offends;
};

struct Probe {
  v1::CheckResult blank;  // the result with nothing measured
  CheckedRows rows;
  std::variant<WholeMeasurement, GroupMeasurement> measurement;
  JudgeFunction judge;
  Offenders offenders;
  Reads reads;
  std::optional<IfDistinct> if_distinct;
  bool scans_alone = false;  // Its aggregates would slow the shared scan down.

  // Measures by `if_distinct` from now on, and clears it.
  void AssumeDistinct();
};

v1::CheckResult Judge(const Probe& probe, const Reading& reading);
v1::CheckResult Errored(const v1::CheckResult& blank, const std::string& error);
v1::CheckResult Skipped(const v1::CheckResult& blank, const std::string& why);

// The status of a result that does not hold.
v1::CheckStatus FailingStatus(const v1::CheckResult& result);

inline constexpr char kEmptyIsAllowed[] = "the batch is empty, which the contract allows";

}  // namespace wapgate::checks
