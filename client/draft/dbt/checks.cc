#include "client/draft/dbt/checks.h"

#include <algorithm>
#include <utility>

#include <absl/strings/str_replace.h>

#include "client/draft/dbt/sql.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::draft::dbt {
namespace {

using ingest::Unfit;

constexpr char kNotCompiled[] = "it is not compiled; run `dbt docs generate` last";

// Makes a query read the batch where dbt's reads the served tables.
class Redirector {
 public:
  // `host`, which may be null, is the table to call {{ table }}.
  Redirector(const Project& project, const Relation* host) : project_(project), host_(host) {}

  absl::StatusOr<std::string> Redirect(std::string_view sql) {
    const auto replacer = [this](const std::string& database, const std::string& schema,
                                 const std::string& identifier) {
      const Relation* relation = project_.Find(database, schema, identifier);
      return relation == nullptr ? std::nullopt : Replacement(*relation);
    };
    absl::StatusOr<std::string> redirected = ReplaceRelations(sql, replacer);
    RETURN_IF_ERROR(status_);
    return redirected;
  }

  // The dataset's tables that the queries so far read.
  const std::vector<const Relation*>& tables() const { return tables_; }

 private:
  // A view in the database would read the served tables, so its definition takes its place.
  std::optional<std::string> Replacement(const Relation& relation) {
    if (!relation.table.empty()) {
      tables_.push_back(&relation);
      return fmt::format("{{{{ {} }}}}", &relation == host_ ? "table" : relation.table);
    }
    if (relation.form != Relation::Form::kView || relation.Is("source") ||
        !open_views_.insert(&relation).second) {
      return std::nullopt;
    }
    const std::string& code = relation.node["compiled_code"].text;
    if (code.empty() && project_.Reaches(relation.node)) {
      status_ = Unfit("it reads the view {}, and {}", relation.Label(), kNotCompiled);
    }
    const size_t before = tables_.size();
    absl::StatusOr<std::string> definition = Redirect(code);
    open_views_.erase(&relation);
    if (definition.ok()) definition = Indent(*definition);
    if (!definition.ok() && project_.Reaches(relation.node)) {
      status_.Update(Unfit("it reads the view {}, and {}", relation.Label(),
                           std::string(definition.status().message())));
    }
    if (!definition.ok() || (tables_.size() == before && !relation.per_batch)) return std::nullopt;
    return "(\n" + *definition + "\n)";
  }

