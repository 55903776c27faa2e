#include "common/own_schema.h"

#include <absl/strings/str_replace.h>

namespace wapgate {
namespace {

std::string& SchemaOfProcess() {
  static std::string name = kDefaultSchema;
  return name;
}

}  // namespace

const std::string& OwnSchema() { return SchemaOfProcess(); }

void SetOwnSchema(std::string name) { SchemaOfProcess() = std::move(name); }

std::string OwnSql(const char* sql) {
  if (OwnSchema() == kDefaultSchema) return sql;
  return absl::StrReplaceAll(sql,
                             {{"wapgate.", OwnSchema() + "."}, {"'wapgate", "'" + OwnSchema()}});
}

}  // namespace wapgate
