#include "client/draft/draft.h"

#include <absl/time/clock.h>
#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>
#include "client/draft/yaml.h"

namespace wapgate::draft {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The contract, or the refusal.
std::string Draft(std::string file, ProfileOptions options = {},
                  v1::DataFormat format = v1::DATA_FORMAT_CSV) {
  options.dataset = "orders";
  options.file_name = "in/2024 Orders.csv.gz";
  std::vector<client::Part> files(1);
  files[0].data = client::FromText(std::move(file), format);
  const absl::StatusOr<std::string> yaml = ContractFromFiles(options, files);
  return yaml.ok() ? *yaml : std::string(yaml.status().message());
}

std::vector<std::string> Columns(const std::string& yaml, const char* key) {
  std::vector<std::string> values;
  const YAML::Node contract = YAML::Load(yaml);
  for (const YAML::Node& column : contract["tables"][0]["columns"]) {
    values.push_back(column[key].as<std::string>());
  }
  return values;
}

TEST(Init, ChoosesTypesAndExplainsDoubts) {
  struct Case {
    std::string first, second, type, comment;
  };
  const Case cases[] = {{"1", "-20", "bigint"},
                        {"1", "12345678901", "bigint"},
                        {"1", "2.50", "numeric"},
                        {"true", "FALSE", "boolean"},
                        {"NO", "NO", "text"},
                        {"2024-01-31", "1 Feb 2024", "date"},
                        {"2024-01-31 00:00", "2024-02-01", "timestamp"},
                        {"2024-01-31T10:00Z", "", "timestamptz"},
                        {"a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11", "", "uuid"},
                        {"1.23457E+17", "5", "bigint", "cut ids"},
                        {"6.02E+23", "5", "numeric"},
                        {"007", "12", "text", "leading zeros"},
                        {"01/02/2024", "", "text", "{date_order: dmy} or {date_order: mdy}"},
                        {"13/02/2024", "", "text", "format: {date_order: dmy}\n"},
                        {"1,5", "2", "text", "decimal: \",\""},
                        {"1.234", "56", "text", "thousands: \".\""},
                        {"NULL", "2", "text", "null_values: [\"NULL\"]"}};
  for (const Case& c : cases) {
    const std::string yaml = Draft("id;v\n1;" + c.first + "\n2;" + c.second + "\n");
    EXPECT_THAT(Columns(yaml, "type"), ElementsAre("bigint", c.type)) << yaml;
    EXPECT_THAT(yaml, HasSubstr(c.comment));
  }
}

TEST(Init, UsesAndEchoesTheFormat) {
  ProfileOptions options;
  options.format.set_decimal(",");
  options.format.add_null_values("null");
  const std::string yaml = Draft("a;b\n1,5;null\n2;3\n", options);
  EXPECT_THAT(Columns(yaml, "type"), ElementsAre("numeric", "numeric"));
  EXPECT_THAT(yaml, AllOf(HasSubstr("decimal: \",\""), HasSubstr("null_values: [\"null\"]")));
}

TEST(Init, DraftsChecksThatTheFilePasses) {
  const std::string now =
      absl::FormatTime("%FT%TZ", absl::Now() - absl::Hours(1), absl::UTCTimeZone());
  EXPECT_THAT(
      Draft("id,state,at\n2,new,\n1,new,2001-01-01T00:00Z\n3,old,2001-01-01T00:00Z\n4,old,2001-01-"
            "01T00:00Z\n"),
      AllOf(HasSubstr("target: public.orders"), HasSubstr("- unique: {columns: [id]}"),
            HasSubstr("- not_null: {column: state}"), Not(HasSubstr("- not_null: {column: at}")),
            HasSubstr("values: [new, old]"), HasSubstr("# - freshness")));
  EXPECT_THAT(
      Draft("id,at\n1,2001-01-01T00:00Z\n+1," + now + "\n"),
      AllOf(Not(HasSubstr("unique")), HasSubstr("  - freshness: {column: at, max_age: 2d}")));
}

TEST(Init, FindsTheHeaderAndQuotesItsNames) {
  const std::string yaml = Draft("Report,,,\n\"unclosed\n\n,null,\"a: #\"\"b\nc\",é\n0,1,2,3\n");
  EXPECT_THAT(Columns(yaml, "name"), ElementsAre("column_1", "null", "a: #\"b\nc", "é")) << yaml;
  EXPECT_THAT(yaml, HasSubstr(R"y(from: ["(column 1)"])y"));
}

TEST(Init, AQuotedNullValueIsNullExceptInText) {
  ProfileOptions options;
  options.format.add_null_values("NA");
  const std::string yaml = Draft("n,s\n\"1\",\"x\"\n\"NA\",\"NA\"\n", options);
  EXPECT_THAT(Columns(yaml, "type"), ElementsAre("numeric", "text"));
  EXPECT_THAT(
      yaml, AllOf(Not(HasSubstr("not_null: {column: \"n\"")), HasSubstr("not_null: {column: s}")));
}

TEST(Init, SkipsOnlyWhatIsPlainlyATitle) {
  using Names = std::vector<std::string>;
  const std::pair<const char*, Names> cases[] = {
      {"id,name,\n1,x\n2,y\n", {"id", "name"}},
      {"word\nplain\nleft;right\n", {"word"}},
      {"id,\n1,x\n2,y\n", {"id", "column_2"}},
      {"Sales\nid;name\n1;x\n", {"id", "name"}},
      {"Sales,\n,\nfirst,last\nx,y\n", {"first", "last"}},
      {"sep=;\nfirst;last\nx;y\n", {"first", "last"}},
      {"# made on 1 May, at noon\nid,a,b\n1,2,3\n", {"id", "a", "b"}},
      {"name;price, EUR\nx;1\ny;2\n", {"name", "price, EUR"}},
      {"id,v\nNA,x\n1,y\n2,z\n", {"id", "v"}}};
  for (const auto& [file, names] : cases) {
    const std::string yaml = Draft(file);
    ASSERT_THAT(yaml, HasSubstr("dataset:")) << file;
    EXPECT_EQ(Columns(yaml, "name"), names) << file;
  }
}

TEST(Init, NamesTheFlagThatSettlesADoubt) {
  const std::pair<const char*, const char*> cases[] = {
      {"1,Ann\n2,Bob\n", "--header-line 0"},
      {"country,2019\nPeru,1\n", "--header-line 1"},
      {"name\nSmith, Jo\nDoe, Al\n", "--header-line 1 or --header-line 2"},
      {"a,b\n1,2,3\n4,5,6\n", "line 2 has 3 fields, but the header on line 1 has 2"},
      {"id,Q1\nWho,How many?\n1,2\n2,3\n", "--header-line 2"},
      {"id,Q1,\n,Red,Blue\n1,x,\n2,,x\n", "--header-line 2"},
      {"day;text;sum\n2024-01-02;rent;1\nof May\n2024-01-03;tea;2\n", "--bad-rows quarantine"},
      {"a,b;c\nx,y;z\n", "--delimiter"},
      {"name\nAnn\n\nSmith, Jo\nDoe, Al\n", "--header-line 1"},
      {"Statement\nAccount:,123\nPeriod:,May\n\nDay,Text,Sum\n2024-05-01,tea,2\n",
       "--header-line 5"},
      {"Source,Bank,,\n,,,\nLand,Code,1960,1961\nPeru,PE,1,2\n", "--header-line 3"},
      {"id,v\n1,a,\n2,b,\n", "--extra-columns ignore"},
      {"id,v\n1,\"a \\\"b\\\"\"\n", "in Spark"},
      {"id\tt\n1\t\"Open\n2\tPlain\n3\tSingle 12\"\n", "--quote none"},
      {"id\tt\n1\t\"Open\n2\tPlain\n", "--quote none"}};
  for (const auto& [file, flag] : cases)
    EXPECT_THAT(Draft(file), AllOf(HasSubstr(flag), Not(HasSubstr("dataset:")))) << file;
}

TEST(Init, GivesEachColumnAShortNameOfItsOwn) {
  const std::string question =
      "How likely is it that you would recommend our service to a friend of ";
  const std::string yaml =
      Draft(",column_1,xmin," + question + "yours," + question + "ours\na,b,c,d,e\n");
  EXPECT_THAT(Columns(yaml, "name"),
              ElementsAre("column_1_2", "column_1", "xmin_2", "how_likely_is_it_that_you_would",
                          "how_likely_is_it_that_you_would_2"));
}

TEST(Init, ReadsJsonLines) {
  const std::string yaml =
      Draft("{\"n\":1.234,\"s\":\"12\",\"b\":true}\n{\"j\":{},\"d\":\"2024-01-31\"}\n", {},
            v1::DATA_FORMAT_JSON_LINES);
  EXPECT_THAT(Columns(yaml, "type"), ElementsAre("numeric", "text", "boolean", "jsonb", "date"));
}

TEST(Init, RefusesWhatNoContractWouldPass) {
  EXPECT_THAT(Draft(""), HasSubstr("no header"));
  EXPECT_THAT(Draft("1,2\n3,4\n"), HasSubstr("there is no header"));
  EXPECT_THAT(Draft("a,a\n1,2\n"), HasSubstr("duplicate"));
  EXPECT_THAT(Draft("a,b\n1,2\n3\n4,5\n"), HasSubstr("line 3"));
  EXPECT_THAT(Draft("a,b\n1,\xe9\n"), HasSubstr("format.encoding"));
}

TEST(Scalar, ReadsBackAsItWasWritten) {
  for (const std::string text : {"", "null", "a\"b\\c\n\r\t\x01\x7f", "\u0085\u00a0\u2028\ufeff é",
                                 "a\uffff\ufdd0\U0001fffez"}) {
    EXPECT_EQ(YAML::Load(Scalar(text)).as<std::string>(), text);
  }
  EXPECT_EQ(Scalar("é\x7f\u2028"), R"("é\U0000007f\U00002028")");
}

TEST(Avro, QuarantinesWhatBreaksTheSchema) {
  const absl::StatusOr<Import> import =
      ContractFromAvro(R"({"type": "record", "name": "shop.Order", "fields": [
      {"name": "id", "type": "long", "doc": "two\nlines"},
      {"name": "note", "type": ["null", "string"], "default": null},
      {"name": "state", "type": {"type": "enum", "name": "State", "symbols": ["NEW", "NULL"]}},
      {"name": "past", "type": {"type": "array", "items": "shop.State"}},
      {"name": "total", "type": {"type": "bytes", "logicalType": "decimal", "precision": 9, "scale": 2}},
      {"name": "at", "type": {"type": "long", "logicalType": "timestamp-millis"}},
      {"name": "parent", "type": ["null", "Order"]}]})",
                       "order.avsc");
  ASSERT_TRUE(import.ok()) << import.status();
  EXPECT_THAT(
      Columns(import->yaml, "type"),
      ElementsAre("bigint", "text", "text", "text[]", "numeric(9,2)", "timestamptz(3)", "jsonb"));
  EXPECT_THAT(import->yaml,
              AllOf(HasSubstr("dataset: order\n"), HasSubstr("bad_rows: quarantine"),
                    HasSubstr("not_null: {column: id}\n        on_fail: quarantine"),
                    Not(HasSubstr("not_null: {column: note}")), HasSubstr("name: unwrapped_note"),
                    HasSubstr("values: [NEW, \"NULL\"]"), HasSubstr("<@ ARRAY['NEW', 'NULL']")));
  EXPECT_THAT(import->untranslated, ElementsAre(HasSubstr("\"parent\"")));
}

