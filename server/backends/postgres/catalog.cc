#include "server/backends/postgres/catalog.h"

#include <map>
#include <set>

#include "checks/change_feed.h"
#include "checks/contract/settings.h"
#include "common/digest.h"

namespace wapgate::postgres {
namespace {

using checks::TypeKind;

TypeKind KindOf(const std::string& scalar_name) {
  static const std::map<std::string, TypeKind> kKinds = {{"bool", TypeKind::kBoolean},
                                                         {"int2", TypeKind::kSmallint},
                                                         {"int4", TypeKind::kInteger},
                                                         {"int8", TypeKind::kBigint},
                                                         {"numeric", TypeKind::kNumeric},
                                                         {"float4", TypeKind::kReal},
                                                         {"float8", TypeKind::kDouble},
                                                         {"text", TypeKind::kText},
                                                         {"varchar", TypeKind::kText},
                                                         {"bpchar", TypeKind::kChar},
                                                         {"date", TypeKind::kDate},
                                                         {"time", TypeKind::kTime},
                                                         {"timetz", TypeKind::kTimeTz},
                                                         {"timestamp", TypeKind::kTimestamp},
                                                         {"timestamptz", TypeKind::kTimestampTz},
                                                         {"interval", TypeKind::kInterval},
                                                         {"uuid", TypeKind::kUuid},
                                                         {"json", TypeKind::kJson},
                                                         {"jsonb", TypeKind::kJsonb},
                                                         {"bytea", TypeKind::kBytea}};
  const auto found = kKinds.find(scalar_name);
  return found == kKinds.end() ? TypeKind::kOther : found->second;
}

// Empty without these keys, since digests from before them are stored.
std::string HeaderMeaning(const v1::Table& table) {
  const v1::Format& format = table.format();
  std::string text =
      format.has_header_line() ? fmt::format(" header {}", format.header_line()) : "";
  if (format.quote() == v1::QUOTE_NONE) text += " unquoted";
  if (format.footer_lines() > 0) text += fmt::format(" footer {}", format.footer_lines());
  if (format.trim()) text += " trimmed";
  return text;
}

std::string FeedMeaning(const v1::Table& table) {
  if (!table.has_changes()) return "";
  return fmt::format(" changes {} {} {}", checks::QuoteName(table.changes().column()),
                     checks::NameList(checks::ToNames(table.changes().delete_())),
                     checks::NameList(checks::DeleteColumns(table)));
}

// How a table's parts are read, and what their sender means them to do.
std::string Meaning(const v1::Table& table) {
  const v1::Format& format = table.format();
  return fmt::format("{} {} {} {} {} {} {}{}\n", static_cast<int>(table.mode()),
                     static_cast<int>(table.bad_rows()), static_cast<int>(format.date_order()),
                     static_cast<int>(format.extra_columns()),
                     checks::NameList(checks::ToNames(table.partition_by())),
                     checks::NameList(checks::ToNames(format.null_values())),
                     checks::NameList({format.encoding(), format.delimiter(), format.decimal(),
                                       format.thousands(), format.time_zone()}),
                     HeaderMeaning(table) + FeedMeaning(table));
}

Column ToColumn(const Row& row) {
  Column column;
  column.name = row.Text(0);
  checks::ColumnType& type = column.type;
  type.sql = row.Text(1);
  type.oid = static_cast<uint32_t>(row.Int(2));
  type.typmod = static_cast<int32_t>(row.Int(3));
  type.scalar_name = row.Text(4);
  type.scalar_category = row.Text(5)[0];
  type.scalar_typmod = static_cast<int32_t>(row.Int(6));
  type.is_array = row.Bool(7);
  type.has_domain = row.Bool(8);
  type.enum_labels = row.Texts(9);
  type.kind = row.IsNull(9) ? KindOf(type.scalar_name) : TypeKind::kEnum;
  column.expression = row.Text(10);
  column.generated = row.Bool(11);
  column.identity_always = row.Bool(12);
  column.collation = row.Text(13);
  column.sequence = row.Text(14);
  type.is_sortable = row.Bool(15);
  type.base_sql = row.Text(16);
  type.operator_schema = row.Text(17);
  column.is_partition_key = row.Bool(18);
  column.has_default = !column.generated && !(column.expression.empty() && column.sequence.empty());
  return column;
}

absl::Status ReadFields(Connection& db, checks::ColumnType& type) {
  if (type.scalar_category != 'C') return absl::OkStatus();
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(
          "SELECT f.* FROM pg_type t, pg_namespace n, wapgate.columns_of(n.nspname, t.typname) "
          "WITH ORDINALITY f WHERE t.oid = (wapgate.scalar_of($1::oid, -1)).type_id "
          "AND n.oid = t.typnamespace ORDER BY f.ordinality",
          {std::to_string(type.oid)}));
  for (const Row& row : rows)
    RETURN_IF_ERROR(ReadFields(db, type.fields.emplace_back(ToColumn(row).type)));
  return absl::OkStatus();
}

constexpr char kColumnsOf[] = "SELECT * FROM wapgate.columns_of($1, $2)";

absl::StatusOr<Columns> ToColumns(Connection& db, const Rows& rows) {
  Columns columns;
  for (const Row& row : rows)
    RETURN_IF_ERROR(ReadFields(db, columns.emplace_back(ToColumn(row)).type));
  return columns;
}

}  // namespace

