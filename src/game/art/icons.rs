//! The icons of the interface.

use bevy::prelude::*;

use super::distance::{arc, disc, outline, path, polygon, rounded_box, star};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Back,
    Forward,
    Up,
    Down,
    Undo,
    Redo,
    Restart,
    Hint,
    Play,
    Menu,
    Star,
    Check,
    Cross,
    Plus,
    Minus,
    Lock,
    Pencil,
    Bin,
    Share,
    Eye,
    Alert,
    Pointer,
    Levels,
    Calendar,
    Infinity,
    Sliders,
    Book,
    Drop,
    Mirror,
    Eraser,
    Paste,
    File,
    Keyboard,
    Bookmark,
    Clock,
    Flame,
    Gem,
    Bolt,
    Globe,
}

impl Icon {
    pub const ALL: [Self; 39] = {
        use Icon::*;
        [
            Back, Forward, Up, Down, Undo, Redo, Restart, Hint, Play, Menu, Star, Check, Cross,
            Plus, Minus, Lock, Pencil, Bin, Share, Eye, Alert, Pointer, Levels, Calendar, Infinity,
            Sliders, Book, Drop, Mirror, Eraser, Paste, File, Keyboard, Bookmark, Clock, Flame,
            Gem, Bolt, Globe,
        ]
    };

