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

// The newest row of each key, as a relation. The subject's rows are the whole feed.
std::string NewestRows(const Subject& feed);

// The rule that every row has a clear meaning, and every key one newest row.
Probe CompileChanges(const Subject& feed);

}  // namespace wapgate::checks
