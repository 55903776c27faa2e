#include "server/backends/postgres/audit/sql_reads.h"

#include <algorithm>
#include <map>

#include "checks/syntax/references.h"

namespace wapgate::postgres {
namespace {

// Views can refer to each other in a circle.
constexpr int kMaxViewDepth = 16;

const std::map<checks::Reference::Kind, std::string> kCatalogKinds = {
    {checks::Reference::Kind::kRelation, "relation"},
    {checks::Reference::Kind::kFunction, "function"},
    {checks::Reference::Kind::kMember, "function"},
    {checks::Reference::Kind::kField, "field"},
    {checks::Reference::Kind::kOperator, "operator"},
    {checks::Reference::Kind::kType, "type"}};

// The names that the catalog is asked about, each with the statements that hold it.
struct Questions {
  Names kinds = {"implied"};
  Names schemas = {""};
  Names names = {""};
  std::vector<std::vector<size_t>> askers = {{}};
  std::map<checks::Reference, size_t> places;

  void Add(const checks::Reference& reference, size_t statement) {
    const auto [entry, added] = places.emplace(reference, kinds.size());
    if (added) {
      kinds.push_back(kCatalogKinds.at(reference.kind));
      schemas.push_back(reference.schema);
      names.push_back(reference.name);
      askers.emplace_back();
    }
    askers[entry->second].push_back(statement);
  }

  // Whether reach_of could answer with 'operators'.
  bool MayBringTypes() const {
    return std::ranges::any_of(places, [](const auto& place) {
      return place.first.kind != checks::Reference::Kind::kOperator;
    });
  }
};

enum class Goal { kReads, kTypes };

absl::StatusOr<std::vector<SqlReads>> Resolve(Connection& db, const Staging& staging,
                                              const Names& statements, Goal goal, int depth) {
  std::vector<SqlReads> reaches(statements.size());
  if (statements.empty()) return reaches;
  Questions questions;
  for (size_t i = 0; i < statements.size(); ++i) {
    const auto references = checks::ReferencesOf(statements[i]);
    if (!references || depth > kMaxViewDepth) {
      reaches[i] = SqlReads::Anything();
      continue;
    }
    questions.askers[0].push_back(i);
    for (const checks::Reference& reference : *references) {
      if (reference.kind == checks::Reference::Kind::kCollation) continue;
      if (reference.kind == checks::Reference::Kind::kClock) {
        reaches[i].clock = true;
      } else if (reference.kind != checks::Reference::Kind::kRelation ||
                 !staging.Has({reference.schema, reference.name})) {
        questions.Add(reference, i);
      }
    }
  }
  if (goal == Goal::kTypes && !questions.MayBringTypes()) return reaches;
  ASSIGN_OR_RETURN(const Rows answers,
                   db.QueryOften("SELECT DISTINCT * FROM wapgate.reach_of($1, $2, $3)",
                                 {questions.kinds, questions.schemas, questions.names}));
  const auto spread = [&](const Row& answer, const SqlReads& reach) {
    for (const size_t asker : questions.askers[answer.Int(0)]) reaches[asker].Add(reach);
  };
  Names views;
  std::vector<const Row*> view_answers;
  for (const Row& answer : answers) {
    const std::string reach = answer.Text(1);
    if (reach == "view") {
      views.push_back(answer.Text(2));
      view_answers.push_back(&answer);
    } else if (reach == "operators") {
      RETURN_IF_ERROR(db.Run("SELECT wapgate.extend_search_path($1)", {answer.Text(2)}));
    } else if (reach == "table") {
      SqlReads table{.tables = true};
      if (!answer.IsNull(2)) table.datasets.names.insert(answer.Text(2));
      spread(answer, table);
    } else if (reach != "nothing") {
      spread(answer, reach == "clock" ? SqlReads{.clock = true} : SqlReads::Anything());
    }
  }
  ASSIGN_OR_RETURN(std::vector<SqlReads> behind, Resolve(db, staging, views, goal, depth + 1));
  for (size_t i = 0; i < views.size(); ++i) {
    behind[i].tables = true;  // Even a view of constants can be replaced.
    spread(*view_answers[i], behind[i]);
  }
  return reaches;
}

}  // namespace

void SqlReads::Add(const SqlReads& more) {
  clock |= more.clock;
  tables |= more.tables;
  datasets.all |= more.datasets.all;
  datasets.names.insert(more.datasets.names.begin(), more.datasets.names.end());
}

absl::StatusOr<std::vector<SqlReads>> FindSqlReads(Connection& db, const Staging& staging,
                                                   const Names& statements) {
  return Resolve(db, staging, statements, Goal::kReads, 0);
}

absl::Status FollowTypesIn(Connection& db, const Staging& staging, const Names& statements) {
  return Resolve(db, staging, statements, Goal::kTypes, 0).status();
}

absl::StatusOr<std::map<TableName, SqlReads>> ThoseThatRead(Connection& db, const Staging& staging,
                                                            const std::vector<TableName>& tables,
                                                            const std::string& dataset) {
  Names statements;
  for (const TableName& table : tables) statements.push_back("SELECT FROM " + table.Sql());
  ASSIGN_OR_RETURN(const std::vector<SqlReads> reaches, FindSqlReads(db, staging, statements));
  std::map<TableName, SqlReads> readers;
  for (size_t i = 0; i < tables.size(); ++i) {
    if (reaches[i].Covers(dataset)) readers[tables[i]] = reaches[i];
  }
  return readers;
}

}  // namespace wapgate::postgres
