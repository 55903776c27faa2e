#include <algorithm>
#include "checks/kinds/kinds.h"

namespace wapgate::checks {
namespace {

struct Parent {
  Names relations;  // that hold its rows between them
  const Columns* columns;
};

absl::StatusOr<Parent> FindParent(Builder& b, const std::string& to, const Names& to_columns) {
  if (to.empty()) return Invalid("to", "to is missing");
  if (const Subject* sibling = b.context.Find(to)) {
    // A parent that is still input has no rows of the served table's shape yet.
    const bool input = sibling->stage == v1::STAGE_INPUT;
    b.reads.served |= !input && !sibling->replaces_all();
    b.reads.changed_sibling = sibling->delivered();
    return Parent{input ? Names{sibling->rows} : sibling->ResultParts(to_columns),
                  &sibling->columns};
  }
  const absl::StatusOr<TableName> name = TableName::Parse(to);
  RETURN_IF_ERROR(At("to", name.status()));
  const auto outside = b.context.outside.find(*name);
  if (outside == b.context.outside.end()) {
    return Invalid("to", "'{}' is neither a table of the dataset nor a schema.table that exists",
                   to);
  }
  const std::string read = "SELECT 1 FROM " + name->Sql();
  b.reads.fragments.push_back({kParentPath, read, read});
  const auto pinned = b.context.pinned.find(*name);
  return Parent{{pinned == b.context.pinned.end() ? name->Sql() : pinned->second},
                &outside->second};
}

// A feed's deletes can orphan rows that are served already, so the check judges those too. Of a
// table that the batch leaves out it need judge no others, if they refer to the feed's key.
void AddChildrenOfDeleted(Builder& b, const Subject& feed, const Names& columns,
                          const Names& to_columns) {
  const Subject& child = b.subject;
  if (!feed.table->has_changes() || !feed.delivered() || feed.already_served ||
      child.stage == v1::STAGE_INPUT || b.check.scope() == v1::SCOPE_RESULT) {
    return;
  }
  const bool by_key = std::ranges::all_of(to_columns, [&](const std::string& name) {
    return Contains(ToNames(feed.table->key()), name);
  });
  if (child.delivered() ? feed.deletes.empty() : !by_key) return;
  Names matches;
  for (size_t i = 0; i < columns.size(); ++i)
    matches.push_back(NameList({to_columns[i]}, "s") + " = " + NameList({columns[i]}, "c"));
  const std::string all = NameList(NamesOf(child.columns));
  const std::string children =
      fmt::format("{} FROM {} c WHERE EXISTS (SELECT 1 FROM {} s WHERE {} AND {})", all,
                  child.Kept(), feed.served, Join(matches, " AND "), feed.Deleted());
  // Quarantine finds a batch's rows by their ids. A served row has none, and so goes on to block.
  const bool ids = b.check.on_fail() == v1::ON_FAIL_QUARANTINE;
  b.relation = child.delivered()
                   ? fmt::format("(SELECT {}{} FROM {} UNION ALL SELECT {}{})", ids ? "ctid, " : "",
                                 all, child.rows, ids ? "NULL, " : "", children)
                   : "(SELECT " + children + ")";
  b.rows.from = b.relation + " AS " + b.row;
}

// Null unless the parent's values are listed, and the child's compare with them as they are.
const std::string* ListedValues(const Builder& b, const Column& child, const Column& parent) {
  const absl::StatusOr<TableName> name = TableName::Parse(b.check.relationships().to());
  if (!name.ok() || !SpellsValuesOneWay(child) || child.type.base_sql != parent.type.base_sql)
    return nullptr;
  const auto listed = b.context.listed.find({*name, parent.name});
  return listed == b.context.listed.end() ? nullptr : &listed->second;
}

}  // namespace

absl::StatusOr<Definition> Relationships(Builder& b) {
  const v1::Relationships& link = b.check.relationships();
  ASSIGN_OR_RETURN(const Names columns, b.UseAll("columns", link.columns()));
  const Names to_columns = link.to_columns().empty() ? columns : ToNames(link.to_columns());
  ASSIGN_OR_RETURN(const Parent parent, FindParent(b, link.to(), to_columns));
  if (to_columns.size() != columns.size()) {
    return Invalid("to_columns", "columns has {} names and to_columns {}", columns.size(),
                   to_columns.size());
  }
  const char* other = R"("parent row")";
  Names matches;
  for (size_t i = 0; i < columns.size(); ++i) {
    if (FindColumn(*parent.columns, to_columns[i]) == nullptr) {
      return Invalid("to_columns", "{} has no column '{}'; its columns are {}", link.to(),
                     to_columns[i], Join(NamesOf(*parent.columns), ", "));
    }
    const Column& column = *FindColumn(b.subject.columns, columns[i]);
    matches.push_back(b.dialect.Comparable(column, NameList({to_columns[i]}, other)) + " = " +
                      b.dialect.Comparable(column, b.Ref(column)));
  }
  if (const Subject* sibling = b.context.Find(link.to()))
    AddChildrenOfDeleted(b, *sibling, columns, to_columns);
  const std::string expected =
      fmt::format("{} is in {} ({})", Join(columns, ", "), link.to(), Join(to_columns, ", "));
  const Column& first = *FindColumn(b.subject.columns, columns[0]);
  const std::string* values = ListedValues(b, first, *FindColumn(*parent.columns, to_columns[0]));
  if (values != nullptr && columns.size() == 1) {
    b.reads.listed_parent = true;
    return Definition{expected,
                      RowCondition{fmt::format("({} IN ({})) IS FALSE", b.Ref(first), *values)}};
  }
  std::string orphan = EachName(columns, b.row + ".{0} IS NOT NULL", " AND ");
  for (const std::string& relation : parent.relations) {
    orphan += fmt::format(" AND NOT EXISTS (SELECT 1 FROM {} WHERE {})",
                          b.dialect.InnerRows(relation, Pick(*parent.columns, to_columns), other,
                                              b.subject.table->name()),
                          Join(matches, " AND "));
  }
  return Definition{expected, JoinCondition{orphan}};
}

}  // namespace wapgate::checks
