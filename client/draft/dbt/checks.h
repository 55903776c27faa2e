// From dbt's tests and freshness rules to checks.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/draft/dbt/project.h"

namespace wapgate::draft::dbt {

// One item of a table's `checks`.
struct Check {
  const Relation* host = nullptr;  // the table that it is listed under
  std::string name;
  std::string native;  // a kind and its arguments, as YAML; or else
  std::string query;   // that of a `sql` check
  std::string where;
  int64_t tolerate = 0;
  bool warn = false;
};

// The checks that give a test's verdict: two if it warns sooner than it fails, and none if it reads
// no table of the dataset. An error says why the test cannot be translated.
absl::StatusOr<std::vector<Check>> TranslateTest(const Project& project, const Json& test);

// Likewise for the freshness of a source in the dataset. None if it has no limit.
absl::StatusOr<std::vector<Check>> TranslateFreshness(const Project& project,
                                                      const Relation& source);

// Whether a source has a limit for `dbt source freshness`.
bool HasFreshness(const Relation& source);

// Whether a generic test is `name` of dbt or dbt-utils, as in "dbt_utils.recency", and the project
// has not redefined it.
bool IsStandard(const Project& project, const Json& test, std::string_view name);

// Whether text from the manifest is final. Arguments are stored before Jinja has rendered them.
bool IsRendered(std::string_view text);

// Whether SQL from the manifest means the same in a native check as in dbt's query.
bool IsPortable(const Project& project, std::string_view sql);

// The column that `sql` names, unless it is an expression. Its type is empty if unknown.
std::optional<Column> ColumnNamed(const Relation& relation, std::string_view sql);

struct Native {
  std::string yaml;
  bool counts_alike = true;  // If false, it fails when dbt does, but counts rows and not values.
};

// The native check that a test on the dataset's table `model` amounts to, if there is one.
std::optional<Native> NativeCheck(const Project& project, const Json& test, const Relation& model);

}  // namespace wapgate::draft::dbt
