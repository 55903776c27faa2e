// Merges a feed's changes with the served rows and with what the feed remembers, so that the result
// is that of all changes in the order of `newer_by`, however they were cut into batches and sent.
//
// A key has a row if its newest change is a write. Each column holds the newest value that was
// given for it since the key's newest delete, or else its default. A delete wins a tie.
#pragma once

#include <string>

#include "checks/subject.h"
#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// The tables to fill, as SQL.
struct MergeInto {
  std::string rows;     // with the target's columns: whole rows to upsert
  std::string deletes;  // with checks::DeleteColumns
  std::string entries;  // with the key and EntryColumns
};

struct Merged {
  int64_t keys = 0;
  int64_t rows = 0;
  int64_t deletes = 0;
  int64_t deletes_outdated = 0;    // those of `deletes` whose served row is newer
  int64_t rows_deleted_later = 0;  // writes that a tombstone holds back; not among `rows`
  int64_t entries = 0;
  bool keeps_served_values = false;  // Some of `rows` may have values from the served rows.
  std::string state;                 // see kStateHash; empty if it changed meanwhile
};

// The subject's rows are the whole feed, and its columns are the target's.
absl::StatusOr<Merged> MergeFeed(Connection& db, const checks::Subject& feed,
                                 const MergeInto& into);

}  // namespace wapgate::postgres
