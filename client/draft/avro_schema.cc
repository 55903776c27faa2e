#include "client/draft/avro_schema.h"

#include "ingest/text.h"

namespace wapgate::draft::avro {
namespace {

// "space.name", or ".name" where there is no namespace.
std::string FullName(std::string_view name, std::string_view space) {
  if (name.find('.') != std::string_view::npos) return std::string(name);
  return fmt::format("{}.{}", space, name);
}

}  // namespace

const Json& Member(const Json& object, const char* key) {
  static const Json kAbsent;
  return object.contains(key) ? object[key] : kAbsent;
}

std::string_view TextOf(const Json& object, const char* key) {
  const Json& member = Member(object, key);
  return member.is_string() ? member.get<std::string_view>() : "";
}

int64_t NumberOf(const Json& object, const char* key) {
  const Json& member = Member(object, key);
  return member.is_number_integer() ? member.get<int64_t>() : 0;
}

absl::StatusOr<NamedTypes> NamedTypes::Of(const Json& schema) {
  NamedTypes types;
  RETURN_IF_ERROR(types.Collect(schema, ""));
  return types;
}

const Json* NamedTypes::Find(const Json& reference) const {
  const auto full = references_.find(&reference);
  if (full == references_.end()) return nullptr;
  auto found = definitions_.find(full->second);
  if (found == definitions_.end())
    found = definitions_.find(FullName(reference.get<std::string>(), ""));
  return found == definitions_.end() ? nullptr : found->second;
}

// Follows only the members that hold schemas: a default value may look like one.
absl::Status NamedTypes::Collect(const Json& schema, const std::string& space) {
  if (schema.is_null()) return absl::OkStatus();
  if (schema.is_string()) {
    references_.emplace(&schema, FullName(schema.get<std::string>(), space));
    return absl::OkStatus();
  }
  if (schema.is_array()) {
    for (const Json& branch : schema) RETURN_IF_ERROR(Collect(branch, space));
    return absl::OkStatus();
  }
  const std::string_view type = TextOf(schema, "type");
  if (type != "record" && type != "enum" && type != "fixed") {
    const char* inner = type == "array" ? "items" : type == "map" ? "values" : "type";
    return Collect(Member(schema, inner), space);
  }

  const Json& own_space = Member(schema, "namespace");
  const std::string_view name = TextOf(schema, "name");
  const std::string full =
      FullName(name, own_space.is_string() ? own_space.get<std::string>() : space);
  if (!name.empty() && !definitions_.emplace(full, &schema).second) {
    return ingest::Unfit("the schema defines the type {} twice",
                         ingest::Show(full.substr(full.starts_with('.') ? 1 : 0)));
  }
  if (const Json& fields = Member(schema, "fields"); fields.is_array()) {
    for (const Json& field : fields) {
      RETURN_IF_ERROR(Collect(Member(field, "type"), full.substr(0, full.rfind('.'))));
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::draft::avro
