#include "server/backends/postgres/describe/constraints.h"

namespace wapgate::postgres::describe {
namespace {

// A part of a key needs its collation spelt out only where that could change what is equal.
// 403 is the B-tree's OID, and 3 its strategy for equality.
constexpr char kUniqueIndexesSql[] = R"(
    SELECT c.relname, i.indisprimary, to_jsonb(i) ->> 'indnullsnotdistinct' = 'true',
           pg_get_expr(i.indpred, i.indrelid), p.columns, p.expressions, p.is_plain,
           CASE WHEN NOT i.indisvalid THEN 'it is not valid'
                WHEN NOT p.usual_equality THEN 'it compares values by an operator class of its own' END
    FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid, LATERAL (
      SELECT array_agg(a.attname ORDER BY place) AS columns,
             array_agg(CASE WHEN own.collation_matters THEN format('(%s) COLLATE %s', own.sql, collation_id::regcollation)
                            ELSE own.sql END ORDER BY place) AS expressions,
             bool_and(number > 0 AND NOT own.collation_matters) AS is_plain,
             bool_and(EXISTS (
               SELECT FROM pg_opclass o
                 JOIN pg_amop e ON (e.amopfamily, e.amoplefttype, e.amoprighttype, e.amopstrategy) = (o.opcfamily, o.opcintype, o.opcintype, 3)
                 JOIN pg_amop usual ON usual.amopopr = e.amopopr
                 JOIN pg_opclass d ON d.opcfamily = usual.amopfamily AND d.opcdefault AND d.opcmethod = 403
               WHERE o.oid = class_id AND (o.opcdefault OR o.opcintype = a.atttypid OR NOT EXISTS (
                 SELECT FROM pg_opclass WHERE opcintype = a.atttypid AND opcdefault AND opcmethod = 403)))) AS usual_equality
      FROM unnest(i.indkey::smallint[], i.indcollation::oid[], i.indclass::oid[])
             WITH ORDINALITY k (number, collation_id, class_id, place)
           LEFT JOIN pg_attribute a ON a.attrelid = i.indrelid AND a.attnum = number,
           LATERAL (SELECT pg_get_indexdef(i.indexrelid, place::integer, false) AS sql,
                           collation_id <> 0 AND collation_id IS DISTINCT FROM a.attcollation AND EXISTS (
                             SELECT FROM pg_collation l WHERE NOT l.collisdeterministic AND (l.oid = collation_id
                               OR l.oid IN (SELECT attcollation FROM pg_attribute WHERE attrelid = i.indrelid))) AS collation_matters) own
      WHERE place <= i.indnkeyatts) p
    WHERE i.indrelid = $1 AND i.indisunique AND NOT i.indisexclusion
    ORDER BY NOT i.indisprimary, i.indnkeyatts, c.relname)";

constexpr char kCheckConstraintsSql[] = R"(
    SELECT k.conname, wapgate.column_names(k.conrelid, k.conkey), k.convalidated, k.connoinherit, pg_get_expr(k.conbin, k.conrelid),
           EXISTS (SELECT FROM pg_depend d JOIN pg_proc p ON p.oid = d.refobjid
                   WHERE d.classid = 'pg_constraint'::regclass AND d.objid = k.oid
                     AND d.refclassid = 'pg_proc'::regclass AND p.provolatile = 'v')
    FROM pg_constraint k WHERE k.conrelid = $1 AND k.contype = 'c' ORDER BY k.conname)";

