#include "client/cli/local/tables.h"

#include <nlohmann/json.hpp>

namespace wapgate::cli {
namespace {

// It reads no view and no foreign table, since either may lead to another server.
constexpr char kInventory[] = R"(
CREATE FUNCTION pg_temp.is_empty(rel regclass) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE answer boolean;
BEGIN
  EXECUTE format('SELECT NOT EXISTS (SELECT FROM ONLY %s)', rel) INTO answer;
  RETURN answer;
END $$;

WITH RECURSIVE relations AS (
  SELECT c.oid, relkind, relispopulated, json_build_array(nspname, relname) AS name,
         nspname IN ('pg_catalog', 'information_schema', 'wapgate') OR starts_with(nspname, 'wapgate_') AS internal
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
), filled (oid) AS (
  SELECT oid FROM relations
  WHERE CASE WHEN internal OR relkind = 'v' THEN true
             WHEN relkind IN ('r', 'm') AND relispopulated THEN NOT pg_temp.is_empty(oid) END
  UNION SELECT inhparent FROM pg_inherits JOIN filled ON filled.oid = inhrelid
), functions AS (
  SELECT oid, proname FROM pg_proc p
  WHERE provolatile <> 'i' AND pronamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema', 'wapgate')
    AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_proc'::regclass AND objid = p.oid AND deptype = 'e')
), uses AS (
  SELECT ev_class AS view, refclassid, refobjid FROM pg_rewrite w
  JOIN pg_depend d ON d.classid = 'pg_rewrite'::regclass AND d.objid = w.oid WHERE ev_type = '1'
)
SELECT json_build_object(
  'relations', ARRAY(SELECT json_build_object(
    'name', name, 'empty', oid NOT IN (SELECT oid FROM filled),
    'behind', ARRAY(SELECT b.name FROM uses JOIN relations b ON b.oid = refobjid
                    WHERE NOT r.internal AND view = r.oid AND refclassid = 'pg_class'::regclass),
    'any', NOT internal AND EXISTS (SELECT FROM uses JOIN functions f ON f.oid = refobjid
                                    WHERE view = r.oid AND refclassid = 'pg_proc'::regclass)) FROM relations r),
  'functions', ARRAY(SELECT proname FROM functions),
  'keys', ARRAY(SELECT json_build_object('name', conname, 'child', c.name, 'parent', p.name)
                FROM pg_constraint JOIN relations c ON c.oid = conrelid JOIN relations p ON p.oid = confrelid
                WHERE contype = 'f' AND conparentid = 0 AND NOT c.internal));)";

checks::TableName NameFrom(const nlohmann::json& pair) {
  return {pair.at(0).get<std::string>(), pair.at(1).get<std::string>()};
}

}  // namespace

absl::StatusOr<LocalTables> LocalTables::Read(const LocalServer& server) {
  ASSIGN_OR_RETURN(const std::string answer, server.Query(kInventory));
  const auto found = nlohmann::json::parse(answer, nullptr, /*allow_exceptions=*/false);
  if (!found.is_object()) return absl::InternalError("--local: psql did not list the tables");
  LocalTables tables;
  for (const nlohmann::json& each : found.at("relations")) {
    Relation& relation = tables.relations[NameFrom(each.at("name"))];
    relation.empty = each.at("empty").get<bool>();
    relation.behind.and_any = each.at("any").get<bool>();
    for (const nlohmann::json& name : each.at("behind"))
      relation.behind.tables.insert(NameFrom(name));
  }
  tables.reading_functions = found.at("functions").get<std::set<std::string>>();
  for (const nlohmann::json& key : found.at("keys")) {
    tables.keys.push_back(
        {key.at("name").get<std::string>(), NameFrom(key.at("child")), NameFrom(key.at("parent"))});
  }
  return tables;
}

TablesRead LocalTables::ThroughViews(TablesRead read) const {
  std::vector<checks::TableName> open(read.tables.begin(), read.tables.end());
  while (!open.empty()) {
    const auto found = relations.find(open.back());
    open.pop_back();
    if (found == relations.end()) continue;
    read.and_any |= found->second.behind.and_any;
    for (const checks::TableName& name : found->second.behind.tables) {
      if (read.tables.insert(name).second) open.push_back(name);
    }
  }
  return read;
}

}  // namespace wapgate::cli
