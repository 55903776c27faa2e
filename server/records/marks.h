// Which columns of the served tables are sensitive. A mark stays until a contract takes it off.
#pragma once

#include <map>

#include "checks/contract/secrecy.h"
#include "server/records/db/connection.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// By the lake, which is empty for PostgreSQL, and the table. No entry is empty.
using Marks = std::map<std::pair<std::string, checks::TableName>, checks::NameSet>;

absl::StatusOr<Marks> ReadMarks(Connection& db);
// Only those of the contract's targets and parents, even if they have just been renamed. To show
// whether there are any at all, it adds those of one table in its lake, and of one anywhere.
absl::StatusOr<Marks> ReadMarks(Connection& db, const v1::Contract& contract);
checks::NameSet MarksOf(const Marks& marks, const std::string& lake,
                        const checks::TableName& table);

// For a table in PostgreSQL. If a marked column has lost its name since the last apply, any column
// with a new name may be that one.
absl::StatusOr<checks::NameSet> ReadNewNamesOfMarks(Connection& db, const checks::TableName& table);
// Remembers their names, so that a later mark can cover a column's batches from before a rename.
absl::Status NoteColumns(Connection& db, const v1::Contract& contract);
// For a table that was renamed. Earlier reports know it by the name `from`.
absl::Status CopyMarks(Connection& db, const checks::TableName& from, const checks::TableName& to);

// For a version that has just been stored. Its marks also go to the names that the columns and
// tables had in earlier versions. Returns advice on what stays marked though it does not say so.
absl::StatusOr<checks::Names> StoreMarks(Connection& db, const v1::StoredContract& stored);

// For a reveal of sensitive values. A later page, which `goes_on`, is not logged again if the same
// actor has just had the same event.
absl::Status RecordReveal(Connection& db, const v1::Event& event, bool goes_on);

// Takes the table's partitions out of the dataset's signals, from that generation on.
absl::Status ForgetSignalledPartitions(Connection& db, const std::string& dataset,
                                       const v1::Table& table, int64_t generation);

}  // namespace wapgate::records
