#include "client/console/visit.h"

#include <fnmatch.h>

#include <algorithm>
#include <vector>

#include <absl/time/clock.h>

#include "client/console/links.h"

namespace wapgate::console {
namespace {

// Someone who matches several rules has the roles of those that cover the dataset, and counts as a
// reader only if they have no other.
std::vector<std::string> RolesOn(const v1::GetCallerResponse& caller, const std::string& dataset) {
  std::vector<std::string> roles;
  const auto covers = [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), dataset.c_str(), 0) == 0;
  };
  const auto add = [&](const v1::GetCallerResponse& grant) {
    if (std::ranges::any_of(grant.datasets(), covers) &&
        (roles.empty() || grant.role() != "reader"))
      roles.push_back(grant.role());
  };
  add(caller);
  std::ranges::for_each(caller.other_grants(), add);
  if (roles.empty()) roles.push_back(caller.role());
  return roles;
}

}  // namespace

void Visit::Connect(const client::Client& connection) {
  patient = std::make_shared<client::Client>(connection, token);
  Renew();
}

void Visit::Renew() {
  constexpr absl::Duration kPageDue = absl::Seconds(8);
  gate = std::make_shared<client::Client>(*patient, token, absl::Now() + kPageDue);
}

bool Visit::IsTurnedAway(const absl::Status& status) const {
  return absl::IsUnauthenticated(status) || (absl::IsPermissionDenied(status) && !token.empty());
}

bool Visit::HasRole(std::initializer_list<const char*> roles) const {
  const std::vector<std::string> held = RolesOn(caller, request.Query("dataset"));
  return std::ranges::find_first_of(held, roles) != held.end();
}

std::string Visit::Here() const {
  Parameters known;
  for (const char* name :
       {"name", "dataset", "id", "attempt", "audit", "version", "state", "table", "check", "page",
        "after", "from", "to", "find", "kind", "by", "rollback"}) {
    known.emplace_back(name, request.Query(name));
  }
  const std::string link = Link(request.path, known);
  return IsOwnLink(link) ? link : "/";
}

}  // namespace wapgate::console
