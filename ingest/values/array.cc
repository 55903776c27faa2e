#include "ingest/values/array.h"

#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::ingest {
namespace {

constexpr int kMaxDimensions = 6;

absl::Status Malformed() { return Unfit("is not an array; write it as {{1,2,3}} or [1,2,3]"); }
absl::Status TooDeep() { return Unfit("has more than {} dimensions", kMaxDimensions); }
absl::Status Ragged() { return Unfit("is not rectangular, as an array of arrays must be"); }

bool ConsumeBound(std::string_view* text, int64_t* bound) {
  const std::string_view digits = ConsumeWhile(text, [](char c) { return IsDigit(c) || c == '-'; });
  return ParsePlainInteger(digits, bound) && *bound >= INT32_MIN && *bound < INT32_MAX;
}

// What PostgreSQL prints before an array that does not start at 1, such as "[0:2]="; or nothing.
std::string_view BoundsOf(std::string_view text) {
  const size_t end = text.find_first_not_of("[]:-0123456789");
  const bool found = end != std::string_view::npos && end > 0 && text[end] == '=';
  return text.substr(0, found ? end + 1 : 0);
}

}  // namespace

void AppendQuoted(std::string_view text, Buffer* out) {
  out->Append('"');
  for (const char c : text) {
    if (c == '"' || c == '\\') out->Append('\\');
    out->Append(c);
  }
  out->Append('"');
}

absl::Status ArrayRewriter::Rewrite(const checks::ColumnType& type, const Field& array,
                                    const EncodeElement& encode, Buffer* out) {
  delimiter_ = type.scalar_name == "box" ? ';' : ',';
  items_.clear();
  std::string_view text = Trim(array.text);
  const std::string_view bounds = BoundsOf(text);
  text.remove_prefix(bounds.size());
  if (bounds.empty() && text.starts_with('[')) {
    RETURN_IF_ERROR(ListJson(text, type.kind));
  } else {
    if (array.kind == Field::Kind::kStructure) return Malformed();
    unescaped_.clear();
    unescaped_.reserve(text.size());  // so that it never moves under the items
    RETURN_IF_ERROR(ListLiteral(&text, array.kind, 0));
    if (!text.empty()) return Malformed();
  }

  // The first element's depth is the number of dimensions.
  size_t dimensions = 1;
  while (dimensions < items_.size() && items_[dimensions].is_array &&
         items_[dimensions].depth == static_cast<int>(dimensions)) {
    ++dimensions;
  }
  lengths_.assign(dimensions, -1);
  out->Append(bounds);
  size_t next = 0;
  RETURN_IF_ERROR(Write(&next, encode, out));
  return bounds.empty() ? absl::OkStatus() : CheckBounds(bounds);
}

absl::Status ArrayRewriter::ListJson(std::string_view text, checks::TypeKind element_kind) {
  const bool of_json = HoldsJson(element_kind);
  // In an array of JSON values, an inner array is one of them, not a dimension.
  RETURN_IF_ERROR(json_.Parse(text, of_json ? 1 : kMaxDimensions));
  for (const JsonNode& node : json_.nodes()) {
    const bool is_array = node.kind == JsonNode::Kind::kArray && (!of_json || node.depth == 0);
    if (is_array && node.depth == kMaxDimensions) return TooDeep();
    if (node.kind == JsonNode::Kind::kObject && !of_json) {
      return Unfit("holds an object, which only an array of json or jsonb can");
    }
    items_.push_back({node.depth, is_array, of_json ? JsonFieldOf(node) : FieldOf(node)});
  }
  return absl::OkStatus();
}

absl::Status ArrayRewriter::ListLiteral(std::string_view* rest, Field::Kind kind, int depth) {
  if (!Consume(rest, "{")) return Malformed();
  if (depth == kMaxDimensions) return TooDeep();
  items_.push_back({.depth = depth, .is_array = true});
  ConsumeWhile(rest, IsSpace);
  if (Consume(rest, "}")) return absl::OkStatus();
  do {
    if (items_.size() > kMaxElements) {
      return Unfit("has more than {} elements, the limit", kMaxElements);
    }
    ConsumeWhile(rest, IsSpace);
    RETURN_IF_ERROR(rest->starts_with('{') ? ListLiteral(rest, kind, depth + 1)
                                           : ListElement(rest, kind, depth + 1));
    ConsumeWhile(rest, IsSpace);
  } while (Consume(rest, {&delimiter_, 1}));
  return Consume(rest, "}") ? absl::OkStatus() : Malformed();
}

absl::Status ArrayRewriter::ListElement(std::string_view* rest, Field::Kind kind, int depth) {
  const bool quoted = Consume(rest, "\"");
  const size_t start = unescaped_.size();
  size_t end = start;  // before any spaces that are not part of it
  bool escaped = false;
  for (;; rest->remove_prefix(1)) {
    if (rest->empty()) return Malformed();
    const char c = rest->front();
    if (c == '"' || (!quoted && (c == delimiter_ || c == '{' || c == '}'))) break;
    if (c == '\\') {
      escaped = true;
      rest->remove_prefix(1);
      if (rest->empty()) return Malformed();
    }
    unescaped_.push_back(rest->front());
    if (quoted || !IsSpace(c)) end = unescaped_.size();
  }
  if (quoted ? !Consume(rest, "\"") : end == start) return Malformed();
  const std::string_view text = std::string_view(unescaped_).substr(start, end - start);
  const bool is_null = !quoted && !escaped && IsWord(text, "null");
  items_.push_back({.depth = depth, .element = is_null ? Field{} : Field{kind, text}});
  return absl::OkStatus();
}

absl::Status ArrayRewriter::Write(size_t* next, const EncodeElement& encode, Buffer* out) {
  const Item& item = items_[(*next)++];
  if (item.is_array != (item.depth < static_cast<int>(lengths_.size()))) return Ragged();
  if (item.is_array) {
    int64_t length = 0;
    out->Append('{');
    for (; *next < items_.size() && items_[*next].depth > item.depth; ++length) {
      if (length > 0) out->Append(delimiter_);
      RETURN_IF_ERROR(Write(next, encode, out));
    }
    out->Append('}');
    int64_t& expected = lengths_[item.depth];
    if (expected >= 0 && length != expected) return Ragged();
    if (length == 0 && item.depth > 0) return Unfit("holds an empty array, which no array can");
    expected = length;
  } else if (item.element.kind == Field::Kind::kNull) {
    out->Append("NULL");
  } else {
    element_.Truncate(0);
    if (const absl::Status status = encode(item.element, &element_); !status.ok()) {
      return Unfit("has the element {}, which {}", Show(item.element.text),
                   std::string(status.message()));
    }
    AppendQuoted(element_.view(), out);
  }
  return absl::OkStatus();
}

absl::Status ArrayRewriter::CheckBounds(std::string_view bounds) const {
  for (const int64_t length : lengths_) {
    int64_t lower = 0;
    int64_t upper = 0;
    if (!Consume(&bounds, "[") || !ConsumeBound(&bounds, &lower) || !Consume(&bounds, ":") ||
        !ConsumeBound(&bounds, &upper) || !Consume(&bounds, "]") || length == 0 ||
        upper - lower + 1 != length) {
      return Unfit("has bounds that do not match its elements");
    }
  }
  return bounds == "=" ? absl::OkStatus() : Malformed();
}

}  // namespace wapgate::ingest
