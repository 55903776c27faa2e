#include "client/draft/dbt/import.h"

#include <fnmatch.h>

#include <algorithm>
#include <utility>

#include "client/draft/dbt/checks.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using dbt::Check;
using dbt::Json;
using dbt::Project;
using dbt::Relation;
using ingest::Show;
using ingest::Unfit;

// A gate that has another --schema names a writer's schema NAME_writer_12.
bool IsOfAGate(std::string_view schema) {
  const std::string_view stem = schema.substr(0, schema.find_last_not_of("0123456789") + 1);
  return schema.starts_with("wapgate_") || (stem != schema && stem.ends_with("_writer_"));
}

bool Matches(std::string_view selector, const Relation& relation) {
  const auto fits = [&](const std::string& text) {
    return fnmatch(std::string(selector).c_str(), text.c_str(), 0) == 0;
  };
  if (ingest::Consume(&selector, "tag:")) {
    const std::vector<Json>& tags = relation.node["tags"].children;
    return std::any_of(tags.begin(), tags.end(), [&](const Json& tag) { return fits(tag.text); });
  }
  if (ingest::Consume(&selector, "path:")) {
    if (selector.ends_with('/')) selector.remove_suffix(1);
    // Where a source is declared says nothing about whether the gate should load it.
    return !relation.Is("source") && (relation.node["original_file_path"].text + "/")
                                         .starts_with(std::string(selector) + "/");
  }
  if (ingest::Consume(&selector, "source:")) {
    return relation.Is("source") &&
           (fits(relation.Label()) || fits(relation.node["source_name"].text));
  }
  return !relation.Is("source") && fits(relation.Label());
}

absl::StatusOr<std::vector<const Relation*>> Matching(const Project& project,
                                                      const std::string& selector) {
  std::vector<const Relation*> matches;
  for (const auto& [id, relation] : project.relations) {
    if (Matches(selector, relation)) matches.push_back(&relation);
  }
  if (!matches.empty()) return matches;
  return Unfit("nothing matches {}; write NAME, tag:TAG, path:FOLDER or source:SOURCE[.TABLE]",
               Show(selector));
}

absl::StatusOr<std::set<const Relation*>> Select(const Project& project,
                                                 const DbtOptions& options) {
  std::set<const Relation*> chosen;
  if (options.select.empty()) {
    for (const auto& [id, relation] : project.relations) {
      const bool batch_table = relation.per_batch && relation.form == Relation::Form::kTable;
      if (options.per_batch.empty() || batch_table) chosen.insert(&relation);
    }
  }
  for (const std::string& selector : options.select) {
    ASSIGN_OR_RETURN(const auto matches, Matching(project, selector));
    chosen.insert(matches.begin(), matches.end());
  }
  for (const std::string& selector : options.exclude) {
    ASSIGN_OR_RETURN(const auto matches, Matching(project, selector));
    for (const Relation* relation : matches) chosen.erase(relation);
  }
  for (const auto& [id, relation] : project.relations) {
    if (options.present_targets.contains(relation.Sql())) {
      chosen.insert(&relation);
    } else if (options.removed_tables.contains(relation.identifier)) {
      chosen.erase(&relation);
    }
  }
  return chosen;
}

bool IsBuilt(const Relation& relation) { return relation.Is("model") || relation.Is("snapshot"); }

// Makes the chosen tables the dataset's, and returns them.
std::vector<const Relation*> NameTables(Project& project, const std::set<const Relation*>& chosen) {
  std::vector<Relation*> tables;
  for (auto& [id, relation] : project.relations) {
    if (chosen.contains(&relation) && relation.form == Relation::Form::kTable) {
      tables.push_back(&relation);
    }
  }
  // What dbt builds has the first claim to its name: the gate looks for it under that name.
  std::stable_partition(tables.begin(), tables.end(), [](Relation* r) { return IsBuilt(*r); });
  std::vector<const Relation*> named;
  std::set<std::string> names = {"table", "served", "input"};  // the placeholders of `sql`
  std::set<std::string> targets;
  for (Relation* table : tables) {
    if (!targets.insert(table->Sql()).second) continue;  // a source that is also a seed or a model
    const std::string& own = table->identifier;
    const bool usable = !names.contains(own) && dbt::IsPlain(own);
    table->table = ClaimName(usable ? own : PlainName(table->Label()), names);
    table->optional = !IsBuilt(*table) && IsBuilt(*tables.front());
    named.push_back(table);
  }
  return named;
}

// A query as a block of lines, unless it holds what only a quoted scalar can.
std::string QueryYaml(const std::string& query) {
  const bool plain = std::all_of(query.begin(), query.end(), [](char c) {
    return c == '\n' || c == '\t' || (c >= ' ' && c <= '~');
  });
  if (!plain) return Scalar(query);
  std::string yaml = "|-";
  for (const char c : "\n" + query) yaml += c == '\n' ? "\n            " : std::string(1, c);
  return yaml;
}

