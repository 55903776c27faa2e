// One request of one person's.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/console/http.h"
#include "client/cpp/client.h"

namespace wapgate::console {

// Writes one line for the operator. Thread-safe.
using Log = std::function<void(const std::string&)>;

struct Visit {
  const Request& request;
  std::shared_ptr<client::Client> gate;  // Its calls carry this person's token.
  v1::GetCallerResponse caller;
  Log log;

  // This only decides what a page offers. The gate decides what is done.
  bool HasRole(std::initializer_list<const char*> roles) const;

  // The page that was asked for, without any parameter that the console does not know.
  std::string Here() const;
};

}  // namespace wapgate::console
