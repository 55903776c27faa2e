// What a kind of check is written with, and the list of kinds.
#pragma once

#include "checks/contract/place.h"
#include "checks/exact_number.h"
#include "checks/probe.h"

namespace wapgate::checks {

// A measure's inclusive limits.
struct Bounds {
  std::optional<ExactNumber> min;
  std::optional<ExactNumber> max;

  // At least one must be given. `suffix` completes the keys' names, as in "min_ratio".
  static absl::StatusOr<Bounds> Parse(const std::string& min, const std::string& max,
                                      const std::string& suffix = "");

  // "between 1 and 5", "at least 1" or "at most 5".
  std::string Text() const;
  // Records `observed` and the limits. NaN and the infinities are outside.
  bool Judge(const std::string& observed, v1::CheckResult& result) const;
};

// The `max` of a measure that is a share.
absl::StatusOr<ExactNumber> ParseShare(const std::string& max);

// A kind reads the check and fills in `probe`. Its errors' paths start below the kind's key.
struct Builder {
  Builder(const v1::Check& check, const Subject& subject, const CheckContext& context,
          const History& history);

  // Looks up a column that the check is about.
  absl::StatusOr<const Column*> Use(const std::string& key, const std::string& name);
  absl::StatusOr<Names> UseAll(const std::string& key,
                               const google::protobuf::RepeatedPtrField<std::string>& names);

  // The column of the row being checked.
  std::string Ref(const Column& column) const { return row + "." + QuoteName(column.name); }
  // The FILTER clause for an aggregate over the rows being checked, with a leading space.
  std::string Filter(const std::string& also = "") const;

  // The row's group, as SQL. Cast to text it is the group's label, which is empty without
  // `group_by`.
  std::string Group() const;

  // A contract's value as SQL that compares with the column exactly.
  std::string Literal(const Column& column, const std::string& value);

  // The contract's own SQL, enclosed.
  std::string Condition(const std::string& path, const std::string& sql);
  absl::StatusOr<std::string> Query(const std::string& key, const std::string& sql);

  const v1::Check& check;
  const Subject& subject;
  const CheckContext& context;
  const History& history;
  const std::string row;       // the alias of the row being checked
  std::string relation;        // what it is a row of
  bool groups_itself = false;  // the kind's own query honours `group_by`
  // A query has named {{ served }}; or a sibling of which publishing can change what it reads.
  bool names_served = false;
  bool names_changed_sibling = false;
  Probe probe;
};

// A value of the column as SQL to group by: itself, or its text if the type has no order.
std::string Comparable(const Column& column, const std::string& value);

// A finding, with the label of the group that it is about, if any.
std::string InGroup(const std::string& label, const std::string& finding);

absl::Status CompileKind(Builder& b);

absl::Status AcceptedValues(Builder& b);
absl::Status Aggregate(Builder& b);
absl::Status Drift(Builder& b);
absl::Status Expression(Builder& b);
absl::Status Freshness(Builder& b);
absl::Status Length(Builder& b);
absl::Status NotNull(Builder& b);
absl::Status NullRate(Builder& b);
absl::Status Pattern(Builder& b);
absl::Status Range(Builder& b);
absl::Status Reconcile(Builder& b);
absl::Status RejectedValues(Builder& b);
absl::Status Relationships(Builder& b);
absl::Status RowCount(Builder& b);
absl::Status Shrink(Builder& b);
absl::Status Sql(Builder& b);
absl::Status Unique(Builder& b);
absl::Status Volume(Builder& b);

}  // namespace wapgate::checks
