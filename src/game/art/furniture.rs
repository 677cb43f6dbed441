//! What stands in each room of the house.

use bevy::prelude::*;

use super::distance::{disc, outline, path, polygon, rounded_box};
use crate::puzzle::Hue;
use crate::puzzle::pack::Theme;

#[derive(Clone, Copy)]
pub enum Form {
    Block,
    Ball,
    Hoop,
    Gear,
    /// Its top is this share of its foot.
    Cone(f32),
    Arch,
    /// It runs from the lower left to the upper right, with this thickness.
    Rod(f32),
}

#[derive(Clone, Copy)]
pub enum Finish {
    Wood,
    Stone,
    Dark,
    /// It shines in this colour, once the room is lit.
    Glow(u32),
    Light(Hue),
}

/// A prop has the middle of its foot, its width and its height, in heights of the room.
pub struct Prop(pub Form, pub [f32; 4], pub Finish);

impl Prop {
    /// `p` is measured from the middle of its group's foot, with y upward.
    pub fn distance(&self, p: Vec2) -> f32 {
        let [x, y, width, height] = self.1;
        let half = vec2(width, height) / 2.0;
        let p = p - vec2(x, y + half.y);
        match self.0 {
            Form::Block => rounded_box(p, half, 0.008),
            Form::Ball => disc(p / half, 1.0) * half.min_element(),
            Form::Hoop => outline(disc(p / half, 0.94) * half.min_element(), 0.022),
            Form::Gear => {
                let teeth = ((p.to_angle() * 9.0).cos() * 3.0).clamp(-1.0, 1.0);
                disc(p, half.x * (0.88 + 0.11 * teeth)).max(-disc(p, half.x * 0.3))
            }
            Form::Cone(top) => {
                let Vec2 { x, y } = half;
                polygon(p, &[(-x, -y), (x, -y), (x * top, y), (-x * top, y)])
            }
            Form::Arch => rounded_box(p + vec2(0.0, half.x), half + vec2(0.0, half.x), half.x)
                .max(-p.y - half.y),
            Form::Rod(thick) => path(p, &[(-half.x, -half.y), (half.x, half.y)]) - thick / 2.0,
        }
    }
}

