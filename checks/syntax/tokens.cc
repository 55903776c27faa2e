#include "checks/syntax/tokens.h"

#include <absl/cleanup/cleanup.h>
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <pg_query.h>

#include "checks/syntax/scan.pb.h"

namespace wapgate::checks {
namespace {

constexpr int kIdentifier = 258;  // The first token that PostgreSQL's grammar names.

// Where the character with this number, from 1, starts.
size_t ByteOffset(std::string_view text, int character) {
  size_t at = 0;
  while (at < text.size() && ((text[at] & 0xC0) == 0x80 || --character > 0)) ++at;
  return at;
}

absl::StatusOr<scan::Result> ScanText(std::string sql) {
  while (true) {
    const PgQueryScanResult raw = pg_query_scan(sql.c_str());
    const absl::Cleanup release = [&] { pg_query_free_scan_result(raw); };
    if (raw.error == nullptr) {
      scan::Result result;
      if (result.ParseFromArray(raw.pbuf.data, static_cast<int>(raw.pbuf.len))) return result;
      return absl::InternalError("the SQL scanner's answer cannot be read");
    }
    // Later versions have numbers such as 0xFF. As a word, each takes up the same bytes.
    const size_t at = ByteOffset(sql, raw.error->cursorpos);
    if (at == sql.size() || !(absl::ascii_isdigit(sql[at]) || sql[at] == '.')) {
      return absl::InvalidArgumentError(raw.error->message);
    }
    sql[at] = '_';
  }
}

}  // namespace

std::string Token::Name() const {
  if (kind != Kind::kQuotedName) return absl::AsciiStrToLower(std::string(text));
  return absl::StrReplaceAll(std::string(text.substr(1, text.size() - 2)), {{"\"\"", "\""}});
}

absl::StatusOr<std::vector<Token>> Tokenize(std::string_view sql) {
  ASSIGN_OR_RETURN(const scan::Result scanned, ScanText(std::string(sql)));
  std::vector<Token> tokens;
  for (int i = 0; i < scanned.tokens_size(); ++i) {
    const scan::Token& token = scanned.tokens(i);
    const size_t next = i + 1 < scanned.tokens_size() ? scanned.tokens(i + 1).start() : sql.size();
    std::string_view text = sql.substr(token.start(), next - token.start());
    text = text.substr(0, text.find_last_not_of(" \t\n\r\f\v") + 1);
    Token::Kind kind = Token::Kind::kOther;
    if (text.starts_with("--") || text.starts_with("/*")) {
      kind = Token::Kind::kComment;
    } else if (token.type() == kIdentifier || token.keyword_kind() != 0) {
      kind = text.starts_with('"') ? Token::Kind::kQuotedName : Token::Kind::kWord;
    }
    tokens.push_back({kind, text});
  }
  return tokens;
}

}  // namespace wapgate::checks
