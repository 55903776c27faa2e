#include "server/backends/iceberg/storage/storage.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "common/address.h"

namespace wapgate::iceberg {
namespace {

constexpr size_t kMaxBytesKept = size_t{64} << 20;

// Whether it can stand in a host's name, and so cannot lead to another host.
bool IsHostLabel(const std::string& text) {
  return !text.empty() && std::ranges::all_of(text, [](char each) {
    return absl::ascii_isalnum(each) || each == '-';
  });
}

absl::StatusOr<std::string> UrlOf(const StorageSettings& access, const std::string& location) {
  // A scheme, an empty part, a bucket, and the parts of a key.
  const Names parts = absl::StrSplit(location, '/');
  if (parts.size() < 4 || !checks::Contains({"s3:", "s3a:", "s3n:"}, parts[0]) ||
      checks::Contains(parts, "..") || checks::Contains(parts, "."))
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "{} is not in S3-compatible storage", location);
  const std::string& bucket = parts[2];
  std::string key;
  for (size_t i = 3; i < parts.size(); ++i) key += "/" + PercentEncode(parts[i]);
  if (!access.url.empty()) return access.url + "/" + PercentEncode(bucket) + key;
  const std::string host = fmt::format("s3.{}.amazonaws.com", access.region);
  return IsHostLabel(bucket) ? fmt::format("https://{}.{}{}", bucket, host, key)
                             : fmt::format("https://{}/{}{}", host, PercentEncode(bucket), key);
}

}  // namespace

Storage::Storage(const std::string& lake, const StorageSettings& settings,
                 const std::function<bool()>& cancelled)
    : settings_(settings),
      http_(fmt::format("the storage of lake '{}'", lake), settings.ca_file, cancelled) {}

absl::StatusOr<StorageSettings> Storage::AccessTo(Catalog& catalog, const Table& table,
                                                  const std::string& location) {
  StorageSettings access = settings_;
  if (access.credentials.access_key_id.empty()) {
    if (!grants_.contains(table.uuid)) {
      ASSIGN_OR_RETURN(StorageGrants grants, catalog.AskForStorage(table.name));
      grants_[table.uuid] = std::move(grants);
    }
    // Of the prefixes that fit, the longest comes last.
    for (const auto& [prefix, grant] : grants_.at(table.uuid)) {
      if (!location.starts_with(prefix)) continue;
      access.credentials = grant.credentials;
      if (settings_.url.empty()) access.url = grant.url;
      if (settings_.region.empty()) access.region = grant.region;
    }
  }
  if (access.identity) {
    ASSIGN_OR_RETURN(const aws::Profile aws, access.identity->Settings());
    if (access.url.empty()) access.url = aws.EndpointOf("S3");
    if (access.region.empty()) access.region = aws.Region();
  }
  while (access.url.ends_with('/')) access.url.pop_back();
  if (access.region.empty() && !access.url.empty()) access.region = "us-east-1";
  if (access.credentials.access_key_id.empty() && access.identity && IsHostLabel(access.region)) {
    ASSIGN_OR_RETURN(access.credentials,
                     access.identity->Credentials(access.region, http_.cancelled()));
  }
  if (access.credentials.access_key_id.empty() && !access.identity) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the catalog vends no credentials for the storage, and --lakes-file has no "
                 "storage.access_key_id or storage.credentials");
  }
  if (!IsHostLabel(access.region))
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "--lakes-file needs storage.region or storage.url");
  if (const auto url = Url::Parse(access.url);
      !access.url.empty() && (!url || (!url->is_https && !IsLoopback(url->host)))) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "the storage's address is not https; set storage.url in --lakes-file");
  }
  return access;
}

absl::StatusOr<std::string> Storage::Send(Catalog& catalog, const Table& table,
                                          const std::string& location, Request request) {
  ASSIGN_OR_RETURN(const StorageSettings access, AccessTo(catalog, table, location));
  ASSIGN_OR_RETURN(request.url, UrlOf(access, location));

  request.signing = {access.credentials, access.region, "s3"};
  request.raw = true;  // Some stores repeat the "aws-chunked" of the upload.
  ASSIGN_OR_RETURN(Response response, http_.Send(request));
  if (!response.ok()) return http_.ErrorOf(response, request.method + " " + location);
  return std::move(response.body);
}

absl::StatusOr<std::shared_ptr<const std::string>> Storage::Read(Catalog& catalog,
                                                                 const Table& table,
                                                                 const std::string& location) {
  if (HasRead(location)) return read_.at(location);
  ASSIGN_OR_RETURN(std::string body, Send(catalog, table, location, {}));
  auto content = std::make_shared<const std::string>(std::move(body));
  if (bytes_kept_ + content->size() <= kMaxBytesKept) {
    bytes_kept_ += content->size();
    read_[location] = content;
  }
  return content;
}

absl::Status Storage::Write(Catalog& catalog, const Table& table, const std::string& location,
                            std::string content) {
  return Send(catalog, table, location,
              {.method = "PUT",
               .headers = {"Content-Type: application/octet-stream"},
               .body = std::move(content)})
      .status();
}

}  // namespace wapgate::iceberg
