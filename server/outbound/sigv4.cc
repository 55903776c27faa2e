#include "server/outbound/sigv4.h"

#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include "common/address.h"
#include "common/digest.h"
#include "server/outbound/http_client.h"

namespace wapgate::outbound {
namespace {

std::string KeyedHash(const std::string& key, const std::string& text) {
  std::string hash(SHA256_DIGEST_LENGTH, '\0');
  HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()),
       reinterpret_cast<const unsigned char*>(text.data()), text.size(),
       reinterpret_cast<unsigned char*>(hash.data()), nullptr);
  return hash;
}

// Every service but S3 encodes the encoded path once more.
std::string CanonicalPath(const std::string& path, const std::string& service) {
  if (service == "s3") return path;
  std::vector<std::string> segments = absl::StrSplit(path, '/');
  for (std::string& segment : segments) segment = PercentEncode(segment);
  return absl::StrJoin(segments, "/");
}

std::string CanonicalQuery(const std::string& query) {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const auto pair : absl::StrSplit(query, '&', absl::SkipEmpty()))
    pairs.push_back(absl::StrSplit(pair, absl::MaxSplits('=', 1)));
  std::ranges::sort(pairs);
  return absl::StrJoin(pairs, "&", absl::PairFormatter("="));
}

}  // namespace

std::vector<std::string> SignatureHeaders(const Request& request, const Signing& signing,
                                          absl::Time now) {
  using Halves = std::pair<std::string, std::string>;
  const Halves target =
      absl::StrSplit(request.url.substr(request.url.find("//") + 2), absl::MaxSplits('?', 1));
  const Halves place = absl::StrSplit(target.first, absl::MaxSplits('/', 1));
  const std::string time = absl::FormatTime("%Y%m%dT%H%M%SZ", now, absl::UTCTimeZone());
  const std::string body_hash = Digest::Of(request.body);
  std::vector<std::string> added = {"host: " + place.first, "x-amz-date: " + time,
                                    "x-amz-content-sha256: " + body_hash};
  if (!signing.credentials.session_token.empty())
    added.push_back("x-amz-security-token: " + signing.credentials.session_token);

  std::map<std::string, std::string> headers;
  for (const auto& lines : {request.headers, added}) {
    for (const std::string& line : lines) {
      Halves header = absl::StrSplit(line, absl::MaxSplits(':', 1));
      absl::RemoveExtraAsciiWhitespace(&header.second);
      headers[absl::AsciiStrToLower(header.first)] = header.second;
    }
  }
  std::vector<std::string> names;
  names.reserve(headers.size());
  for (const auto& [name, value] : headers) names.push_back(name);
  const std::string signed_names = absl::StrJoin(names, ";");
  const std::string canonical =
      fmt::format("{}\n{}\n{}\n{}\n\n{}\n{}", request.method,
                  CanonicalPath("/" + place.second, signing.service), CanonicalQuery(target.second),
                  absl::StrJoin(headers, "\n", absl::PairFormatter(":")), signed_names, body_hash);

  const std::vector<std::string> parts = {time.substr(0, time.find('T')), signing.region,
                                          signing.service, "aws4_request"};
  const std::string scope = absl::StrJoin(parts, "/");
  std::string key = "AWS4" + signing.credentials.secret_access_key;
  for (const std::string& part : parts) key = KeyedHash(key, part);
  const std::string signature = KeyedHash(
      key, fmt::format("AWS4-HMAC-SHA256\n{}\n{}\n{}", time, scope, Digest::Of(canonical)));
  added.push_back(fmt::format(
      "Authorization: AWS4-HMAC-SHA256 Credential={}/{}, SignedHeaders={}, Signature={}",
      signing.credentials.access_key_id, scope, signed_names, absl::BytesToHexString(signature)));
  return added;
}

}  // namespace wapgate::outbound
