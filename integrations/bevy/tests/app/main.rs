//! Every test is in this one program, since linking Bevy is slow.

mod assets;
mod drawing;
mod field;
mod game;
mod headless;
mod links;
mod log;
mod pictures;
mod player;
mod stage;
mod typing;
mod ui;
