#include "checks/contract/yaml_writer.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <yaml-cpp/yaml.h>

#include "checks/contract/settings.h"

namespace wapgate::checks {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

enum class Layout { kBlocks, kOneLine };

void EmitMessage(const Message& message, Layout layout, YAML::Emitter& out);

void EmitText(const std::string& text, YAML::Emitter& out) {
  const auto is_plain = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '.'; };
  if (!std::ranges::all_of(text, is_plain)) out << YAML::DoubleQuoted;
  out << text;
}

// `index` is -1 for a field that is not a list.
void EmitValue(const Message& message, const FieldDescriptor& field, int index, Layout layout,
               YAML::Emitter& out) {
  const auto& of = *message.GetReflection();
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return EmitMessage(index < 0 ? of.GetMessage(message, &field)
                                   : of.GetRepeatedMessage(message, &field, index),
                         layout, out);
    case FieldDescriptor::CPPTYPE_STRING:
      return EmitText(
          index < 0 ? of.GetString(message, &field) : of.GetRepeatedString(message, &field, index),
          out);
    case FieldDescriptor::CPPTYPE_BOOL:
      out << of.GetBool(message, &field);
      return;
    case FieldDescriptor::CPPTYPE_ENUM:
      out << YamlName(*of.GetEnum(message, &field));
      return;
    case FieldDescriptor::CPPTYPE_UINT64:
      out << of.GetUInt64(message, &field);
      return;
    default:
      out << of.GetUInt32(message, &field);
  }
}

void EmitField(const Message& message, const FieldDescriptor& field, Layout layout,
               YAML::Emitter& out) {
  if (!field.is_repeated()) return EmitValue(message, field, -1, layout, out);
  if (layout == Layout::kOneLine || field.message_type() == nullptr) out << YAML::Flow;
  out << YAML::BeginSeq;
  for (int i = 0; i < message.GetReflection()->FieldSize(message, &field); ++i)
    EmitValue(message, field, i, layout, out);
  out << YAML::EndSeq;
}

void EmitMessage(const Message& message, Layout layout, YAML::Emitter& out) {
  const auto* type = message.GetDescriptor();
  if (type != v1::Contract::descriptor() && type != v1::Table::descriptor() &&
      type != v1::Input::descriptor())
    layout = Layout::kOneLine;
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  // The long lists come last.
  std::stable_partition(fields.begin(), fields.end(), [](const FieldDescriptor* field) {
    return !field->is_repeated() || field->message_type() == nullptr;
  });
  if (layout == Layout::kOneLine || fields.empty()) out << YAML::Flow;
  out << YAML::BeginMap;
  for (const FieldDescriptor* field : fields) {
    out << YAML::Key << std::string(field->name()) << YAML::Value;
    EmitField(message, *field, layout, out);
  }
  out << YAML::EndMap;
}

}  // namespace

std::string ContractYaml(const v1::Contract& contract) {
  YAML::Emitter out;
  EmitMessage(contract, Layout::kBlocks, out);
  return std::string(out.c_str()) + "\n";
}

std::string InlineYaml(const Message& message) {
  YAML::Emitter out;
  EmitMessage(message, Layout::kOneLine, out);
  return out.c_str();
}

std::string InlineYaml(const Message& message, const FieldDescriptor& field) {
  const auto& of = *message.GetReflection();
  if (field.is_repeated() ? of.FieldSize(message, &field) == 0 : !of.HasField(message, &field))
    return "";
  YAML::Emitter out;
  EmitField(message, field, Layout::kOneLine, out);
  return out.c_str();
}

}  // namespace wapgate::checks