std::string CheckYaml(const Check& check, const std::string& name) {
  std::string yaml = fmt::format(
      "name: {}\n        {}", Scalar(name),
      check.native.empty() ? "sql:\n          query: " + QueryYaml(check.query) : check.native);
  if (!check.where.empty()) yaml += "\n        where: " + Scalar(check.where);
  if (check.tolerate > 0) yaml += fmt::format("\n        tolerate: {}", check.tolerate);
  return CheckLine(yaml, check.warn ? "warn" : "");
}

std::string TableYaml(const Relation& table, const std::vector<Check>& checks,
                      const DbtOptions& options) {
  std::string yaml = fmt::format("  - name: {}\n    target: {}\n    mode: replace\n",
                                 Scalar(table.table), Scalar(dbt::TargetOf(table)));
  if (table.optional) yaml += "    optional: true  # dbt run does not build it\n";
  const std::string& materialized = table.node["config"]["materialized"].text;
  if (!options.writer_role.empty() &&
      (materialized == "incremental" || materialized == "snapshot")) {
    yaml += "    prefill: true  # dbt continues from the served rows\n";
  }
  yaml += table.columns.empty() ? "    # catalog.json lacks its columns, so the target must exist\n"
                                : "    columns:\n";
  for (const dbt::Column& column : table.columns) {
    yaml += ColumnLine(column.name, column.type, Presence::kRequired, "", {}, column.sensitive);
  }
  if (!checks.empty()) yaml += "    checks:\n";
  std::set<std::string> names;
  for (const Check& check : checks) yaml += CheckYaml(check, ClaimName(check.name, names));
  return yaml;
}

// Files each test and freshness rule under a table, as untranslated, or as unselected.
class Sorter {
 public:
  explicit Sorter(DbtImport& import) : import_(import) {}

  void Add(const std::string& label, bool selected, absl::StatusOr<std::vector<Check>> checks) {
    if (checks.ok() && checks->empty() && !selected) {
      import_.unselected.push_back(label);
    } else if (checks.ok() && checks->empty()) {
      import_.untranslated.push_back(
          label + ": it reads no table of the dataset, and a view cannot be gated");
    } else if (!checks.ok()) {
      import_.untranslated.push_back(label + ": " + std::string(checks.status().message()));
    } else {
      for (Check& check : *checks) checks_[check.host].push_back(std::move(check));
    }
  }

  const std::vector<Check>& Of(const Relation* table) { return checks_[table]; }

 private:
  DbtImport& import_;
  std::map<const Relation*, std::vector<Check>> checks_;
};

}  // namespace

absl::StatusOr<DbtImport> ContractFromDbt(std::string_view manifest_json,
                                          std::string_view catalog_json,
                                          const DbtOptions& options) {
  ASSIGN_OR_RETURN(Project project, dbt::ReadProject(manifest_json, catalog_json));
  for (auto& [id, relation] : project.relations)
    relation.per_batch = options.per_batch.contains(id);
  ASSIGN_OR_RETURN(const std::set<const Relation*> chosen, Select(project, options));
  const std::vector<const Relation*> tables = NameTables(project, chosen);
  if (tables.empty()) {
    return Unfit("no table is selected; a model must be materialized as one to be gated");
  }
  for (const Relation* table : tables) {
    if (!IsOfAGate(table->schema)) continue;
    return Unfit(
        "{} was compiled for {}, a schema of the gate's; run `dbt docs generate` outside "
        "`wapgate exec`, so that the manifest names the served tables",
        table->Label(), table->schema);
  }

  DbtImport import;
  for (const Relation* table : tables) {
    if (options.writer_role.empty() || !IsBuilt(*table) || table->table == table->identifier)
      continue;
    import.untranslated.push_back(fmt::format(
        "{}: dbt builds it as '{}', which cannot be its name in the contract, so `wapgate exec` "
        "will not find it; give it another alias, of letters, digits and _",
        table->Label(), table->identifier));
  }
  Sorter sorter(import);
  for (const auto& [id, relation] : project.relations) {
    if (!dbt::HasFreshness(relation)) continue;
    sorter.Add(
        "freshness of " + relation.Label(), chosen.contains(&relation),
        relation.table.empty() ? std::vector<Check>() : dbt::TranslateFreshness(project, relation));
  }
  for (const auto& [id, test] : project.tests) {
    const std::vector<const Relation*> parents = project.ParentsOf(test);
    const bool selected = (parents.empty() && options.select.empty()) ||
                          std::any_of(parents.begin(), parents.end(), [&](const Relation* parent) {
                            return chosen.contains(parent);
                          });
    sorter.Add(test["name"].text, selected, dbt::TranslateTest(project, test));
  }

  import.yaml = fmt::format("# Imported from the dbt project {}.\n", Scalar(project.name));
  for (const std::string& reason : import.untranslated) {
    import.yaml += fmt::format("# Not translated: {}\n", Scalar(reason));
  }
  import.yaml += fmt::format(
      "dataset: {}\n", Scalar(options.dataset.empty() ? PlainName(project.name) : options.dataset));
  if (!options.writer_role.empty()) {
    import.yaml += fmt::format("writer_role: {}\n", Scalar(options.writer_role));
  }
  import.yaml += "tables:\n";
  for (const Relation* table : tables) {
    import.yaml += TableYaml(*table, sorter.Of(table), options);
  }
  return import;
}

}  // namespace wapgate::draft
