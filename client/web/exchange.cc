#include "client/web/exchange.h"

#include <exception>
#include <span>
#include <utility>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <absl/time/clock.h>
#include <fmt/core.h>
#include <httplib.h>

#include "common/http_listener.h"

namespace wapgate::console {
namespace {

constexpr size_t kMostHeadBytes = 64 << 10;
constexpr size_t kMostFormBytes = 64 << 10;
constexpr absl::Duration kRequestTimeout = absl::Seconds(15);
constexpr std::string_view kEndOfHead = "\r\n\r\n";

Fields DecodeFields(const std::string& text) {
  httplib::Params fields;
  httplib::detail::parse_query_text(text, fields);
  return {fields.begin(), fields.end()};
}

// Fills in `request`, and returns its method. Empty if `head` is not HTTP.
std::string ParseHead(const std::string& head, Request& request) {
  const std::vector<std::string> lines = absl::StrSplit(head, "\r\n");
  const std::vector<std::string> words = absl::StrSplit(lines[0], ' ');
  if (words.size() != 3 || !words[2].starts_with("HTTP/1.")) return "";
  const std::pair<std::string, std::string> target =
      absl::StrSplit(words[1], absl::MaxSplits('?', 1));
  request.post = words[0] == "POST";
  request.path = target.first;
  request.query = DecodeFields(target.second);
  for (const std::string& line : std::span(lines).subspan(1)) {
    const size_t colon = line.find(':');
    if (colon == std::string::npos) return "";
    std::string& all = request.headers[absl::AsciiStrToLower(line.substr(0, colon))];
    if (!all.empty()) all += "; ";
    all += std::string(absl::StripAsciiWhitespace(line.substr(colon + 1)));
  }
  return words[0];
}

// A browser sends a form whole and as it is, so no other body is worth reading.
bool IsPlainForm(Fields& headers, size_t& length) {
  return absl::SimpleAtoi(headers["content-length"], &length) && length <= kMostFormBytes &&
         !headers.contains("transfer-encoding") && !headers.contains("content-encoding") &&
         !headers["content-type"].starts_with("multipart/");
}

// `bytes` is what has come of the request so far.
Response ReadAndAnswer(Browser& browser, std::string bytes, absl::Time deadline,
                       const Handlers& handlers) {
  while (bytes.find(kEndOfHead) == std::string::npos && bytes.size() <= kMostHeadBytes) {
    if (!browser.Receive(bytes, deadline))
      return handlers.refuse(400, "the request did not arrive whole");
  }
  const size_t end = bytes.find(kEndOfHead);
  if (end > kMostHeadBytes)
    return handlers.refuse(431, "the link and the browser's cookies are longer than 64 KB");
  Request request{.peer = EndOfSocket(browser.socket(), getpeername),
                  .own = EndOfSocket(browser.socket(), getsockname)};
  const std::string method = ParseHead(bytes.substr(0, end), request);
  if (method.empty()) return handlers.refuse(400, "that is not an HTTP request");
  if (method == "GET" || method == "HEAD") return handlers.answer(request);
  if (!request.post) {
    Response response = handlers.refuse(405, "the console takes only GET and POST");
    response.headers["Allow"] = "GET, HEAD, POST";
    return response;
  }
  size_t length = 0;
  if (!IsPlainForm(request.headers, length))
    return handlers.refuse(400, "that is too long, or not a form");
  bytes.erase(0, end + kEndOfHead.size());
  while (bytes.size() < length) {
    if (!browser.Receive(bytes, deadline))
      return handlers.refuse(400, "the form did not arrive whole");
  }
  request.form = DecodeFields(bytes.substr(0, length));
  return handlers.answer(request);
}

std::string HeadOf(const Response& response) {
  std::string head = fmt::format("HTTP/1.1 {} \r\nConnection: close\r\n", response.status);
  const auto add = [&](const std::string& name, const std::string& value) {
    if (value.find_first_of("\r\n") == std::string::npos)
      head += fmt::format("{}: {}\r\n", name, value);
  };
  add("Content-Type", response.content_type);
  for (const auto& [name, value] : response.headers) add(name, value);
  for (const std::string& cookie : response.cookies) add("Set-Cookie", cookie);
  if (response.rest) {
    add("Transfer-Encoding", "chunked");
  } else if (response.status != 204) {
    add("Content-Length", std::to_string(response.body.size()));
  }
  return head + "\r\n";
}

}  // namespace

void Exchange(Browser& browser, const Handlers& handlers) {
  const absl::Time deadline = absl::Now() + kRequestTimeout;
  std::string start;
  if (!browser.Receive(start, deadline)) return;
  Response response;
  try {
    response = ReadAndAnswer(browser, start, deadline, handlers);
  } catch (const std::exception& error) {
    response = handlers.refuse(500, error.what());
  }
  if (!browser.Send(HeadOf(response)) || start.starts_with("HEAD ")) return;
  if (!response.rest) {
    browser.Send(response.body);
    return;
  }
  const Sink chunk = [&](std::string_view bytes) {
    // An empty one would end the body.
    return bytes.empty() || browser.Send(fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes));
  };
  if (chunk(response.body) && response.rest(chunk)) browser.Send("0\r\n\r\n");
}

}  // namespace wapgate::console