// A key to a partitioned table has a copy for each partition. 100 is the default collation's OID.
constexpr char kForeignKeysSql[] = R"(
    SELECT k.conname, wapgate.column_names(k.conrelid, k.conkey), k.convalidated, n.nspname, c.relname,
           wapgate.column_names(k.confrelid, k.confkey), k.confmatchtype = 'f',
           CASE WHEN to_jsonb(k) ->> 'conperiod' = 'true' THEN 'it compares periods'
                WHEN NOT has_schema_privilege(n.oid, 'USAGE') OR NOT has_table_privilege(c.oid, 'SELECT')
                  OR row_security_active(c.oid) THEN 'the gate may not read its parent table'
                WHEN c.oid <> k.conrelid AND c.oid IN (SELECT relid FROM pg_partition_ancestors(k.conrelid)
                                                       UNION SELECT relid FROM pg_partition_tree(k.conrelid))
                  THEN 'its parent table shares rows with this one'
                WHEN c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid) AND NOT wapgate.is_hypertable(c.oid)
                  THEN 'a check would also find parents in the tables that inherit from its parent table'
                WHEN EXISTS (
                  SELECT FROM unnest(k.conkey, k.confkey) pair (child, parent)
                    JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = child
                    JOIN pg_attribute b ON b.attrelid = k.confrelid AND b.attnum = parent
                  WHERE a.attcollation <> b.attcollation AND (100 NOT IN (a.attcollation, b.attcollation)
                    OR NOT (SELECT collisdeterministic FROM pg_collation WHERE oid = a.attcollation)))
                  THEN 'its columns and their parents differ in collation' END
    FROM pg_constraint k JOIN pg_class c ON c.oid = k.confrelid JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE k.conrelid = $1 AND k.contype = 'f'
      AND NOT EXISTS (SELECT FROM pg_constraint p WHERE p.oid = k.conparentid AND p.conrelid = k.conrelid)
    ORDER BY k.conname)";

// The bits of tgtype: 1 for each row, 2 before, 4 insert, 16 update.
constexpr char kOtherRulesSql[] = R"(
    SELECT 'exclusion constraint', conname::text, 'no kind of check states it'
    FROM pg_constraint WHERE conrelid = $1 AND conindid IN (SELECT indexrelid FROM pg_index WHERE indrelid = $1 AND indisexclusion)
      AND contype <> 'f'
    UNION ALL
    SELECT 'constraint', conname, 'it is a NOT NULL that is not validated'
    FROM pg_constraint WHERE conrelid = $1 AND contype = 'n' AND NOT convalidated
    UNION ALL
    SELECT 'trigger', tgname, CASE WHEN tgtype & 3 = 3 THEN 'the checks see each row before it can change the row'
                                   ELSE 'it runs when a batch is published' END
    FROM pg_trigger WHERE tgrelid = $1 AND NOT tgisinternal AND tgenabled <> 'D' AND tgtype & 20 <> 0
    UNION ALL
    SELECT 'rule', rulename, 'it applies when a batch is published' FROM pg_rewrite WHERE ev_class = $1
    UNION ALL
    SELECT 'the bounds of partition', relname, 'the audit tests them by itself'
    FROM pg_class WHERE oid = $1 AND relispartition
    UNION ALL
    SELECT format('%s constraint(s) or unique index(es) of single partitions, such as', count(*)), min(name),
           'the checks are for the whole table'
    FROM pg_partition_tree($1::oid::regclass) p, LATERAL (
      SELECT conname::text FROM pg_constraint WHERE conrelid = p.relid AND contype IN ('c', 'f', 'x')
        AND coninhcount = 0 AND conparentid = 0
      UNION ALL
      SELECT c.relname FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
      WHERE i.indrelid = p.relid AND i.indisunique AND NOT c.relispartition) own (name)
    WHERE p.level > 0 HAVING count(*) > 0
    ORDER BY 1, 2)";

constexpr char kNotValidDoubt[] = "the constraint is NOT VALID";
constexpr char kChildrenDoubt[] = "it does not cover the tables that inherit from this one";

// Why a check could not use these expressions, or nothing. A check sees a row's columns, but not
// the table's name or its system columns, and has only the gate's rights.
absl::StatusOr<std::string> WhyUnusable(Connection& db, const Table& table,
                                        const Names& expressions) {
  const absl::Status tried = WithSavepoint(db, [&] {
    return db.Run(fmt::format("SELECT ({}) FROM unnest(ARRAY[]::{}[]) _wapgate_row",
                              checks::Join(expressions, "), ("), table.name.Sql()));
  });
  if (tried.ok()) return "";
  if (ReasonOf(tried) != v1::ERROR_REASON_DATABASE_REFUSED) return tried;
  return "a check cannot run its SQL: " + MessageOf(tried);
}