  const Project& project_;
  const Relation* const host_;
  std::vector<const Relation*> tables_;
  std::set<const Relation*> open_views_;
  absl::Status status_;  // Why a view could not be followed.
};

// The table to list a test under. Checks are skipped with a table that a batch leaves out.
const Relation* ChooseHost(const std::vector<const Relation*>& tables, const Relation* model) {
  const auto rank = [&](const Relation* table) {
    return std::pair(table->optional, table != model);
  };
  return *std::min_element(tables.begin(), tables.end(),
                           [&](const Relation* a, const Relation* b) { return rank(a) < rank(b); });
}

std::string Setting(const Json& test, std::string_view key, std::string_view otherwise) {
  const std::string_view text = ingest::Trim(test["config"][key].text);
  return std::string(text.empty() ? otherwise : text);
}

// The greatest count that passes, if `condition` (such as ">= 10") holds just for greater counts.
std::optional<int64_t> Tolerance(std::string_view condition, const std::string& limit) {
  const std::string_view sign =
      ingest::ConsumeWhile(&condition, [](char c) { return c == '!' || (c >= '<' && c <= '>'); });
  int64_t most = 0;
  if (!ingest::ParsePlainInteger(ingest::Trim(condition), &most) || most < 0) return std::nullopt;
  if (sign == ">=") --most;
  const bool threshold = sign == ">" || sign == ">=" || ((sign == "!=" || sign == "<>") && !most);
  int64_t cap = 0;
  const bool reachable = limit.empty() || (ingest::ParsePlainInteger(limit, &cap) && cap > most);
  return threshold && reachable && most >= 0 ? std::optional(most) : std::nullopt;
}

// The rows that a test finds, and how dbt makes a number of them.
struct Findings {
  std::string query;
  std::string fail_calc;
  bool zero_if_no_rows = false;  // and positive otherwise
};

std::string FromItem(const Relation& relation) {
  if (relation.form != Relation::Form::kEphemeral) return relation.Sql();
  return "(\n" + relation.node["compiled_code"].text + "\n) AS " + QuoteName(relation.identifier);
}

// What a test expects of its model's row count, beside that of its `compare_model`.
enum class RowCount { kEqual, kFewer };

// dbt-utils joins two tables' counts, and so can overlook a table or a group that one side lacks.
// Here that side has zero rows.
absl::StatusOr<Findings> CompareRowCounts(const Project& project, const Json& test,
                                          RowCount expected) {
  const Relation* model = project.Resolve(test, "model");
  const Relation* other = project.Resolve(test, "compare_model");
  if (model == nullptr || other == nullptr) {
    return Unfit("its compare_model is not one ref() or source()");
  }
  const Json& group_by = test["test_metadata"]["kwargs"]["group_by_columns"];
  std::string keys;
  for (const Json& column : group_by.children) keys += column.text + ", ";
  if (!group_by.text.empty() || !IsRendered(keys)) {
    return Unfit("its group_by_columns is not a plain list");
  }
  const std::string where = Setting(test, "where", "");
  const bool fewer = expected == RowCount::kFewer;
  const char* excess = fewer ? "greatest(own_rows - other_rows, (own_rows = other_rows)::int)"
                             : "abs(own_rows - other_rows)";
  return Findings{fmt::format("SELECT *, {0} AS excess\nFROM (\n"
                              "  SELECT {1}count(*) FILTER (WHERE own_row) AS own_rows,\n"
                              "    count(*) FILTER (WHERE NOT own_row) AS other_rows\n  FROM (\n"
                              "    SELECT {1}true AS own_row FROM {2}{3}\n    UNION ALL\n"
                              "    SELECT {1}false FROM {4}\n  ) AS both_sides{5}\n"
                              ") AS counts\nWHERE own_rows {6} other_rows",
                              excess, keys, FromItem(*model),
                              where.empty() ? "" : " WHERE " + where, FromItem(*other),
                              keys.empty() ? "" : "\n  GROUP BY " + keys.substr(0, keys.size() - 2),
                              fewer ? ">=" : "<>"),
                  "coalesce(sum(excess), 0)", true};
}

absl::StatusOr<Findings> FindingsOf(const Project& project, const Json& test) {
  if (!test["config"]["sql_header"].text.empty()) {
    return Unfit("it has a sql_header, and a check is one statement");
  }
  if (test["compiled_code"].text.empty()) return Unfit(kNotCompiled);
  if (IsStandard(project, test, "dbt_utils.fewer_rows_than")) {
    return CompareRowCounts(project, test, RowCount::kFewer);
  }
  if (IsStandard(project, test, "dbt_utils.equal_rowcount")) {
    return CompareRowCounts(project, test, RowCount::kEqual);
  }
  return Findings{test["compiled_code"].text, Setting(test, "fail_calc", "count(*)")};
}

bool CountsRows(const std::string& fail_calc) { return FoldName(fail_calc) == "count(*)"; }

// A query that returns a row if dbt would find `condition` met, or could not tell.
absl::StatusOr<std::string> Verdict(const Findings& findings, const std::string& condition,
                                    const std::string& limit) {
  ASSIGN_OR_RETURN(const std::string query, Indent(findings.query, 2));
  return fmt::format(
      "SELECT failures FROM (\n  SELECT {0} AS failures,\n    {0} {1} AS failed\n"
      "  FROM (\n{2}\n{3}  ) AS dbt_internal_test\n) AS verdict\nWHERE failed IS NOT FALSE",
      findings.fail_calc, condition, query, limit.empty() ? "" : "    LIMIT " + limit + "\n");
}

// The check that fails when the test's number meets `condition`. It has no host if the test reads
// no table of the dataset.
absl::StatusOr<Check> CheckFor(const Project& project, const Json& test,
                               const std::string& condition) {
  const std::string limit = Setting(test, "limit", "");
  const std::optional<int64_t> tolerance = Tolerance(condition, limit);
  const Relation* model = project.Resolve(test, "model");
  if (model != nullptr && !model->table.empty() && tolerance &&
      CountsRows(Setting(test, "fail_calc", "count(*)"))) {
    const std::optional<Native> native = NativeCheck(project, test, *model);
    if (native && (native->counts_alike || *tolerance == 0)) {
      return Check{.host = model,
                   .native = native->yaml,
                   .where = Setting(test, "where", ""),
                   .tolerate = *tolerance};
    }
  }

  const absl::StatusOr<Findings> findings = FindingsOf(project, test);
  if (!findings.ok() && !project.Reaches(test)) return Check();
  RETURN_IF_ERROR(findings.status());
  const bool by_rows = tolerance && (CountsRows(findings->fail_calc) ||
                                     (findings->zero_if_no_rows && *tolerance == 0));
  const absl::StatusOr<std::string> query =
      by_rows ? findings->query : Verdict(*findings, condition, limit);
  Redirector survey(project, nullptr);
  const absl::Status surveyed = query.ok() ? survey.Redirect(*query).status() : query.status();
  if (!surveyed.ok() && survey.tables().empty() && !project.Reaches(test)) return Check();
  RETURN_IF_ERROR(surveyed);
  if (survey.tables().empty()) return Check();
  Check check{.host = ChooseHost(survey.tables(), model), .tolerate = by_rows ? *tolerance : 0};
  ASSIGN_OR_RETURN(check.query, Redirector(project, check.host).Redirect(*query));
  return check;
}

// A query whose one value is when the source was last loaded.
absl::StatusOr<std::string> LoadedAt(const Relation& source) {
  std::string query =
      absl::StrReplaceAll(source.node["loaded_at_query"].text,
                          {{"{{ this }}", source.Sql()}, {"{{this}}", source.Sql()}});
  if (query.empty()) {
    const std::string& field = source.node["loaded_at_field"].text;
    const std::string& filter = source.node["freshness"]["filter"].text;
    if (field.empty()) return Unfit("it has neither loaded_at_field nor loaded_at_query");
    query = fmt::format("SELECT max({}) FROM {}{}", field, source.Sql(),
                        filter.empty() ? "" : " WHERE " + filter);
  }
  if (!IsRendered(query)) return Unfit("it holds Jinja, which the manifest has not rendered");
  return query;
}

bool HasLimit(const Json& limit) { return !limit["count"].null() && !limit["period"].text.empty(); }

}  // namespace

