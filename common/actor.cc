#include "common/actor.h"

#include <optional>

#include <fmt/core.h>

#include "common/digest.h"

namespace wapgate {
namespace {

struct ActorParts {
  std::string_view name;
  std::string_view issuer;
  std::string subject_digits;
};

std::string DigitsOfSubject(std::string_view subject) { return Digest::Of(subject).substr(0, 8); }

std::optional<ActorParts> SplitActor(std::string_view actor) {
  const size_t open = actor.rfind(" (");
  if (open == std::string_view::npos || !actor.ends_with(')')) return std::nullopt;
  const std::string_view name = actor.substr(0, open);
  const std::string_view inside = actor.substr(open + 2, actor.size() - open - 3);
  const size_t space = inside.find(' ');
  if (space == std::string_view::npos) return ActorParts{name, inside, DigitsOfSubject(name)};
  return ActorParts{name, inside.substr(0, space), std::string(inside.substr(space + 1))};
}

}  // namespace

std::string ActorOf(std::string_view name, std::string_view issuer, std::string_view subject) {
  if (name == subject) return fmt::format("{} ({})", name, issuer);
  return fmt::format("{} ({} {})", name, issuer, DigitsOfSubject(subject));
}

bool MayBeSameActor(std::string_view one, std::string_view other) {
  const std::optional<ActorParts> a = SplitActor(one);
  const std::optional<ActorParts> b = SplitActor(other);
  if (!a || !b) return one == other;
  return a->issuer == b->issuer && (a->name == b->name || a->subject_digits == b->subject_digits);
}

}  // namespace wapgate
