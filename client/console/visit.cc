#include "client/console/visit.h"

#include <algorithm>

#include "client/console/links.h"

namespace wapgate::console {

bool Visit::HasRole(std::initializer_list<const char*> roles) const {
  return std::ranges::find(roles, caller.role()) != roles.end();
}

std::string Visit::Here() const {
  Parameters known;
  for (const char* name : {"name", "dataset", "id", "attempt", "audit", "version", "state", "table",
                           "check", "page", "after"}) {
    known.emplace_back(name, request.Query(name));
  }
  const std::string link = Link(request.path, known);
  return IsOwnLink(link) ? link : "/";
}

}  // namespace wapgate::console
