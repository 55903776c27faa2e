// Foreign keys between the objects of one contract.
#include "client/draft/odcs/rules.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

// The columns at one end of a relationship.
struct End {
  Object* object = nullptr;
  std::vector<const Property*> properties;
};

std::span<const Node> ReferencesIn(const Node& node) {
  return node.kind == Node::Kind::kList ? std::span(node.children) : std::span(&node, 1);
}

absl::StatusOr<End> ResolveEnd(Schema& schema, const Node& references) {
  End end;
  for (const Node& reference : ReferencesIn(references)) {
    ASSIGN_OR_RETURN(const std::string text, reference.Text());
    ASSIGN_OR_RETURN(const Schema::Element element, schema.Resolve(text));
    if (end.object != nullptr && end.object != element.object)
      return Untranslatable("one of its ends is in several objects");
    end.object = element.object;
    end.properties.push_back(element.property);
  }
  if (end.object == nullptr) return references.Malformed("is an empty list");
  return end;
}

bool CanEqual(const ColumnType& a, const ColumnType& b) {
  if (!a.HasEquality() || !b.HasEquality()) return false;
  if (a.family == Family::kOther || a.family == Family::kArray) return a.sql == b.sql;
  return a.family == b.family || (a.IsNumber() && b.IsNumber());
}

absl::Status Link(const End& child, const End& parent, const Node& relationship) {
  if (child.properties.size() != parent.properties.size())
    return Untranslatable("its ends differ in their number of properties");
  std::vector<std::string> columns;
  std::vector<std::string> to_columns;
  for (size_t i = 0; i < child.properties.size(); ++i) {
    const Property& from = *child.properties[i];
    const Property& to = *parent.properties[i];
    if (!CanEqual(from.type, to.type)) {
      return Untranslatable("{} is {}, and cannot be compared with {}, which is {}", from.label,
                            from.type.sql, to.label, to.type.sql);
    }
    columns.push_back(from.column);
    to_columns.push_back(to.column);
  }
  child.object->checks.push_back(
      {.body = fmt::format("relationships: {{columns: {}, to: {}, to_columns: {}}}", List(columns),
                           Scalar(parent.object->table), List(to_columns)),
       .line = relationship.line});
  return absl::OkStatus();
}

// `child` has no property if the relationship is the object's own.
absl::Status TranslateRelationship(Schema& schema, End child, const Node& node) {
  RETURN_IF_ERROR(node.Members().status());
  if (!node["to"]) return node.Malformed("has no `to`");
  if (child.properties.empty()) {
    if (!node["from"]) return node.Malformed("has no `from`");
    if (ReferencesIn(node["from"]).size() != ReferencesIn(node["to"]).size())
      return node.Malformed("must have as many properties in `from` as in `to`");
    ASSIGN_OR_RETURN(child, ResolveEnd(schema, node["from"]));
  } else if (node["from"]) {
    return node["from"].Malformed("is not allowed in the relationship of a property");
  }
  ASSIGN_OR_RETURN(const std::string type, node["type"].Text());
  if (!type.empty() && type != "foreignKey")
    return Untranslatable("its type is {}, not foreignKey", ingest::Show(type));
  ASSIGN_OR_RETURN(const End parent, ResolveEnd(schema, node["to"]));
  return Link(child, parent, node);
}

}  // namespace

absl::Status TranslateRelationships(Schema& schema, Object& object, Omissions& omissions) {
  const auto translate = [&](const auto& owner, const End& child) -> absl::Status {
    ASSIGN_OR_RETURN(const auto relationships, (*owner.node)["relationships"].Items());
    for (const Node& node : relationships) {
      RETURN_IF_ERROR(omissions.Absorb(node, "a relationship of " + owner.label,
                                       TranslateRelationship(schema, child, node)));
    }
    return absl::OkStatus();
  };
  for (const Property& property : object.properties)
    RETURN_IF_ERROR(translate(property, {&object, {&property}}));
  return translate(object, {});
}

}  // namespace wapgate::draft::odcs
