// ValueEncoder's reading of composite values, each of whose fields is checked as a column is.
#include <memory>
#include <string>

#include "ingest/text.h"
#include "ingest/values/value_encoder.h"

namespace wapgate::ingest {
namespace {

// Removes a field from `text`, up to the comma or parenthesis after it, as PostgreSQL reads one.
std::string ConsumeField(std::string_view* text) {
  std::string value;
  for (bool quoted = false; !text->empty();) {
    if (!quoted && (text->front() == ',' || text->front() == ')')) break;
    if (quoted && Consume(text, "\"\"")) {
      value += '"';
    } else if (Consume(text, "\"")) {
      quoted = !quoted;
    } else if (!Consume(text, "\\") || !text->empty()) {
      value += text->front();
      text->remove_prefix(1);
    }
  }
  return value;
}

}  // namespace

absl::Status ValueEncoder::EncodeComposite(const checks::ColumnType& type, const Field& field,
                                           Buffer* out) {
  const auto malformed = [&] {
    return Unfit("is not a composite value of {} fields; write it as (a,b)", type.fields.size());
  };
  if (fields_encoder_ == nullptr) fields_encoder_ = std::make_unique<ValueEncoder>(spelling_);
  std::string_view rest = field.text;
  if (!Consume(&rest, "(")) return malformed();
  out->Append('(');
  Buffer encoded;
  for (size_t i = 0; i < type.fields.size(); ++i) {
    if (i > 0 && !Consume(&rest, ",")) return malformed();
    if (i > 0) out->Append(',');
    const size_t before = rest.size();
    const std::string value = ConsumeField(&rest);
    if (rest.size() == before) continue;  // NULL
    encoded.Truncate(0);
    const absl::Status status =
        fields_encoder_->Encode(type.fields[i], {field.kind, value}, CopyForm::kText, &encoded);
    if (!status.ok()) {
      return Unfit("has {} for field {} ({}), which {}", Show(value), i + 1, type.fields[i].sql,
                   std::string(status.message()));
    }
    AppendQuoted(encoded.view(), out);
  }
  out->Append(')');
  return rest == ")" ? absl::OkStatus() : malformed();
}

}  // namespace wapgate::ingest
