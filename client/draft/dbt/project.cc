#include "client/draft/dbt/project.h"

#include <algorithm>
#include <utility>

#include "client/draft/dbt/sql.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft::dbt {
namespace {

using ingest::JsonNode;
using ingest::Unfit;

// Deep enough for the items of a test's list argument, and for a column's type.
constexpr int kEntryDepth = 4;

// Takes the value at `at` and its descendants.
Json Build(const std::vector<JsonNode>& nodes, size_t& at) {
  const JsonNode& node = nodes[at++];
  Json value{.kind = node.kind, .key = std::string(node.key)};
  if (node.kind != Json::Kind::kObject && node.kind != Json::Kind::kArray && !value.null()) {
    value.text = node.text;
  }
  while (at < nodes.size() && nodes[at].depth > node.depth) {
    value.children.push_back(Build(nodes, at));
  }
  return value;
}

// The parts of an artifact that matter here. Both kinds have them under the same keys.
struct Artifact {
  Json metadata;
  std::map<std::string, Json> entries;  // nodes and sources, by unique id
  std::vector<std::string> macro_ids;
};

// A large project's manifest has millions of values, so the entries are listed one at a time.
absl::StatusOr<Artifact> ReadArtifact(std::string_view text, std::string_view kind) {
  ingest::JsonParser outline;
  if (const absl::Status parsed = outline.Parse(text, 2); !parsed.ok()) {
    return Unfit("the {} {}", kind, std::string(parsed.message()));
  }
  Artifact artifact;
  ingest::JsonParser parser;
  std::string_view section;
  for (const JsonNode& node : outline.nodes()) {
    if (node.depth == 1) section = node.key;
    if (node.depth == 2 && section == "macros") artifact.macro_ids.emplace_back(node.key);
    const bool metadata = node.depth == 1 && section == "metadata";
    const bool entry = node.depth == 2 && (section == "nodes" || section == "sources");
    if (!metadata && !entry) continue;
    RETURN_IF_ERROR(parser.Parse(node.raw, kEntryDepth));
    size_t at = 0;
    (entry ? artifact.entries[std::string(node.key)] : artifact.metadata) =
        Build(parser.nodes(), at);
  }
  const std::string& version = artifact.metadata["dbt_schema_version"].text;
  if (version.find(fmt::format("/{}/", kind)) == std::string::npos) {
    return Unfit("this is not a {0} of dbt's; `dbt docs generate` writes target/{0}.json", kind);
  }
  return artifact;
}

bool IsSensitive(const Json& node, const std::string& name) {
  for (const Json& column : node["columns"].children) {
    if (FoldName(column["name"].text) != FoldName(name)) continue;
    for (const Json& tag : column["tags"].children) {
      if (IsPersonalTag(tag.text)) return true;
    }
    for (const Json& flag : column["meta"].children) {
      if (IsPersonalTag(flag.key) && !flag.null() && flag.text != "false") return true;
    }
  }
  return false;
}

// dbt writes the catalog's columns in the table's order.
std::vector<Column> ColumnsOf(const Json& node, const Json& catalogued) {
  std::vector<Column> columns;
  for (const Json& column : catalogued["columns"].children) {
    columns.push_back(
        {column["name"].text, column["type"].text, IsSensitive(node, column["name"].text)});
  }
  // Only an enforced model contract promises that the documented columns are all there are.
  if (!columns.empty() || node["config"]["contract"]["enforced"].text != "true") return columns;
  for (const Json& column : node["columns"].children) {
    const std::string& name = column["name"].text;
    columns.push_back({column["quote"].text == "true" ? name : FoldName(name),
                       column["data_type"].text, IsSensitive(node, name)});
  }
  return columns;
}

Relation ReadRelation(Json node, const Json& catalogued) {
  Relation relation{.database = node["database"].text,
                    .schema = node["schema"].text,
                    .identifier = node["alias"].text,
                    .columns = ColumnsOf(node, catalogued)};
  // This spelling shows whether the project quotes names, and so whether their case counts.
  if (const std::vector<std::string> parts = NameParts(node["relation_name"].text);
      parts.size() >= 2) {
    relation.identifier = parts.back();
    relation.schema = parts[parts.size() - 2];
  }
  const std::string& materialized = node["config"]["materialized"].text;
  const bool source_view =
      materialized.empty() && catalogued["metadata"]["type"].text.ends_with("VIEW");
  if (materialized.ends_with("view") || source_view) relation.form = Relation::Form::kView;
  if (materialized == "ephemeral") relation.form = Relation::Form::kEphemeral;
  relation.node = std::move(node);
  return relation;
}

// The quoted words of a call such as source('raw', 'orders'), up to a keyword argument.
std::vector<std::string_view> QuotedWords(std::string_view call) {
  call = call.substr(0, call.find('='));
  std::vector<std::string_view> words;
  for (size_t open = 0; (open = call.find_first_of("'\"", open)) != std::string_view::npos;) {
    const size_t close = call.find(call[open], open + 1);
    if (close == std::string_view::npos) break;
    words.push_back(call.substr(open + 1, close - open - 1));
    open = close + 1;
  }
  return words;
}

}  // namespace

