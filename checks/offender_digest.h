// Digests of all that offends a check, by which an override knows what its author saw.
#pragma once

#include "checks/probe.h"

namespace wapgate::checks {

// The digest of offenders that could not be read.
inline constexpr char kUnknownOffenders[] = "?";

// A query for DigestOfOffenders, given the probe's failing result with its sample. Empty if the
// probe has nothing that offends.
std::string OffendersQuery(const Probe& probe, const Subject& subject,
                           const v1::CheckResult& result);

// Of that query's one column, or of any texts that tell the offenders apart.
std::string DigestOfOffenders(Names marks);

// Whether all the offenders of `now` are among those of `seen`. Of more than 1,000, only the very
// same are.
bool AreAmong(const std::string& now, const std::string& seen);

}  // namespace wapgate::checks
