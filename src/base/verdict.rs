//! What an output or a program comes to.

named! {
    /// Each has a message `verdict-<name>`.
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
        /// Leitai could not mark it, which says nothing about the student's work.
        NotJudged = "not-judged",
        /// The source did not compile.
        BuildFailed = "build-failed",
        /// It ended by a signal, a trap, an exception or a status other than 0.
        Crash = "crash",
        /// It ran for too long.
        TimeLimit = "time-limit",
        /// It asked for too much memory.
        MemoryLimit = "memory-limit",
        /// It printed or wrote too much.
        OutputLimit = "output-limit",
        /// It left before an interactive game was over.
        EarlyExit = "early-exit",
        /// It made a call before it started the game.
        NotStarted = "not-started",
        /// It picked what was already taken.
        RepeatedPick = "repeated-pick",
        /// It picked what the game does not have.
        PickOutOfRange = "pick-out-of-range",
        /// It asked for a cell off the board.
        CellOutOfRange = "cell-out-of-range",
        /// It printed a line that the protocol does not have.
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