const Json& Json::operator[](std::string_view name) const {
  static const Json& absent = *new Json();
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Json& child) { return child.key == name; });
  return found == children.end() ? absent : *found;
}

std::string Relation::Label() const {
  return (Is("source") ? node["source_name"].text + "." : "") + node["name"].text;
}

std::string Relation::Sql() const { return QuoteName(schema) + "." + QuoteName(identifier); }

bool IsPlain(std::string_view name) {
  return !name.empty() && std::all_of(name.begin(), name.end(), [](char c) {
    return ingest::IsLetter(c) || ingest::IsDigit(c) || c == '_';
  });
}

std::string TargetOf(const Relation& relation) {
  const auto spell = [](const std::string& part) { return IsPlain(part) ? part : QuoteName(part); };
  return spell(relation.schema) + "." + spell(relation.identifier);
}

const Relation* Project::Find(const std::string& database, const std::string& schema,
                              const std::string& identifier) const {
  const Relation* found = nullptr;
  for (auto [entry, end] = ids_by_name.equal_range({schema, identifier}); entry != end; ++entry) {
    const Relation& relation = relations.at(entry->second);
    if (!database.empty() && FoldName(database) != FoldName(relation.database)) continue;
    if (found == nullptr || !relation.table.empty()) found = &relation;
  }
  return found;
}

bool Project::Reaches(const Json& node) const {
  std::set<const Relation*> seen;
  for (std::vector<const Relation*> pending = ParentsOf(node); !pending.empty();) {
    const Relation* relation = pending.back();
    pending.pop_back();
    if (!relation->table.empty()) return true;
    if (relation->form == Relation::Form::kTable || !seen.insert(relation).second) continue;
    for (const Relation* parent : ParentsOf(relation->node)) pending.push_back(parent);
  }
  return false;
}

std::vector<const Relation*> Project::ParentsOf(const Json& node) const {
  std::vector<const Relation*> parents;
  for (const Json& id : node["depends_on"]["nodes"].children) {
    const auto found = relations.find(id.text);
    if (found != relations.end()) parents.push_back(&found->second);
  }
  return parents;
}

const Relation* Project::Resolve(const Json& test, std::string_view argument) const {
  if (argument == "model") {
    const auto attached = relations.find(test["attached_node"].text);
    if (attached != relations.end()) return &attached->second;
  }
  const std::string& call = test["test_metadata"]["kwargs"][argument].text;
  const std::vector<std::string_view> words = QuotedWords(call);
  const bool source = call.find("source(") != std::string::npos && words.size() == 2;
  if (words.empty() || (!source && call.find("ref(") == std::string::npos)) return nullptr;
  const std::string label =
      source ? fmt::format("{}.{}", words[0], words[1]) : std::string(words.back());
  const Relation* match = nullptr;
  for (const Relation* parent : ParentsOf(test)) {
    if (parent->Label() != label) continue;
    if (match != nullptr && match != parent) return nullptr;  // two versions of one model
    match = parent;
  }
  return match;
}

absl::StatusOr<Project> ReadProject(std::string_view manifest_json, std::string_view catalog_json) {
  ASSIGN_OR_RETURN(Artifact manifest, ReadArtifact(manifest_json, "manifest"));
  if (const std::string& adapter = manifest.metadata["adapter_type"].text; adapter != "postgres") {
    return Unfit("the project was compiled for {}; compile it with dbt-postgres",
                 ingest::Show(adapter));
  }
  Artifact catalog;
  if (!catalog_json.empty()) {
    ASSIGN_OR_RETURN(catalog, ReadArtifact(catalog_json, "catalog"));
  }

  Project project{.name = manifest.metadata["project_name"].text};
  for (auto& [id, node] : manifest.entries) {
    const std::string type = node["resource_type"].text;
    if (node["config"]["enabled"].text == "false") continue;
    if (type == "test") {
      project.tests[id] = std::move(node);
    } else if (type == "model" || type == "seed" || type == "snapshot" || type == "source") {
      Relation relation = ReadRelation(std::move(node), catalog.entries[id]);
      if (relation.form != Relation::Form::kEphemeral) {
        project.ids_by_name.emplace(std::pair(relation.schema, relation.identifier), id);
      }
      project.relations[id] = std::move(relation);
    }
  }
  for (const std::string& id : manifest.macro_ids) {
    if (id.starts_with("macro.dbt.") || id.starts_with("macro.dbt_postgres.") ||
        id.starts_with("macro.dbt_utils.")) {
      continue;
    }
    const std::string name = id.substr(id.rfind('.') + 1);
    const size_t prefix = name.find("__");
    project.own_macros.insert(prefix == std::string::npos ? name : name.substr(prefix + 2));
  }
  return project;
}

}  // namespace wapgate::draft::dbt
