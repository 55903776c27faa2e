// A batch's tables, in the schema that all batches share: creating a schema makes every session of
// the database forget its plans. Every name derives from numbers, never from a client's text.
#pragma once

#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// Creates the shared schema if the role may, and reads which batches are older than it. Call it
// once the records are migrated, before other threads stage anything.
absl::Status PrepareStaging(Pool& pool);

class Staging {
 public:
  explicit Staging(int64_t batch) : batch_(batch) {}

  int64_t batch() const { return batch_; }
  // The shared one; or its own, if an earlier release opened the batch.
  std::string schema() const;
  // Whether this names one of the batch's tables.
  bool Has(const TableName& table) const;

  // Where its rows are set aside. A trial has a table of its own, since the records' numbers its
  // rows.
  std::string quarantine() const;

  // The name of a table that holds rows of contract table `number`: as delivered, or for `purpose`.
  // It is unique in the database, since a swap moves it to another schema.
  std::string Name(int number, std::string_view purpose = "") const;
  // That name, ready for SQL.
  std::string Sql(const std::string& name) const { return TableName{schema(), name}.Sql(); }

  // Creates a table for what is delivered for each of the layout's.
  absl::Status Create(Connection& db, const Layout& layout) const;
  // The same with the next statement, which reports any error.
  absl::Status CreateLater(Connection& db, const Layout& layout) const;

  // The columns that a part of `table` must fit.
  absl::StatusOr<Columns> DeliveredColumns(Connection& db, const TableLayout& table) const;

  // Creates a table with these columns, their defaults, and no constraints.
  absl::Status CreateTable(Connection& db, const std::string& name, const Columns& columns) const;

  // Creates a table with the rows of a query of the gate's own, and returns their number.
  absl::StatusOr<int64_t> CreateAs(Connection& db, const std::string& name,
                                   const std::string& query) const;
  // To be called before and after creating tables in any other way.
  absl::Status RequireSchema(Connection& db) const;
  absl::Status MakePrivate(Connection& db) const;

  // A crash or a failover empties these. See CreateStaged.
  struct UnloggedTables {
    Names all;
    Names filled;
  };
  absl::StatusOr<UnloggedTables> Unlogged(Connection& db) const;
  absl::StatusOr<bool> AnyIsEmpty(Connection& db, const Names& names) const;

  // Gives the planner rough statistics of these tables, from a small sample.
  absl::Status Analyze(Connection& db, const Names& names) const;

  // Lets `role` read these tables.
  absl::Status Share(Connection& db, const std::string& role, const Names& names) const;

  // Drops every table but these, and a schema of its own if none is named. Nothing that depends on
  // one is dropped with it: that is an error. BUSY if somebody is reading one. Ask Dumps first.
  absl::Status DropAllBut(Connection& db, const Names& keep) const;

 private:
  std::string prefix() const;  // of its tables' names
  Names DefinitionsOf(const Layout& layout) const;
  records::Request CreationOf(const Names& definitions) const;

  int64_t batch_;
};

// The type that a staged table gives the column.
const std::string& StagedType(const Column& column);

// Creates a table in a staging schema, from what follows CREATE TABLE, and returns its rows. The
// table is unlogged if a logical subscriber would otherwise get them.
absl::StatusOr<int64_t> CreateStaged(Connection& db, const std::string& definition);

}  // namespace wapgate::postgres
