//! Snake from the outside: through its cartridge, as a launcher plays it.

mod arena;
mod bots;
mod classic;
mod coach;
mod duel;
mod modes;
mod pictures;
mod positions;
mod properties;
mod support;

#[test]
fn every_mode_passes_the_shared_suite() {
    assert_eq!(gridcade_kit::suite::check(&gridcade_snake::CARTRIDGE), Ok(()));
}
