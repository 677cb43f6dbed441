//! The whole game with its real plugins, played through window events, without a window or a GPU.

mod devices;
mod editor;
mod focus;
mod haste;
mod inputs;
mod keys;
mod layout;
mod modes;
mod monkey;
mod play;
mod player;
mod reconciling;
mod saving;
mod screen_reader;
mod text;
mod two_windows;
