// How a page shows a check's status: by a word, a shape and a colour.
#pragma once

#include <string>

#include "client/reports/formats/markup.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// Such as "failed". It is also the class that gives the colour.
std::string StatusWord(v1::CheckStatus status);

// An SVG path around the origin, about 10 pixels wide.
Markup StatusShape(v1::CheckStatus status);

// The shape, as an icon in a line of text.
Markup StatusIcon(v1::CheckStatus status);

}  // namespace wapgate::reports
