// A lake's token_file, as editors and other programs write it.

#include <cstdio>
#include <fstream>
#include <string>

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/backends/iceberg/lake/endpoint.h"

namespace wapgate::iceberg {
namespace {

// The token, or else the error.
std::string TokenOfFile(const std::string& content) {
  Endpoint endpoint;
  endpoint.token_file = testing::TempDir() + "wapgate-token-" + std::to_string(getpid());
  std::ofstream(endpoint.token_file) << content;
  const absl::StatusOr<std::string> token = endpoint.Token();
  std::remove(endpoint.token_file.c_str());
  return token.ok() ? *token : token.status().ToString();
}

TEST(TokenFile, LineEndsAndAByteOrderMarkAreNoPartOfTheToken) {
  for (const char* content : {"t.1", "t.1\r\n", " t.1 \n\n", "\xEF\xBB\xBFt.1\r\n"})
    EXPECT_EQ(TokenOfFile(content), "t.1");
}

TEST(TokenFile, AnythingButOneLineOfAsciiIsRefusedAndNotQuoted) {
  for (const char* content : {"", "\xEF\xBB\xBF", "secret\nsecret", "secret\xC2\xA0"}) {
    EXPECT_THAT(TokenOfFile(content), testing::AllOf(testing::HasSubstr("one line of ASCII"),
                                                     testing::Not(testing::HasSubstr("secret"))));
  }
}

}  // namespace
}  // namespace wapgate::iceberg
