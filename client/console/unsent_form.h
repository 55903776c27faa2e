// A form that did not reach the gate. What the person has written comes back with it.
#pragma once

#include "client/console/layout.h"

namespace wapgate::console {

// The form of `request`, with a button to send it again.
Markup FormToSendAgain(const Request& request);

// A page that keeps the form while the person signs in, in another tab.
Response SignInToSendAgain(const Request& request);

}  // namespace wapgate::console
