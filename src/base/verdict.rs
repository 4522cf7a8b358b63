//! The result of marking an output or a program.

named! {
    /// The result of marking. Each variant has a message `verdict-<name>`.
    #[derive(serde::Deserialize)]
    Verdict {
        /// Right under the teacher's rules.
        Accepted = "accepted",
        /// Right under another reading of a point that the problem leaves open.
        OtherReading = "other-reading",
        Wrong = "wrong",
        /// Not an answer at all, or a file that has no text.
        Unreadable = "unreadable",
        /// Leitai could not mark the work, which says nothing about whether it is right.
        NotJudged = "not-judged",
        BuildFailed = "build-failed",
        /// The program ended by a signal, a trap, an exception or a status other than 0.
        Crash = "crash",
        TimeLimit = "time-limit",
        MemoryLimit = "memory-limit",
        OutputLimit = "output-limit",
        /// The program exited before an interactive game was over.
        EarlyExit = "early-exit",
        /// The program made a call before it started the game.
        NotStarted = "not-started",
        RepeatedPick = "repeated-pick",
        PickOutOfRange = "pick-out-of-range",
        CellOutOfRange = "cell-out-of-range",
        /// The program printed a line that the protocol does not have.
        BadLine = "bad-line",
        /// A bot kept to the arena's rules, however many games it won.
        NoFouls = "no-fouls",
        /// A bot returned what it could not pay for, or no gesture at all.
        Fouled = "fouled",
    }
}

impl Verdict {
    /// Whether it counts as right. Strict marking never gives [`Verdict::OtherReading`].
    pub fn passes(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::OtherReading | Verdict::NoFouls)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::settings::Named;

    #[test]
    fn only_a_right_answer_another_reading_or_fair_play_passes() {
        let passing = Verdict::ALL.iter().filter(|verdict| verdict.passes());
        assert!(passing.eq(&[Verdict::Accepted, Verdict::OtherReading, Verdict::NoFouls]));
    }
}
