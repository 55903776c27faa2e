#include "server/backends/iceberg/walls.h"

#include <algorithm>

#include <absl/strings/ascii.h>

#include "checks/contract/own_sql.h"
#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/dialects/trino.h"
#include "checks/syntax/trino_references.h"
#include "server/backends/iceberg/audit/check_inputs.h"

namespace wapgate::iceberg {
namespace {

constexpr int kMaxViewDepth = 16;
constexpr size_t kMaxProvedNames = 1000;

// The names of tables in a piece of a contract. An error completes "it ...".
absl::StatusOr<std::set<Names>> RelationsIn(const checks::CheckSql& own,
                                            const v1::Contract& contract) {
  constexpr std::string_view kRows = "_wapgate_rows";
  const checks::Dialect& trino = checks::TrinoDialect();
  const auto lookup = [&](const std::string& name) -> absl::StatusOr<std::string> {
    if (name == checks::kAsOf && (own.is_condition || checks::FindTable(contract, name) == nullptr))
      return "(NULL)";
    if (own.is_condition) return absl::InvalidArgumentError("a condition has no such placeholder");
    return std::string(kRows);
  };
  const std::string sql = checks::Substitute(trino, own.text, lookup).value_or(own.text);
  ASSIGN_OR_RETURN(std::set<Names> relations,
                   checks::TrinoRelationsOf(own.is_condition ? "SELECT 1 WHERE " + sql : sql));
  // A placeholder becomes a name or a subquery, and must not change what stands next to it.
  ASSIGN_OR_RETURN(const std::vector<checks::Token> tokens, trino.Tokenize(sql));
  const auto is_joined = [&](const checks::Token& token) {
    return token.kind == checks::Token::Kind::kWord && token.text != kRows &&
           token.text.find(kRows) != std::string_view::npos;
  };
  const auto is_qualified = [&](const Names& parts) {
    return parts.size() > 1 && checks::Contains(parts, kRows);
  };
  if (std::ranges::any_of(tokens, is_joined) || std::ranges::any_of(relations, is_qualified))
    return absl::InvalidArgumentError("has a placeholder that touches a word");
  // In another dataset's audit, such a name would be one of that dataset's tables.
  const auto is_the_gates = [&](const Names& parts) {
    return parts.size() == 1 && parts[0] != kRows && parts[0].starts_with("_wapgate_");
  };
  if (std::ranges::any_of(relations, is_the_gates))
    return absl::InvalidArgumentError("names one of the gate's own queries");
  return relations;
}

class LakeProof {
 public:
  LakeProof(LakeCall& call, const backends::ProofOrder& order) : call_(call), order_(order) {}

  absl::StatusOr<backends::Definitions> Run() {
    const v1::Contract& contract = order_.contract;
    for (int i = 0; i < contract.tables_size(); ++i) {
      for (int j = 0; j < contract.tables(i).checks_size(); ++j) {
        RETURN_IF_ERROR(checks::At(checks::Element("tables", i) + checks::Element(".checks", j),
                                   ProveCheck(contract.tables(i).checks(j))));
      }
    }
    return std::move(definitions_);
  }

  absl::Status ProveCheck(const v1::Check& check) {
    // The gate reads a parent at a snapshot of the catalog's table, so it cannot be a view.
    if (const std::optional<TableName> parent = OutsideParent(order_.contract, check))
      RETURN_IF_ERROR(checks::At(checks::kParentPath, RequireReadable(order_.wall, *parent)));
    for (const checks::CheckSql& own : checks::SqlOfCheck(check)) {
      const absl::StatusOr<std::set<Names>> relations = RelationsIn(own, order_.contract);
      // The gate's sessions have no schema, so a name of one part is WITH's, or an error.
      RETURN_IF_ERROR(
          checks::At(own.path, ProveAll(relations, {.catalog = call_.trino.catalog()}, 0)));
    }
    return absl::OkStatus();
  }

 private:
  absl::Status Refuse(const std::string& what) const { return backends::Breach(order_.wall, what); }

  absl::Status ProveAll(const absl::StatusOr<std::set<Names>>& relations, const NameScope& scope,
                        int depth) {
    if (!relations.ok())
      return Refuse("the gate cannot prove what this SQL reads, since it " +
                    MessageOf(relations.status()));
    for (const Names& parts : *relations) {
      const bool is_bare = parts.size() == 1;
      if (is_bare && scope.name_space.empty()) continue;
      const std::string& catalog = parts.size() == 3 ? parts[0] : scope.catalog;
      if (parts.size() > 3 ||
          (!catalog.empty() &&
           absl::AsciiStrToLower(catalog) != absl::AsciiStrToLower(call_.trino.catalog())))
        return Refuse(fmt::format("{} is not in the catalog of lake '{}'", checks::Join(parts, "."),
                                  call_.lake));
      const TableName name{
          is_bare ? absl::AsciiStrToLower(scope.name_space) : parts[parts.size() - 2],
          parts.back()};
      RETURN_IF_ERROR(ProveRelation(name, /*may_be_alias=*/is_bare, depth));
    }
    return absl::OkStatus();
  }

