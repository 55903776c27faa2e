#include "client/reports/wording/unpublished.h"

#include <algorithm>

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include "client/reports/wording/text.h"

namespace wapgate::reports {

int64_t CountStaleViews(const v1::Audit& audit) { return std::ssize(StaleViewWarnings(audit)); }

std::vector<std::string> StaleViewWarnings(const v1::Audit& audit) {
  std::vector<std::string> warnings;
  for (const v1::StaleView& view : audit.stale_views()) {
    if (view.served().empty()) continue;
    warnings.push_back(fmt::format(
        "the served view {} is stale: the batch defines it differently, and the gate publishes no "
        "view",
        Printable(view.served())));
  }
  return warnings;
}

std::vector<std::pair<std::string, std::string>> DescribeLeftOut(const v1::Audit& audit,
                                                                 const Style& style) {
  std::vector<std::pair<std::string, std::string>> lines;
  if (!audit.kept_tables().empty()) {
    lines.emplace_back("kept", Printable(absl::StrJoin(audit.kept_tables(), ", ")) + ": as served");
  }
  for (const std::string& relation : audit.other_relations()) {
    const bool unserved = std::ranges::any_of(audit.stale_views(), [&](const v1::StaleView& view) {
      return view.name() == relation && view.served().empty();
    });
    lines.emplace_back("left out", Printable(relation) + ": not in the contract" +
                                       (unserved ? ", and no view of this name is served" : ""));
  }
  for (const std::string& warning : StaleViewWarnings(audit)) {
    lines.emplace_back("warning", style.Paint(Colour::kYellow, warning));
  }
  return lines;
}

}  // namespace wapgate::reports
