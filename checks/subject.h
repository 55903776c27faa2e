// The rows that checks read, as SQL relations.
#pragma once

#include <map>
#include <string>

#include "checks/dialects/dialect.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

// The column of Subject::Incoming that holds a row's Dialect::RowId in Subject::rows.
inline constexpr char kRowId[] = "_wapgate_row";

// The column of Subject::tally that counts a partition's rows.
inline constexpr char kTallyRows[] = "_wapgate_rows";

// What all of a batch's values in one column have in common. It spells them out, so that the
// planner can pick partitions or an index by it, which it cannot do by a join.
struct Bound {
  std::string column;
  std::string test;  // follows the column: "IN (1, 2)". Empty if all are NULL.
  bool or_null = false;
  bool is_range = false;  // Otherwise it lists the values.
};
using ColumnBounds = std::vector<Bound>;

// Those that are about one of `columns`.
ColumnBounds BoundsOn(const ColumnBounds& bounds, const Names& columns);
// The condition for the row `alias` to be within all the bounds.
std::string Within(const ColumnBounds& bounds, std::string_view alias);

// One table of a batch at one stage.
struct Subject {
  const Dialect* dialect = nullptr;
  const v1::Table* table = nullptr;
  v1::Stage stage = v1::STAGE_OUTPUT;
  Columns columns;
  std::string rows;             // a real table; empty if the batch left this table out
  std::string served;           // the target
  std::string result;           // the table with the batch in it, if a writer has made that already
  Names supplied;               // the columns that were not left to their defaults
  bool already_served = false;  // `served` holds `rows` already, as under the signal pattern
  bool allowed_empty = false;   // there are no rows, none was set aside, and the contract allows it

  ColumnBounds bounds;  // of `rows`, for those columns that have any
  // Of columns that `unique` looks up. Running numbers are then found by one look at an index.
  ColumnBounds key_ranges;
  std::string tally;  // optional: a table of the `partition_by` values in `rows`
  // Of a change feed that has any: a table of its deletes' keys and `newer_by`. None is in `rows`.
  std::string deletes;
  Names primary_key;  // of the target; only read for what compares rows

  bool delivered() const { return !rows.empty(); }
  // Whether publishing removes every served row.
  bool replaces_all() const { return delivered() && table->mode() == v1::MODE_REPLACE; }

  // The batch's rows, less those that `newer_by` would turn away, with kRowId.
  std::string Incoming() const;
  // The served rows, perhaps less some that equal no batch row in the columns `matched`.
  std::string ServedNear(const Names& matched) const;
  // Those of them that publishing would leave alone.
  std::string Kept(const Names& matched = {}) const;
  // The condition on which the feed deletes the served row `s`.
  std::string Deleted() const;
  // The table as it would be after publishing.
  std::string Result() const;
  // Relations that together hold the same values in the columns `wanted` as Result does. Looking a
  // value up in each can use an index, which looking in their union cannot.
  Names ResultParts(const Names& wanted) const;
};

// Under upsert, the condition on which batch row `fresh` may overwrite served row `old`.
std::string MayOverwrite(const v1::Table& table, std::string_view fresh, std::string_view old);

// All that a check can refer to beyond its own subject.
struct CheckContext {
  std::map<std::string, Subject> tables;    // the dataset's, by name
  std::map<TableName, Columns> outside;     // the other parents that `relationships` name
  std::map<TableName, std::string> pinned;  // what to read for such a parent, if not its name
  // For a column of such a parent that has few rows: all its values, as SQL.
  std::map<std::pair<TableName, std::string>, std::string> listed;
  std::string as_of;  // a timestamptz as text

  // The dataset's table that `to` names, by its name or its target; null if it names none.
  const Subject* Find(const std::string& to) const;
};

}  // namespace wapgate::checks
