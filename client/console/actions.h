// What a person can do to a batch. Each action has one path: GET shows what it would do, and POST
// does it.
#pragma once

#include <string>
#include <string_view>

#include "client/console/layout.h"
#include "client/console/named_batch.h"
#include "client/console/visit.h"
#include "common/status.h"

namespace wapgate::console {

enum class Verb { kApprove, kOverride, kPublish, kAudit, kDiscard, kRollback };

struct Action {
  Verb verb;
  const char* path;
  const char* label;
  const char* who;     // The roles that may, in words.
  const char* button;  // The class of the button that confirms it.
};

// Null if no action has this path.
const Action* ActionAt(std::string_view path);

// Where an action is confirmed and taken. It names the attempt and the audit of `batch`.
std::string ActionLink(const Action& action, const v1::Batch& batch);

// Why the action is not offered to this person for the latest attempt of this batch, if it is not.
absl::Status RequireOffered(const Visit& visit, const Action& action, const NamedBatch& named,
                            const v1::StoredContract& current);

bool Publishes(Verb verb);

// Whether an action whose diff failed in this way is sure to be refused too.
bool ForetellsRefusal(Verb verb, const absl::Status& diff);

// The actions on offer, and why one that the person would look for is missing. `diff` is how asking
// for the batch's diff has ended.
Markup Offers(const Visit& visit, const NamedBatch& named, const v1::StoredContract& current,
              const absl::Status& diff);

// confirmation_page.cc. `gate` has the visitor's token, and waits as long as an action may take.
absl::StatusOr<Response> ConfirmationPage(const Visit& visit, const Action& action);
absl::StatusOr<Response> TakeAction(Visit& visit, const Action& action, client::Client& gate);

}  // namespace wapgate::console
