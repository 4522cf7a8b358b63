//! The zombie grid's handle.

use super::text::AsciiStream;
use crate::base::quiz::{Poll, Quiz};
use crate::base::refusal::{Refusal, count};
use crate::base::settings::Named;
use crate::base::text::{self, INPUT_LIMIT, Note, Read};
use crate::games::zombies::{
    self, Board, BoardKind, Branch, CellState, Game, Palette, Pick, Player, Proof, Search, Seat,
    Strategy, Viewport, Work, ZombiesAsk,
};
use crate::wasm::{arguments, js};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ZombiesSummary {
    n: usize,
    max: u16,
    target: i64,
    length: usize,
    /// Whether the user reached K, once the game is over.
    reached: Option<bool>,
    /// How far below K the margin ends, with best play from the last pick.
    shortfall: i64,
    can_search: bool,
    notes: Vec<Note>,
}

/// The game after some picks.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ZombiesMoment {
    to_move: Option<Player>,
    users_turn: bool,
    scores: [i64; 2],
    margin: i64,
    best: Option<usize>,
    /// Where taking back the user's last pick leads.
    take_back: Option<usize>,
}

/// One number, and what picking it would do.
#[derive(Serialize, Tsify)]
pub struct Line {
    owner: Option<Player>,
    total: i64,
    kills: i64,
}

#[derive(Serialize, Tsify)]
pub struct Cell {
    row: usize,
    column: usize,
    count: i64,
    state: CellState,
    /// The previewed pick would kill it.
    doomed: bool,
}

/// Each range is its first number and its last.
#[derive(Deserialize, Tsify)]
pub struct CellQuery {
    at: usize,
    rows: [usize; 2],
    columns: [usize; 2],
    /// A free number, whose kills are to be marked.
    #[tsify(optional)]
    preview: Option<usize>,
}

/// An area of the canvas and where the board lies on it, as in a [`Viewport`].
#[derive(Deserialize, Tsify)]
pub struct Painting {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    left: f64,
    top: f64,
    scale: f64,
    /// An empty cell, the fullest, the two players and a cell out of reach.
    colours: [u32; 5],
}

/// A board and the game on it. The handle outlives single moves, so that each costs O(N).
#[wasm_bindgen]
pub struct ZombiesGame {
    game: Game,
    /// The user's seat, or `None` when two people play.
    seat: Option<Seat>,
    notes: Vec<Note>,
    pixels: Vec<u8>,
}

impl ZombiesGame {
    fn new(read: Read<Board>, edits: &str) -> Result<ZombiesGame, Refusal> {
        let game = Game::new(read.value.edited(edits)?);
        Ok(ZombiesGame { game, seat: Some(Seat::First), notes: read.notes, pixels: Vec::new() })
    }

    fn clamp(&self, at: usize) -> usize {
        at.min(self.game.picks().len())
    }

    fn is_user(&self, player: Player) -> bool {
        self.seat.is_none_or(|seat| seat.plays(player))
    }

    fn summary(&self) -> Ts<ZombiesSummary> {
        let (game, n) = (&self.game, self.game.board().n());
        js(&ZombiesSummary {
            n,
            max: game.board().max(),
            target: game.target(),
            length: game.picks().len(),
            reached: game.is_over().then(|| game.reached_target(self.seat.unwrap_or(Seat::First))),
            shortfall: game.target() - game.reachable(game.picks().len()),
            can_search: n <= zombies::SEARCH_LIMIT,
            notes: self.notes.clone(),
        })
    }
}

#[wasm_bindgen]
impl ZombiesGame {
    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(source: &JsString, edits: &str) -> Result<ZombiesGame, Refusal> {
        text::check_size(source.length().into(), INPUT_LIMIT)?;
        let read = match zombies::read_clean(AsciiStream::new(source)) {
            Some(board) => board.into(),
            None => zombies::read(&String::from(source))?,
        };
        ZombiesGame::new(read, edits)
    }

    pub fn generated(kind: &str, n: usize, seed: u32, edits: &str) -> Result<ZombiesGame, Refusal> {
        let board = zombies::generate(BoardKind::named("kind", kind)?, n, seed)?;
        ZombiesGame::new(board.into(), edits)
    }

    pub fn follow(
        &mut self,
        picks: &str,
        seat: &str,
        bot: &str,
    ) -> Result<Ts<ZombiesSummary>, Refusal> {
        let (seat, bot) = (Seat::named("seat", seat)?, Strategy::named("bot", bot)?);
        self.game.follow(picks, seat, bot)?;
        self.seat = Some(seat);
        Ok(self.summary())
    }

