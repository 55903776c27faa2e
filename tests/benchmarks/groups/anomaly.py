"""What `anomaly` adds to a large load."""

from collections import defaultdict
from collections.abc import Iterator

from benchmarks import flights
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree


def measure(rig: Rig) -> Iterator[Row]:
    file = flights.file(rig.scale)
    for count in (len(flights.CHECKS), 0):
        seconds: dict[str, list[float]] = defaultdict(list)
        with rig.gate() as plain, rig.gate() as watched:
            gates = {"without": plain, "with": watched}
            for gate in gates.values():
                contract = flights.contract()
                checks = contract["tables"][0]["checks"]
                del checks[count:]
                if gate is watched:
                    checks.append({"anomaly": {"min_history": 1}})
                gate.apply(contract)
                gate.run(file)
            for _ in range(rig.runs):
                for name, gate in gates.items():
                    rig.settle(gate)
                    outcome = gate.run(file)
                    seconds[name].append(outcome.seconds)
                judged = {
                    each["name"]: each["status"] for each in outcome.batch["audit"]["results"]
                }
                agree("the verdict of anomaly", judged["anomaly"], "CHECK_STATUS_PASSED")
                progress(latest(seconds))
        yield share(
            f"`wapgate run` of {flights.count(rig.scale):,} rows with `anomaly` and {count} other "
            "checks, against the same without it",
            seconds["with"],
            seconds["without"],
        )
