//! What a test can see and do on a display of 1280x720.

use std::process::Command;

use crate::process::eventually;

pub const BRASS: [u8; 3] = [0xe6, 0xb4, 0x50];
pub const GOLD: [u8; 3] = [0xff, 0xcf, 0x4d];
pub const SIZE: (usize, usize) = (1280, 720);

pub type Point = (usize, usize);

pub trait Screen {
    /// Makes a program use this display.
    fn attach<'a>(&self, command: &'a mut Command) -> &'a mut Command;
    /// Red, green and blue of each pixel, from the top left.
    fn pixels(&self) -> Vec<u8>;
    /// Presses the button or cell that is at this point and has the focus.
    fn press(&self, point: Point);

    /// The places of the pixels of about this colour.
    fn find(&self, colour: [u8; 3]) -> Vec<Point> {
        let pixels = self.pixels();
        let is_near = |pixel: &[u8]| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 12);
        let found = pixels.chunks(3).enumerate().filter(|(_, pixel)| is_near(pixel));
        found.map(|(index, _)| (index % SIZE.0, index / SIZE.0)).collect()
    }

    #[track_caller]
    fn wait_for(&self, colour: [u8; 3], pixels: usize) -> Vec<Point> {
        eventually(|| Some(self.find(colour)).filter(|found| found.len() >= pixels))
    }
}
