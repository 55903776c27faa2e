#include "server/backends/postgres/served/fingerprints.h"

#include <absl/strings/str_join.h>

#include "common/digest.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::TypeKind;

// Whether the type has a hash that is the same in every database, and follows its value.
bool HashesItself(const checks::ColumnType& type) {
  return !type.is_array && type.kind != TypeKind::kJson && type.kind != TypeKind::kEnum &&
         type.kind != TypeKind::kOther;
}

}  // namespace

std::string RowHash(const Columns& columns) {
  return fmt::format(R"(hashtextextended(ROW({})::text COLLATE "C", 0))",
                     NameList(checks::NamesOf(columns), "s"));
}

std::string IsErased(const records::Undo& undo, const Columns& columns) {
  if (undo.erased().empty()) return "false";
  return fmt::format("({} = ANY ('{{{}}}'::bigint[]))", RowHash(columns),
                     absl::StrJoin(undo.erased(), ","));
}

absl::StatusOr<Fingerprint> FingerprintOf(Connection& db, const std::string& relation,
                                          const Columns& columns, const std::string& scope) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(fmt::format("SELECT count(*), sum({}) FROM {} s WHERE {}",
                                        RowHash(columns), relation, scope)));
  return Fingerprint{rows[0].Int(0), rows[0].Text(0) + ":" + rows[0].Text(1)};
}

absl::StatusOr<std::string> CoarseFingerprintOf(Connection& db, const std::string& relation,
                                                const Columns& columns, const std::string& scope) {
  Names values;
  for (const Column& column : columns) {
    values.push_back("s." + checks::QuoteName(column.name) +
                     (HashesItself(column.type) ? "" : "::text"));
  }
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(fmt::format("SELECT count(*), sum(hashint8extended(hash_record_extended(ROW({}), "
                           "0), 0)) FROM {} s WHERE {}",
                           checks::Join(values, ", "), relation, scope)));
  return rows[0].Text(0) + ":" + rows[0].Text(1);
}

absl::StatusOr<std::string> Authorship(Connection& db, const std::string& relation,
                                       const std::string& scope) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(fmt::format(R"(
      SELECT string_agg(writer || ':' || written, ',' ORDER BY writer::text COLLATE "C")
      FROM (SELECT xmin, count(*) FROM {} s WHERE {} GROUP BY xmin) w (writer, written))",
                                                         relation, scope)));
  return Digest::Of(rows[0].Text(0));
}

std::string SoleAuthorship(const records::Author& author) {
  return Digest::Of(author.rows() == 0 ? "" : fmt::format("{}:{}", author.xid(), author.rows()));
}

absl::StatusOr<records::Author> AuthorOf(Connection& db, const std::string& relation,
                                         const TableName& target, int64_t rows) {
  ASSIGN_OR_RETURN(
      const Rows found,
      db.Query(fmt::format("SELECT $1::regclass::oid, (SELECT xmin FROM {} LIMIT 1)", relation),
               {target.Sql()}));
  records::Author author;
  author.set_target(static_cast<uint32_t>(found[0].Int(0)));
  author.set_xid(static_cast<uint32_t>(found[0].Int(1)));
  author.set_rows(rows);
  return author;
}

}  // namespace wapgate::postgres
