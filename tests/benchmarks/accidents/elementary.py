"""Elementary's default rule, written out from its manual: three deviations over 14 batches."""

from statistics import fmean, stdev, variance

from benchmarks.accidents.batches import Batch, rows_of

Metrics = dict[tuple[str, str], float]

_TRAINING = 14
_DEVIATIONS = 3


def _of_column(cells: list[str], kind: str) -> dict[str, float]:
    values = [cell for cell in cells if cell]
    counts = {"null": len(cells) - len(values)}
    metrics: dict[str, float] = {}
    if kind == "number" and values:
        numbers = [float(value) for value in values]
        counts["zero"] = numbers.count(0)
        metrics = {"min": min(numbers), "max": max(numbers), "average": fmean(numbers)}
        if len(numbers) > 1:
            metrics["variance"] = variance(numbers)
            metrics["deviation"] = metrics["variance"] ** 0.5
    elif kind == "text" and values:
        lengths = [len(value) for value in values]
        metrics = {"shortest": min(lengths), "longest": max(lengths), "length": fmean(lengths)}
    for name, count in counts.items():
        metrics |= {f"{name} count": count, f"{name} share": count / len(cells)}
    return metrics


def metrics_of(batch: Batch, kinds: dict[str, str], columns: list[str]) -> Metrics:
    """What `volume_anomalies` measures, and what `all_columns_anomalies` does of these columns."""
    return {("", "rows"): len(rows_of(batch))} | {
        (column, name): value
        for column in columns
        for name, value in _of_column(batch[column], kinds[column]).items()
    }


def stops(metrics: Metrics, history: list[Metrics]) -> bool:
    for key, value in metrics.items():
        past = [earlier[key] for earlier in history[-_TRAINING:] if key in earlier]
        if len(past) > 1 and abs(value - fmean(past)) > _DEVIATIONS * stdev(past) + 1e-9:
            return True
    return False
