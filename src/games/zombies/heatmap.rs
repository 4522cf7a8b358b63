//! The board as pixels. Where several cells share a pixel, their colours are averaged.

use super::play::{CellState, Game, Player};
use crate::base::settings::Named;
use std::ops::Range;

const LEVELS: usize = 64;
/// Red, green and blue each get this many bits of a `u64`, so that one addition sums all three.
const LANE: u32 = 21;
/// The lanes hold 90 × 90 cells to a pixel; a smaller scale is raised to this.
const LEAST_SCALE: f64 = 1.0 / 88.0;

/// Colours as `0xRRGGBB`: an empty cell, the fullest, the two players and a cell out of reach.
#[derive(Clone, Copy)]
pub struct Palette {
    pub low: u32,
    /// An open cell with the board's largest count.
    pub high: u32,
    /// The first player's, then the second's: in full for a kill, as a tint for one hit.
    pub players: [u32; 2],
    /// A cell that nobody can kill.
    pub out: u32,
}

/// Which part of the board the pixels show.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The left edge of the part of the picture to paint, in pixels.
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
    /// The board's column at the picture's left edge, in cells from 0.
    pub left: f64,
    /// The board's row at the picture's top edge, in cells from 0.
    pub top: f64,
    /// Pixels to a cell.
    pub scale: f64,
}

impl Palette {
    /// A colour for each state and level of heat, spread over lanes.
    fn table(&self) -> [u64; 8 * LEVELS] {
        let blend = |from: u32, to: u32, share: u32| {
            let channel = |shift: u32| {
                ((from >> shift & 255) * (255 - share) + (to >> shift & 255) * share) / 255
            };
            channel(16) << 16 | channel(8) << 8 | channel(0)
        };
        let mut table = [0; 8 * LEVELS];
        for (&state, colours) in CellState::ALL.iter().zip(table.chunks_mut(LEVELS)) {
            for (level, entry) in colours.iter_mut().enumerate() {
                let heat = blend(self.low, self.high, (level * 255 / (LEVELS - 1)) as u32);
                let colour = u64::from(match state {
                    CellState::Open => heat,
                    CellState::HitByFirst => blend(heat, self.players[0], 90),
                    CellState::HitBySecond => blend(heat, self.players[1], 90),
                    CellState::KilledByFirst => self.players[0],
                    CellState::KilledBySecond => self.players[1],
                    CellState::OutOfReach => self.out,
                });
                *entry = colour >> 16 | (colour >> 8 & 255) << LANE | (colour & 255) << (2 * LANE);
            }
        }
        table
    }
}

/// The cells behind each pixel along one axis; empty beyond the board.
fn spans(pixels: Range<usize>, origin: f64, scale: f64, n: usize) -> Vec<Range<usize>> {
    let edge = |pixel: usize| (origin + pixel as f64 / scale).floor() as i64;
    let clip = |cell: i64| cell.clamp(0, n as i64) as usize;
    pixels.map(|p| clip(edge(p))..clip(edge(p + 1).max(edge(p).saturating_add(1)))).collect()
}

