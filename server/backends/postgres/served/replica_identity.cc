#include "server/backends/postgres/served/replica_identity.h"

#include <algorithm>

namespace wapgate::postgres {

absl::Status SettleReplicaIdentity(Connection& db, const TableName& target, const Columns& columns,
                                   Origin origin, backends::ContractEffects& effects) {
  Names& advice = effects.advice;
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT p.pubname, c.relkind = 'p' FROM pg_class c, wapgate.publications_of(c.oid) p
      WHERE c.oid = $1::regclass AND p.pubdelete AND c.relreplident IN ('d', 'n')
        AND NOT (c.relreplident = 'd' AND EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary)))",
                                              {target.Sql()}));
  // Existing partitions have identities of their own.
  if (found.empty() || (found[0].Bool(1) && origin == Origin::kFound)) return absl::OkStatus();
  const std::string follows =
      fmt::format("publication {} follows {}, which has no key", found[0].Text(0), target.Text());
  const std::string full = fmt::format("ALTER TABLE {} REPLICA IDENTITY FULL", target.Sql());
  // A subscriber stops at a whole row that it cannot compare, such as one with json.
  const bool comparable =
      std::ranges::all_of(columns, [](const Column& column) { return column.type.is_sortable; });
  if (comparable && origin == Origin::kMadeNow) {
    advice.push_back(follows +
                     ", so a subscriber may read all of it for each row that is replaced or rolled "
                     "back; give it a primary key to spare that");
    effects.statements.push_back(full);
    return db.Run(full);
  }
  advice.push_back(
      fmt::format("{}, so PostgreSQL will refuse to replace, update or roll back its rows; give it "
                  "a primary key{}",
                  follows, comparable ? ", or run " + full : ""));
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
