// Lists that show a caller only the datasets that its token covers.
#pragma once

#include <algorithm>

#include "server/access/policy.h"

namespace wapgate::rpc {

inline auto& Entries(v1::ListBatchesResponse& page) { return *page.mutable_batches(); }
inline auto& Entries(v1::ListContractsResponse& page) { return *page.mutable_contracts(); }
inline auto& Entries(v1::ListDatasetsResponse& page) { return *page.mutable_datasets(); }
inline const std::string& DatasetOf(const auto& entry) { return entry.dataset(); }
inline const std::string& DatasetOf(const v1::StoredContract& stored) {
  return stored.contract().dataset();
}

// Fills one page from as many of `list(request)` as it takes. A page token can name the entry
// before it, so the page always ends at an entry that the caller may see.
template <typename Request, typename List>
auto VisiblePage(const access::Caller& caller, Request request, const List& list)
    -> decltype(list(request)) {
  constexpr uint32_t kUsualPage = 50;
  constexpr uint32_t kLongestPage = 500;
  uint32_t room =
      request.page_size() == 0 ? kUsualPage : std::min(request.page_size(), kLongestPage);
  typename decltype(list(request))::value_type visible;
  request.set_page_size(room);
  while (true) {
    ASSIGN_OR_RETURN(auto page, list(request));
    auto& entries = Entries(page);
    int needed = 0;
    for (uint32_t seen = 0; needed < entries.size() && seen < room; ++needed) {
      if (caller.Covers(DatasetOf(entries[needed]))) ++seen;
    }
    if (needed < entries.size()) {  // Read less, to get the token of that place.
      request.set_page_size(needed);
      continue;
    }
    for (auto& entry : entries) {
      if (!caller.Covers(DatasetOf(entry))) continue;
      *Entries(visible).Add() = std::move(entry);
      --room;
    }
    visible.set_next_page_token(page.next_page_token());
    if (room == 0 || page.next_page_token().empty()) return visible;
    request.set_page_token(page.next_page_token());
    request.set_page_size(kLongestPage);
  }
}

}  // namespace wapgate::rpc
