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
  // The calls of both carry this person's token. `gate` gives up once the page is due. `patient` is
  // for rows that take long to read, on a page of their own, once `gate` has had an answer.
  std::shared_ptr<client::Client> gate;
  std::shared_ptr<client::Client> patient;
  v1::GetCallerResponse caller;
  Log log;
  std::string token;

  void Connect(const client::Client& connection);
  // Starts the page's time again, after a long wait.
  void Renew();

  // Whether GetCaller's failure is one that signing in, or in again, could mend.
  bool IsTurnedAway(const absl::Status& status) const;

  // This only decides what a page offers. The gate decides what is done.
  bool HasRole(std::initializer_list<const char*> roles) const;

  // The page that was asked for, without any parameter that the console does not know.
  std::string Here() const;
};

}  // namespace wapgate::console
