#include "client/draft/dbt/contract_text.h"

#include <algorithm>

#include <absl/strings/str_split.h>

#include "checks/contract/yaml.h"

namespace wapgate::draft::dbt {
namespace {

// std::string::npos for a blank line.
size_t MarginOf(const std::string& line) { return line.find_first_not_of(" \r"); }

std::vector<std::string> SplitLines(const std::string& text) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  if (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string WithMargin(const std::string& text, size_t margin) {
  std::string moved;
  for (const std::string& line : SplitLines(text)) {
    moved += std::string(line.empty() ? 0 : margin, ' ') + line + "\n";
  }
  return moved;
}

}  // namespace

absl::StatusOr<ContractText> ContractText::Read(const std::string& yaml) {
  ContractText text;
  text.lines_ = SplitLines(yaml);
  absl::StatusOr<v1::Contract> contract = checks::ParseContractYaml(yaml, text.places_);
  if (!contract.ok()) {
    return absl::InvalidArgumentError(MessageOf(checks::Locate(contract.status(), text.places_)));
  }
  text.contract_ = *std::move(contract);
  return text;
}

ContractText::Span ContractText::SpanOf(const std::string& path) const {
  const auto place = static_cast<size_t>(std::max(places_.at(path), 1));
  size_t begin = std::min(place, lines_.size()) - 1;
  if (begin > 0 && lines_[begin - 1].ends_with('-') &&
      MarginOf(lines_[begin - 1]) + 1 == lines_[begin - 1].size()) {
    --begin;  // The dash has a line to itself.
  }
  Span span{begin, begin + 1, std::min(MarginOf(lines_[begin]), lines_[begin].size())};
  for (size_t at = span.end; at < lines_.size(); ++at) {
    const size_t margin = MarginOf(lines_[at]);
    if (margin == std::string::npos) continue;
    if (margin > span.margin) {
      span.end = at + 1;
    } else if (lines_[at][margin] != '#') {
      break;
    }
  }
  return span;
}

std::string ContractText::Item(const std::string& path) const {
  const Span span = SpanOf(path);
  std::string item;
  for (size_t at = span.begin; at < span.end; ++at) {
    item +=
        lines_[at].substr(std::min({span.margin, MarginOf(lines_[at]), lines_[at].size()})) + "\n";
  }
  return item;
}

void ContractText::Replace(const std::string& path, const std::string& item) {
  const Span span = SpanOf(path);
  Remove(path);
  inserted_[{span.begin, Depth::kItem}] += WithMargin(item, span.margin);
}

void ContractText::Remove(const std::string& path) {
  const Span span = SpanOf(path);
  for (size_t at = span.begin; at < span.end; ++at) removed_.insert(at);
}

void ContractText::AppendTable(const std::string& item) {
  const Span last = SpanOf(checks::Element("tables", contract_.tables_size() - 1));
  inserted_[{last.end, Depth::kTable}] += WithMargin(item, last.margin);
}

void ContractText::Append(const std::string& table, const std::string& key, int size,
                          const std::string& item) {
  const std::string list = table + "." + key;
  if (size > 0) {
    const Span last = SpanOf(checks::Element(list, size - 1));
    inserted_[{last.end, Depth::kItem}] += WithMargin(item, last.margin);
    return;
  }
  const Span span = SpanOf(table);
  const std::string& first = lines_[static_cast<size_t>(places_.at(table)) - 1];
  const size_t margin = std::min(first.find_first_not_of(" -"), first.size());
  std::string& text = inserted_[{span.end, Depth::kKey}];
  if (new_lists_.insert(list).second) {
    if (places_.contains(list)) removed_.insert(static_cast<size_t>(places_.at(list)) - 1);
    text += WithMargin(key + ":", margin);
  }
  text += WithMargin(item, margin + 2);
}

std::string ContractText::Edited() const {
  std::string text;
  auto next = inserted_.begin();
  for (size_t at = 0; at <= lines_.size(); ++at) {
    for (; next != inserted_.end() && next->first.first == at; ++next) text += next->second;
    if (at < lines_.size() && !removed_.contains(at)) text += lines_[at] + "\n";
  }
  return text;
}

}  // namespace wapgate::draft::dbt
