//! The core, held to the samples, to full searches and to published figures.

mod arena;
mod batch;
mod cases;
mod catalogue;
mod class_lists;
mod conformance;
mod contest;
mod copies;
mod delivery;
mod duel;
mod gradebook;
mod iq;
mod judge;
mod levels;
mod packs;
mod properties;
mod reading;
mod structure;
mod term;
mod zombies;
