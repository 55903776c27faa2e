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
      SELECT format('REVOKE SELECT ON %s FROM %I', c.oid::regclass, rolname)
      FROM pg_roles r, pg_namespace n, wapgate.relations_in(nspname) c, wapgate.batches b
      WHERE rolname::text = $2 AND starts_with(nspname, 'wapgate_batch_') AND r.oid <> c.relowner
        AND r.oid IN (SELECT grantee FROM aclexplode(c.relacl))
        AND b.id = substring(c.relname FROM '^wapgate_b([0-9]{1,18})_')::bigint AND b.dataset = $1)",
                                                   {contract.dataset(), former}));
  for (const Row& statement : statements) RETURN_IF_ERROR(db.Run(statement.Text(0)));
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
