#include "server/backends/postgres/walls/names.h"

#include "checks/contract/own_sql.h"
#include "checks/contract/place.h"
#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

// What a placeholder becomes. It has the shape of a table's name, and nobody can create it.
constexpr char kPlaceholder[] = "{{}}";

class NameCollector {
 public:
  explicit NameCollector(const v1::Contract& contract) : contract_(contract) {}

  ContractNames Collect(bool only_staging) {
    using checks::Element;
    for (int i = 0; i < contract_.tables_size(); ++i)
      AddTable(Element("tables", i) + ".target", contract_.tables(i).target(), true);
    for (int i = 0; i < contract_.tables_size(); ++i) {
      const v1::Table& table = contract_.tables(i);
      const std::string path = Element("tables", i);
      AddTypes(path + ".columns", table.columns());
      AddTypes(path + ".input.columns", table.input().columns());
      if (only_staging) continue;
      AddSql(path + ".input.transform", "", table.input().transform());
      for (int j = 0; j < table.input().checks_size(); ++j)
        AddCheck(path + Element(".input.checks", j), table.input().checks(j));
      for (int j = 0; j < table.checks_size(); ++j)
        AddCheck(path + Element(".checks", j), table.checks(j));
    }
    for (int i = 0; i < contract_.refresh_size() && !only_staging; ++i)
      AddTable(Element("refresh", i), contract_.refresh(i), true);
    return std::move(found_);
  }

 private:
  void AddCheck(const std::string& path, const v1::Check& check) {
    constexpr char kCondition[] = "SELECT 1 WHERE ";
    AddSql(path + ".where", kCondition, check.where());
    AddSql(path + ".expression.sql", kCondition, check.expression().sql());
    AddSql(path + ".sql.query", "", check.sql().query());
    AddSql(path + ".volume.baseline_query", "", check.volume().baseline_query());
    AddSql(path + ".reconcile.query", "", check.reconcile().query());
    AddSql(path + ".reconcile.other_query", "", check.reconcile().other_query());
    const std::string& parent = check.relationships().to();
    if (!parent.empty() && checks::FindTable(contract_, parent) == nullptr)
      AddTable(path + ".relationships.to", parent, false);
  }

  void AddTypes(const std::string& path,
                const google::protobuf::RepeatedPtrField<v1::Column>& columns) {
    for (int i = 0; i < columns.size(); ++i) {
      if (types_.insert(columns[i].type()).second)
        AddSql(checks::Element(path, i) + ".type", "SELECT NULL::", columns[i].type());
    }
  }

  void AddTable(const std::string& path, const std::string& text, bool written) {
    const absl::StatusOr<checks::TableName> name = checks::TableName::Parse(text);
    if (!name.ok()) {
      found_.unparsed.push_back({path, MessageOf(name.status())});
      return;
    }
    found_.names.push_back(
        {path, {checks::Reference::Kind::kRelation, name->schema, name->table}, written});
  }

  void AddSql(const std::string& path, const std::string& before, const std::string& sql) {
    if (sql.empty()) return;
    const checks::Dialect& dialect = checks::PostgresDialect();
    const absl::StatusOr<std::string> filled = checks::Substitute(
        dialect, sql, [&](const std::string& name) -> absl::StatusOr<std::string> {
          if (name == checks::kAsOf) return dialect.Instant("2000-01-01 00:00:00+00");
          return checks::TableName{"pg_catalog", kPlaceholder}.Sql();
        });
    const auto references = filled.ok() ? checks::ReferencesOf(before + *filled) : std::nullopt;
    bool understood = references.has_value();
    for (const checks::Reference& each : references.value_or(std::set<checks::Reference>())) {
      if (each.name.find(kPlaceholder) != std::string::npos) {
        // Anywhere else, the table's real name could stand for a function or a type.
        understood &= each == checks::Reference{checks::Reference::Kind::kRelation, "pg_catalog",
                                                kPlaceholder};
      } else if (seen_.insert(each).second) {
        found_.names.push_back({path, each});
      }
    }
    if (understood) return;
    found_.unparsed.push_back(
        {path, filled.ok() ? checks::SyntaxErrorOf(before + *filled) : MessageOf(filled.status())});
  }

  const v1::Contract& contract_;
  ContractNames found_;
  std::set<checks::Reference> seen_;
  std::set<std::string> types_;
};

}  // namespace

ContractNames NamesInContract(const v1::Contract& contract, bool only_staging) {
  return NameCollector(contract).Collect(only_staging);
}

}  // namespace wapgate::postgres