    /// A game between two people.
    pub fn replay(&mut self, picks: &str) -> Result<Ts<ZombiesSummary>, Refusal> {
        self.game.replay(picks)?;
        self.seat = None;
        Ok(self.summary())
    }

    pub fn text(&self) -> String {
        self.game.board().to_string()
    }

    pub fn picks(&self) -> Vec<u32> {
        self.game.picks().iter().map(|pick| count(pick.number)).collect()
    }

    /// The reachable margin at the start and after each pick.
    pub fn margins(&self) -> Vec<f64> {
        (0..=self.game.picks().len()).map(|at| self.game.reachable(at) as f64).collect()
    }

    pub fn pick(&self, number: usize) -> Option<Ts<Pick>> {
        self.game.picks().get(number.checked_sub(1)?).map(js)
    }

    pub fn moment(&self, at: usize) -> Ts<ZombiesMoment> {
        let (game, at) = (&self.game, self.clamp(at));
        let (made, best) = (&game.picks()[..at], game.free(at).next());
        let to_move = best.map(|_| Player::to_move(at));
        let scores = made.last().map_or([0; 2], |pick| pick.scores);
        js(&ZombiesMoment {
            to_move,
            users_turn: to_move.is_some_and(|player| self.is_user(player)),
            scores,
            margin: scores[0] - scores[1],
            best,
            take_back: made.iter().rposition(|pick| self.is_user(pick.player)),
        })
    }

    pub fn line(&self, x: usize, at: usize) -> Ts<Line> {
        let (game, at, x) = (&self.game, self.clamp(at), x.clamp(1, self.game.board().n()));
        js(&Line {
            owner: game.owner(x, at),
            total: game.board().total(x),
            kills: game.kills(x, at),
        })
    }

    /// At most `limit` free numbers, largest total first.
    pub fn leaders(&self, at: usize, limit: usize) -> Vec<u32> {
        self.game.free(self.clamp(at)).take(limit).map(count).collect()
    }

    /// The cells in the query's ranges, row by row, as far as they are on the board.
    pub fn cells(&self, query: Ts<CellQuery>) -> Vec<Ts<Cell>> {
        let CellQuery { at, rows, columns, preview } = arguments(query);
        let (game, at, n) = (&self.game, self.clamp(at), self.game.board().n());
        let cell = |row, column| {
            let state = CellState::of(game.owner(row, at), game.owner(column, at));
            let doomed = preview.is_some_and(|x| game.would_kill(x, at, row, column));
            js(&Cell { row, column, count: game.board().cell(row, column), state, doomed })
        };
        let on_board = |[first, last]: [usize; 2]| first.max(1)..=last.min(n);
        on_board(rows)
            .flat_map(|row| on_board(columns).map(move |column| cell(row, column)))
            .collect()
    }

    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        at: usize,
        painting: Ts<Painting>,
    ) -> Result<(), JsValue> {
        let Painting { x, y, width, height, left, top, scale, colours } = arguments(painting);
        let [low, high, first, second, out] = colours;
        let (view, at) = (Viewport { x, y, width, height, left, top, scale }, self.clamp(at));
        let palette = Palette { low, high, players: [first, second], out };
        zombies::paint(&self.game, at, view, &palette, &mut self.pixels);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&self.pixels), count(width))?;
        context.put_image_data(&image, x as f64, y as f64)
    }

    pub fn proof(&self) -> Ts<Proof> {
        js(&zombies::proof(self.game.board()))
    }

    pub fn tree(&self, at: usize) -> Option<Ts<Branch>> {
        zombies::tree(&self.game, self.clamp(at)).as_ref().map(js)
    }

    #[wasm_bindgen(js_name = fullSearch)]
    pub fn full_search(&self) -> Option<Ts<Search>> {
        zombies::full_search(self.game.board()).as_ref().map(js)
    }

    pub fn quiz(&self, ask: &str, at: usize) -> Result<Ts<Quiz>, Refusal> {
        Ok(js(&self.game.quiz(ZombiesAsk::named("ask", ask)?, self.clamp(at))))
    }

    pub fn poll(&self, ask: &str, at: usize) -> Result<Ts<Poll>, Refusal> {
        Ok(js(&self.game.poll(ZombiesAsk::named("ask", ask)?, self.clamp(at))))
    }
}

#[wasm_bindgen]
pub fn work() -> Vec<Ts<Work>> {
    zombies::work().iter().map(js).collect()
}
