//! The result of marking an output or a program.

named! {
    /// The result of marking. Each variant has a message `verdict-<name>`.
    #[derive(serde::Deserialize)]
    Verdict {
        /// Right under the teacher's rules.
        Accepted = "accepted",
        /// Right under another reading of a point that the problem leaves open.
        OtherReading = "other-reading",
        /// An answer, but not the right one.
        Wrong = "wrong",
        /// Not an answer at all, or a file that has no text.
        Unreadable = "unreadable",
        /// Leitai could not mark the work, which says nothing about whether it is right.
        NotJudged = "not-judged",
        /// The source did not compile.
        BuildFailed = "build-failed",
        /// The program ended by a signal, a trap, an exception or a status other than 0.
        Crash = "crash",
        /// The program ran for too long.
        TimeLimit = "time-limit",
        /// The program asked for too much memory.
        MemoryLimit = "memory-limit",
        /// The program printed or wrote too much.
        OutputLimit = "output-limit",
        /// The program exited before an interactive game was over.
        EarlyExit = "early-exit",
        /// The program made a call before it started the game.
        NotStarted = "not-started",
        /// The program picked a number that was already taken.
        RepeatedPick = "repeated-pick",
        /// The program picked a number that the game does not have.
        PickOutOfRange = "pick-out-of-range",
        /// The program asked for a cell off the board.
        CellOutOfRange = "cell-out-of-range",
        /// The program printed a line that the protocol does not have.
        BadLine = "bad-line",
    }
}

impl Verdict {
    /// Whether it counts as right. Strict marking never gives [`Verdict::OtherReading`].
    pub fn passes(self) -> bool {
        matches!(self, Verdict::Accepted | Verdict::OtherReading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::settings::Named;

    #[test]
    fn only_a_right_answer_or_another_reading_passes() {
        let passing = Verdict::ALL.iter().filter(|verdict| verdict.passes());
        assert!(passing.eq(&[Verdict::Accepted, Verdict::OtherReading]));
    }
}
