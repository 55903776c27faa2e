// A change feed: which of its rows are deletes, which row of a key wins, and when that is in doubt.
// The SQL is PostgreSQL's, since no other back end takes a feed.
#pragma once

#include "checks/probe.h"

namespace wapgate::checks {

// A column of a feed's staged rows, of type text[]: the columns for which the row gives no value.
inline constexpr char kAbsent[] = "_wapgate_absent";
// What Debezium sends in place of a large value that an update has not changed.
inline constexpr std::string_view kUnavailable = "__debezium_unavailable_value";

// The columns that a delete needs: the key, and `newer_by`.
Names DeleteColumns(const v1::Table& table);

// The condition for the row `alias` of the table's feed. It is never NULL.
std::string IsDelete(const Dialect& dialect, const v1::Table& table, std::string_view alias);

// The column kAbsent.
Column AbsentColumn();
// The condition on which the feed's row `alias`, if it is no delete, gives a value for the column.
std::string GivesValue(const Subject& feed, const Column& column, std::string_view alias);

// Two rules, whose subject's rows are the whole feed.
// Every row has a clear meaning, and every key one newest row. `deleted_at` is SQL for the
// `newer_by`, as text, of the delete that is remembered for the row `f`.
Probe CompileChanges(const Subject& feed, const std::string& deleted_at);
// No key's newest row changes a served value without being newer. Only with `newer_by`.
Probe CompileTies(const Subject& feed);

}  // namespace wapgate::checks
