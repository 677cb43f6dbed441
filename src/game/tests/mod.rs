//! The whole game with its real plugins, played through window events, without a window or a GPU.

mod devices;
mod editor;
mod hands;
mod layout;
mod modes;
mod monkey;
mod play;
mod player;
mod saving;
