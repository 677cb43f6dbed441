//! Signed distances: negative inside a figure. Figures lie in -1..1, with y upward.

use bevy::prelude::*;

pub fn disc(p: Vec2, radius: f32) -> f32 {
    p.length() - radius
}

pub fn rounded_box(p: Vec2, half: Vec2, radius: f32) -> f32 {
    let corner = p.abs() - half + radius;
    corner.max(Vec2::ZERO).length() + corner.max_element().min(0.0) - radius
}

/// Gives the distance to a line of this width along the edge of a figure.
pub fn outline(distance: f32, width: f32) -> f32 {
    distance.abs() - width / 2.0
}

/// Gives the distance to a line through these points.
pub fn path(p: Vec2, points: &[(f32, f32)]) -> f32 {
    points
        .windows(2)
        .map(|pair| segment(p, pair[0].into(), pair[1].into()))
        .fold(f32::MAX, f32::min)
}

fn segment(p: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    let part = ((p - from).dot(along) / along.length_squared().max(1e-6)).clamp(0.0, 1.0);
    p.distance(from + along * part)
}

pub fn polygon(p: Vec2, corners: &[(f32, f32)]) -> f32 {
    let (mut distance, mut inside) = (f32::MAX, false);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (from, to) = (Vec2::from(from), Vec2::from(to));
        distance = distance.min(segment(p, from, to));
        let crosses = (from.y > p.y) != (to.y > p.y);
        inside ^= crosses && p.x < from.x + (p.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    if inside { -distance } else { distance }
}

/// Gives the distance to a part of a circle, anticlockwise between two angles in degrees.
pub fn arc(p: Vec2, radius: f32, from: f32, to: f32) -> f32 {
    if (p.to_angle().to_degrees() - from).rem_euclid(360.0) <= to - from {
        return disc(p, radius).abs();
    }
    let end = |degrees: f32| p.distance(Vec2::from_angle(degrees.to_radians()) * radius);
    end(from).min(end(to))
}

/// A star is a glint with four points.
pub fn star(p: Vec2) -> f32 {
    polygon(
        p.abs(),
        &[(0.0, 0.92), (0.15, 0.42), (0.25, 0.25), (0.42, 0.15), (0.92, 0.0), (-0.5, -0.5)],
    ) - 0.06
}