/// Gives the group on the left and the one on the right, each from the back to the front.
#[rustfmt::skip]
pub fn furniture(theme: Theme) -> [&'static [Prop]; 2] {
    use Finish::*;
    use Form::*;
    match theme {
        // A cellar, with crates and the box itself.
        Theme::Classic => [
            &[Prop(Block, [-0.13, 0.0, 0.25, 0.24], Wood), Prop(Rod(0.02), [-0.13, 0.03, 0.19, 0.18], Dark),
              Prop(Block, [0.13, 0.0, 0.24, 0.2], Wood), Prop(Rod(0.02), [0.13, 0.03, 0.18, 0.14], Dark),
              Prop(Block, [-0.06, 0.25, 0.22, 0.2], Wood), Prop(Rod(0.02), [-0.06, 0.28, 0.16, 0.14], Dark)],
            &[Prop(Arch, [0.0, 0.0, 0.5, 0.54], Stone), Prop(Arch, [0.0, 0.0, 0.42, 0.5], Dark),
              Prop(Block, [0.0, 0.0, 0.3, 0.17], Wood), Prop(Block, [0.0, 0.17, 0.26, 0.02], Light(Hue::White)),
              Prop(Rod(0.03), [0.0, 0.2, 0.28, 0.1], Wood)],
        ],
        // A hall with a coloured window, and a prism on a pedestal.
        Theme::Spectrum => [
            &[Prop(Arch, [0.0, 0.06, 0.46, 0.5], Stone), Prop(Arch, [-0.135, 0.09, 0.11, 0.32], Light(Hue::Red)),
              Prop(Arch, [0.0, 0.09, 0.11, 0.43], Light(Hue::Green)), Prop(Arch, [0.135, 0.09, 0.11, 0.32], Light(Hue::Blue))],
            &[Prop(Block, [0.0, 0.0, 0.26, 0.04], Stone), Prop(Cone(0.8), [0.0, 0.04, 0.14, 0.16], Stone),
              Prop(Block, [0.0, 0.2, 0.28, 0.03], Stone), Prop(Cone(0.0), [0.0, 0.24, 0.28, 0.27], Glow(0x9db8ff))],
        ],
        // A schoolroom, with a blackboard, a desk and a globe.
        Theme::Slate => [
            &[Prop(Block, [0.0, 0.14, 0.54, 0.38], Wood), Prop(Block, [0.0, 0.17, 0.48, 0.32], Dark),
              Prop(Rod(0.012), [-0.08, 0.22, 0.2, 0.2], Glow(0xd8e8e0)), Prop(Hoop, [0.13, 0.22, 0.11, 0.11], Glow(0xd8e8e0))],
            &[Prop(Block, [0.0, 0.17, 0.48, 0.04], Wood), Prop(Block, [-0.19, 0.0, 0.035, 0.18], Wood), Prop(Block, [0.19, 0.0, 0.035, 0.18], Wood),
              Prop(Cone(0.2), [0.06, 0.21, 0.12, 0.08], Wood), Prop(Ball, [0.06, 0.28, 0.2, 0.2], Glow(0x3a8fa0)), Prop(Hoop, [0.06, 0.25, 0.26, 0.26], Wood),
              Prop(Block, [-0.15, 0.21, 0.14, 0.05], Stone)],
        ],
        // A parlour, with a fire, an armchair and a lamp.
        Theme::Dusk => [
            &[Prop(Block, [0.0, 0.0, 0.46, 0.38], Stone), Prop(Block, [0.0, 0.38, 0.54, 0.04], Wood), Prop(Arch, [0.0, 0.0, 0.3, 0.3], Dark),
              Prop(Cone(0.0), [-0.04, 0.01, 0.14, 0.2], Glow(0xff7a2a)), Prop(Cone(0.0), [0.04, 0.01, 0.12, 0.14], Glow(0xffc04a))],
            &[Prop(Arch, [-0.08, 0.04, 0.24, 0.33], Wood), Prop(Block, [-0.08, 0.03, 0.34, 0.15], Wood), Prop(Block, [-0.08, 0.13, 0.2, 0.03], Dark),
              Prop(Block, [0.19, 0.0, 0.018, 0.4], Wood), Prop(Cone(0.55), [0.19, 0.38, 0.18, 0.13], Glow(0xffc890))],
        ],
        // A workshop, with a bench, its tools and clockwork.
        Theme::Brass => [
            &[Prop(Block, [0.0, 0.27, 0.46, 0.26], Dark), Prop(Block, [-0.13, 0.3, 0.025, 0.17], Wood), Prop(Block, [-0.13, 0.45, 0.1, 0.045], Stone),
              Prop(Cone(0.3), [0.02, 0.3, 0.07, 0.19], Stone), Prop(Hoop, [0.14, 0.36, 0.11, 0.11], Glow(0xffd070)),
              Prop(Block, [0.0, 0.17, 0.56, 0.05], Wood), Prop(Block, [-0.22, 0.0, 0.05, 0.18], Wood), Prop(Block, [0.22, 0.0, 0.05, 0.18], Wood)],
            &[Prop(Gear, [-0.08, 0.02, 0.36, 0.36], Wood), Prop(Gear, [0.15, 0.26, 0.24, 0.24], Glow(0xc89a38))],
        ],
        // A lantern room, with a porthole.
        Theme::Sea => [
            &[Prop(Ball, [0.0, 0.1, 0.42, 0.42], Wood), Prop(Ball, [0.0, 0.14, 0.34, 0.34], Glow(0x174a80)),
              Prop(Ball, [0.05, 0.34, 0.07, 0.07], Glow(0xfff0b8)), Prop(Block, [0.0, 0.25, 0.3, 0.012], Glow(0x8fd0ff))],
            &[Prop(Cone(0.6), [0.0, 0.0, 0.26, 0.32], Wood), Prop(Block, [0.0, 0.12, 0.21, 0.07], Glow(0xb03838)), Prop(Block, [0.0, 0.32, 0.24, 0.025], Stone),
              Prop(Block, [0.0, 0.345, 0.13, 0.1], Glow(0xfff0b8)), Prop(Cone(0.0), [0.0, 0.445, 0.22, 0.1], Stone)],
        ],
        // An engine room, with a panel of lamps and two coils.
        Theme::Circuit => [
            &[Prop(Block, [0.0, 0.0, 0.42, 0.5], Stone), Prop(Block, [0.0, 0.3, 0.34, 0.15], Dark), Prop(Rod(0.014), [0.0, 0.33, 0.24, 0.09], Light(Hue::Green)),
              Prop(Ball, [-0.12, 0.16, 0.06, 0.06], Light(Hue::Red)), Prop(Ball, [0.0, 0.16, 0.06, 0.06], Light(Hue::Green)), Prop(Ball, [0.12, 0.16, 0.06, 0.06], Light(Hue::Blue))],
            &[Prop(Cone(0.4), [-0.14, 0.0, 0.14, 0.26], Wood), Prop(Cone(0.4), [0.14, 0.0, 0.14, 0.38], Wood), Prop(Rod(0.012), [0.0, 0.32, 0.28, 0.12], Glow(0xd6c2ff)),
              Prop(Ball, [-0.14, 0.25, 0.14, 0.14], Stone), Prop(Ball, [0.14, 0.37, 0.14, 0.14], Stone)],
        ],
        // An observatory, with a ringed planet and a telescope.
        Theme::Night => [
            &[Prop(Cone(0.1), [0.0, 0.0, 0.16, 0.24], Wood), Prop(Ball, [0.0, 0.23, 0.24, 0.24], Glow(0xe0b070)), Prop(Hoop, [0.0, 0.29, 0.5, 0.12], Glow(0xb0a0ff))],
            &[Prop(Cone(0.12), [0.0, 0.0, 0.28, 0.28], Wood), Prop(Cone(0.0), [0.0, 0.0, 0.18, 0.2], Dark),
              Prop(Rod(0.05), [-0.1, 0.2, 0.2, 0.13], Wood), Prop(Rod(0.1), [0.09, 0.31, 0.24, 0.16], Stone), Prop(Ball, [0.23, 0.44, 0.08, 0.08], Glow(0xcfe0ff))],
        ],
    }
}
