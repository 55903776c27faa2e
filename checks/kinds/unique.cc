#include "checks/contract/settings.h"
#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Unique(Builder& b) {
  const Subject& subject = b.subject;
  const bool nulls_equal = b.check.unique().nulls_equal();
  ASSIGN_OR_RETURN(const Names key, b.UseAll("columns", b.check.unique().columns()));
  const Columns columns = Pick(subject.columns, key);
  const bool clashes =
      subject.stage != v1::STAGE_INPUT && ComparesWithServedKeys(b.check, *subject.table);

  const auto keys_of = [&](const std::string& relation) {
    return fmt::format("SELECT {} FROM {}", NameList(key), b.RowsOf(relation));
  };
  const auto matches = [&](const std::string& keys, bool or_null) {
    const char* other = R"("other row")";
    return fmt::format("EXISTS (SELECT 1 FROM {} WHERE {})",
                       b.dialect.InnerRows("(" + keys + ")", columns, other, subject.table->name()),
                       or_null ? b.dialect.SameKeyOrNull(columns, other, b.row)
                               : b.dialect.SameKey(columns, other, b.row));
  };
  const auto among = [&](const std::string& keys) { return matches(keys, nulls_equal); };
  // No index finds a key with a NULL, so those are looked for apart, and only if the batch has any.
  Names nulls;
  for (const Column& column : columns) nulls.push_back(b.dialect.IsNull(b.Ref(column)));
  const auto null_keys_of = [&](const std::string& relation) {
    return fmt::format("{0} AND ({2}) AND EXISTS ({1} AND ({2}))", keys_of(relation),
                       keys_of(subject.rows), Join(nulls, " OR "));
  };
  const std::string repeated = fmt::format(" GROUP BY {} HAVING count(*) > 1", NameList(key));

  JoinCondition test;
  if (!clashes) {
    test = {among(keys_of(subject.rows) + repeated), IfDistinct{key}};
  } else if (subject.already_served && nulls_equal) {
    test = {among(fmt::format("SELECT * FROM ({} AND {} UNION ALL {}) k{}", keys_of(subject.served),
                              matches(keys_of(subject.rows), false), null_keys_of(subject.served),
                              repeated))};
  } else if (subject.already_served || !subject.result.empty()) {
    test = {among(fmt::format("{} AND {}{}", keys_of(subject.Result()),
                              among(keys_of(subject.rows)), repeated))};
  } else {
    // Starting from the batch's keys lets an index on the served table do the work.
    const std::string incoming = subject.Incoming();
    const std::string kept = subject.Kept(key);
    const std::string served_too = matches(keys_of(kept), false);
    std::string taken =
        fmt::format("{0}{1} UNION ALL {0} AND {2}", keys_of(incoming), repeated, served_too);
    if (nulls_equal)
      taken += fmt::format(" UNION ALL {} AND {}", keys_of(incoming), among(null_keys_of(kept)));
    test = {among(taken), IfDistinct{key, served_too}};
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
