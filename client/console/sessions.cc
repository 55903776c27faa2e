#include "client/console/sessions.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "client/console/cookies.h"
#include "common/digest.h"

namespace wapgate::console {

std::string Sessions::Begin(const std::string& person, Grant grant, absl::Time now) {
  const auto session = std::make_shared<Session>();
  session->grant = std::move(grant);
  std::string id = NewSecret();
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [&](const auto& entry) { return entry.second.end <= now; });
  entries_[Digest::Of(id)] = {person, now + kLife, session};
  if (entries_.size() > capacity_) MakeRoom();
  return id;
}

std::shared_ptr<Session> Sessions::Find(const std::string& id, absl::Time now) {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(Digest::Of(id));
  return found == entries_.end() || found->second.end <= now ? nullptr : found->second.session;
}

void Sessions::End(const std::string& id) {
  const std::lock_guard lock(mutex_);
  entries_.erase(Digest::Of(id));
}

void Sessions::MakeRoom() {
  std::map<std::string_view, int> held;
  for (const auto& entry : entries_) ++held[entry.second.person];
  entries_.erase(std::ranges::min_element(entries_, {}, [&](const auto& entry) {
    return std::pair(-held[entry.second.person], entry.second.end);
  }));
}

}  // namespace wapgate::console
