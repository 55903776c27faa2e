// Edits a contract's YAML line by line, so that its comments and layout stay.
#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "checks/contract/place.h"
#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::draft::dbt {

// Paths are as in checks/contract/place.h, and always refer to the text as it was read.
class ContractText {
 public:
  // InvalidArgument, with the line, for what is no contract.
  static absl::StatusOr<ContractText> Read(const std::string& yaml);

  const v1::Contract& contract() const { return contract_; }

  // The lines of a list's item, with its dash in the first column.
  std::string Item(const std::string& path) const;

  // `item` is as Item gives it.
  void Replace(const std::string& path, const std::string& item);
  void Remove(const std::string& path);
  void AppendTable(const std::string& item);
  // Appends to a table's list, which has `size` items and need not exist.
  void Append(const std::string& table, const std::string& key, int size, const std::string& item);

  // The text with the edits. They work on lists in block style only, so the caller must read the
  // result again to see whether it says what was meant.
  std::string Edited() const;

 private:
  struct Span {
    size_t begin = 0;
    size_t end = 0;
    size_t margin = 0;  // before its dash
  };
  // The order of what is inserted in front of the same line.
  enum class Depth { kItem, kKey, kTable };

  Span SpanOf(const std::string& path) const;

  std::vector<std::string> lines_;
  v1::Contract contract_;
  checks::Lines places_;
  std::set<size_t> removed_;
  std::map<std::pair<size_t, Depth>, std::string> inserted_;
  std::set<std::string> new_lists_;
};

}  // namespace wapgate::draft::dbt