// The contract for a record in the namespace `shop`, or the refusal.
std::string ShopRecord(const std::string& fields) {
  const absl::StatusOr<Import> import = ContractFromAvro(
      R"({"type": "record", "name": "R", "namespace": "shop", "fields": [)" + fields + "]}", "r");
  return import.ok() ? import->yaml : std::string(import.status().message());
}

TEST(Avro, ANameIsLookedUpInTheNamespaceAroundIt) {
  const std::string yaml = ShopRecord(R"(
      {"name": "a", "type": {"type": "enum", "name": "billing.S", "namespace": "x", "symbols": ["B"]}},
      {"name": "b", "type": {"type": "enum", "name": "S", "namespace": "post", "symbols": ["P"]}},
      {"name": "c", "type": {"type": "enum", "name": "S", "namespace": "", "symbols": ["E"]}},
      {"name": "d", "type": {"type": "record", "name": "inner.Box", "fields": [
          {"name": "e", "type": {"type": "enum", "name": "S", "symbols": ["I"]}}]},
       "default": {"type": "enum", "name": "S", "symbols": ["D"]}},
      {"name": "f", "type": {"type": "enum", "name": "S", "symbols": ["S"]}},
      {"name": "short", "type": "S"}, {"name": "full", "type": ["null", "shop.S"]},
      {"name": "bill", "type": "billing.S"}, {"name": "post", "type": {"type": "post.S"}},
      {"name": "nested", "type": "inner.S"})");
  for (const char* check : {"short, values: [S]", "full, values: [S]", "bill, values: [B]",
                            "post, values: [P]", "nested, values: [I]"}) {
    EXPECT_THAT(yaml, HasSubstr(check));
  }
}

