#include "server/backends/postgres/staging/writer_schema.h"

#include "checks/contract/place.h"
#include "server/records/changes.h"
#include "server/records/db/settings.h"

namespace wapgate::postgres {
namespace {

using checks::QuoteName;

constexpr size_t kBlockBytes = 256 << 10;

// One line of COPY's text format, as PostgreSQL writes it.
void ParseLine(std::string_view line, v1::Row& row) {
  constexpr std::string_view kEscapes = "b\bf\fn\nr\rt\tv\v";
  for (size_t start = 0; start < line.size();) {
    const size_t end = line.find_first_of("\t\n", start);
    const std::string_view cell = line.substr(start, end - start);
    start = end + 1;
    v1::Value& value = *row.add_values();
    if (cell == "\\N") continue;
    std::string& text = *value.mutable_text_value();
    for (size_t i = 0; i < cell.size(); ++i) {
      const size_t escape = cell[i] == '\\' ? kEscapes.find(cell[++i]) : std::string_view::npos;
      text += escape == std::string_view::npos ? cell[i] : kEscapes[escape + 1];
    }
  }
}

// Marks the gate's views in a writer's schema. Their owner does not, since the roles may be one.
constexpr char kStandInComment[] = "The served table, which this batch keeps as it is.";

absl::StatusOr<bool> HasServedRows(Connection& db, const TableLayout& table) {
  ASSIGN_OR_RETURN(const Rows any, db.Query("SELECT FROM " + table.target.Sql() + " LIMIT 1"));
  return !any.empty();
}

// False for a table that is empty only because nothing has filled it yet.
absl::StatusOr<bool> HasBeenBuilt(Connection& db, const v1::Contract& contract,
                                  const TableLayout& table) {
  ASSIGN_OR_RETURN(const bool has_rows, HasServedRows(db, table));
  if (has_rows) return true;
  ASSIGN_OR_RETURN(const Rows published, db.Query(R"(
      SELECT FROM wapgate.changes WHERE target = $1 AND served LIMIT 1)",
                                                  {records::TargetKey(contract, *table.table)}));
  return !published.empty();
}

// Whether the contract already trusts its writer with all of the served rows.
bool WriterMayRead(const v1::Table& table) {
  return table.prefill() || (table.mode() == v1::MODE_REPLACE && !table.has_input());
}

}  // namespace

absl::Status RequireRoles(Connection& db, const v1::Contract& contract) {
  for (const auto& [key, role] : {std::pair{"writer_role", contract.writer_role()},
                                  std::pair{"inspector_role", contract.inspector_role()}}) {
    if (role.empty()) continue;
    ASSIGN_OR_RETURN(const Rows found,
                     db.Query("SELECT FROM pg_roles WHERE rolname::text = $1", {role}));
    if (found.empty()) return checks::Invalid(key, "there is no database role '{}'", role);
  }
  if (contract.writer_role().empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows readable, db.Query(R"(
      SELECT pg_has_role(w.oid, 'USAGE') OR pg_has_role('pg_read_all_data', 'USAGE') OR EXISTS (
               SELECT FROM pg_default_acl d, aclexplode(d.defaclacl) g
               WHERE d.defaclrole = w.oid AND d.defaclnamespace = 0 AND d.defaclobjtype = 'r'
                 AND g.privilege_type = 'SELECT' AND (g.grantee = 0 OR pg_has_role(g.grantee, 'USAGE'))),
             quote_ident(w.rolname), quote_ident(current_user)
      FROM pg_roles w WHERE w.rolname = $1)",
                                                 {contract.writer_role()}));
  if (readable[0].Bool(0)) return absl::OkStatus();
  return checks::Invalid(
      "writer_role",
      "the gate could not read this role's tables; run ALTER DEFAULT PRIVILEGES FOR ROLE {0} "
      "GRANT SELECT ON TABLES TO {1}, or GRANT {0} TO {1}",
      readable[0].Text(1), readable[0].Text(2));
}

