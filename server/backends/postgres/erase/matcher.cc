#include "server/backends/postgres/erase/matcher.h"

#include <algorithm>

#include <absl/strings/match.h>

#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

constexpr char kErasedValue[] = "current_setting('erasure.value')";

std::string KeysSetting(const TableLayout& table) {
  return fmt::format("'erasure.keys_{}'", table.number);
}

std::string Collated(const std::string& value, const Column& model) {
  return model.collation.empty() ? value : value + " COLLATE " + model.collation;
}

// Without the type's modifier, which would cut or round it into another value.
std::string ReadAs(const std::string& text, const Column& model) {
  return OwnSql("wapgate.read_as({}, NULL::{})", text, model.type.base_sql);
}

std::string InTypeOf(const Column& model, const Columns& stored) {
  const std::string value = checks::NameList({model.name}, "s");
  const bool same = checks::FindColumn(stored, model.name)->type.base_sql == model.type.base_sql;
  return Collated(same ? value : ReadAs(value + "::text", model), model);
}

}  // namespace

absl::StatusOr<Matcher> Matcher::For(Connection& db, const Layout& layout,
                                     const v1::EraseRequest& request) {
  RETURN_IF_ERROR(db.Run("SELECT FROM set_config('erasure.value', $1, true)", {request.value()}));
  const TableLayout* only = nullptr;
  std::string name = request.column();
  for (const TableLayout& table : layout.tables) {
    for (const Column& column : table.columns) {
      if (table.table->name() + "." + column.name != request.column()) continue;
      only = &table;
      name = column.name;
    }
  }
  const Column* found = nullptr;
  Names places;
  bool readable = false;
  for (const TableLayout& table : layout.tables) {
    RETURN_IF_ERROR(db.Run(fmt::format("SELECT set_config({}, '[]', true)", KeysSetting(table))));
    const Column* column = checks::FindColumn(table.columns, name);
    if (column == nullptr || (only != nullptr && only != &table)) continue;
    found = column;
    places.push_back(table.table->name() + "." + name);
    ASSIGN_OR_RETURN(const Rows read, db.Query(fmt::format("SELECT num_nonnulls({})",
                                                           ReadAs(kErasedValue, *column))));
    readable |= read[0].Int(0) == 1;
  }
  if (places.size() > 1 && absl::EqualsIgnoreCase(name, "id")) {
    return Error(
        v1::ERROR_REASON_INVALID_REQUEST,
        "each table has an '{}' of its own, so other people's rows could match; name one of {}",
        name, checks::Join(places, ", "));
  }
  if (readable || layout.tables.empty()) return Matcher(db, layout, only, name);
  if (found == nullptr) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "no table of '{}' has a column '{}'",
                 request.dataset(), request.column());
  }
  return Error(v1::ERROR_REASON_INVALID_REQUEST, "the value is not of type {}, as column '{}' is",
               found->type.sql, request.column());
}

const Column* Matcher::Model(const std::string& table) const {
  const TableLayout* now = layout_.Find(table);
  if (now != nullptr && Spares(now->target)) return nullptr;
  const Column* model = nullptr;
  for (const TableLayout& each : layout_.tables) {
    const Column* column = checks::FindColumn(each.columns, column_);
    if (column != nullptr && (model == nullptr || each.table->name() == table)) model = column;
  }
  return model;
}

std::string Matcher::NameNow(const v1::Contract& then, const std::string& table) const {
  const v1::Table* was = checks::FindTable(then, table);
  for (const TableLayout& each : layout_.tables) {
    if (was != nullptr && each.target == checks::TargetOf(*was)) return each.table->name();
  }
  return table;
}

bool Matcher::Spares(const TableName& target) const {
  return only_ != nullptr && std::ranges::any_of(layout_.tables, [&](const TableLayout& each) {
           return &each != only_ && each.target == target;
         });
}

bool Matcher::Has(const Columns& stored) const {
  return checks::FindColumn(stored, column_) != nullptr;
}

bool Matcher::Concerns(const std::string& table) const {
  const TableLayout* now = layout_.Find(table);
  return now == nullptr || (Has(now->columns) && !Spares(now->target));
}

std::string Matcher::Equal(const std::string& table, const Columns& stored) const {
  const Column* model = Model(table);
  if (model == nullptr || !Has(stored)) return "false";
  return fmt::format("({} = (SELECT {})) IS TRUE", InTypeOf(*model, stored),
                     ReadAs(kErasedValue, *model));
}

std::string Matcher::Unreadable(const std::string& table, const Columns& stored) const {
  const Column* model = Model(table);
  if (model == nullptr || !Has(stored)) return Concerns(table) ? "true" : "false";
  if (checks::FindColumn(stored, column_)->type.base_sql == model->type.base_sql) return "false";
  return fmt::format("num_nulls({}) < num_nulls({})", checks::NameList({column_}, "s"),
                     InTypeOf(*model, stored));
}

std::string Matcher::Resembles(const std::string& table, const Columns& stored) const {
  if (Model(table) == nullptr || !Has(stored)) return "false";
  return fmt::format("lower(btrim({})) = lower(btrim({}))", checks::NameList({column_}, "s"),
                     kErasedValue);
}

const TableLayout* Matcher::Keyed(const std::string& table, const Columns& stored) const {
  const TableLayout* now = layout_.Find(table);
  if (now == nullptr || now->table->mode() != v1::MODE_UPSERT) return nullptr;
  const bool has_key = std::ranges::all_of(now->table->key(), [&](const std::string& name) {
    return checks::FindColumn(stored, name) != nullptr;
  });
  return has_key ? now : nullptr;
}

absl::Status Matcher::NoteKeys(const std::string& table, const std::string& relation,
                               const Columns& stored) const {
  const TableLayout* keyed = Keyed(table, stored);
  if (keyed == nullptr) return absl::OkStatus();
  return db_.Run(fmt::format(
      R"(SELECT FROM set_config({0}, (current_setting({0})::jsonb || (
           SELECT coalesce(jsonb_agg(DISTINCT jsonb_build_array({1})), '[]') FROM {2} s WHERE {3}))::text, true))",
      KeysSetting(*keyed),
      CellList(checks::Pick(stored, checks::ToNames(keyed->table->key())), "s"), relation,
      Equal(table, stored)));
}

std::string Matcher::Matches(const std::string& table, const Columns& stored) const {
  const TableLayout* keyed = Keyed(table, stored);
  if (keyed == nullptr) return Equal(table, stored);
  Names own;
  Names noted;
  for (const Column& part : checks::Pick(keyed->columns, checks::ToNames(keyed->table->key()))) {
    noted.push_back(Collated(ReadAs(fmt::format("k ->> {}", own.size()), part), part));
    own.push_back(InTypeOf(part, stored));
  }
  return fmt::format(
      "({} OR {} AND ({}) IN (SELECT {} FROM jsonb_array_elements(current_setting({})::jsonb) k)) "
      "IS TRUE",
      Equal(table, stored), Has(stored) ? checks::NameList({column_}, "s") + " IS NULL" : "true",
      checks::Join(own, ", "), checks::Join(noted, ", "), KeysSetting(*keyed));
}

}  // namespace wapgate::postgres