TEST(Avro, ANameMeansOneType) {
  const std::string billing =
      R"({"name": "a", "type": {"type": "fixed", "name": "billing.S", "size": 1}},)";
  EXPECT_THAT(ShopRecord(billing + R"({"name": "b", "type": "S"})"), HasSubstr("unknown type"));
  EXPECT_THAT(ShopRecord(billing + R"({"name": "b", "type": "x.S"})"), HasSubstr("unknown type"));
  EXPECT_THAT(ShopRecord(billing + billing + R"({"name": "b", "type": "int"})"),
              HasSubstr("\"billing.S\" twice"));
}

TEST(Avro, ALogicalTypeCountsOnlyOnItsOwnBaseType) {
  const std::pair<std::string, std::string> cases[] = {
      {R"("string", "logicalType": "timestamp-millis")", "text"},
      {R"("int", "logicalType": "timestamp-micros")", "integer"},
      {R"("long", "logicalType": "date")", "bigint"},
      {R"("long", "logicalType": "time-millis")", "bigint"},
      {R"("int", "logicalType": "time-millis")", "time(3)"},
      {R"("bytes", "logicalType": "uuid")", "bytea"},
      {R"("fixed", "name": "F", "size": 16, "logicalType": "uuid")", "uuid"},
      {R"("fixed", "name": "F", "size": 15, "logicalType": "uuid")", "bytea"},
      {R"("string", "logicalType": "decimal", "precision": 4)", "text"},
      {R"("bytes", "logicalType": "decimal", "precision": 4, "scale": 5)", "bytea"},
      {R"("fixed", "name": "F", "size": 4, "logicalType": "decimal", "precision": 9)",
       "numeric(9,0)"},
      {R"("fixed", "name": "F", "size": 4, "logicalType": "decimal", "precision": 10)", "bytea"}};
  for (const auto& [schema, type] : cases) {
    EXPECT_THAT(Columns(ShopRecord(R"({"name": "a", "type": {"type": )" + schema + "}}"), "type"),
                ElementsAre(type))
        << schema;
  }
}

TEST(Avro, RefusesOtherDocuments) {
  for (const char* text : {"", "{", "\"string\"",
                           R"({"type": "record", "fields": [{"name": "a", "type": "Nope"}]})"}) {
    EXPECT_TRUE(absl::IsInvalidArgument(ContractFromAvro(text, "x.avsc").status())) << text;
  }
}

}  // namespace
}  // namespace wapgate::draft
