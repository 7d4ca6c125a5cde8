"""Fits a formula of the rank estimate, for crates/engine/src/people/rank.rs: fit_ranks.py < FIGURES

The figures are those that the example `levels` prints; `benchmarks/levels formula` runs both.
"""

import sys

import numpy as np

# Keeps the weights of nearly equal figures from growing large on few games.
RIDGE = 1e-5


def main() -> None:
    rows = np.loadtxt(sys.stdin)
    numbers, ranks, figures = rows[:, 0], rows[:, 1], rows[:, 2:]
    games = [numbers == number for number in np.unique(numbers)]
    means, true = np.array([figures[game].mean(0) for game in games]), np.array([ranks[game][0] for game in games])
    lengths = np.array([game.sum() for game in games])

    # The mix of a game's mean figures that tells its rank best, scaled so that it is right on average at every rank.
    centred, spread = means - means.mean(0), true - true.mean()
    weights = np.linalg.solve(np.cov(centred.T) + RIDGE * np.eye(means.shape[1]), centred.T @ spread)
    weights /= np.polyfit(true, means @ weights, 1)[0]
    constant = true.mean() - means.mean(0) @ weights

    errors = constant + means @ weights - true
    move_variance = np.mean([(figures[game] @ weights).var() for game in games])
    game_variance = max(1.0, np.mean(errors**2) - np.mean(move_variance / lengths))
    print(f"constant: {constant:.2f}, weights: [{', '.join(f'{weight:.2f}' for weight in weights)}],", end=" ")
    print(f"move_deviation: {move_variance**0.5:.1f}, game_deviation: {game_variance**0.5:.1f}")
    print(f"Before the prior, {len(games)} games are off by {np.abs(errors).mean():.1f} ranks.", file=sys.stderr)


if __name__ == "__main__":
    main()
