#include "ingest/json/json.h"

#include <algorithm>

#include <simdjson.h>

#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::ingest {
namespace {

namespace ondemand = simdjson::ondemand;
using Kind = JsonNode::Kind;

constexpr int kMaxDepth = 500;

bool IsJsonSpace(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

// simdjson would check a number only by converting it, and refuses those that no double holds.
bool IsJsonNumber(std::string_view text) {
  Consume(&text, "-");
  if (!Consume(&text, "0") && ConsumeWhile(&text, IsDigit).empty()) return false;
  if (Consume(&text, ".") && ConsumeWhile(&text, IsDigit).empty()) return false;
  if (Consume(&text, "e") || Consume(&text, "E")) {
    if (!Consume(&text, "+")) Consume(&text, "-");
    if (ConsumeWhile(&text, IsDigit).empty()) return false;
  }
  return text.empty();
}

// Counts before parsing, since simdjson first indexes a whole document, in several times its size.
// The outermost values are counted apart, so that a record can hold the largest array.
bool HasTooManyElements(std::string_view text) {
  if (text.size() <= kMaxElements) return false;
  size_t outer = 0;
  size_t inner = 0;
  int64_t depth = 0;
  bool in_string = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == ']' || c == '}') --depth;
    if (c == '[' || c == '{') ++depth;
    if ((c == ',' || c == '[' || c == '{') && ++(depth > 1 ? inner : outer) > kMaxElements)
      return true;
  }
  return false;
}

absl::Status Invalid() { return Unfit("is not valid JSON"); }

}  // namespace

class JsonParser::Walker {
 public:
  explicit Walker(std::vector<JsonNode>* nodes) : nodes_(*nodes) {}

  // Its memory is too much to keep for the next document.
  bool has_grown() const { return padded_.size() > 1 << 20; }

  absl::Status Parse(std::string_view text, int depth, JsonRules rules) {
    listed_depth_ = depth;
    for_jsonb_ = rules == JsonRules::kJsonb;
    keys_.clear();
    // Within brackets, a scalar document is a value like any other.
    const size_t size = text.size() + 2;
    padded_.assign("[").append(text).append("]").append(simdjson::SIMDJSON_PADDING, ' ');
    ondemand::document document;
    ondemand::array wrapper;
    if (parser_.iterate(padded_.data(), size, padded_.size()).get(document) ||
        document.get_array().get(wrapper)) {
      return IsClean(text) ? Invalid() : UncleanText(text);
    }
    auto first = wrapper.begin();
    ondemand::value root;
    if (first == wrapper.end() || (*first).get(root)) return Invalid();
    RETURN_IF_ERROR(Walk(root, {}, 0));
    SkipSpaces();
    return end_ == padded_.data() + size - 1 ? absl::OkStatus() : Invalid();
  }

 private:
  void SkipSpaces() {
    const char* const limit = padded_.data() + padded_.size();
    while (end_ < limit && IsJsonSpace(*end_)) ++end_;
  }

  absl::Status Walk(ondemand::value& value, std::string_view key, int depth) {
    if (depth > kMaxDepth) return Unfit("is nested more than {} deep", kMaxDepth);
    const size_t index = nodes_.size();
    if (depth <= listed_depth_) nodes_.emplace_back();
    JsonNode node{.depth = depth, .key = key, .raw = value.raw_json_token()};
    while (!node.raw.empty() && IsJsonSpace(node.raw.back())) node.raw.remove_suffix(1);
    end_ = node.raw.data() + node.raw.size();
    if (node.raw == "{" || node.raw == "[") {
      node.kind = node.raw == "{" ? Kind::kObject : Kind::kArray;
      RETURN_IF_ERROR(node.kind == Kind::kObject ? WalkObject(value, depth)
                                                 : WalkArray(value, depth));
      SkipSpaces();
      if (end_ == padded_.data() + padded_.size()) return Invalid();
      node.text = node.raw = std::string_view(node.raw.data(), ++end_);
    } else {
      RETURN_IF_ERROR(ReadScalar(value, &node));
    }
    if (depth <= listed_depth_) nodes_[index] = node;
    return absl::OkStatus();
  }

