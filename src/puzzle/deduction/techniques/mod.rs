//! The techniques. Each file finds one kind of step, and draws it.

pub mod choice;
pub mod count;
pub mod enter;
pub mod follow;
pub mod mistake;
pub mod owner;
pub mod price;
pub mod rival;
pub mod somewhere;
pub mod what_if;