absl::Status WriterSchema::Open(Connection& db, const v1::Contract& contract, const Layout& layout,
                                const v1::PartHeader& header) const {
  const std::string writer = QuoteName(contract.writer_role());
  ASSIGN_OR_RETURN(const Rows member,
                   db.Query("SELECT pg_has_role($1::name, 'USAGE'), wapgate.replicates_all()",
                            {contract.writer_role()}));
  std::string create = OwnSql("SELECT wapgate.create_schema('{}');", name_);
  std::string share = fmt::format("GRANT USAGE, CREATE ON SCHEMA {} TO {};", name_, writer);
  const Names keep = checks::ToNames(header.keep_tables());
  const Names create_if_empty = checks::ToNames(header.create_if_empty());
  Names kept;
  for (const TableLayout& table : layout.tables) {
    const std::string copy = TableName{name_, table.table->name()}.Sql();
    if (checks::Contains(keep, table.table->name())) {
      kept.push_back(table.table->name());
      // Without a view, a writer that needs the table fails, and does not build on nothing.
      ASSIGN_OR_RETURN(const bool built, HasBeenBuilt(db, contract, table));
      if (!built) continue;
      create += fmt::format("CREATE VIEW {0} AS TABLE {1}; COMMENT ON VIEW {0} IS '{2}';", copy,
                            table.target.Sql(), kStandInComment);
      if (WriterMayRead(*table.table))
        share += fmt::format("GRANT SELECT ON {} TO {};", copy, writer);
      continue;
    }
    if (!table.table->prefill()) continue;
    if (checks::Contains(create_if_empty, table.table->name())) {
      ASSIGN_OR_RETURN(const bool has_rows, HasServedRows(db, table));
      if (!has_rows) continue;
    }
    if (member[0].Bool(1)) {
      return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                   "logical replication follows every table of the database, and would send the "
                   "prefilled copy of {} to its subscribers; do without prefill, or publish only "
                   "the served schemas",
                   table.target.Text());
    }
    create +=
        fmt::format("CREATE TABLE {} AS SELECT {} FROM {};", copy,
                    checks::NameList(checks::WritableNames(table.columns)), table.target.Sql());
    share += member[0].Bool(0)
                 ? fmt::format("ALTER TABLE {} OWNER TO {};", copy, writer)
                 : fmt::format("GRANT SELECT, INSERT, UPDATE, DELETE, TRUNCATE ON {} TO {};", copy,
                               writer);
  }
  // Only the schema's owner can change its comment. A table's name needs no quotes.
  if (!kept.empty())
    create += fmt::format("COMMENT ON SCHEMA {} IS 'keeps {}';", name_, checks::Join(kept, " "));
  return db.Script(OwnSql("{} SELECT wapgate.make_private('{}'); {}", create, name_, share));
}

absl::StatusOr<Names> WriterSchema::Kept(Connection& db) const {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT words[2:]
      FROM string_to_array(obj_description(to_regnamespace($1), 'pg_namespace'), ' ') words
      WHERE words[1] = 'keeps')",
                                             {name_}));
  return rows.empty() ? Names() : rows[0].Texts(0);
}

absl::Status WriterSchema::RequireUnwritten(Connection& db, const Names& kept) const {
  if (kept.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows written, db.Query(R"(
      SELECT relname FROM wapgate.relations_in($1) c WHERE relname = ANY ($2::name[])
        AND (relkind <> 'v' OR obj_description(c.oid, 'pg_class') IS DISTINCT FROM $3))",
                                                {name_, kept, kStandInComment}));
  if (written.empty()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_DATABASE_REFUSED,
               "the writer has built {}.{}, but the batch was opened to keep that table as it is "
               "served; drop it and audit again, or start a batch that includes it",
               name_, written[0].Text(0));
}

absl::StatusOr<Names> WriterSchema::Relations(Connection& db) const {
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query("SELECT array_agg(relname ORDER BY relname) FROM wapgate.relations_in($1)",
               {name_}));
  return rows[0].Texts(0);
}

absl::Status WriterSchema::Lock(Connection& db, const Names& tables) const {
  // Before the snapshot, since a table that is truncated or rewritten after it would look empty.
  const absl::Status locked =
      db.Script(fmt::format("LOCK TABLE {} IN ACCESS SHARE MODE",
                            checks::EachName(tables, "ONLY " + name_ + ".{0}", ", ")));
  if (absl::IsFailedPrecondition(locked)) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                 "cannot read the tables in {}: {}; each must be a plain table "
                 "that the gate may SELECT from",
                 name_, MessageOf(locked));
  }
  RETURN_IF_ERROR(locked);
  RETURN_IF_ERROR(db.Script(records::kPinLocalSettings));
  ASSIGN_OR_RETURN(const Rows odd, db.Query(R"(
      SELECT relname FROM wapgate.relations_in($1) c WHERE relname = ANY ($2::name[]) AND (
        relkind <> 'r' OR relrowsecurity OR EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid)))",
                                            {name_, tables}));
  if (odd.empty()) return absl::OkStatus();
  return Error(v1::ERROR_REASON_DATABASE_REFUSED,
               "{}.{} is a view, or has row security, partitions or children; make it a plain "
               "table, and audit again",
               name_, odd[0].Text(0));
}

absl::StatusOr<WriterSchema::Reader> WriterSchema::Read(Connection& db,
                                                        const std::string& table) const {
  const TableName source{name_, table};
  ASSIGN_OR_RETURN(const Columns columns, ReadColumns(db, source));
  RETURN_IF_ERROR(db.BeginCopy(fmt::format("COPY {} TO STDOUT", source.Sql())));
  return
      [&db, names = checks::WritableNames(columns)](v1::RowBlock& block) -> absl::StatusOr<bool> {
        block.mutable_columns()->Assign(names.begin(), names.end());
        std::string line;
        for (size_t bytes = 0; bytes < kBlockBytes; bytes += line.size()) {
          ASSIGN_OR_RETURN(const bool more, db.GetCopy(line));
          if (!more) return false;
          ParseLine(line, *block.add_rows());
        }
        return true;
      };
}

absl::Status WriterSchema::Drop(Connection& db) const {
  return db.Run("SELECT wapgate.drop_schema($1)", {name_});
}

}  // namespace wapgate::postgres