    pub(super) fn distance(self, p: Vec2) -> f32 {
        const PEN: f32 = 0.085;
        let lines = |paths: &[&[(f32, f32)]]| {
            paths.iter().map(|points| path(p, points)).fold(f32::MAX, f32::min) - PEN
        };
        let curve = |x, y, radius, from, to| arc(p - vec2(x, y), radius, from, to) - PEN;
        let dot = |x, y, radius| disc(p - vec2(x, y), radius);
        let mirrored = vec2(-p.x, p.y);
        match self {
            Self::Back => lines(&[&[(0.25, 0.6), (-0.35, 0.0), (0.25, -0.6)]]),
            Self::Forward => Self::Back.distance(mirrored),
            Self::Up => Self::Forward.distance(p.yx()),
            Self::Down => Self::Back.distance(p.yx()),
            Self::Undo => lines(&[
                &[(-0.35, 0.7), (-0.75, 0.3), (-0.35, -0.1)],
                &[(-0.75, 0.3), (0.25, 0.3)],
                &[(0.25, -0.7), (-0.2, -0.7)],
            ])
            .min(curve(0.25, -0.2, 0.5, -90.0, 90.0)),
            Self::Redo => Self::Undo.distance(mirrored),
            Self::Restart => curve(0.0, 0.0, 0.7, 35.0, 345.0).min(lines(&[&[
                (0.7, 0.78),
                (0.7, 0.3),
                (0.22, 0.3),
            ]])),
            Self::Hint => curve(0.0, 0.3, 0.55, -45.0, 225.0).min(lines(&[
                &[(0.39, -0.09), (0.25, -0.45), (-0.25, -0.45), (-0.39, -0.09)],
                &[(-0.18, -0.78), (0.18, -0.78)],
            ])),
            Self::Play => polygon(p, &[(-0.4, 0.58), (0.6, 0.0), (-0.4, -0.58)]) - 0.1,
            Self::Menu => dot(-0.6, 0.0, 0.15).min(dot(0.0, 0.0, 0.15)).min(dot(0.6, 0.0, 0.15)),
            Self::Star => star(p),
            Self::Check => lines(&[&[(-0.65, 0.0), (-0.2, -0.45), (0.65, 0.5)]]) - 0.03,
            Self::Cross => path(p.abs(), &[(0.0, 0.0), (0.55, 0.55)]) - 0.13,
            Self::Plus => lines(&[&[(-0.6, 0.0), (0.6, 0.0)], &[(0.0, -0.6), (0.0, 0.6)]]),
            Self::Minus => lines(&[&[(-0.6, 0.0), (0.6, 0.0)]]),
            Self::Lock => rounded_box(p + vec2(0.0, 0.32), vec2(0.64, 0.48), 0.15)
                .min(outline(rounded_box(p - vec2(0.0, 0.2), vec2(0.37, 0.55), 0.37), 0.2)),
            Self::Pencil => lines(&[&[
                (-0.72, -0.72),
                (-0.6, -0.2),
                (0.36, 0.76),
                (0.76, 0.36),
                (-0.2, -0.6),
                (-0.72, -0.72),
            ]]),
            Self::Bin => lines(&[
                &[(-0.72, 0.48), (0.72, 0.48)],
                &[(-0.52, 0.48), (-0.44, -0.76), (0.44, -0.76), (0.52, 0.48)],
                &[(-0.22, 0.78), (0.22, 0.78)],
            ]),
            Self::Share => lines(&[
                &[(-0.68, -0.05), (-0.68, -0.72), (0.68, -0.72), (0.68, -0.05)],
                &[(0.0, -0.25), (0.0, 0.78)],
                &[(-0.36, 0.42), (0.0, 0.78), (0.36, 0.42)],
            ]),
            Self::Eye => outline(dot(0.0, -0.42, 0.95).max(dot(0.0, 0.42, 0.95)), 2.0 * PEN)
                .min(dot(0.0, 0.0, 0.25)),
            Self::Alert => (lines(&[&[(0.0, 0.68), (0.0, -0.1)]]) - 0.08).min(dot(0.0, -0.64, 0.2)),
            Self::Pointer => {
                let arrow = [
                    (-0.7, 0.8),
                    (0.62, 0.22),
                    (0.14, 0.02),
                    (0.62, -0.52),
                    (0.42, -0.7),
                    (-0.08, -0.16),
                    (-0.3, -0.62),
                ];
                polygon(p, &arrow) - 0.07
            }
            Self::Levels => {
                outline(rounded_box(p.abs() - 0.44, Vec2::splat(0.27), 0.08), 2.0 * PEN)
            }
            Self::Calendar => {
                outline(rounded_box(p + vec2(0.0, 0.08), vec2(0.72, 0.66), 0.14), 2.0 * PEN).min(
                    lines(&[
                        &[(-0.7, 0.16), (0.7, 0.16)],
                        &[(-0.34, 0.55), (-0.34, 0.82)],
                        &[(0.34, 0.55), (0.34, 0.82)],
                    ]),
                )
            }
            Self::Infinity => {
                (arc(p.abs() - vec2(0.52, 0.0), 0.37, 0.0, 135.0)
                    .min(path(p.abs(), &[(0.0, 0.0), (0.26, 0.26)])))
                    - PEN
            }
            Self::Sliders => lines(&[&[(-0.75, 0.4), (0.75, 0.4)], &[(-0.75, -0.4), (0.75, -0.4)]])
                .min(dot(-0.3, 0.4, 0.26))
                .min(dot(0.3, -0.4, 0.26)),
            Self::Book => {
                path(
                    vec2(p.x.abs(), p.y),
                    &[(0.0, 0.45), (0.78, 0.66), (0.78, -0.46), (0.0, -0.68), (0.0, 0.45)],
                ) - PEN
            }
            Self::Mirror => lines(&[&[(-0.5, -0.65), (0.5, 0.65)]]) - 0.04,
            Self::Eraser => lines(&[
                &[
                    (0.75, -0.7),
                    (-0.35, -0.7),
                    (-0.8, -0.25),
                    (0.2, 0.75),
                    (0.8, 0.15),
                    (-0.05, -0.7),
                ],
                &[(-0.38, 0.17), (0.22, -0.43)],
            ]),
            Self::Paste => {
                outline(rounded_box(p + vec2(0.0, 0.08), vec2(0.58, 0.7), 0.14), 2.0 * PEN)
                    .min(rounded_box(p - vec2(0.0, 0.62), vec2(0.32, 0.22), 0.1))
            }
            Self::Keyboard => outline(rounded_box(p, vec2(0.85, 0.58), 0.16), 2.0 * PEN)
                .min(lines(&[&[(-0.3, -0.2), (0.3, -0.2)]]))
                .min(dot(0.0, 0.18, 0.1))
                .min(dot(0.42_f32.copysign(p.x), 0.18, 0.1)),
            Self::File => lines(&[&[
                (0.58, 0.3),
                (0.58, -0.78),
                (-0.58, -0.78),
                (-0.58, 0.78),
                (0.1, 0.78),
                (0.58, 0.3),
                (0.1, 0.3),
                (0.1, 0.78),
            ]]),
            Self::Bookmark => {
                let half = [(0.0, 0.76), (0.5, 0.76), (0.5, -0.76), (0.0, -0.32)];
                path(vec2(p.x.abs(), p.y), &half) - PEN
            }
            Self::Clock => outline(dot(0.0, 0.0, 0.74), 2.0 * PEN).min(lines(&[&[
                (0.0, 0.4),
                (0.0, 0.0),
                (0.3, -0.2),
            ]])),
            Self::Flame => {
                let tongues =
                    [(-0.5, -0.1), (-0.3, 0.4), (-0.12, 0.15), (0.15, 0.86), (0.5, -0.05)];
                (polygon(p, &tongues) - 0.04).min(dot(0.0, -0.28, 0.58)).max(-dot(0.0, -0.5, 0.22))
            }
            Self::Gem => {
                let half = [(-0.2, 0.6), (0.42, 0.6), (0.8, 0.15), (0.0, -0.78), (-0.2, 0.0)];
                (polygon(vec2(p.x.abs(), p.y), &half) - 0.05).max(0.045 - (p.y - 0.15).abs())
            }
            Self::Bolt => {
                let corners = [
                    (0.22, 0.82),
                    (-0.5, -0.12),
                    (-0.02, -0.12),
                    (-0.22, -0.82),
                    (0.5, 0.12),
                    (0.02, 0.12),
                ];
                polygon(p, &corners) - 0.05
            }
            Self::Globe => {
                let meridians = dot(0.6, 0.0, 0.98).max(dot(-0.6, 0.0, 0.98));
                (outline(dot(0.0, 0.0, 0.78), 2.0 * PEN).min(outline(meridians, 1.6 * PEN)))
                    .min(lines(&[&[(-0.75, 0.0), (0.75, 0.0)]]))
            }
            Self::Drop => curve(0.0, -0.2, 0.56, 145.0, 395.0).min(lines(&[&[
                (-0.46, 0.12),
                (0.0, 0.8),
                (0.46, 0.12),
            ]])),
        }
    }
}