v1::ConstraintFacts& AddNamed(const std::string& name, const Names& columns,
                              v1::TableFacts& facts) {
  v1::ConstraintFacts& constraint = *facts.add_constraints();
  constraint.set_name(name);
  constraint.mutable_columns()->Add(columns.begin(), columns.end());
  return constraint;
}

absl::Status AddUniqueIndexes(Connection& db, const Table& table, v1::TableFacts& facts) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(kUniqueIndexesSql, {table.oid}));
  for (const Row& row : rows) {
    const bool is_plain = row.Bool(6);
    const Names expressions = is_plain ? Names() : row.Texts(5);
    Names sql = expressions;
    if (!row.IsNull(3)) sql.push_back(row.Text(3));
    std::string reason = row.Text(7);
    if (reason.empty() && !sql.empty()) {
      ASSIGN_OR_RETURN(reason, WhyUnusable(db, table, sql));
    }
    if (!reason.empty()) {
      Omit("unique index", row.Text(0), reason, facts);
      continue;
    }
    v1::ConstraintFacts& constraint =
        AddNamed(row.Text(0), is_plain ? row.Texts(4) : Names(), facts);
    if (table.has_children) constraint.set_doubt(kChildrenDoubt);
    v1::UniqueFacts& unique = *constraint.mutable_unique();
    unique.set_primary(row.Bool(1));
    unique.set_nulls_equal(row.Bool(2));
    unique.set_where(row.Text(3));
    unique.mutable_expressions()->Add(expressions.begin(), expressions.end());
  }
  return absl::OkStatus();
}

absl::Status AddCheckConstraints(Connection& db, const Table& table, v1::TableFacts& facts) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(kCheckConstraintsSql, {table.oid}));
  for (const Row& row : rows) {
    ASSIGN_OR_RETURN(const std::string reason, WhyUnusable(db, table, {row.Text(4)}));
    if (!reason.empty()) {
      Omit("CHECK", row.Text(0), reason, facts);
      continue;
    }
    v1::ConstraintFacts& constraint = AddNamed(row.Text(0), row.Texts(1), facts);
    constraint.set_check_sql(row.Text(4));
    if (row.Bool(5)) constraint.set_doubt("it calls a volatile function");
    if (row.Bool(3) && table.has_children) constraint.set_doubt(kChildrenDoubt);
    if (!row.Bool(2)) constraint.set_doubt(kNotValidDoubt);
  }
  return absl::OkStatus();
}

absl::Status AddForeignKeys(Connection& db, const Table& table, v1::TableFacts& facts) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(kForeignKeysSql, {table.oid}));
  for (const Row& row : rows) {
    if (!row.IsNull(7)) {
      Omit("foreign key", row.Text(0), row.Text(7), facts);
      continue;
    }
    v1::ConstraintFacts& constraint = AddNamed(row.Text(0), row.Texts(1), facts);
    if (table.has_children) constraint.set_doubt(kChildrenDoubt);
    if (!row.Bool(2)) constraint.set_doubt(kNotValidDoubt);
    v1::ForeignKeyFacts& key = *constraint.mutable_foreign_key();
    key.set_to(TargetText({row.Text(3), row.Text(4)}));
    for (const std::string& column : row.Texts(5)) key.add_to_columns(column);
    key.set_match_full(row.Bool(6));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status AddConstraints(Connection& db, const Table& table, v1::TableFacts& facts) {
  RETURN_IF_ERROR(AddUniqueIndexes(db, table, facts));
  RETURN_IF_ERROR(AddCheckConstraints(db, table, facts));
  RETURN_IF_ERROR(AddForeignKeys(db, table, facts));
  ASSIGN_OR_RETURN(const Rows others, db.Query(kOtherRulesSql, {table.oid}));
  for (const Row& row : others) Omit(row.Text(0), row.Text(1), row.Text(2), facts);
  return absl::OkStatus();
}

}  // namespace wapgate::postgres::describe
