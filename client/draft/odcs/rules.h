// The translators of each part of the standard. Each adds checks to the objects, and whatever it
// cannot translate exactly to `omissions`.
#pragma once

#include "client/draft/odcs/schema.h"

namespace wapgate::draft::odcs {

// The primary key, and each property's `required`, `unique`, types and logicalTypeOptions.
absl::Status TranslateConstraints(Object& object, Omissions& omissions);

// The `quality` of the object, which is one of the schema's, and that of its properties.
absl::Status TranslateQuality(const Schema& schema, Object& object, Omissions& omissions);

// The `relationships` of the object, which is one of the schema's, and those of its properties.
absl::Status TranslateRelationships(Schema& schema, Object& object, Omissions& omissions);

// The contract's `slaProperties`.
absl::Status TranslateServiceLevels(const Node& contract, Schema& schema, Omissions& omissions);

}  // namespace wapgate::draft::odcs
