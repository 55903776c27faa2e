// A caller who matches several rules holds several grants, and each call uses one of them whole.
#pragma once

#include <string_view>
#include <vector>

#include "server/access/policy.h"
#include "server/access/tokens.h"

namespace wapgate::access {

// Never empty. All have the same name, and the highest role comes first.
using Grants = std::vector<Caller>;

// Those that may call the method. If none may, the first one's refusal.
absl::StatusOr<Grants> GrantsFor(Grants grants, std::string_view method);

// For a list of every dataset: the caller, with the least of the grants' roles.
Caller Overview(const Grants& grants);

// Whether such a list shows a dataset whose tables are in these schemas. One grant must cover both.
bool Sees(const Grants& grants, const std::string& dataset,
          const std::vector<std::string>& schemas);
bool SeesAll(const Grants& grants);

// The first grant that permits the whole request. If none does, the refusal of the first that
// covers its dataset, which says the most.
template <typename Request>
absl::StatusOr<Caller> ChooseGrant(const Grants& grants, const Request& request) {
  for (const Caller& grant : grants) {
    if (Permit(grant, request).ok()) return grant;
  }
  if constexpr (requires { request.dataset(); }) {
    for (const Caller& grant : grants) {
      if (grant.Covers(request.dataset())) return Permit(grant, request);
    }
  }
  return Permit(grants.front(), request);
}
absl::StatusOr<Caller> ChooseGrant(const Grants& grants, const v1::ListBatchesRequest& request);
absl::StatusOr<Caller> ChooseGrant(const Grants& grants, const v1::ListContractsRequest& request);
absl::StatusOr<Caller> ChooseGrant(const Grants& grants, const v1::ListDatasetsRequest& request);

v1::GetCallerResponse Describe(const Grants& grants);

}  // namespace wapgate::access