  absl::Status WalkArray(ondemand::value& value, int depth) {
    ondemand::array array;
    if (value.get_array().get(array)) return Invalid();
    for (auto result : array) {
      ondemand::value element;
      // NOLINTNEXTLINE(performance-move-const-arg): get() is for rvalues.
      if (std::move(result).get(element)) return Invalid();
      RETURN_IF_ERROR(Walk(element, {}, depth + 1));
    }
    return absl::OkStatus();
  }

  absl::Status WalkObject(ondemand::value& value, int depth) {
    ondemand::object object;
    if (value.get_object().get(object)) return Invalid();
    const auto first_key = static_cast<ptrdiff_t>(keys_.size());
    for (auto result : object) {
      ondemand::field field;
      std::string_view key;
      if (std::move(result).get(field) || field.unescaped_key().get(key)) return Invalid();
      if (for_jsonb_) {
        RETURN_IF_ERROR(CheckJsonbString(key));
        keys_.push_back(key);
      }
      RETURN_IF_ERROR(Walk(field.value(), key, depth + 1));
    }
    std::sort(keys_.begin() + first_key, keys_.end());
    if (const auto twin = std::adjacent_find(keys_.begin() + first_key, keys_.end());
        twin != keys_.end()) {
      return Unfit("has the duplicate key {}, of which jsonb would keep only the last",
                   Show(*twin));
    }
    keys_.resize(first_key);
    return absl::OkStatus();
  }

  absl::Status ReadScalar(ondemand::value& value, JsonNode* node) {
    node->text = node->raw;
    if (node->raw.starts_with('"')) {
      node->kind = Kind::kString;
      if (value.get_string().get(node->text)) return Invalid();
      return for_jsonb_ ? CheckJsonbString(node->text) : absl::OkStatus();
    }
    if (IsJsonNumber(node->raw)) {
      node->kind = Kind::kNumber;
      if (for_jsonb_ && !(ParseNumber(node->raw, {}, &number_).ok() && FitsJsonb(node->raw))) {
        return Unfit("holds the number {}, which is out of range for jsonb", Show(node->raw));
      }
    } else if (node->raw == "true" || node->raw == "false") {
      node->kind = Kind::kBoolean;
    } else if (node->raw != "null") {
      return Unfit("is not valid JSON at {}", Show(node->raw));
    }
    return absl::OkStatus();
  }

  // jsonb reads a number as it is spelt, with its trailing zeros and even a zero's exponent.
  bool FitsJsonb(std::string_view token) {
    const int64_t exponent = number_.exponent;
    const size_t mark = token.find_first_of("eE");
    const bool vast_zero =
        number_.digits.empty() && mark != std::string_view::npos && token.size() - mark > 6;
    return !vast_zero && FitNumeric(-1, &number_).ok() && number_.exponent == exponent;
  }

  static absl::Status CheckJsonbString(std::string_view text) {
    if (IsClean(text)) return absl::OkStatus();
    return Unfit("holds \\u0000 or half of a surrogate pair, which jsonb cannot store; remove it");
  }

  std::vector<JsonNode>& nodes_;
  ondemand::parser parser_;
  std::string padded_;
  int listed_depth_ = 0;
  bool for_jsonb_ = false;
  const char* end_ = nullptr;           // of the last value walked
  std::vector<std::string_view> keys_;  // of the open objects, outermost first
  ParsedNumber number_;
};

JsonParser::JsonParser() = default;
JsonParser::~JsonParser() = default;

absl::Status JsonParser::Parse(std::string_view text, int depth, JsonRules rules) {
  if (walker_ == nullptr || walker_->has_grown()) {
    walker_ = std::make_unique<Walker>(&nodes_);
    nodes_ = std::vector<JsonNode>();
  }
  nodes_.clear();
  if (HasTooManyElements(text)) return Unfit("has more than {} elements, the limit", kMaxElements);
  return walker_->Parse(text, depth, rules);
}

}  // namespace wapgate::ingest
