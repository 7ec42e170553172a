"""Fitting the work to the time."""

from collections.abc import Callable, Iterator

RESERVE = 0.05
MIN_VARIANTS = 2
MAX_LOT = 48
N_WARMING_PROBLEMS = 20


def variants_for(ratio: float, most: int) -> int:
    """`ratio` is the time left for each problem over its share at the start. Squaring it makes up a delay early."""
    return max(MIN_VARIANTS, round(min(1.0, ratio**2) * most))


def lots(
    n_problems: int, most_variants: int, seconds_left: Callable[[], float]
) -> Iterator[tuple[slice, int]]:
    """The next problems to work on, and how many variants each may have. It ends early if the time does."""
    reserve = 1 + RESERVE * seconds_left()
    left = total = seconds_left() - reserve
    done, size, seconds_each, affordable = 0, 1, 0.0, most_variants
    while done < n_problems and left > max(0, 2 * seconds_each - reserve):
        ratio = (left / (n_problems - done)) / (total / n_problems)
        count = min(variants_for(ratio, most_variants), affordable)
        yield slice(done, done + size), count
        before, left = left, seconds_left() - reserve
        done, seconds_each = done + size, max(before - left, 1e-6) / size
        # The rule notices a delay only once it has happened, which could leave the last problems nothing.
        prompts_each = left / max(n_problems - done, 1) / seconds_each * (1 + count)
        if done > N_WARMING_PROBLEMS:  # the first, small lots are slower than the rest
            affordable = max(MIN_VARIANTS, int(prompts_each) - 1)
        # Larger lots batch better, but none may risk more than a quarter of what remains.
        size = max(1, min(MAX_LOT, 4 * size, int(left / 4 / seconds_each)))
