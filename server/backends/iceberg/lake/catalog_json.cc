#include "server/backends/iceberg/lake/catalog_json.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <nlohmann/json.hpp>

namespace wapgate::iceberg {
namespace {

using nlohmann::json;

constexpr const char* kRetentionKeys[] = {"min-snapshots-to-keep", "max-snapshot-age-ms",
                                          "max-ref-age-ms"};

// The library throws on malformed text, a missing key and a wrong type.
template <typename Reader>
auto ReadWith(const std::string& body, const Reader& read)
    -> std::optional<decltype(read(json()))> {
  try {
    return read(json::parse(body));
  } catch (const json::exception&) {
    return std::nullopt;
  }
}

// Catalogs write an optional field as null, or leave it out.
template <typename Value>
Value Optional(const json& object, const char* key, Value otherwise = {}) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? otherwise : found->template get<Value>();
}

Field ReadField(int id, const std::string& name, const json& type) {
  if (type.is_string())
    return {id, name, absl::StrReplaceAll(type.get<std::string>(), {{" ", ""}})};
  const std::string kind = type.at("type");
  Field field{id, name};
  Names arguments;
  if (kind == "struct") {
    for (const json& each : type.at("fields")) {
      Field& part =
          field.parts.emplace_back(ReadField(each.at("id"), each.at("name"), each.at("type")));
      part.required = Optional<bool>(each, "required");
      arguments.push_back(part.name + ":" + part.type);
    }
  } else {
    for (const std::string& role : kind == "list" ? Names{"element"} : Names{"key", "value"}) {
      field.parts.push_back(ReadField(type.at(role + "-id"), role, type.at(role)));
      arguments.push_back(field.parts.back().type);
    }
  }
  field.type = fmt::format("{}<{}>", kind, checks::Join(arguments, ","));
  return field;
}

void ReadSpecs(const json& metadata, Table& table) {
  constexpr int kFirstFieldId = 1000;  // Format version 1 may leave the ids out.
  table.spec_id = Optional<int>(metadata, "default-spec-id");
  for (const json& spec : Optional(metadata, "partition-specs", json::array())) {
    PartitionSpec& fields = table.specs[spec.at("spec-id").get<int>()];
    for (const json& field : spec.at("fields")) {
      fields.push_back(
          {Optional(field, "field-id", kFirstFieldId + static_cast<int>(fields.size())),
           Optional<int>(field, "source-id"), field.at("transform")});
    }
  }
}

StorageSettings ReadAccess(const json& config) {
  const auto line = [&](const char* key) {
    const auto text = Optional<std::string>(config, key);
    return text.substr(0, text.find_first_of("\r\n"));
  };
  return {.url = line("s3.endpoint"),
          .region = line(config.contains("s3.region") ? "s3.region" : "client.region"),
          .credentials = {line("s3.access-key-id"), line("s3.secret-access-key"),
                          line("s3.session-token")}};
}

void ReadHistory(const json& metadata, Table& table) {
  using Texts = std::map<std::string, std::string>;
  for (const json& entry : Optional(metadata, "snapshots", json::array())) {
    Snapshot& snapshot = table.snapshots[entry.at("snapshot-id").get<int64_t>()];
    snapshot.parent = Optional<int64_t>(entry, "parent-snapshot-id");
    if (const int schema = Optional(entry, "schema-id", -1); schema >= 0)
      snapshot.schema_id = schema;
    snapshot.timestamp_ms = entry.at("timestamp-ms");
    snapshot.manifest_list = Optional<std::string>(entry, "manifest-list");
    snapshot.summary = Optional<Texts>(entry, "summary");
  }
  const json refs = Optional(metadata, "refs", json::object());
  for (const auto& [name, entry] : refs.items()) {
    Ref& ref = table.refs[name] = {entry.at("snapshot-id"), entry.at("type") == "branch"};
    for (const char* key : kRetentionKeys) {
      if (const auto limit = Optional<int64_t>(entry, key); limit > 0) ref.retention[key] = limit;
    }
  }
  // `main` exists even where `refs` does not list it. Java writes -1 for no snapshot.
  if (const auto current = Optional<int64_t>(metadata, "current-snapshot-id");
      current != 0 && current != -1)
    table.refs.try_emplace(kMain, Ref{current, true});
}

json Requirements(const Change& change) {
  json all = json::array({{{"type", "assert-table-uuid"}, {"uuid", change.uuid}}});
  if (change.required_schema)
    all.push_back(
        {{"type", "assert-current-schema-id"}, {"current-schema-id", *change.required_schema}});
  for (const auto& [name, snapshot] : change.required_refs) {
    all.push_back({{"type", "assert-ref-snapshot-id"},
                   {"ref", name},
                   {"snapshot-id", snapshot == 0 ? json() : json(snapshot)}});
  }
  return all;
}

json Updates(const Change& change) {
  json all = json::array();
  if (const auto& added = change.add_snapshot) {
    const Snapshot& snapshot = added->snapshot;
    all.push_back({{"action", "add-snapshot"},
                   {"snapshot",
                    {{"snapshot-id", added->id},
                     {"sequence-number", added->sequence_number},
                     {"timestamp-ms", snapshot.timestamp_ms},
                     {"manifest-list", snapshot.manifest_list},
                     {"summary", snapshot.summary},
                     {"schema-id", snapshot.schema_id.value_or(0)}}}});
    if (snapshot.parent != 0) all.back()["snapshot"]["parent-snapshot-id"] = snapshot.parent;
  }
  for (const auto& [name, ref] : change.set_refs) {
    json update = {{"action", "set-snapshot-ref"},
                   {"ref-name", name},
                   {"type", ref.is_branch ? "branch" : "tag"},
                   {"snapshot-id", ref.snapshot}};
    for (const auto& [key, limit] : ref.retention) update[key] = limit;
    all.push_back(update);
  }
  for (const std::string& name : change.remove_refs)
    all.push_back({{"action", "remove-snapshot-ref"}, {"ref-name", name}});
  if (!change.properties.empty())
    all.push_back({{"action", "set-properties"}, {"updates", change.properties}});
  return all;
}

json TableChange(const Change& change) {
  return {
      {"identifier", {{"namespace", LevelsOf(change.table.schema)}, {"name", change.table.table}}},
      {"requirements", Requirements(change)},
      {"updates", Updates(change)}};
}

}  // namespace

