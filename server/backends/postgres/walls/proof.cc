#include "server/backends/postgres/walls/proof.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "checks/syntax/plpgsql.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/backends/postgres/walls/names.h"

namespace wapgate::postgres {
namespace {

using NameKind = checks::Reference::Kind;

constexpr int kMaxBodyDepth = 8;

class WallProof {
 public:
  WallProof(Connection& db, const v1::Wall& wall) : db_(db), wall_(wall) {
    for (const auto* parts : {&wall.schemas(), &wall.tables()}) {
      for (const v1::WallPart& part : *parts) {
        if (checks::IsPrivateSchema(part.schema())) continue;
        wall_schemas_.push_back(part.schema());
        wall_tables_.push_back(part.table());
        wall_writable_.emplace_back(part.writable() ? "t" : "f");
      }
    }
  }

  // `within` describes the function whose body has the name, if the contract does not.
  void Ask(const ContractName& name, const std::string& within = "") {
    static const std::map<NameKind, std::string> kKinds = {
        {NameKind::kRelation, "read"},     {NameKind::kFunction, "function"},
        {NameKind::kMember, "member"},     {NameKind::kField, "member"},
        {NameKind::kOperator, "operator"}, {NameKind::kCollation, "collation"},
        {NameKind::kType, "type"}};
    if (name.reference.kind == NameKind::kClock) return;
    Add(name.written ? "write" : kKinds.at(name.reference.kind), name, within);
  }

  void Add(const std::string& kind, const ContractName& name, const std::string& within = "") {
    kinds_.push_back(kind);
    schemas_.push_back(name.reference.schema);
    names_.push_back(name.reference.name);
    asked_.push_back({name.path, within});
  }

  // `may_be_missing` is asked about tables that are inside the wall.
  absl::StatusOr<backends::Definitions> Run(
      const std::function<bool(const TableName&)>& may_be_missing, bool tables_are_read) {
    for (int depth = 0;; ++depth) {
      ASSIGN_OR_RETURN(
          const Rows answers,
          db_.QueryOften("SELECT * FROM wapgate.wall_proof($1, $2, $3, "
                         "pg_catalog.current_schemas(true), $4, $5, $6)",
                         {kinds_, schemas_, names_, wall_schemas_, wall_tables_, wall_writable_}));
      backends::Definitions definitions = {{"the wall", ""}};
      const size_t known = kinds_.size();
      for (const Row& answer : answers) {
        const auto place = static_cast<size_t>(answer.Int(0));
        const std::string finding = answer.Text(1);
        if (finding == "function" || finding == "relation") {
          if (tables_are_read || finding == "function")
            definitions[answer.Text(2)] = answer.Text(3);
        } else if (finding == "sql" || finding == "plpgsql") {
          RETURN_IF_ERROR(AskAboutBody(place, answer.Text(2), finding, answer.Text(3), depth));
        } else if (finding != "missing" || !may_be_missing({schemas_[place], names_[place]})) {
          return checks::At(asked_[place].path, Refusal(place, finding, answer));
        }
      }
      if (kinds_.size() == known) return definitions;
    }
  }

 private:
  struct Asked {
    std::string path;
    std::string within;
  };

  absl::Status AskAboutBody(size_t place, const std::string& function, const std::string& language,
                            const std::string& body, int depth) {
    if (!bodies_.emplace(function, body).second) return absl::OkStatus();
    const std::string path = asked_[place].path;
    const bool is_sql = language == "sql";
    const auto refuse = [&] {
      const char* why =
          is_sql ? "it is no plain SELECT" : "it has more than assignments, IF, RETURN and RAISE";
      return checks::At(
          path,
          backends::Breach(wall_, fmt::format("{} cannot be proved to stay inside the wall: {}",
                                              function, why)));
    };
    const std::optional<Names> queries = is_sql ? Names{body} : checks::QueriesOfPlpgsql(body);
    if (!queries || depth == kMaxBodyDepth) return refuse();
    for (const std::string& query : *queries) {
      const auto references = checks::ReferencesOf(query);
      if (!references) return refuse();
      for (const checks::Reference& reference : *references) Ask({path, reference}, function);
    }
    return absl::OkStatus();
  }

