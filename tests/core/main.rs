//! The core, held to the samples, to full searches and to published figures.

mod batch;
mod cases;
mod catalogue;
mod conformance;
mod contest;
mod delivery;
mod duel;
mod gradebook;
mod iq;
mod judge;
mod properties;
mod reading;
mod structure;
mod zombies;