absl::StatusOr<Columns> ReadColumns(Connection& db, const TableName& table) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(kColumnsOf, {table.schema, table.table}));
  return ToColumns(db, rows);
}

absl::Status FollowTypesOf(Connection& db, const Columns& columns) {
  std::set<std::string> schemas;
  const Column* money = nullptr;
  for (const Column& column : columns) {
    if (!column.type.operator_schema.empty()) schemas.insert(column.type.operator_schema);
    if (column.type.scalar_name == "money") money = &column;
  }
  for (const std::string& schema : schemas) {
    RETURN_IF_ERROR(db.Run("SELECT wapgate.extend_search_path($1)", {schema}));
  }
  if (money == nullptr) return absl::OkStatus();
  // lc_monetary also says how many decimals a stored amount has. Unless two, it cannot be pinned.
  ASSIGN_OR_RETURN(
      const Rows locale,
      db.Query("SELECT '1.000'::text::money = 1::money, current_setting('lc_monetary')"));
  if (locale[0].Bool(0)) return absl::OkStatus();
  return Error(v1::ERROR_REASON_DATABASE_REFUSED,
               "column '{}' is money, which lc_monetary = '{}' would misread; make it numeric",
               money->name, locale[0].Text(1));
}

void AdoptDeclared(const google::protobuf::RepeatedPtrField<v1::Column>& declared,
                   Columns& columns) {
  std::map<std::string_view, int> places;
  for (int i = 0; i < declared.size(); ++i) places[declared[i].name()] = i;
  for (Column& column : columns) {
    const auto place = places.find(column.name);
    if (place == places.end()) continue;
    column.listed_at = place->second;
    column.optional = declared[place->second].optional();
    column.from = checks::ToNames(declared[place->second].from());
  }
}

absl::StatusOr<Names> PrimaryKeyOf(Connection& db, const TableName& target) {
  ASSIGN_OR_RETURN(const Rows primary, db.Query(R"(
      SELECT wapgate.column_names(conrelid, conkey) FROM pg_constraint
      WHERE conrelid = to_regclass($1) AND contype = 'p')",
                                                {target.Sql()}));
  return primary.empty() ? Names() : primary[0].Texts(0);
}

std::string DigestOf(const Columns& columns) {
  Digest digest;
  for (const Column& column : columns) {
    digest.Add(fmt::format("{} {} {} {}\n", checks::QuoteName(column.name), column.type.sql,
                           column.collation, column.generated ? column.expression : ""));
  }
  return digest.Hex();
}

