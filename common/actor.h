// How the records name a caller whom an OpenID provider vouches for. Such a name has a space, which
// no name in a tokens file can have, and ends with the issuer.
#pragma once

#include <string>
#include <string_view>

namespace wapgate {

// "ann@example.com (company 3f2a9c1b)". The digits come from the subject, which stays the same when
// a person's name changes. They are left out if the name is the subject.
std::string ActorOf(std::string_view name, std::string_view issuer, std::string_view subject);

// Whether two names in the records may be one caller's: they are equal, or have the same issuer
// and the same name or subject.
bool MayBeSameActor(std::string_view one, std::string_view other);

}  // namespace wapgate
