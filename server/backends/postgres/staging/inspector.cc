#include "server/backends/postgres/staging/inspector.h"

#include "server/records/contracts.h"

namespace wapgate::postgres {

absl::Status RevokeFormerInspector(Connection& db, const v1::Contract& contract) {
  const absl::StatusOr<v1::StoredContract> stored = records::ReadContract(db, contract.dataset());
  if (absl::IsNotFound(stored.status())) return absl::OkStatus();
  RETURN_IF_ERROR(stored.status());
  const std::string& former = stored->contract().inspector_role();
  if (former.empty() || former == contract.inspector_role()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows statements, db.Query(R"(
      SELECT format('REVOKE USAGE ON SCHEMA %I FROM %I', nspname, rolname)
      FROM wapgate.batches b JOIN pg_namespace ON nspname = 'wapgate_batch_' || b.id, pg_roles r
      WHERE b.dataset = $1 AND rolname::text = $2 AND r.oid <> nspowner)",
                                                   {contract.dataset(), former}));
  for (const Row& statement : statements) RETURN_IF_ERROR(db.Run(statement.Text(0)));
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
