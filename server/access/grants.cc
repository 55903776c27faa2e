#include "server/access/grants.h"

#include <algorithm>
#include <functional>

namespace wapgate::access {
namespace {

bool MayRead(const Caller& grant, std::string_view schema) {
  return grant.schemas.empty() || std::ranges::any_of(grant.schemas, [&](const SchemaRight& right) {
           return right.schema == schema || right.schema == kAnySchema;
         });
}

}  // namespace

absl::StatusOr<Grants> GrantsFor(Grants grants, std::string_view method) {
  absl::Status first = PermitMethod(grants.front(), method);
  std::erase_if(grants, [&](const Caller& grant) { return !PermitMethod(grant, method).ok(); });
  if (grants.empty()) return first;
  return grants;
}

Caller Overview(const Grants& grants) {
  Caller all{.name = grants.front().name, .role = grants.front().role};
  for (const Caller& grant : grants) {
    all.role = std::min(all.role, grant.role);
    // No dataset is then left to a lower role.
    if (grant.schemas.empty() && std::ranges::count(grant.datasets, "*") > 0) break;
  }
  return all;
}

bool Sees(const Grants& grants, const std::string& dataset,
          const std::vector<std::string>& schemas) {
  return std::ranges::any_of(grants, [&](const Caller& grant) {
    return grant.Covers(dataset) &&
           std::ranges::all_of(schemas, std::bind_front(MayRead, std::cref(grant)));
  });
}

bool SeesAll(const Grants& grants) {
  return std::ranges::any_of(grants, [](const Caller& grant) {
    return std::ranges::count(grant.datasets, "*") > 0 && MayRead(grant, kAnySchema);
  });
}

absl::StatusOr<Caller> ChooseGrant(const Grants& grants, const v1::ListBatchesRequest& request) {
  if (request.dataset().empty()) return Overview(grants);
  return ChooseGrant<v1::ListBatchesRequest>(grants, request);
}

absl::StatusOr<Caller> ChooseGrant(const Grants& grants,
                                   const v1::ListContractsRequest& /*request*/) {
  return Overview(grants);
}

absl::StatusOr<Caller> ChooseGrant(const Grants& grants,
                                   const v1::ListDatasetsRequest& /*request*/) {
  return Overview(grants);
}

v1::GetCallerResponse Describe(const Grants& grants) {
  v1::GetCallerResponse response = Describe(grants.front());
  for (size_t i = 1; i < grants.size(); ++i) *response.add_other_grants() = Describe(grants[i]);
  return response;
}

}  // namespace wapgate::access
