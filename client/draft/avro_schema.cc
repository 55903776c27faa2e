#include "client/draft/avro_schema.h"

#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::draft::avro {
namespace {

// "space.name", or ".name" where there is no namespace.
std::string FullName(std::string_view name, std::string_view space) {
  if (name.find('.') != std::string_view::npos) return std::string(name);
  return fmt::format("{}.{}", space, name);
}

}  // namespace

std::vector<Node> Children(Node parent) {
  std::vector<Node> children;
  for (Node node = parent + 1; node->depth > parent->depth; ++node) {
    if (node->depth == parent->depth + 1) children.push_back(node);
  }
  return children;
}

Node Member(Node object, std::string_view key, std::optional<Kind> kind) {
  for (const Node child : Children(object)) {
    if (child->key == key && child->kind == kind.value_or(child->kind)) return child;
  }
  return nullptr;
}

std::string_view TextOf(Node object, std::string_view key) {
  const Node member = Member(object, key, Kind::kString);
  return member == nullptr ? "" : member->text;
}

int64_t NumberOf(Node object, std::string_view key, int64_t otherwise) {
  const Node member = Member(object, key, Kind::kNumber);
  int64_t number = 0;
  return member != nullptr && ingest::ParsePlainInteger(member->text, &number) ? number : otherwise;
}

absl::StatusOr<NamedTypes> NamedTypes::Of(Node schema) {
  NamedTypes types;
  RETURN_IF_ERROR(types.Collect(schema, ""));
  return types;
}

Node NamedTypes::Find(Node reference) const {
  const auto full = references_.find(reference);
  if (full == references_.end()) return nullptr;
  auto found = definitions_.find(full->second);
  if (found == definitions_.end()) found = definitions_.find(FullName(reference->text, ""));
  return found == definitions_.end() ? nullptr : found->second;
}

// Follows only the members that hold schemas: a default value may look like one.
absl::Status NamedTypes::Collect(Node schema, const std::string& space) {
  if (schema == nullptr) return absl::OkStatus();
  if (schema->kind == Kind::kString) {
    references_.emplace(schema, FullName(schema->text, space));
    return absl::OkStatus();
  }
  if (schema->kind == Kind::kArray) {
    for (const Node branch : Children(schema)) RETURN_IF_ERROR(Collect(branch, space));
    return absl::OkStatus();
  }
  const std::string_view type = TextOf(schema, "type");
  if (type != "record" && type != "enum" && type != "fixed") {
    const char* inner = type == "array" ? "items" : type == "map" ? "values" : "type";
    return Collect(Member(schema, inner), space);
  }

  const Node own_space = Member(schema, "namespace", Kind::kString);
  const std::string_view name = TextOf(schema, "name");
  const std::string full = FullName(name, own_space != nullptr ? own_space->text : space);
  if (!name.empty() && !definitions_.emplace(full, schema).second) {
    return ingest::Unfit("the schema defines the type {} twice",
                         ingest::Show(full.substr(full.starts_with('.') ? 1 : 0)));
  }
  if (const Node fields = Member(schema, "fields", Kind::kArray); fields != nullptr) {
    for (const Node field : Children(fields)) {
      RETURN_IF_ERROR(Collect(Member(field, "type"), full.substr(0, full.rfind('.'))));
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::draft::avro
