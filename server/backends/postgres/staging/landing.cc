#include "server/backends/postgres/staging/landing.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "common/digest.h"
#include "server/records/db/lock_waits.h"
#include "server/records/parts.h"

namespace wapgate::postgres {
namespace {

bool MayBeSwappedAsDelivered(const v1::Contract& contract, const TableLayout& table) {
  const v1::Input& input = table.table->input();
  return !checks::IsLoaded(contract) && contract.strategy() != v1::STRATEGY_COPY &&
         table.CanBeSwapped() && input.transform().empty() && input.columns().empty();
}

// 0 for a table that is not logged.
absl::StatusOr<uint32_t> LoggedTableId(Connection& db, const std::string& relation) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query("SELECT oid FROM pg_class WHERE oid = $1::regclass AND relpersistence = 'p'",
               {relation}));
  return rows.empty() ? 0 : static_cast<uint32_t>(rows[0].Int(0));
}

}  // namespace

Landing::Landing(const BoundBatch& work, const TableLayout& table)
    : work_(&work),
      table_(&table),
      staged_(work.staging().Sql(work.staging().Name(table.number))),
      relation_(staged_) {}

absl::StatusOr<Landing> Landing::Open(const BoundBatch& work, const TableLayout& table,
                                      const v1::Part& part, Size size) {
  Landing landing(work, table);
  if (size == Size::kSmall) return landing;
  const auto same_table = [&](const records::Part& each) {
    return each.part().table() == part.table();
  };
  if (work.contract().pattern() == v1::PATTERN_TAP &&
      std::ranges::none_of(work.batch.parts, same_table))
    RETURN_IF_ERROR(work.db.Script("ALTER TABLE " + landing.staged_ + " SET UNLOGGED"));
  if (!MayBeSwappedAsDelivered(work.contract(), table)) return landing;
  ASSIGN_OR_RETURN(const bool alone, records::IsOnlyPartOfTable(work.db, work.batch.id, part));
  if (!alone) return landing;
  const Staging staging = work.staging();
  const std::string name =
      staging.Name(table.number, fmt::format("p{:.16}", Digest::Of(part.name())));
  RETURN_IF_ERROR(staging.CreateTable(work.db, name, table.columns));
  landing.relation_ = staging.Sql(name);
  landing.frozen_ = true;
  return landing;
}

absl::StatusOr<bool> Landing::TakeStagedTablesPlace(const v1::Part& part) const {
  Connection& db = work_->db;
  // From here on no other part can be registered, and so none can be written.
  RETURN_IF_ERROR(records::LockBatch(db, work_->batch.id).status());
  ASSIGN_OR_RETURN(const bool alone, records::IsOnlyPartOfTable(db, work_->batch.id, part));
  if (!alone) return false;
  const std::string replace = fmt::format("DROP TABLE {}; ALTER TABLE {} RENAME TO {}", staged_,
                                          relation_, work_->staging().Name(table_->number));
  const auto dump = work_->dumps.UnlessDumping(db, work_->batch.id, records::kMoment, [&] {
    return records::InShortTries(db, absl::ZeroDuration(), [&] { return db.Script(replace); });
  });
  if (records::IsLockTimeout(dump.status())) return false;
  RETURN_IF_ERROR(dump.status());
  return *dump == 0;
}

absl::Status Landing::Close(records::Part& part) const {
  if (!frozen_) return absl::OkStatus();
  ASSIGN_OR_RETURN(const bool in_place, TakeStagedTablesPlace(part.part()));
  if (!in_place) {
    return work_->db.Script(
        fmt::format("INSERT INTO {0} ({1}) SELECT {1} FROM {2}; DROP TABLE {2}", staged_,
                    checks::NameList(checks::WritableNames(table_->columns)), relation_));
  }
  ASSIGN_OR_RETURN(const uint32_t id, LoggedTableId(work_->db, staged_));
  part.set_frozen_in(id);
  return absl::OkStatus();
}

absl::StatusOr<bool> HoldsFrozenRows(const BoundBatch& work, const TableLayout& table,
                                     const std::string& name) {
  // In a restored dump the table has another OID, and its rows are not frozen.
  ASSIGN_OR_RETURN(const uint32_t id, LoggedTableId(work.db, work.staging().Sql(name)));
  bool found = false;
  for (const records::Part& part : work.batch.parts) {
    if (part.part().table() != table.table->name()) continue;
    if (id == 0 || part.frozen_in() != id) return false;
    found = true;
  }
  return found;
}

}  // namespace wapgate::postgres
