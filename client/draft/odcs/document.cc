#include "client/draft/odcs/document.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

constexpr size_t kMostTreeBytes = 128 << 20;
constexpr size_t kDeepestNesting = 100;

struct Extent {
  size_t bytes = 0;
  size_t depth = 0;
};

Extent ExtentOf(const Node& node) {
  Extent extent{sizeof(Node) + node.key.size() + node.scalar.size(), 1};
  for (const Node& child : node.children) {
    const Extent inner = ExtentOf(child);
    extent = {extent.bytes + inner.bytes, std::max(extent.depth, inner.depth + 1)};
  }
  return extent;
}

// Stops the parser in the way that it stops itself.
[[noreturn]] void StopAt(int line, const std::string& cause) {
  YAML::Mark mark;
  mark.line = line - 1;
  throw YAML::ParserException(mark, cause);
}

// Adds the members that a map lacks from the maps under its `<<`.
void MergeInto(Node& map, const Node& merged, std::set<std::string>& keys) {
  const bool many = merged.kind == Node::Kind::kList;
  for (const Node& source : many ? std::span(merged.children) : std::span(&merged, 1)) {
    if (source.kind != Node::Kind::kMap) StopAt(merged.line, "<< takes a map, or a list of maps");
    for (const Node& member : source.children) {
      if (keys.insert(member.key).second) map.children.push_back(member);
    }
  }
}

// Turns a map's alternating keys and values into values that know their keys.
void PairUp(Node& map) {
  std::vector<Node> parts = std::exchange(map.children, {});
  std::set<std::string> keys;
  const Node* merged = nullptr;
  for (size_t i = 0; i + 1 < parts.size(); i += 2) {
    const Node& key = parts[i];
    Node& value = parts[i + 1];
    if (key.kind == Node::Kind::kScalar && !keys.insert(key.scalar).second)
      StopAt(key.line, fmt::format("the key {} is repeated", ingest::Show(key.scalar)));
    value.key = key.scalar;
    value.line = key.line;
    if (value.kind == Node::Kind::kList) {
      for (Node& item : value.children) item.key = "an item of " + key.scalar.substr(0, 40);
    }
    if (key.scalar == "<<") {
      merged = &value;
    } else {
      map.children.push_back(std::move(value));
    }
  }
  if (merged != nullptr) MergeInto(map, *merged, keys);
}

class TreeBuilder : public YAML::EventHandler {
 public:
  Node TakeRoot() { return std::exchange(root_, {}); }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchored_.clear(); }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    Open(Node::Kind::kNull, mark, anchor);
    Close();
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    Open(Node::Kind::kScalar, mark, anchor);
    open_.back().node.scalar = value;
    Close();
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) StopAt(mark.line + 1, "an alias is inside its own anchor");
    Charge(ExtentOf(found->second), mark.line + 1);
    open_.push_back({found->second, YAML::NullAnchor});
    Close();
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    Open(Node::Kind::kList, mark, anchor);
  }
  void OnSequenceEnd() override { Close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    Open(Node::Kind::kMap, mark, anchor);
  }
  void OnMapEnd() override {
    PairUp(open_.back().node);
    Close();
  }

 private:
  struct Unfinished {
    Node node;
    YAML::anchor_t anchor;
  };

  void Charge(Extent extent, int line) {
    bytes_ += extent.bytes;
    if (bytes_ > kMostTreeBytes) StopAt(line, "it is too large, with its aliases written out");
    if (open_.size() + extent.depth > kDeepestNesting) StopAt(line, "it is nested too deeply");
  }

  void Open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    Charge({sizeof(Node), 1}, mark.line + 1);
    open_.push_back({{.kind = kind, .line = mark.line + 1}, anchor});
  }

  void Close() {
    Unfinished last = std::move(open_.back());
    open_.pop_back();
    if (last.anchor != YAML::NullAnchor) {
      Charge(ExtentOf(last.node), last.node.line);
      anchored_[last.anchor] = last.node;
    }
    (open_.empty() ? root_ : open_.back().node.children.emplace_back()) = std::move(last.node);
  }

  Node root_;
  std::vector<Unfinished> open_;
  std::map<YAML::anchor_t, Node> anchored_;
  size_t bytes_ = 0;
};

}  // namespace

const Node& Node::operator[](std::string_view wanted) const {
  static const Node kAbsent;
  const auto found = std::ranges::find(children, wanted, &Node::key);
  return kind == Kind::kMap && found != children.end() ? *found : kAbsent;
}

absl::StatusOr<std::string> Node::Text() const {
  if (*this && kind != Kind::kScalar) return Malformed("must be text");
  if (!ingest::IsClean(scalar)) return Malformed("has a NUL character, or is not UTF-8");
  return scalar;
}

std::optional<bool> Node::Boolean() const {
  if (ingest::IsWord(scalar, "true")) return true;
  if (ingest::IsWord(scalar, "false")) return false;
  return std::nullopt;
}

absl::StatusOr<bool> Node::Flag() const {
  if (*this && !Boolean().has_value()) return Malformed("must be true or false");
  return Boolean().value_or(false);
}

absl::StatusOr<std::span<const Node>> Node::Items() const {
  if (*this && kind != Kind::kList) return Malformed("must be a list");
  return std::span(children);
}

absl::StatusOr<std::span<const Node>> Node::Members() const {
  if (*this && kind != Kind::kMap) return Malformed("must be a map of keys and values");
  return std::span(children);
}

absl::StatusOr<checks::ExactNumber> Node::Number() const {
  const std::optional<checks::ExactNumber> number = checks::ExactNumber::Parse(scalar);
  if (!number) return Malformed("must be a decimal number");
  return *number;
}

absl::StatusOr<int> Node::Count() const {
  int count = 0;
  const char* end = scalar.data() + scalar.size();
  const std::from_chars_result read = std::from_chars(scalar.data(), end, count);
  if (read.ec != std::errc() || read.ptr != end || count < 0)
    return Malformed(fmt::format("must be a whole number from 0 to {}", INT32_MAX));
  return count;
}

absl::Status Node::Malformed(std::string_view complaint) const {
  return ingest::Unfit("line {}: {} {}", line, ingest::Sanitize(key), complaint);
}

absl::StatusOr<Node> ParseDocument(const std::string& text) {
  if (const size_t nul = text.find('\0'); nul != std::string::npos) {
    return ingest::Unfit("line {}: there is a NUL character; save the contract as UTF-8",
                         1 + std::ranges::count(text.substr(0, nul), '\n'));
  }
  try {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    TreeBuilder builder;
    parser.HandleNextDocument(builder);
    Node root = builder.TakeRoot();
    root.key = "the contract";
    // A closing `---` is one empty document. The parser can yield them without end after a comma.
    for (int more = 0; parser.HandleNextDocument(builder); ++more) {
      const Node next = builder.TakeRoot();
      if (next || more > 0) StopAt(next.line, "there is more after the first document");
    }
    return root;
  } catch (const YAML::Exception& error) {
    return ingest::Unfit("line {}: the YAML cannot be read: {}", error.mark.line + 1,
                         ingest::Sanitize(error.msg));
  }
}

}  // namespace wapgate::draft::odcs
