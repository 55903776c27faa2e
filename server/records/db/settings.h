// The settings that the gate pins in each of its transactions, whatever the defaults of the server,
// the database or the role are. docs/operations.md lists them, and those that are left alone.
#pragma once

#include <string>

namespace wapgate::records {

// SET statements, which take no snapshot.
std::string PinSettings(int server_version);

// One query that does the same, and what kPinLocalSettings does.
std::string PinAllSettings(int server_version);

// The rest: those that are slow to set, or must be read first. This takes a snapshot.
// lc_monetary also says how many decimals a stored amount has, and "C" has two.
inline constexpr char kPinLocalSettings[] = R"(
    SELECT CASE WHEN current_setting('timezone_abbreviations') <> 'Default'
                THEN set_config('timezone_abbreviations', 'Default', true) END,
           CASE WHEN current_setting('lc_monetary') <> 'C' AND scale(1::money::numeric) = 2
                THEN set_config('lc_monetary', 'C', true) END)";

}  // namespace wapgate::records
