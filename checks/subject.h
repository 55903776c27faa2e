// The rows that checks read, as SQL relations.
#pragma once

#include <map>
#include <string>

#include "checks/dialects/dialect.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

// The column of Subject::Incoming that holds a row's Dialect::RowId in Subject::rows.
inline constexpr char kRowId[] = "_wapgate_row";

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

  bool delivered() const { return !rows.empty(); }
  // Whether publishing removes every served row.
  bool replaces_all() const { return delivered() && table->mode() == v1::MODE_REPLACE; }

  // The batch's rows, less those that `newer_by` would turn away, with kRowId.
  std::string Incoming() const;
  // The served rows that publishing would leave alone.
  std::string Kept() const;
  // The table as it would be after publishing.
  std::string Result() const;
};

// Under upsert, the condition on which batch row `fresh` may overwrite served row `old`.
std::string MayOverwrite(const v1::Table& table, std::string_view fresh, std::string_view old);

// All that a check can refer to beyond its own subject.
struct CheckContext {
  std::map<std::string, Subject> tables;    // the dataset's, by name
  std::map<TableName, Columns> outside;     // the other parents that `relationships` name
  std::map<TableName, std::string> pinned;  // what to read for such a parent, if not its name
  std::string as_of;                        // a timestamptz as text

  // The dataset's table that `to` names, by its name or its target; null if it names none.
  const Subject* Find(const std::string& to) const;
};

}  // namespace wapgate::checks
