// Follows a check from one version of a contract to another, whatever each calls it.
#pragma once

#include <map>
#include <string>
#include <utility>

#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::reports {

// Two checks are the same if they measure the same of the same table, whatever their names and
// bounds; or else if they have the same name and kind.
class RenamedChecks {
 public:
  RenamedChecks(const v1::Contract& from, const v1::Contract& to);

  // Gives the results of an audit by `from` the names that `to` has for their checks and tables.
  void Apply(v1::Audit& audit) const;

 private:
  using Name = std::pair<std::string, std::string>;  // of the table, and of the check

  void Match(const std::string& from_table,
             const google::protobuf::RepeatedPtrField<v1::Check>& from, const std::string& to_table,
             const google::protobuf::RepeatedPtrField<v1::Check>& to);

  std::map<Name, Name> names_;
};

}  // namespace wapgate::reports
