// A request and its answer, apart from the library that carries them.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/local_user.h"
#include "common/status.h"

namespace wapgate::console {

using Fields = std::map<std::string, std::string>;

struct Request {
  bool post = false;  // Otherwise it is GET or HEAD.
  std::string path;
  Fields query;    // Decoded, as `form` is.
  Fields form;     // The body of a POST.
  Fields headers;  // By their names in lower case.
  Endpoint peer;   // The two ends of its connection.
  Endpoint own;

  // Each is empty if the request lacks it.
  std::string Query(const std::string& name) const;
  std::string Form(const std::string& name) const;
  std::string Header(const std::string& name) const;

  // A number in the query, or 0 if there is none. INVALID_ARGUMENT for any other text.
  absl::StatusOr<uint32_t> Number(const std::string& name) const;
  // INVALID_ARGUMENT if the query lacks it.
  absl::StatusOr<std::string> Required(const std::string& name) const;
};

// Sends more of a body. False once the browser has gone.
using Sink = std::function<bool(std::string_view)>;

struct Response {
  int status = 200;
  std::string content_type = "text/html; charset=utf-8";
  Fields headers;  // No value holds a user's text, unless that is percent-encoded.
  std::vector<std::string> cookies;  // Each is the value of a Set-Cookie header.
  std::string body;
  // If set, it sends what follows `body`. If it returns false, the connection is broken off, so
  // that the browser does not take what it has for the whole.
  std::function<bool(const Sink&)> rest;
};

// Sends the browser on, with GET.
Response SeeOther(const std::string& link);

}  // namespace wapgate::console
