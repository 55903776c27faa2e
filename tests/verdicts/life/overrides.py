"""What an override covers: the failures that its author saw in an audit, and no other."""

from collections import Counter

from verdicts.judge import Name, Verdict
from verdicts.life.ledger import Ruling


def may_override(seen: Verdict, now: Verdict, served_changed: bool) -> Ruling:
    """The gate may ask again about a failure that has changed, even if it has only got smaller."""
    optional = False
    for name in sorted(now.blockers):
        if name not in seen.blockers:
            return Ruling("another failure")
        if _offenders(now, name) - _offenders(seen, name):
            more = _offenders(now, name).total() > _offenders(seen, name).total()
            return Ruling(f"{'more' if more else 'other'} offenders")
        listed = name in now.checks and now.checks[name].offenders
        optional |= _offenders(now, name) != _offenders(seen, name) if listed else served_changed
    return Ruling(optional=optional)


def may_count(seen: Verdict, now: Verdict, as_audited: bool, rebase: bool) -> Ruling:
    """Without `as_audited`, it may remove fewer rows than were counted, and with `rebase` more."""
    for name in seen.kept.keys() & now.kept.keys():
        more = now.removed[name] - seen.removed[name]
        differs = more != 0 if as_audited else more > 0 and not rebase
        if differs or now.rows(name) != seen.rows(name):
            return Ruling("other counts of rows")
    return Ruling()


def _offenders(verdict: Verdict, name: Name) -> Counter:
    if name in verdict.checks:
        # A column that an upsert leaves out has the served value, which may have changed.
        return Counter(row._replace(code=None) for row in verdict.checks[name].offenders)
    return verdict.rules.get(name, Counter())
