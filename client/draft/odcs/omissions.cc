#include "client/draft/odcs/omissions.h"

#include "ingest/text.h"

namespace wapgate::draft::odcs {

bool IsAmong(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    if (ingest::ConsumeWhile(&words, [](char c) { return c != ' '; }) == word) return true;
    ingest::Consume(&words, " ");
  }
  return false;
}

void Omissions::Add(const Node& at, std::string_view what, std::string_view why) {
  by_line_.emplace(at.line, fmt::format("line {}: {}: {}", at.line, what, why));
}

absl::Status Omissions::Absorb(const Node& at, std::string_view what, const absl::Status& status) {
  if (!absl::IsUnimplemented(status)) return status;
  Add(at, what, std::string(status.message()));
  return absl::OkStatus();
}

void Omissions::AddUnknownKeys(const Node& map, std::string_view owner, std::string_view known) {
  for (const Node& member : map.children) {
    if (IsAmong(member.key, known)) continue;
    Add(member, fmt::format("{} of {}", ingest::Show(member.key), owner),
        "the standard has no such key there");
  }
}

std::vector<std::string> Omissions::Lines() const {
  std::vector<std::string> lines;
  for (const auto& [line, text] : by_line_) lines.push_back(text);
  return lines;
}

}  // namespace wapgate::draft::odcs
