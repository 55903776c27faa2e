// What the steps of describing a table share.
#pragma once

#include "server/backends/postgres/database.h"
#include "wapgate/v1/table_facts.pb.h"

namespace wapgate::postgres::describe {

// An ordinary or partitioned table on which the gate has the right SELECT.
struct Table {
  TableName name;
  int64_t oid = 0;
  Columns columns;
  bool has_children = false;  // by inheritance, not as partitions
};

// As TableName::Parse reads it back.
inline std::string TargetText(const TableName& name) {
  const auto part = [](const std::string& text) {
    return text.find_first_of(".\"") == std::string::npos ? text : checks::QuoteName(text);
  };
  return part(name.schema) + "." + part(name.table);
}

inline void Omit(const std::string& kind, const std::string& name, const std::string& reason,
                 v1::TableFacts& facts) {
  v1::Omission& omission = *facts.add_omissions();
  omission.set_kind(kind);
  omission.set_name(name);
  omission.set_reason(reason);
}

}  // namespace wapgate::postgres::describe
