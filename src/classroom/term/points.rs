//! A score as the points that a platform's assignment is out of.

pub const FULL_SCORE: f64 = 100.0;

/// The number in `10.00`, `10,00` or `1,000.00`, if it is above 0. Platforms always write decimals.
pub fn read_points(cell: &str) -> Option<f64> {
    let (whole, fraction) = cell.rsplit_once(['.', ',']).unwrap_or((cell, ""));
    let points: f64 = format!("{}.{fraction}0", whole.replace(['.', ',', ' '], "")).parse().ok()?;
    (points > 0.0).then_some(points)
}

/// To two decimal places at most, as both platforms show them.
pub fn points(score: f64, out_of: f64) -> String {
    ((score * out_of / FULL_SCORE * 100.0).round() / 100.0).to_string()
}
