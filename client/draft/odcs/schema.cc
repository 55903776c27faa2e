#include "client/draft/odcs/schema.h"

#include <algorithm>
#include <set>

#include "checks/sql.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

constexpr char kElementKeys[] =
    "id name physicalName physicalType logicalType description businessName tags "
    "authoritativeDefinitions customProperties quality relationships properties ";
constexpr char kPropertyKeys[] =
    "primaryKey primaryKeyPosition logicalTypeOptions required unique partitioned "
    "partitionKeyPosition classification encryptedName transformSourceObjects transformLogic "
    "transformDescription examples criticalDataElement items";

absl::StatusOr<std::string> PhysicalNameOf(const Node& element) {
  RETURN_IF_ERROR(element.Members().status());
  ASSIGN_OR_RETURN(const std::string name, element["name"].Text());
  ASSIGN_OR_RETURN(const std::string physical, element["physicalName"].Text());
  if (name.empty()) return element.Malformed("has no name");
  return physical.empty() ? name : physical;
}

absl::StatusOr<Property> ReadProperty(const Node& node, const Object& object,
                                      std::string_view servers) {
  Property property{.node = &node};
  ASSIGN_OR_RETURN(property.column, PhysicalNameOf(node));
  property.label = object.label + "." + Scalar(node["name"].scalar);
  ASSIGN_OR_RETURN(property.type, TypeOf(node, servers));
  ASSIGN_OR_RETURN(property.zone, node["logicalTypeOptions"]["defaultTimezone"].Text());
  if (IsAmong(property.zone, "UTC Etc/UTC")) property.zone.clear();
  ASSIGN_OR_RETURN(const bool required, node["required"].Flag());
  ASSIGN_OR_RETURN(const bool primary, node["primaryKey"].Flag());
  property.required = required || primary;
  return property;
}

// Properties without a position follow those that have one.
void SettleKey(std::vector<Property> key, Object& object, Omissions& omissions) {
  std::ranges::stable_sort(key, {}, [](const Property& property) {
    return (*property.node)["primaryKeyPosition"].Count().value_or(INT32_MAX);
  });
  for (const Property& property : key) {
    if (UnusableName(property.column) || !property.type.HasEquality()) {
      omissions.Add(*property.node, "the primary key of " + object.label,
                    property.label + " cannot be part of a key");
      object.key.clear();
      return;
    }
    object.key.push_back(property.column);
  }
}

// A table's files have one time zone for all columns.
void SettleZone(Object& object) {
  std::set<std::string> zones;
  for (const Property& property : object.properties) {
    if (property.type.sql.starts_with("timestamptz") || property.type.sql.starts_with("timetz"))
      zones.insert(property.zone);
  }
  if (zones.size() == 1) object.zone = *zones.begin();
}

absl::StatusOr<Object> ReadObject(const Node& node, std::string_view servers,
                                  Omissions& omissions) {
  Object object{.node = &node};
  ASSIGN_OR_RETURN(object.physical_name, PhysicalNameOf(node));
  object.label = Scalar(node["name"].scalar);
  omissions.AddUnknownKeys(node, object.label,
                           std::string(kElementKeys) + "dataGranularityDescription");

  ASSIGN_OR_RETURN(const auto items, node["properties"].Items());
  if (items.size() > kMaxColumns)
    return node["properties"].Malformed(fmt::format("are more than a table's {}", kMaxColumns));
  std::set<std::string> columns;
  std::vector<Property> key;
  for (const Node& item : items) {
    ASSIGN_OR_RETURN(Property property, ReadProperty(item, object, servers));
    if (!columns.insert(property.column).second)
      return item.Malformed("repeats the name " + ingest::Show(property.column));
    if (item["primaryKey"].Boolean().value_or(false)) key.push_back(property);
    if (const std::optional<std::string> reason = UnusableName(property.column)) {
      omissions.Add(item, property.label + " and its rules", *reason);
      object.lacks_columns = true;
      continue;
    }
    omissions.AddUnknownKeys(item, property.label, std::string(kElementKeys) + kPropertyKeys);
    object.properties.push_back(std::move(property));
  }
  SettleKey(std::move(key), object, omissions);
  SettleZone(object);
  return object;
}

