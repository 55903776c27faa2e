// Which of a dataset's columns may hold sensitive values.
#pragma once

#include <map>
#include <set>
#include <string>

#include "checks/sql.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

using NameSet = std::set<std::string>;

// Those of the table's and its input's columns that say `sensitive: <value>`.
NameSet ColumnsMarked(const v1::Table& table, bool value);
NameSet ColumnsListed(const v1::Table& table);

// Adds the columns that the table marks, and follows `from` in both directions.
void AddMarks(const v1::Table& table, NameSet& marked);

// The contract's own SQL, as statements that read what it reads beside the dataset's tables.
Names OwnStatements(const v1::Contract& contract);

struct Secrecy {
  struct Table {
    NameSet marked;
    // A transform can put a value anywhere. Then only the columns in `cleared` are shown.
    bool transformed = false;
    NameSet cleared;
  };

  // The dataset has a sensitive column, or its SQL may read one. Otherwise nothing is hidden.
  bool on = false;
  v1::Contract contract;
  std::map<std::string, Table> tables;

  // `column` may also be a struct's field, or a partition's term such as `day(c)`.
  bool Hides(const std::string& table, const std::string& column) const;

  template <typename Range>
  bool HidesAny(const std::string& table, const Range& columns) const {
    for (const std::string& column : columns) {
      if (Hides(table, column)) return true;
    }
    return false;
  }

  bool HidesPartitions(const std::string& table) const;
};

}  // namespace wapgate::checks
