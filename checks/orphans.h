// The rule that a batch removes no parent which a blocking `relationships` protects.
#pragma once

#include "checks/probe.h"

namespace wapgate::checks {

// Such a check, of any dataset. Points into its contract.
struct Protection {
  const v1::Contract* contract;
  const v1::Table* child;
  const v1::Check* check;
  TableName parent;
  Names parent_columns;
};
std::vector<Protection> ProtectionsIn(const v1::Contract& contract);

// Whether publishing the subject can take away a value of these columns.
bool CanRemove(const Subject& subject, const Names& columns);

// Whether the check itself finds the orphans that a batch of its own dataset would leave.
bool JudgesItself(const Protection& protection, const Subject& child, const Subject& parent);

// The rows of a parent that may go, and the relations that hold all of its rows afterwards.
struct ParentChange {
  std::string leaving;
  Names staying;

  static ParentChange Of(const Subject& parent, const Names& columns);
};

// Its offenders are the values that would be gone, although rows of `child.served` refer to them.
// It is the `number`th such result, from 0, of the batch's table `subject`.
Probe CompileOrphans(const Protection& protection, const Subject& child, const ParentChange& change,
                     const Subject& subject, const std::string& as_of, int number);

// An error can quote a value, and the caller may have no right to another dataset's.
void HideErrorOfChild(v1::CheckResult& result);

}  // namespace wapgate::checks
