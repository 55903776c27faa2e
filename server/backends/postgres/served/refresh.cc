#include "server/backends/postgres/served/refresh.h"

#include "checks/contract/place.h"
#include "server/backends/postgres/served/changes.h"

namespace wapgate::postgres {
namespace {

struct MaterializedView {
  int64_t id;
  TableName name;
  std::string owner;
  bool has_key;       // REFRESH CONCURRENTLY needs one,
  bool is_populated;  // and this.
  int64_t reads;      // itself and all under it, and so more than any view that it reads
};

absl::StatusOr<MaterializedView> FindView(Connection& db, const std::string& text) {
  const TableName name = *TableName::Parse(text);
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT c.oid, c.relowner::regrole, pg_has_role(c.relowner, 'USAGE'),
             EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisunique AND indimmediate
                     AND indisvalid AND indpred IS NULL AND indexprs IS NULL)
               AND has_database_privilege(c.relowner, current_database(), 'TEMP'),
             c.relispopulated,
             (WITH RECURSIVE under (id) AS (
                SELECT c.oid UNION SELECT d.refobjid FROM under, pg_rewrite r, pg_depend d
                WHERE r.ev_class = id AND (d.classid, d.objid, d.refclassid) = ('pg_rewrite'::regclass, r.oid, 'pg_class'::regclass))
              SELECT count(*) FROM under)
      FROM pg_class c WHERE c.oid = wapgate.relation_named($1, $2) AND c.relkind = 'm')",
                                             {name.schema, name.table}));
  if (rows.empty() || !rows[0].Bool(2)) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "cannot refresh {}: {}", name.Text(),
                 rows.empty() ? "there is no such materialized view"
                              : "the gate's role is not a member of its owner, " + rows[0].Text(1));
  }
  const Row& row = rows[0];
  return MaterializedView{row.Int(0), name, row.Text(1), row.Bool(3), row.Bool(4), row.Int(5)};
}

// A view of days must come out as it does when its owner refreshes it.
std::string InUsualZone(const std::string& statement) {
  return fmt::format("SET LOCAL TimeZone TO DEFAULT; {}; SET LOCAL TimeZone = 'UTC'", statement);
}

}  // namespace

absl::StatusOr<Refresh> Refresh::Queue(Connection& db, const v1::Contract& contract, Like like) {
  std::map<int64_t, MaterializedView> by_id;
  for (const std::string& text : contract.refresh()) {
    ASSIGN_OR_RETURN(const MaterializedView view, FindView(db, text));
    by_id.emplace(view.id, view);
  }
  std::multimap<int64_t, const MaterializedView*> in_order;
  for (const auto& [id, view] : by_id) {
    // REFRESH takes its snapshot before it waits for its own lock, which LOCK cannot take for it.
    RETURN_IF_ERROR(
        db.Run("SELECT pg_advisory_xact_lock(hashtext('wapgate'), $1::oid::integer)", {id}));
    in_order.emplace(view.reads, &view);
  }
  Refresh refresh;
  refresh.table_ = contract.tables(0).name();
  for (const auto& [reads, view] : in_order) {
    const std::string name = view->name.Sql();
    const bool by_dml = like == Like::kCopy && view->has_key && view->is_populated;
    if (!by_dml)
      refresh.locks_.push_back(
          fmt::format("ALTER MATERIALIZED VIEW {} OWNER TO {}", name, view->owner));
    refresh.statements_.emplace_back(
        fmt::format("REFRESH MATERIALIZED VIEW {}{}", by_dml ? "CONCURRENTLY " : "", name),
        view->name.Text());
  }
  return refresh;
}

absl::Status Refresh::Run(Connection& db) const {
  for (const auto& [statement, view] : statements_) {
    const absl::Status status = AsRefusal(table_, db.Script(InUsualZone(statement)));
    if (!RefusingTable(status).empty())
      return Refusal(table_, fmt::format("cannot refresh {}: {}", view, MessageOf(status)));
    RETURN_IF_ERROR(status);
  }
  return absl::OkStatus();
}

absl::Status RequireRefreshable(Connection& db, const v1::Contract& contract, Names& advice) {
  for (int i = 0; i < contract.refresh_size(); ++i) {
    const absl::StatusOr<MaterializedView> view = FindView(db, contract.refresh(i));
    RETURN_IF_ERROR(checks::At(checks::Element("refresh", i), view.status()));
    if (view->has_key) continue;
    advice.push_back(fmt::format(
        "readers of {} will wait for each refresh; give it a unique index to let them read on",
        view->name.Text()));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres
