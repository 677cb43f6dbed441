//! Long computations that can be paused, resumed and, by dropping them, cancelled.

/// A computation done in slices, so that a single thread can go on drawing between them.
pub trait Work {
    type Output;

    /// Does one slice: a fixed amount of work, about a millisecond at most on a desktop.
    /// Gives the result after the last one.
    fn advance(&mut self) -> Option<Self::Output>;

    /// Does all the remaining slices.
    fn finish(&mut self) -> Self::Output {
        loop {
            if let Some(output) = self.advance() {
                return output;
            }
        }
    }
}