  // It names only what the caller has written, and what is inside.
  absl::Status Refusal(size_t place, const std::string& finding, const Row& answer) const {
    const std::string name = (schemas_[place].empty() ? "" : schemas_[place] + ".") + names_[place];
    const std::string user = answer.IsNull(2) ? asked_[place].within : answer.Text(2);
    if (finding == "missing" && user.empty())
      return Error(v1::ERROR_REASON_DATABASE_REFUSED, "{} does not exist", name);
    if (finding == "unprovable") {
      return backends::Breach(
          wall_, fmt::format("{} cannot be proved to stay inside the wall{}", answer.Text(3),
                             user.empty() ? "" : ", and " + user + " uses it"));
    }
    if (!user.empty()) {
      return backends::Breach(wall_, fmt::format("{} reaches outside the wall{}", user,
                                                 answer.IsNull(3) ? "" : ", to " + answer.Text(3)));
    }
    if (name.empty())
      return backends::Breach(wall_,
                              "an operator or a cast of the tables' types is outside the wall");
    return backends::Breach(wall_, name + " is outside the wall, or does not exist");
  }

  Connection& db_;
  const v1::Wall& wall_;
  Names wall_schemas_;
  Names wall_tables_;
  Names wall_writable_;
  // The first place stands for what no name asks for.
  Names kinds_ = {"implied"};
  Names schemas_ = {""};
  Names names_ = {""};
  std::vector<Asked> asked_ = {{"tables", ""}};
  std::set<std::pair<std::string, std::string>> bodies_;
};

}  // namespace

absl::StatusOr<backends::Definitions> ProveInsideWall(Connection& db,
                                                      const backends::ProofOrder& order) {
  const ContractNames found = NamesInContract(order.contract, order.only_staging);
  if (!found.unparsed.empty()) {
    const auto& [path, error] = found.unparsed[0];
    const std::string why = error.empty() ? "it must be SQL of up to 32 KB that only selects, "
                                            "without TABLESAMPLE, XML or FOR UPDATE"
                                          : error;
    return checks::At(
        path,
        backends::Breach(order.wall, "this cannot be proved to stay inside the wall: " + why));
  }
  WallProof proof(db, order.wall);
  for (const ContractName& name : found.names) proof.Ask(name);
  if (order.batch != nullptr) {
    const Staging staging(order.batch->id);
    for (int number = 1; number <= order.contract.tables_size(); ++number)
      proof.Add("staged",
                {"tables", {NameKind::kRelation, staging.schema(), staging.Name(number)}});
  }
  const auto may_be_missing = [&](const TableName& name) {
    return order.tables_may_be_missing ||
           std::ranges::any_of(order.contract.tables(), [&](const v1::Table& table) {
             return checks::TargetOf(table) == name;
           });
  };
  return proof.Run(may_be_missing, !order.only_staging);
}

absl::StatusOr<backends::Definitions> PostgresWalls::ProveDescription(
    const backends::Session& session, const v1::DescribeTableRequest& request,
    const v1::Wall& wall) const {
  const absl::StatusOr<TableName> name = TableName::ParseFlat(request.table());
  if (!name.ok()) return MakeError(v1::ERROR_REASON_INVALID_REQUEST, MessageOf(name.status()));
  WallProof proof(session.db, wall);
  proof.Ask({"", {NameKind::kRelation, name->schema, name->table}});
  return proof.Run([](const TableName&) { return false; }, true);
}

absl::StatusOr<std::vector<TableName>> PostgresWalls::TablesNamed(
    const backends::Session& session, const v1::Contract& contract) const {
  std::vector<TableName> tables;
  Names unqualified;
  for (const ContractName& name : NamesInContract(contract).names) {
    const checks::Reference& each = name.reference;
    if (each.kind != NameKind::kRelation) continue;
    if (each.schema.empty()) {
      unqualified.push_back(each.name);
    } else {
      tables.push_back({each.schema, each.name});
    }
  }
  if (unqualified.empty()) return tables;
  ASSIGN_OR_RETURN(const Rows found, session.db.Query(R"(
      SELECT n.nspname, c.relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relname = ANY ($1::name[]) AND pg_table_is_visible(c.oid))",
                                                      {unqualified}));
  for (const Row& row : found) tables.push_back({row.Text(0), row.Text(1)});
  return tables;
}

}  // namespace wapgate::postgres
