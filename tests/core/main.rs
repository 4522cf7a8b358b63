//! The core, held to the samples, to full searches and to published figures.

mod cases;
mod catalogue;
mod conformance;
mod deprecated;
mod duel;
mod homework;
mod iq;
mod judge;
mod properties;
mod reading;
mod structure;
mod zombies;