std::optional<Table> ReadTable(const TableName& name, const std::string& body) {
  const std::optional<Table> read = ReadWith(body, [&](const json& answer) {
    const json& metadata = answer.at("metadata");
    Table table{.name = name,
                .uuid = metadata.at("table-uuid"),
                .location = Optional<std::string>(metadata, "location"),
                .updated_ms = Optional<int64_t>(metadata, "last-updated-ms"),
                .format_version = metadata.at("format-version"),
                .last_sequence_number = Optional<int64_t>(metadata, "last-sequence-number"),
                .schema_id = metadata.at("current-schema-id"),
                .properties = Optional<std::map<std::string, std::string>>(metadata, "properties")};
    for (const json& schema : metadata.at("schemas")) {
      Schema& fields = table.schemas[schema.at("schema-id").get<int>()];
      fields = ReadField(0, "", {{"type", "struct"}, {"fields", schema.at("fields")}}).parts;
    }
    ReadSpecs(metadata, table);
    ReadHistory(metadata, table);
    return table;
  });
  return read && read->schemas.contains(read->schema_id) ? read : std::nullopt;
}

std::optional<View> ReadView(const std::string& body) {
  return ReadWith(body, [](const json& answer) {
    const json& metadata = answer.at("metadata");
    View view{.version = Optional<std::string>(answer, "metadata-location")};
    for (const json& version : metadata.at("versions")) {
      if (version.at("version-id") != metadata.at("current-version-id")) continue;
      view.version += version.dump();
      view.scope = {Optional<std::string>(version, "default-catalog"),
                    checks::Join(Optional<Names>(version, "default-namespace"), ".")};
      for (const json& form : version.at("representations")) {
        if (absl::EqualsIgnoreCase(Optional<std::string>(form, "dialect"), "trino"))
          view.queries.push_back(form.at("sql").get<std::string>());
      }
    }
    return view;
  });
}

std::optional<StorageGrants> ReadStorageGrants(const std::string& body) {
  return ReadWith(body, [](const json& answer) {
    const json config = Optional(answer, "config", json::object());
    StorageGrants grants = {{"", ReadAccess(config)}};
    for (const json& each : Optional(answer, "storage-credentials", json::array())) {
      json merged = config;
      merged.erase("s3.session-token");
      merged.update(each.at("config"));
      grants[each.at("prefix")] = ReadAccess(merged);
    }
    return grants;
  });
}

std::optional<CatalogCache::Config> ReadConfig(const std::string& url, const std::string& body) {
  return ReadWith(body, [&](const json& answer) {
    const auto setting = [&](const char* key, const std::string& otherwise) {
      return Optional(answer.at("overrides"), key, Optional(answer.at("defaults"), key, otherwise));
    };
    const std::string prefix = setting("prefix", "");
    const auto endpoints = Optional<Names>(answer, "endpoints");
    return CatalogCache::Config{
        url + "/v1" + (prefix.empty() ? "" : "/" + prefix),
        endpoints.empty() || checks::Contains(endpoints, "POST /v1/{prefix}/transactions/commit"),
        setting("namespace-separator", "%1F")};
  });
}

std::optional<Grant> ReadGrant(const std::string& body) {
  return ReadWith(body, [](const json& answer) {
    const json lasts = answer.value("expires_in", json());
    return Grant{answer.at("access_token"),
                 lasts.is_number() ? absl::Seconds(lasts.get<double>()) : absl::InfiniteDuration()};
  });
}

CatalogError ReadError(const std::string& body) {
  const auto read = [](const json& answer) {
    // AWS's own errors have only a message. Its later lines quote the request.
    if (!answer.contains("error")) {
      const std::string message = answer.at(answer.contains("Message") ? "Message" : "message");
      return CatalogError{"", message.substr(0, message.find('\n'))};
    }
    const json& error = answer.at("error");
    if (error.is_string()) return CatalogError{error, error};  // as OAuth2 has it
    return CatalogError{Optional<std::string>(error, "type"), error.at("message")};
  };
  return ReadWith(body, read).value_or(CatalogError());
}

std::string CommitBody(const Change& change) { return TableChange(change).dump(); }

std::string TransactionBody(const std::vector<Change>& changes) {
  json all = json::array();
  for (const Change& change : changes) all.push_back(TableChange(change));
  return json{{"table-changes", all}}.dump();
}

std::string NamespaceBody(const std::string& name) {
  return json{{"namespace", LevelsOf(name)}, {"properties", json::object()}}.dump();
}

}  // namespace wapgate::iceberg
