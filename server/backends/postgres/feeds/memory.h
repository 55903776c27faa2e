// What a change feed remembers of a key beyond its served row: when it was deleted, and which of
// its columns are older than the row. See the table wapgate.feed_keys.
#pragma once

#include <string>

#include "checks/subject.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// In each of these, `feed` has the target's columns, and its rows are the whole feed.

// A LEFT JOIN that gives the row `alias` its key's entry, as `m`.
std::string JoinEntry(const checks::Subject& feed, const std::string& alias);
// The key of the row `alias`, as a new entry would have it.
std::string EntryKey(const checks::Subject& feed, const std::string& alias);
// SQL for the `newer_by` of the newest delete that is remembered for the row `alias`, as text.
std::string RememberedDelete(const checks::Subject& feed, const std::string& alias);

// A FROM clause with each of the feed's keys as `k`, its served row as `s` and its entry as `m`.
std::string KeysWithState(const checks::Subject& feed);
// A number for `s` and `m`. Its sum over the keys tells whether any of them has changed.
inline constexpr char kStateHash[] =
    R"(hashtextextended((ROW(s.*)::text || ROW(m.*)::text) COLLATE "C", 0))";
// Whether that sum is still what the audit merged the feed with.
absl::StatusOr<bool> FeedStateHolds(Connection& db, const Staging& staging,
                                    const TableLayout& table, const records::AuditedRows& rows);

// The columns of AuditedRows::entries, after those of the key.
Columns EntryColumns();

// Has the target's entries follow it and its columns to their present names.
absl::Status FollowFeed(Connection& db, const TableName& target);
// For a table that starts anew.
absl::Status ForgetFeed(Connection& db, const TableName& target);

// Stores the entries of a batch that is being published. With `undo`, it keeps those that they
// replace, for RestoreEntries.
absl::Status StoreEntries(Connection& db, const Staging& staging, const TableLayout& table,
                          const records::AuditedRows& rows, records::Undo* undo);
absl::Status RestoreEntries(Connection& db, const Staging& staging, const records::Undo& undo);

}  // namespace wapgate::postgres
