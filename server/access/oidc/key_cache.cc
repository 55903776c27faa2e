#include "server/access/oidc/key_cache.h"

#include <algorithm>

#include "common/error.h"
#include "server/log.h"

namespace wapgate::access {

using absl::ToChronoMilliseconds;

KeyCache::KeyCache(std::string issuer, const KeyTimes& times, Fetch fetch)
    : issuer_(std::move(issuer)),
      times_(times),
      fetch_(std::move(fetch)),
      thread_([this] { Run(); }) {}

KeyCache::~KeyCache() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

absl::Status KeyCache::Verify(const Jwt& jwt) {
  std::shared_ptr<const KeySet> keys = Current();
  KeySet::Verdict verdict = keys ? keys->Verify(jwt) : KeySet::Verdict::kUnknownKey;
  if (verdict == KeySet::Verdict::kUnknownKey) {
    keys = AwaitNext();
    if (!keys) {
      return Error(v1::ERROR_REASON_ISSUER_UNAVAILABLE,
                   "the token cannot be verified now, since the server could not get the keys of "
                   "the issuer '{}'",
                   issuer_);
    }
    verdict = keys->Verify(jwt);
  }
  if (verdict == KeySet::Verdict::kSigned) return absl::OkStatus();
  return BadToken(verdict == KeySet::Verdict::kForged
                      ? "its signature is wrong"
                      : "it is not signed with any key that its issuer publishes");
}

std::shared_ptr<const KeySet> KeyCache::Current() {
  const std::lock_guard lock(mutex_);
  return Clock::now() < usable_until_ ? keys_ : nullptr;
}

std::shared_ptr<const KeySet> KeyCache::AwaitNext() {
  std::unique_lock lock(mutex_);
  const uint64_t next = wanted_ = begun_ + 1;
  changed_.notify_all();
  if (waiting_ >= kMaxWaiting) return nullptr;
  ++waiting_;
  changed_.wait_for(lock, ToChronoMilliseconds(times_.patience), [&] { return ended_ >= next; });
  --waiting_;
  return succeeded_ >= next ? keys_ : nullptr;
}

void KeyCache::Run() {
  std::string logged;  // so that news is logged once
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    ++begun_;
    lock.unlock();
    const Clock::time_point began = Clock::now();
    absl::StatusOr<KeySet> fetched = fetch_([this] { return stopping_.load(); });
    const bool ok = fetched.ok();
    const std::string news = ok ? std::to_string(fetched->size()) : MessageOf(fetched.status());
    if (news != logged && !stopping_) {
      Log(ok && fetched->size() > 0 ? LogLevel::kInfo : LogLevel::kError,
          ok ? "issuer's keys loaded" : "cannot get an issuer's keys",
          {{"issuer", issuer_}, {ok ? "count" : "error", news}});
    }
    logged = news;

    lock.lock();
    ended_ = begun_;
    if (ok) {
      succeeded_ = begun_;
      keys_ = std::make_shared<const KeySet>(*std::move(fetched));
      usable_until_ = Clock::now() + ToChronoMilliseconds(times_.refresh + times_.outage);
    }
    changed_.notify_all();
    const absl::Duration pause = ok ? times_.refresh : std::min(times_.retry, times_.refresh);
    changed_.wait_for(lock, ToChronoMilliseconds(pause),
                      [this] { return stopping_ || wanted_ > begun_; });
    changed_.wait_until(lock, began + ToChronoMilliseconds(times_.gap),
                        [this] { return stopping_.load(); });
  }
}

}  // namespace wapgate::access
