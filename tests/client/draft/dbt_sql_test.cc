#include <gmock/gmock.h>

#include "client/draft/dbt/sql.h"

namespace wapgate::draft::dbt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

absl::StatusOr<std::string> WithOrdersReplaced(std::string_view sql) {
  return ReplaceRelations(sql,
                          [](const std::string&, const std::string& schema,
                             const std::string& identifier) -> std::optional<std::string> {
                            if (schema == "shop" && identifier == "orders") return "{{ table }}";
                            return std::nullopt;
                          });
}

TEST(DbtSql, ARelationIsFoundHoweverItIsSpelt) {
  for (const char* name : {"shop.orders", "db.SHOP.\"orders\"", "shop /* x */ .\n orders"}) {
    EXPECT_EQ(WithOrdersReplaced(std::string("select 1 from ") + name + " where true").value(),
              "select 1 from {{ table }} AS \"orders\" where true");
  }
  EXPECT_EQ(WithOrdersReplaced("select shop.orders.id from shop.orders -- x\n  o").value(),
            "select \"orders\".id from {{ table }}\n  o");
}

TEST(DbtSql, LiteralsStayAsTheyAre) {
  for (const char* sql :
       {"select 'shop.orders -- x', $a$it's shop.orders$a$, 1_000, 0xFF, a::int",
        "select E'a'\n\n'\\' shop.orders'", "select U&'\\0061 shop.orders', \"shop.orders\""}) {
    EXPECT_EQ(WithOrdersReplaced(sql).value(), sql);
  }
  EXPECT_EQ(Indent("select 'a\nb', -- it's\n {{ table }}").value(),
            "  select 'a\nb',\n   {{ table }}");
}

TEST(DbtSql, WhatIsNotClosedIsRefused) {
  for (const char* sql : {"select 'a", "select /* a", "select $$a", "select \"a"}) {
    EXPECT_TRUE(absl::IsInvalidArgument(WithOrdersReplaced(sql).status())) << sql;
    EXPECT_FALSE(Indent(sql).ok()) << sql;
  }
}

TEST(DbtSql, ANameIsSplitAndUnquoted) {
  EXPECT_THAT(NameParts(" db.\"My \"\"S\".Order "), ElementsAre("db", "My \"S", "order"));
  for (const char* sql : {"", "a.", "a + b", "lower(a)", "\"a", "1"}) {
    EXPECT_THAT(NameParts(sql), IsEmpty()) << sql;
  }
}

}  // namespace
}  // namespace wapgate::draft::dbt
