#include "server/records/blockers.h"

namespace wapgate::records {

absl::StatusOr<std::string> NameBlockers(Connection& db, const std::string& dataset) {
  RETURN_IF_ERROR(db.Script("SELECT pg_stat_clear_snapshot()"));
  // The dataset's tables, and those that keys and views join to them. Checks may read any other,
  // but only an exclusive lock stops that.
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      WITH RECURSIVE own (id) AS (
        SELECT to_regclass(target)::oid FROM wapgate.targets WHERE dataset = $1
        UNION SELECT inhrelid FROM pg_inherits, own WHERE inhparent = id),
      near (id) AS (
        SELECT unnest(ARRAY[conrelid, confrelid]) FROM pg_constraint, own WHERE id IN (conrelid, confrelid)
        UNION SELECT r.ev_class FROM own, pg_depend d, pg_rewrite r
        WHERE (d.refclassid, d.refobjid, d.classid, d.objid) = ('pg_class'::regclass, id, 'pg_rewrite'::regclass, r.oid)),
      held AS (
        SELECT DISTINCT ON (l.pid) l.pid, l.mode, l.relation, a.usesysid, a.application_name,
               ROW(a.application_name IS NOT DISTINCT FROM $2, l.mode = 'AccessShareLock',
                   l.relation NOT IN (TABLE own), l.mode <> 'AccessExclusiveLock',
                   -age(coalesce(a.backend_xid, a.backend_xmin))) AS rank
        FROM pg_locks l JOIN pg_class c ON c.oid = l.relation LEFT JOIN pg_stat_get_activity(NULL) a ON a.pid = l.pid
        WHERE l.granted AND l.locktype = 'relation' AND l.pid IS DISTINCT FROM pg_backend_pid()
          AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())
          AND (c.oid IN (TABLE own) OR c.oid IN (TABLE near)
               OR (l.mode = 'AccessExclusiveLock' AND c.relkind IN ('r', 'p', 'v', 'm') AND a.application_name <> $2))
        ORDER BY l.pid, rank, l.relation)
      SELECT string_agg(format('%s holds %s on %s',
               coalesce('process ' || pid || ' (' || concat_ws(', ', 'user ' || usesysid::regrole, nullif(application_name, '')) || ')',
                        'a prepared transaction'), mode, relation::regclass), '; ')
      FROM (SELECT * FROM held ORDER BY rank LIMIT 3) first)",
                                             {dataset, ApplicationName()}));
  return rows[0].Text(0);
}

}  // namespace wapgate::records
