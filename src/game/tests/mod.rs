//! The whole game with its real plugins, played through window events, without a window or a GPU.

mod devices;
mod editor;
mod focus;
mod hands;
mod haste;
mod layout;
mod modes;
mod monkey;
mod play;
mod player;
mod saving;
mod two_windows;
