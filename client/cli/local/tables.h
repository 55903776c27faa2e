// What the database of `check --local` holds.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "checks/sql.h"
#include "client/cli/process/local_server.h"

namespace wapgate::cli {

// What some SQL reads.
struct TablesRead {
  std::set<checks::TableName> tables;
  bool and_any = false;  // It may read more than it names, through a function say.
};

struct LocalTables {
  struct Relation {
    bool empty = false;
    TablesRead behind;  // of a view: the relations that its query names
  };
  struct ForeignKey {
    std::string name;
    checks::TableName child;
    checks::TableName parent;
  };

  static absl::StatusOr<LocalTables> Read(const LocalServer& server);

  // `read`, and all that lies behind its views.
  TablesRead ThroughViews(TablesRead read) const;

  std::map<checks::TableName, Relation> relations;
  std::set<std::string> reading_functions;  // the users' own that are not immutable
  std::vector<ForeignKey> keys;
};

}  // namespace wapgate::cli
