// Undo data: what it is, and how a rollback uses it.
#pragma once

#include "server/backends/postgres/served/outgoing_table.h"

namespace wapgate::postgres {

// All that does not depend on the strategy: the table, and which of its rows the batch touches.
absl::StatusOr<records::Undo> StartUndo(Connection& db, const OutgoingTable& outgoing);

// The tables in the staging schema that a rollback needs.
Names UndoTables(const records::Publication& publication);
// Once they are all there: notes those that a crash would empty.
absl::Status NoteUnlogged(Connection& db, const Staging& staging,
                          records::Publication& publication);
// The same, if the batch's unlogged tables with rows are known.
void NoteUnlogged(const Names& unlogged, records::Publication& publication);

// The condition on served row `s` for the table or partitions that a publication replaces.
std::string ReplacedScope(const Staging& staging, const records::Undo& undo);

// A rehearsal leaves out what would lock readers out, or outlast its transaction.
enum class Undoing { kForReal, kRehearsal };

// Locks the served tables, restores their previous rows by DML, and refreshes the contract's views.
// ROLLBACK_REFUSED if the rows that it would undo are not as the publication left them. The dataset
// must be locked.
absl::Status Undo(Connection& db, const Staging& staging, const v1::Contract& contract,
                  const records::Publication& publication, Undoing how);

}  // namespace wapgate::postgres
