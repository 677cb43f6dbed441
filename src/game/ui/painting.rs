//! Pictures that are computed from a description, and again only when that changes.

use std::any::Any;

use bevy::prelude::*;

use crate::game::art::{Interior, Postcard};

pub trait Painting: Any + Send + Sync {
    fn image(&self) -> Image;
    fn is_same(&self, other: &dyn Any) -> bool;
}

impl PartialEq for dyn Painting {
    fn eq(&self, other: &Self) -> bool {
        self.is_same(other)
    }
}

impl Painting for Postcard {
    fn image(&self) -> Image {
        Postcard::image(self)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Painting for Interior {
    fn image(&self) -> Image {
        Interior::image(self)
    }

    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
