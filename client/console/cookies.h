// The console's cookies. No script can read one, and under HTTPS none is sent in clear.
#pragma once

#include <string>

#include <absl/time/time.h>

#include "client/console/exposure.h"
#include "client/console/http.h"

namespace wapgate::console {

// Those of one request. A name here is what follows the prefix that all of them share.
class Cookies {
 public:
  Cookies(const Request& request, const Exposure& exposure);

  const Fields& all() const { return values_; }
  // Empty if the request lacks it.
  std::string Get(const std::string& name) const;

  // `value` must need no quoting.
  void Set(Response& response, const std::string& name, const std::string& value,
           absl::Duration life) const;
  // Does nothing if the request lacks it.
  void Remove(Response& response, const std::string& name) const;

 private:
  std::string prefix_;
  bool secure_;
  Fields values_;
};

// 256 random bits, in 43 characters that are safe in a cookie and in a URL.
std::string NewSecret();

}  // namespace wapgate::console