  absl::Status ProveRelation(const TableName& name, bool may_be_alias, int depth) {
    RETURN_IF_ERROR(RequireReadable(order_.wall, name));
    if (proved_.contains(name)) return absl::OkStatus();
    if (depth > kMaxViewDepth || ++lookups_ > kMaxProvedNames)
      return Refuse("the gate cannot follow so many tables and views");
    const bool is_target = std::ranges::any_of(
        order_.contract.tables(),
        [&](const v1::Table& table) { return checks::TargetOf(table) == name; });
    ASSIGN_OR_RETURN(const std::optional<Table> table, call_.catalog.Find(name));
    std::optional<View> view;
    if (!table) {
      ASSIGN_OR_RETURN(view, call_.catalog.FindView(name));
    }
    if (!table && !view) {
      if (may_be_alias || is_target || order_.tables_may_be_missing) return absl::OkStatus();
      return Refuse(fmt::format(
          "the catalog has no table or view {}, so the gate cannot prove what that reads",
          name.Text()));
    }
    if (view) RETURN_IF_ERROR(ProveView(name, *view, depth));
    if (view || !is_target) definitions_[call_.KeyOf(name)] = view ? view->version : table->uuid;
    proved_.insert(name);
    return absl::OkStatus();
  }

  // The refusal names nothing that lies behind the view.
  absl::Status ProveView(const TableName& name, const View& view, int depth) {
    absl::Status status = view.queries.empty() ? Refuse("it is not Trino's") : absl::OkStatus();
    for (const std::string& query : view.queries)
      status.Update(ProveAll(checks::TrinoRelationsOf(query), view.scope, depth + 1));
    if (ReasonOf(status) != v1::ERROR_REASON_NOT_PERMITTED) return status;
    return Refuse(fmt::format(
        "the view {} reads something outside the wall, or the gate cannot prove otherwise",
        name.Text()));
  }

  LakeCall& call_;
  const backends::ProofOrder& order_;
  std::set<TableName> proved_;
  size_t lookups_ = 0;
  backends::Definitions definitions_;
};

}  // namespace

absl::Status RequireReadable(const v1::Wall& wall, const TableName& name) {
  RETURN_IF_ERROR(backends::RequireInside(wall, name, backends::Access::kRead));
  return backends::RequireInside(
      wall, {absl::AsciiStrToLower(name.schema), absl::AsciiStrToLower(name.table)},
      backends::Access::kRead);
}

absl::StatusOr<backends::Definitions> ProveInside(LakeCall& call,
                                                  const backends::ProofOrder& order) {
  if (order.only_staging) return backends::Definitions();
  return LakeProof(call, order).Run();
}

absl::Status DropBreachingConditions(LakeCall& call, v1::StoredContract& stored) {
  if (!stored.has_wall() || stored.contract().lake() != call.lake) return absl::OkStatus();
  const backends::ProofOrder order{stored.contract(), stored.wall()};
  for (v1::Table& table : *stored.mutable_contract()->mutable_tables()) {
    for (v1::Check& check : *table.mutable_checks()) {
      if (!check.has_relationships() || check.where().empty()) continue;
      absl::Status proved = LakeProof(call, order).ProveCheck(check);
      if (!proved.ok() && ReasonOf(proved) != v1::ERROR_REASON_NOT_PERMITTED) return proved;
      if (!proved.ok()) check.clear_where();
    }
  }
  return absl::OkStatus();
}

std::vector<TableName> TablesNamedBy(const Trino& trino, const v1::Contract& contract) {
  std::vector<TableName> names;
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      if (const std::optional<TableName> parent = OutsideParent(contract, check))
        names.push_back(*parent);
      for (const checks::CheckSql& own : checks::SqlOfCheck(check)) {
        // SQL that cannot be proved widens no wall.
        for (const Names& parts : RelationsIn(own, contract).value_or(std::set<Names>())) {
          if (parts.size() == 2 ||
              (parts.size() == 3 && parts[0] == absl::AsciiStrToLower(trino.catalog())))
            names.push_back({parts[parts.size() - 2], parts.back()});
        }
      }
    }
  }
  return names;
}

}  // namespace wapgate::iceberg