absl::StatusOr<std::vector<Check>> TranslateTest(const Project& project, const Json& test) {
  const std::string& name = test["name"].text;
  const bool blocks = FoldName(Setting(test, "severity", "error")) != "warn";
  const std::string warn_if = Setting(test, "warn_if", "!= 0");
  const std::string error_if = Setting(test, "error_if", "!= 0");
  ASSIGN_OR_RETURN(Check check, CheckFor(project, test, blocks ? error_if : warn_if));
  if (check.host == nullptr) return std::vector<Check>();
  check.name = name;
  check.warn = !blocks;
  std::vector<Check> checks = {std::move(check)};

  const std::optional<int64_t> fails_above = Tolerance(error_if, "");
  const std::optional<int64_t> warns_above = Tolerance(warn_if, "");
  const bool never_sooner =
      warn_if == error_if || (fails_above && warns_above && *warns_above >= *fails_above &&
                              CountsRows(Setting(test, "fail_calc", "count(*)")));
  if (blocks && !never_sooner) {
    ASSIGN_OR_RETURN(Check warning, CheckFor(project, test, warn_if));
    warning.name = name + "_warn";
    warning.warn = true;
    if (warning.host != nullptr) checks.push_back(std::move(warning));
  }
  return checks;
}

bool HasFreshness(const Relation& source) {
  const Json& rule = source.node["freshness"];
  return source.Is("source") && (HasLimit(rule["error_after"]) || HasLimit(rule["warn_after"]));
}

absl::StatusOr<std::vector<Check>> TranslateFreshness(const Project& project,
                                                      const Relation& source) {
  std::vector<Check> checks;
  if (!HasFreshness(source)) return checks;
  ASSIGN_OR_RETURN(const std::string loaded_at, LoadedAt(source));
  const Json& rule = source.node["freshness"];
  const std::optional<Column> column = ColumnNamed(source, source.node["loaded_at_field"].text);
  // The measure fails on an empty table, so it is used only where dbt makes that an error too.
  const bool native =
      column && HasLimit(rule["error_after"]) && source.node["loaded_at_query"].text.empty() &&
      (column->type.empty() || column->type == "date" || column->type.starts_with("timestamp")) &&
      IsPortable(project, rule["filter"].text);
  for (const bool warn : {false, true}) {
    const Json& limit = rule[warn ? "warn_after" : "error_after"];
    if (!HasLimit(limit)) continue;
    const std::string& count = limit["count"].text;
    const std::string& period = limit["period"].text;  // minute, hour or day
    Check check{.host = &source, .name = warn ? "freshness_warn" : "freshness", .warn = warn};
    if (native) {
      check.native = fmt::format("freshness: {{column: {}, max_age: {}}}", Scalar(column->name),
                                 Scalar(count + period[0]));
      check.where = rule["filter"].text;
    } else {
      ASSIGN_OR_RETURN(const std::string newest, Indent(loaded_at));
      const std::string query = fmt::format(
          "SELECT loaded_at FROM (SELECT (\n{}\n)::timestamptz AS loaded_at) AS newest\n"
          "WHERE loaded_at IS NULL OR loaded_at < now() - interval '{} {}'",
          newest, count, period);
      ASSIGN_OR_RETURN(check.query, Redirector(project, &source).Redirect(query));
    }
    checks.push_back(std::move(check));
  }
  return checks;
}

}  // namespace wapgate::draft::dbt
