#include "client/console/links.h"

#include <algorithm>

#include <fmt/core.h>

#include "client/console/search.h"
#include "common/address.h"

namespace wapgate::console {

std::string Link(std::string_view path, const Parameters& parameters) {
  std::string link(path);
  for (const auto& [name, value] : parameters) {
    if (value.empty()) continue;
    link +=
        fmt::format("{}{}={}", link.size() == path.size() ? '?' : '&', name, PercentEncode(value));
  }
  return link;
}

std::string DatasetLink(const std::string& dataset) {
  return Link("/dataset", {{"name", dataset}});
}

std::string ContractLink(const std::string& dataset, uint32_t version) {
  return Link("/contract", {{"dataset", dataset}, {"version", std::to_string(version)}});
}

std::string BatchLink(const std::string& dataset, const std::string& id, uint32_t attempt) {
  return Link(
      "/batch",
      {{"dataset", dataset}, {"id", id}, {"attempt", attempt == 0 ? "" : std::to_string(attempt)}});
}

std::string AttemptLink(std::string_view path, const v1::Batch& batch, const Parameters& more) {
  Parameters all = {{"dataset", batch.dataset()},
                    {"id", batch.batch_id()},
                    {"attempt", std::to_string(batch.attempt())}};
  all.insert(all.end(), more.begin(), more.end());
  return Link(path, all);
}

std::string PointLink(const std::string& dataset, const v1::Batch& batch) {
  if (!batch.batch_id().empty()) return BatchLink(dataset, batch.batch_id(), batch.attempt());
  return Link("/batches", {{"dataset", dataset}, {"from", DayText(DayOf(batch.as_of()))}});
}

bool IsOwnLink(std::string_view link) {
  return link.starts_with('/') && std::all_of(link.begin() + 1, link.end(), [](char c) {
           return PercentEncode({&c, 1}).size() == 1 || c == '?' || c == '&' || c == '=' ||
                  c == '%';
         });
}

}  // namespace wapgate::console
