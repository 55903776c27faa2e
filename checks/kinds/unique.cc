#include "checks/kinds/kinds.h"

namespace wapgate::checks {
namespace {

// Whether two rows with the same `key` have the same values in `columns`.
bool Determines(const Names& key, const google::protobuf::RepeatedPtrField<std::string>& columns) {
  return !columns.empty() && std::all_of(columns.begin(), columns.end(),
                                         [&](const std::string& c) { return Contains(key, c); });
}

// Whether a served row that outlives the publication could have the same key as a batch row.
bool CanClashWithServed(const Builder& b, const Names& key) {
  const Subject& subject = b.subject;
  if (b.check.scope() == v1::SCOPE_BATCH || subject.stage == v1::STAGE_INPUT) return false;
  if (subject.table->mode() == v1::MODE_UPSERT) return !Determines(key, subject.table->key());
  return !subject.replaces_all() && !Determines(key, subject.table->partition_by());
}

}  // namespace

absl::StatusOr<Definition> Unique(Builder& b) {
  const Subject& subject = b.subject;
  const bool nulls_equal = b.check.unique().nulls_equal();
  ASSIGN_OR_RETURN(const Names key, b.UseAll("columns", b.check.unique().columns()));
  const Columns columns = Pick(subject.columns, key);
  const bool clashes = CanClashWithServed(b, key);

  const auto keys_of = [&](const std::string& relation) {
    return fmt::format("SELECT {} FROM {}", NameList(key), b.RowsOf(relation));
  };
  const auto among = [&](const std::string& keys) {
    const char* other = R"("other row")";
    return fmt::format("EXISTS (SELECT 1 FROM {} WHERE {})",
                       b.dialect.InnerRows("(" + keys + ")", columns, other, subject.table->name()),
                       nulls_equal ? b.dialect.SameKeyOrNull(columns, other, b.row)
                                   : b.dialect.SameKey(columns, other, b.row));
  };
  const std::string repeated = fmt::format(" GROUP BY {} HAVING count(*) > 1", NameList(key));

  JoinCondition test;
  if (!clashes) {
    test = {among(keys_of(subject.rows) + repeated), IfDistinct{key}};
  } else if (subject.already_served || !subject.result.empty()) {
    test = {among(fmt::format("{} AND {}{}", keys_of(subject.Result()),
                              among(keys_of(subject.rows)), repeated))};
  } else {
    // Starting from the batch's keys lets an index on the served table do the work.
    const std::string incoming = subject.Incoming();
    const std::string served_too = among(keys_of(subject.Kept()));
    test = {
        among(fmt::format("{0}{1} UNION ALL {0} AND {2}", keys_of(incoming), repeated, served_too)),
        IfDistinct{key, served_too}};
    if (subject.table->mode() == v1::MODE_UPSERT) {  // An outdated row is never served.
      test = {fmt::format("{0}.{1} IN (SELECT {2} FROM {3} AS {0} WHERE {4})", b.row,
                          b.dialect.RowId(), kRowId, incoming, test.offends)};
    }
  }
  if (nulls_equal) test.if_distinct.reset();  // A unique index lets NULLs repeat.
  b.reads.served |= clashes;
  return Definition{fmt::format("no two rows with the same {}{}", Join(key, ", "),
                                clashes ? ", served rows included" : ""),
                    test};
}

}  // namespace wapgate::checks
