//! A board as rows of tokens.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, MAX_SIDE};
use crate::puzzle::as_text::serde_as_text;
use crate::puzzle::{Piece, Pos, beginning};

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let limit = usize::from(MAX_SIDE);
        let rows: Vec<Vec<&str>> = text
            .lines()
            .map(|line| line.split_whitespace().take(limit + 1).collect::<Vec<_>>())
            .filter(|tokens| !tokens.is_empty())
            .take(limit + 1)
            .collect();
        let expected = rows.first().ok_or(BoardError::Empty)?.len();
        if rows.len() > limit {
            return Err(BoardError::TooTall);
        }
        let mut board = Self::new(expected as u8, rows.len() as u8);
        for (y, tokens) in rows.iter().enumerate() {
            let row = y + 1;
            if tokens.len() > limit {
                return Err(BoardError::TooWide { row });
            }
            if tokens.len() != expected {
                return Err(BoardError::Ragged { row, found: tokens.len(), expected });
            }
            for (x, token) in tokens.iter().enumerate() {
                let piece = Piece::from_token(token).ok_or_else(|| BoardError::UnknownToken {
                    row,
                    column: x + 1,
                    token: beginning(token, 16).into(),
                })?;
                board.set(Pos::new(x as u8, y as u8), piece);
            }
        }
        Ok(board)
    }
}

/// A board is written one row a line, in aligned columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.pieces.iter().map(|piece| piece.token().len()).fold(2, usize::max);
        for row in self.pieces.chunks(self.width.into()) {
            let line: String = row.iter().map(|piece| format!("{piece:width$} ")).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

serde_as_text!(Board, "board", |text| text.parse().ok());
