#include "client/console/visit.h"

#include <algorithm>

#include <absl/time/clock.h>

#include "client/console/links.h"

namespace wapgate::console {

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
  return std::ranges::find(roles, caller.role()) != roles.end();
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
