// The part of a contract that can be judged where some tables are missing or empty.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "client/cli/local/tables.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

// What could not be judged, and why.
class Unjudged {
 public:
  void Add(const v1::Check& check, const v1::Table& table, v1::Stage stage, const std::string& why);
  // For what is not a check, such as a transform. `table` may be empty.
  void Add(const std::string& name, const std::string& kind, const std::string& table,
           const std::string& why);

  // Reports each as SKIPPED, in place of any result of that name.
  void AddTo(v1::Batch& batch) const;

 private:
  std::vector<v1::CheckResult> results_;
};

struct Judgeable {
  // Each check that cannot be judged has given way to one of its name that cannot fail, so all
  // else is at the same place as in the file.
  v1::Contract contract;
  Unjudged unjudged;
  std::string obstacle;  // Why a transform cannot run, and so no row can be judged. May be empty.
};

// Why SQL that reads these cannot be judged. Empty if it can.
using Lack = std::function<std::string(const TablesRead&)>;

// `contract` must be complete. `delivered` has the names of its tables that a batch has rows for.
// `lack` is asked about each check and each transform of those.
Judgeable JudgeablePart(const v1::Contract& contract, const std::set<std::string>& delivered,
                        const LocalTables& tables, const Lack& lack);

// Makes a `relationships` refer to its own columns, so that all but its parent can be validated.
void ReferToItself(const v1::Table& table, v1::Relationships& link);

}  // namespace wapgate::cli
