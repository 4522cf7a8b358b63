//! Questions about a zombie game beyond its answer.

use super::play::Game;
use crate::quiz::Quiz;

named! {
    /// What a class can be asked to predict.
    ZombiesAsk {
        /// A pick that gives nothing away.
        Best = "best",
        /// What the next pick kills.
        Kills = "kills",
        /// The next pick's row and column, summed.
        Total = "total",
        /// The final margin under best play from here.
        Margin = "margin",
    }
}

impl Game {
    /// The question `ask`, put after `at` picks.
    pub fn quiz(&self, ask: ZombiesAsk, at: usize) -> Quiz {
        /// More numbers than this are typed, not offered.
        const OFFERED: usize = 20;
        let next = (at + 1).min(self.picks().len());
        let coming = self.picks().get(at).map(|pick| pick.number).or(self.free(at).next());
        match ask {
            ZombiesAsk::Best => {
                let offered = if self.board().n() > OFFERED { 0 } else { self.board().n() };
                let free = (1..=offered).filter(|&x| self.owner(x, at).is_none());
                let best = self.losses(at).filter(|&(_, loss)| loss == 0);
                let right = best.map(|(x, _)| x.to_string()).collect();
                Quiz { choices: free.map(|x| x.to_string()).collect(), right, reveal: next }
            }
            ZombiesAsk::Kills => Quiz::number(coming.map_or(0, |x| self.kills(x, at)), next),
            ZombiesAsk::Total => Quiz::number(coming.map_or(0, |x| self.board().total(x)), at),
            ZombiesAsk::Margin => Quiz::number(self.reachable(at), self.picks().len()),
        }
    }
}