/// Fills `pixels` with RGBA for the game after `at` picks. Beyond the board they are clear.
pub fn paint(game: &Game, at: usize, view: Viewport, palette: &Palette, pixels: &mut Vec<u8>) {
    let (board, table) = (game.board(), palette.table());
    let scale = view.scale.max(LEAST_SCALE);
    let columns = spans(view.x..view.x + view.width, view.left, scale, board.n());
    let rows = spans(view.y..view.y + view.height, view.top, scale, board.n());
    pixels.resize(view.width * view.height * 4, 0);
    let (Some(first), Some(last)) = (columns.first(), columns.last()) else { return };
    let seen = first.start..last.end;

    // For each owner of a row: where the colours of each column's state start in the table.
    let offsets = [None, Some(Player::First), Some(Player::Second)].map(|row| {
        let state = |j: usize| CellState::of(row, game.owner(j + 1, at));
        seen.clone().map(|j| (state(j).index() * LEVELS) as u16).collect::<Vec<_>>()
    });
    let per_zombie = ((LEVELS << 16) - 1) / usize::from(board.max().max(1));
    let widest = columns.iter().map(Range::len).max().unwrap_or(0);
    let mut sums = vec![0u64; seen.len() + 1];
    let stride = view.width * 4;
    let within_seen = |span: &Range<usize>| span.start - seen.start..span.end - seen.start;
    let columns: Vec<_> = columns.iter().map(within_seen).collect();

    for (y, span) in rows.iter().enumerate() {
        if y > 0 && *span == rows[y - 1] {
            pixels.copy_within((y - 1) * stride..y * stride, y * stride);
            continue;
        }
        sums.fill(0);
        for i in span.clone() {
            let offsets = &offsets[game.owner(i + 1, at).map_or(0, |owner| owner.index() + 1)];
            add_row(&mut sums[1..], &board.row(i + 1)[seen.clone()], offsets, &table, per_zombie);
        }
        // Running totals spill from lane to lane, but the difference of two is still exact.
        let mut total = 0u64;
        for sum in &mut sums {
            total = total.wrapping_add(*sum);
            *sum = total;
        }
        let inverse =
            |width| (1u32 << 23).checked_div((width * span.len()) as u32).map_or(0, |i| i + 1);
        let inverses: Vec<u32> = (0..=widest).map(inverse).collect();
        average(&sums, &columns, &inverses, pixels[y * stride..][..stride].as_chunks_mut().0);
    }
}

fn add_row(
    sums: &mut [u64],
    cells: &[u16],
    offsets: &[u16],
    table: &[u64; 8 * LEVELS],
    per_zombie: usize,
) {
    for ((sum, &cell), &offset) in sums.iter_mut().zip(cells).zip(offsets) {
        let level = (usize::from(cell) * per_zombie) >> 16;
        // The remainder changes nothing, but spares a bounds check on every cell.
        *sum += table[(usize::from(offset) + level) % table.len()];
    }
}

/// `running` has the sum of the columns before each. `inverses` holds 2²³ over a pixel's number of
/// cells, by its width.
fn average(running: &[u64], columns: &[Range<usize>], inverses: &[u32], pixels: &mut [[u8; 4]]) {
    const MASK: u32 = (1 << LANE) - 1;
    for (pixel, span) in pixels.iter_mut().zip(columns) {
        let sum = running[span.end].wrapping_sub(running[span.start]);
        let inverse = inverses[span.end - span.start];
        let red = ((sum as u32 & MASK) * inverse) >> 23;
        let green = (((sum >> LANE) as u32 & MASK) * inverse) >> 23;
        let blue = ((sum >> (2 * LANE)) as u32 * inverse) >> 23;
        *pixel = [red as u8, green as u8, blue as u8, if inverse == 0 { 0 } else { 255 }];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::zombies::read;

    #[test]
    fn zoomed_out_pixels_average_their_cells() {
        let game = Game::new(read("9 0 0 0\n0 0 0 0\n9 9 9 0\n9 9 0 9").unwrap().value);
        let palette = Palette { low: 0, high: 0xff_ff00, players: [0; 2], out: 0 };
        let mut pixels = Vec::new();
        let view = Viewport { x: 0, y: 0, width: 3, height: 2, left: 0.0, top: 0.0, scale: 0.5 };
        paint(&game, 0, view, &palette, &mut pixels);
        let grey = |level| [level, level, 0, 255];
        assert_eq!(pixels, [grey(63), grey(0), [0; 4], grey(255), grey(127), [0; 4]].concat());
    }

    #[test]
    fn a_pixel_wider_than_two_cells_averages_them_all() {
        let game = Game::new(read("9 0 0 0\n0 0 0 9\n0 0 0 9\n0 0 0 9").unwrap().value);
        let palette = Palette { low: 0, high: 0xff, players: [0; 2], out: 0 };
        let mut pixels = Vec::new();
        let view = Viewport { x: 0, y: 0, width: 1, height: 1, left: 0.0, top: 0.0, scale: 0.25 };
        paint(&game, 0, view, &palette, &mut pixels);
        assert_eq!(pixels, [0, 0, 63, 255]);
    }
}
