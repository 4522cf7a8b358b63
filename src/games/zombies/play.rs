//! A game on a board: its picks, each scored and judged in O(N).

use super::board::Board;
use serde::Serialize;

named! {
    Player {
        /// The problem's "you".
        First = "first",
        /// Billy.
        Second = "second",
    }
}

named! {
    Seat {
        /// The user opens, as in the problem.
        First = "you",
        /// The user is Billy.
        Second = "billy",
        /// The computer plays both sides.
        Neither = "watch",
    }
}

named! {
    CellState {
        /// Neither of its numbers is taken.
        Open = "open",
        /// The first player has one of its numbers, and the other is free.
        HitByFirst = "hit-first",
        /// The second player has one of its numbers, and the other is free.
        HitBySecond = "hit-second",
        /// The first player has both.
        KilledByFirst = "killed-first",
        /// The second player has both.
        KilledBySecond = "killed-second",
        /// One player owns its row's number and the other its column's.
        OutOfReach = "out",
    }
}

impl Player {
    pub fn to_move(at: usize) -> Player {
        if at.is_multiple_of(2) { Player::First } else { Player::Second }
    }

    fn sign(self) -> i64 {
        if self == Player::First { 1 } else { -1 }
    }
}

impl Seat {
    pub fn plays(self, player: Player) -> bool {
        matches!((self, player), (Seat::First, Player::First) | (Seat::Second, Player::Second))
    }
}

impl CellState {
    /// From who owns the cell's row's number, and who its column's.
    pub fn of(row: Option<Player>, column: Option<Player>) -> CellState {
        use Player::{First, Second};
        match (row, column) {
            (None, None) => CellState::Open,
            (Some(First), None) | (None, Some(First)) => CellState::HitByFirst,
            (Some(Second), None) | (None, Some(Second)) => CellState::HitBySecond,
            (Some(First), Some(First)) => CellState::KilledByFirst,
            (Some(Second), Some(Second)) => CellState::KilledBySecond,
            (Some(_), Some(_)) => CellState::OutOfReach,
        }
    }
}

/// What one pick did, and what it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Pick {
    pub player: Player,
    pub number: usize,
    pub total: i64,
    /// The zombies that it hit a second time.
    pub kills: i64,
    /// Both players' kills so far.
    pub scores: [i64; 2],
    /// The margin that this pick gave away; 0 for any pick as good as the best.
    pub loss: i64,
    /// What our own players would have picked.
    pub best: usize,
    /// The final margin if both play their best from here.
    pub reachable: i64,
}

/// A board and the picks made on it. A method's `at` is a number of picks, at most those made.
pub struct Game {
    board: Board,
    ranking: Vec<usize>,
    target: i64,
    picks: Vec<Pick>,
    /// For each number, how many picks came before it; `usize::MAX` while it is free.
    taken_at: Vec<usize>,
    /// For each player and number, the kills that picking it would bring now.
    gains: [Vec<i64>; 2],
}

impl Game {
    pub fn new(board: Board) -> Game {
        let answer = board.solve();
        let diagonal: Vec<i64> = (1..=board.n()).map(|x| board.cell(x, x)).collect();
        Game {
            ranking: answer.picks,
            target: answer.target,
            picks: Vec::new(),
            taken_at: vec![usize::MAX; board.n()],
            gains: [diagonal.clone(), diagonal],
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn target(&self) -> i64 {
        self.target
    }

    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    pub fn is_over(&self) -> bool {
        self.picks.len() == self.board.n()
    }

    /// The final margin if both play their best after `at` picks.
    pub fn reachable(&self, at: usize) -> i64 {
        self.picks[..at].last().map_or(self.target, |pick| pick.reachable)
    }

    /// Whether the user in `seat` did as well as best play guarantees, once the game is over.
    pub fn reached_target(&self, seat: Seat) -> bool {
        let player = if seat == Seat::Second { Player::Second } else { Player::First };
        (self.reachable(self.picks.len()) - self.target) * player.sign() >= 0
    }

    pub fn owner(&self, x: usize, at: usize) -> Option<Player> {
        Some(self.taken_at[x - 1]).filter(|&before| before < at).map(Player::to_move)
    }

    /// The numbers still free after `at` picks, largest total first.
    pub fn free(&self, at: usize) -> impl Iterator<Item = usize> {
        self.ranking.iter().copied().filter(move |&x| self.owner(x, at).is_none())
    }

    pub fn kills(&self, x: usize, at: usize) -> i64 {
        let movers_picks =
            self.picks[..at].iter().filter(|pick| pick.player == Player::to_move(at));
        self.board.kills(x, movers_picks.map(|pick| pick.number))
    }

    /// Whether picking the free number `x` after `at` picks would kill a cell.
    pub fn would_kill(&self, x: usize, at: usize, row: usize, column: usize) -> bool {
        let owned = |y| y == x || self.owner(y, at) == Some(Player::to_move(at));
        (row == x || column == x) && owned(row) && owned(column)
    }

    /// [`Game::kills`] for the player to move, in O(1).
    pub(super) fn kills_now(&self, x: usize) -> i64 {
        self.gains[self.picks.len() % 2][x - 1]
    }

    /// Each free number with the margin that picking it would give away.
    ///
    /// Taking the k-th largest total out of turn swaps the owners of the k before it; the later
    /// ones keep theirs. So the loss grows by the gap after each total that the mover would have had.
    pub fn losses(&self, at: usize) -> impl Iterator<Item = (usize, i64)> {
        let mut passed_over = 0;
        self.free(at).enumerate().map(move |(k, x)| {
            let total = self.board.total(x);
            let loss = if k % 2 == 0 { passed_over } else { passed_over - total };
            passed_over += if k % 2 == 0 { total } else { -total };
            (x, loss)
        })
    }

    /// The next player picks `x`, unless it is taken or off the board.
    pub fn pick(&mut self, x: usize) -> Option<Pick> {
        let at = self.picks.len();
        let (_, loss) = self.losses(at).find(|&(free, _)| free == x)?;
        let (player, kills) = (Player::to_move(at), self.kills_now(x));
        let mut scores = self.picks.last().map_or([0; 2], |pick| pick.scores);
        scores[at % 2] += kills;
        let (total, best) = (self.board.total(x), self.free(at).next()?);
        let reachable = self.reachable(at) - player.sign() * loss;
        let pick = Pick { player, number: x, total, kills, scores, loss, best, reachable };
        self.picks.push(pick);
        self.taken_at[x - 1] = at;
        self.update_gains(at, x, 1);
        Some(pick)
    }

    pub fn rewind(&mut self, at: usize) {
        while self.picks.len() > at
            && let Some(Pick { number, .. }) = self.picks.pop()
        {
            self.taken_at[number - 1] = usize::MAX;
            self.update_gains(self.picks.len(), number, -1);
        }
    }

    fn update_gains(&mut self, at: usize, x: usize, sign: i64) {
        let lines = self.board.row(x).iter().zip(self.board.rows());
        for (gain, (&across, row)) in self.gains[at % 2].iter_mut().zip(lines) {
            *gain += sign * (i64::from(across) + i64::from(row[x - 1]));
        }
    }
}
