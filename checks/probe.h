// One check, compiled: the SQL that measures it, and the function that judges the measurements.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "checks/subject.h"

namespace wapgate::checks {

// One row that a query returned. std::nullopt stands for NULL.
using Answer = std::vector<std::optional<std::string>>;

// What the database answered for one probe.
struct Reading {
  int64_t rows = 0;              // the rows checked
  Answer values;                 // those of Probe::aggregates, then the first row of Probe::query
  std::string group;             // its label, under `group_by`
  std::vector<Answer> own_rows;  // every row of Probe::query
};

// The rows of a published batch that `volume` compares with: in all, and by the label of a group.
struct PastBatch {
  int64_t rows = 0;
  std::map<std::string, int64_t> groups;
};
using History = std::vector<PastBatch>;

// A piece of the contract's own SQL, as a statement that parses it with nothing around it.
struct Fragment {
  std::string path;
  std::string statement;
  std::string alone;  // without the rows that the gate supplies: only for finding what it reads
};

// What a measure makes of a delivery that has no rows, where the contract allows that.
enum class WhenEmpty {
  kNeedsRows,  // It means nothing without rows, as an average does.
  kCounts,     // It says nothing of the delivery, but still judges `scope: result`.
  kJudges,     // It is as well defined as ever.
};

struct Probe {
  // Set by a row check: either a condition on the row, or a query for the offenders.
  std::string offends;
  std::string offenders;
  std::string quarantines;  // with `offenders`: a condition for the rows to set aside
  std::string unknown;      // optionally, a condition for rows that pass only because of a NULL
  bool joins = false;       // `offends` reads other rows, and needs a query of its own to plan well

  // Set by a measure; Compile derives them for a row check.
  std::vector<std::string> aggregates;  // for the scan that checks share
  std::string query;                    // of at most one row, unless it ranks groups
  // Sets observed, message and any bounds, and says whether the check holds. May set SKIPPED.
  std::function<bool(const Reading&, v1::CheckResult&)> judge;
  std::string evidence;  // optionally, a condition for the rows that explain a failure

  WhenEmpty when_empty = WhenEmpty::kNeedsRows;

  Names expected_groups;  // to be judged even if they have no rows

  std::string expected;  // in words

  // Set by `unique`: a unique index on these columns proves that the batch repeats no key, and
  // then `offends_if_distinct` is enough. That is empty if no row can offend.
  Names distinct_key;
  std::string offends_if_distinct;

  // Set by Compile.
  v1::CheckResult blank;  // the result with nothing measured
  std::string from;       // the relation that is checked, with its alias
  std::string where;      // the rows of it that are checked
  Names columns;          // those that the check is about
  std::vector<Fragment> fragments;
  std::string per_group;  // under `group_by`, the one query that measures it
  bool is_measure = false;
  bool skips_without_rows = false;

  // What it reads beside the batch and whatever `fragments` name.
  bool reads_served = false;   // a table of the dataset
  bool reads_history = false;  // the records of published batches
  // Publishing the batch's other tables can make it fail, even if the batch leaves its own out.
  bool follows_siblings = false;

  // The whole condition for the rows of `from` that offend; empty if there is none.
  std::string Culprits() const;
  // Derives `query` from `offends_if_distinct`.
  void AssumeDistinct();
};

// `history` holds, for `volume`, the preceding batches, newest first. Errors are
// for Locate. The probe does not refer to the arguments.
absl::StatusOr<Probe> Compile(const v1::Check& check, const Subject& subject,
                              const CheckContext& context, const History& history = {});

// The probe for the rule that an upsert's key is neither NULL nor repeated.
Probe CompileUpsertKey(const Subject& subject);

// What one of the gate's own rules demands of each of a subject's rows.
struct RowRule {
  const char* name;
  std::string expected;
  Names columns;
  std::string offends;  // the row's alias is the table's name in the contract
  bool joins = false;
};
Probe CompileRule(const RowRule& rule, const Subject& subject);

// A probe that measures nothing, to report on a check that cannot be compiled or run.
Probe Placeholder(const v1::Check& check, const Subject& subject);

v1::CheckResult Judge(const Probe& probe, const Reading& reading);
v1::CheckResult Errored(const Probe& probe, const std::string& error);
v1::CheckResult Skipped(const Probe& probe, const std::string& why);
// For a measure of a delivery that has no rows, where the contract allows that.
v1::CheckResult SkippedAsEmpty(const Probe& probe);

// How many preceding batches a `volume` check wants.
int VolumeWindow(const v1::Volume& volume);

}  // namespace wapgate::checks
