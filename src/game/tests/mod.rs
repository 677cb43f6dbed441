//! The whole game with its real plugins, played through window events, without a window or a GPU.

mod daily;
mod devices;
mod editor;
mod focus;
mod haste;
mod hints;
mod house;
mod inputs;
mod journey;
mod keys;
mod languages;
mod layout;
mod modes;
mod monkey;
mod own_packs;
mod play;
mod player;
mod reconciling;
mod saving;
mod screen_reader;
mod sound;
mod text;
mod thinking;
mod tray;
mod two_windows;