Columns TableLayout::FeedColumns() const {
  if (!table->has_changes()) return columns;
  Columns all = columns;
  const Names needed = checks::DeleteColumns(*table);
  for (Column& column : all) column.deletes_omit = !checks::Contains(needed, column.name);
  constexpr uint32_t kTextOid = 25;
  Columns operation = {{table->changes().column(),
                        {.sql = "text",
                         .oid = kTextOid,
                         .kind = TypeKind::kText,
                         .scalar_name = "text",
                         .scalar_category = 'S',
                         .base_sql = "pg_catalog.text"}}};
  AdoptDeclared(table->columns(), operation);
  all.push_back(operation[0]);
  return all;
}

Columns TableLayout::PartitionKey() const {
  Columns key = columns;
  std::erase_if(key, [](const Column& column) { return !column.is_partition_key; });
  return key;
}

bool TableLayout::is_partitioned() const {
  return std::ranges::any_of(columns, &Column::is_partition_key);
}

bool TableLayout::CanBeSwapped() const {
  return table->mode() == v1::MODE_REPLACE ||
         (table->mode() != v1::MODE_UPSERT && is_partitioned());
}

const TableLayout* Layout::Find(std::string_view name) const {
  for (const TableLayout& table : tables) {
    if (table.table->name() == name) return &table;
  }
  return nullptr;
}

absl::StatusOr<Layout> ReadLayout(Connection& db, const v1::Contract& contract,
                                  const std::map<std::string, Columns>& added) {
  ASSIGN_OR_RETURN(const std::vector<Rows> answers, db.QueryAll(AskForLayout(contract)));
  return ToLayout(db, contract, answers, added);
}

std::vector<records::Request> AskForLayout(const v1::Contract& contract) {
  std::vector<records::Request> requests;
  for (const v1::Table& table : contract.tables()) {
    const TableName target = checks::TargetOf(table);
    requests.push_back({kColumnsOf, {target.schema, target.table}});
  }
  return requests;
}

absl::StatusOr<Layout> ToLayout(Connection& db, const v1::Contract& contract,
                                const std::vector<Rows>& answers,
                                const std::map<std::string, Columns>& added) {
  Layout layout;
  for (const v1::Table& table : contract.tables()) {
    const TableName target = checks::TargetOf(table);
    ASSIGN_OR_RETURN(Columns columns, ToColumns(db, answers[layout.tables.size()]));
    if (columns.empty()) {
      return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                   "table {} does not exist by that name; if it was dropped, apply the contract "
                   "again to create it",
                   target.Text());
    }
    if (const auto more = added.find(table.name()); more != added.end())
      columns.insert(columns.end(), more->second.begin(), more->second.end());
    RETURN_IF_ERROR(FollowTypesOf(db, columns));
    AdoptDeclared(table.columns(), columns);
    for (Column& column : columns) {
      // Left to a default, these would make old data look new.
      if (table.mode() == v1::MODE_UPSERT &&
          (column.name == table.newer_by() ||
           checks::Contains(checks::ToNames(table.key()), column.name))) {
        column.has_default = column.optional = false;
      }
    }
    layout.tables.push_back({&table, 0, target, std::move(columns), target.Sql()});
  }
  std::map<std::string, TableLayout*> by_name;
  for (TableLayout& table : layout.tables) by_name[table.table->name()] = &table;
  Digest digest;
  int number = 0;
  for (const auto& [name, table] : by_name) {
    table->number = ++number;
    digest.Add(fmt::format("{} {} {}\n", name, table->target.Sql(), DigestOf(table->columns)));
    digest.Add(Meaning(*table->table));
    for (const v1::Column& column : table->table->input().columns()) {
      digest.Add(fmt::format("{} {}\n", checks::QuoteName(column.name()), column.type()));
    }
  }
  layout.digest = digest.Hex();
  return layout;
}

}  // namespace wapgate::postgres