absl::Status ReadServers(const Node& contract, Schema& schema, Omissions& omissions) {
  ASSIGN_OR_RETURN(const auto servers, contract["servers"].Items());
  std::set<std::string> schemas;
  for (const Node& server : servers) {
    RETURN_IF_ERROR(server.Members().status());
    ASSIGN_OR_RETURN(const std::string type, server["type"].Text());
    if (!IsAmong(type, schema.foreign_server))
      schema.foreign_server += (schema.foreign_server.empty() ? "" : " ") + type;
    if (!IsAmong(ingest::FoldCase(type), "postgres postgresql")) continue;
    ASSIGN_OR_RETURN(const std::string name, server["schema"].Text());
    schemas.insert(name.empty() ? "public" : name);
  }
  if (!schemas.empty()) schema.foreign_server.clear();
  schema.database_schema = schemas.size() == 1 ? *schemas.begin() : "public";
  if (schemas.size() > 1) {
    omissions.Add(contract["servers"], "the servers' schemas",
                  "they differ, so the targets are in public");
  }
  return absl::OkStatus();
}

template <typename Range>
auto* WithValue(Range& elements, std::string_view key, std::string_view value) {
  const auto found = std::ranges::find_if(elements, [&](const auto& element) {
    return !value.empty() && (*element.node)[key].scalar == value;
  });
  return found == elements.end() ? nullptr : &*found;
}

}  // namespace

const Property* Object::Find(std::string_view name) const {
  const Property* named = WithValue(properties, "name", name);
  return named != nullptr ? named : WithValue(properties, "physicalName", name);
}

absl::StatusOr<Schema::Element> Schema::Resolve(std::string_view reference) {
  const std::string shown = ingest::Show(reference);
  ingest::Consume(&reference, "#");
  if (reference.find('#') != std::string_view::npos)
    return Untranslatable("{} is in another contract", shown);

  Element element;
  if (ingest::Consume(&reference, "schema/") || ingest::Consume(&reference, "/schema/")) {
    const std::string_view id = ingest::ConsumeWhile(&reference, [](char c) { return c != '/'; });
    element.object = WithValue(objects, "id", id);
    if (element.object != nullptr && ingest::Consume(&reference, "/properties/"))
      element.property = WithValue(element.object->properties, "id", reference);
  } else if (const size_t dot = reference.rfind('.'); dot != std::string_view::npos) {
    element.object = WithValue(objects, "name", reference.substr(0, dot));
    if (element.object == nullptr)
      element.object = WithValue(objects, "physicalName", reference.substr(0, dot));
    if (element.object != nullptr)
      element.property = element.object->Find(reference.substr(dot + 1));
  }
  if (element.property == nullptr) return Untranslatable("{} is no column of the draft", shown);
  return element;
}

absl::StatusOr<Schema> ReadSchema(const Node& contract, Omissions& omissions) {
  Schema schema;
  RETURN_IF_ERROR(ReadServers(contract, schema, omissions));
  ASSIGN_OR_RETURN(const auto items, contract["schema"].Items());
  std::set<std::string> targets;
  std::set<std::string> tables = {"table", "served", "input", "as_of"};  // placeholders in SQL
  for (const Node& item : items) {
    ASSIGN_OR_RETURN(Object object,
                     ReadObject(item, ingest::FoldCase(schema.foreign_server), omissions));
    if (!targets.insert(object.physical_name).second)
      return item.Malformed("repeats the name " + ingest::Show(object.physical_name));
    if (object.physical_name.size() > checks::kMaxNameBytes) {
      return item.Malformed(
          "has a name longer than PostgreSQL's 63 bytes; give it a shorter physicalName");
    }
    if (object.properties.empty()) {
      omissions.Add(item, object.label + " and its rules",
                    "it has no property to make a column of");
      continue;
    }
    object.table = ClaimName(PlainName(item["name"].scalar).substr(0, 58), tables);
    schema.objects.push_back(std::move(object));
  }
  if (!schema.objects.empty()) return schema;
  return (contract["schema"] ? contract["schema"] : contract)
      .Malformed("has no object with properties, so it describes no table");
}

}  // namespace wapgate::draft::odcs
