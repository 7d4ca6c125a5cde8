/// The normal quantile of a 95% interval.
const Z: f64 = 1.959_964;

/// One player's results. Games with no result are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Games won.
    pub wins: usize,
    /// Games lost.
    pub losses: usize,
    /// Games that ended in jigo. Each counts as half a win.
    pub draws: usize,
}

impl Standing {
    /// The games that had a result.
    pub const fn games(self) -> usize {
        self.wins + self.losses + self.draws
    }

    /// The share of the games won, from 0 to 1.
    pub fn rate(self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// Wilson's 95% interval for the share.
    pub fn interval(self) -> Option<(f64, f64)> {
        let (rate, games) = (self.rate()?, self.games() as f64);
        let pull = Z * Z / games;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        Some(((centre - reach).max(0.0), (centre + reach).min(1.0)))
    }

    /// The lead in Elo points that the share implies. `None` if all was won, or all lost.
    pub fn elo(self) -> Option<f64> {
        self.rate().map(|rate| 400.0 * (rate / (1.0 - rate)).log10()).filter(|elo| elo.is_finite())
    }
}
