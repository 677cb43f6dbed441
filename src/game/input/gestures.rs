//! Mouse and touch events become gestures. Points are in logical pixels.

use std::collections::BTreeMap;

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// A finger may slip this far and still tap.
const SLOP: f32 = 12.0;
const LONG_PRESS_SECONDS: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    /// It says where the mouse is, if it is in the window.
    Hover(Option<Vec2>),
    Press(Vec2),
    /// The press has lasted long enough to be a secondary one.
    Hold,

    Drag {
        from: Vec2,
        to: Vec2,
        is_touch: bool,
    },
    /// A finger that dragged is lifted.
    Lift,
    Abandon,
    Release {
        at: Vec2,
        is_secondary: bool,
    },
    Pinch {
        centre: Vec2,
        factor: f32,
        moved: Vec2,
    },
    Wheel {
        at: Vec2,
        pixels: f32,
    },
}

struct Press {
    /// The press began here or, once it drags, was last here.
    anchor: Vec2,
    is_touch: bool,
    is_secondary: bool,
    is_dragging: bool,
    seconds: f32,
}

#[derive(Default)]
pub(super) struct Pointers {
    mouse: Vec2,
    is_middle_down: bool,
    fingers: BTreeMap<u64, Vec2>,
    press: Option<Press>,
}

impl Pointers {
    pub fn is_timing_a_press(&self) -> bool {
        self.press
            .as_ref()
            .is_some_and(|press| press.is_touch && !press.is_dragging && !press.is_secondary)
    }

    pub fn hold(&mut self, seconds: f32, out: &mut Vec<Gesture>) {
        let is_timing = self.is_timing_a_press();
        let Some(press) = self.press.as_mut().filter(|_| is_timing) else { return };
        // One slow frame must not turn a tap into a long press.
        press.seconds += seconds.min(0.1);
        if press.seconds >= LONG_PRESS_SECONDS {
            press.is_secondary = true;
            out.push(Gesture::Hold);
        }
    }

    pub fn follow(&mut self, event: &WindowEvent, shift: bool, out: &mut Vec<Gesture>) {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let before = std::mem::replace(&mut self.mouse, moved.position);
                if self.is_middle_down {
                    out.push(Gesture::Pinch {
                        centre: self.mouse,
                        factor: 1.0,
                        moved: self.mouse - before,
                    });
                }
                out.push(Gesture::Hover(Some(self.mouse)));
                self.drag(self.mouse, false, out);
            }
            WindowEvent::CursorLeft(_) => out.push(Gesture::Hover(None)),
            WindowEvent::MouseButtonInput(input) => {
                match (input.button, input.state.is_pressed()) {
                    (MouseButton::Middle, is_down) => self.is_middle_down = is_down,
                    (MouseButton::Left | MouseButton::Right, true) => {
                        self.begin(
                            self.mouse,
                            false,
                            shift || input.button == MouseButton::Right,
                            out,
                        );
                    }
                    (MouseButton::Left | MouseButton::Right, false) => self.end(self.mouse, out),
                    _ => {}
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let pixels =
                    if wheel.unit == MouseScrollUnit::Line { wheel.y * 60.0 } else { wheel.y };
                out.push(Gesture::Wheel { at: self.mouse, pixels });
            }
            WindowEvent::TouchInput(touch) => self.follow_finger(touch, out),
            WindowEvent::WindowFocused(window) if !window.focused => {
                self.fingers.clear();
                self.abandon(out);
            }
            _ => {}
        }
    }

    fn follow_finger(&mut self, touch: &TouchInput, out: &mut Vec<Gesture>) {
        let at = touch.position;
        match touch.phase {
            TouchPhase::Started => {
                self.fingers.insert(touch.id, at);
                out.push(Gesture::Hover(None));
                if self.fingers.len() == 1 {
                    self.begin(at, true, false, out)
                } else {
                    self.abandon(out)
                }
            }
            TouchPhase::Moved => {
                let Some(before) =
                    self.fingers.get_mut(&touch.id).map(|last| std::mem::replace(last, at))
                else {
                    return;
                };
                match self.fingers.iter().find(|&(&id, _)| id != touch.id) {
                    Some((_, &other)) => out.push(Gesture::Pinch {
                        centre: at.midpoint(other),
                        factor: at.distance(other).max(1.0) / before.distance(other).max(1.0),
                        moved: (at - before) / 2.0,
                    }),
                    None => self.drag(at, true, out),
                }
            }
            TouchPhase::Ended => {
                self.fingers.remove(&touch.id);
                self.end(at, out);
            }
            TouchPhase::Canceled => {
                self.fingers.remove(&touch.id);
                self.abandon(out);
            }
        }
    }

    fn begin(&mut self, at: Vec2, is_touch: bool, is_secondary: bool, out: &mut Vec<Gesture>) {
        self.abandon(out);
        self.press =
            Some(Press { anchor: at, is_touch, is_secondary, is_dragging: false, seconds: 0.0 });
        out.push(Gesture::Press(at));
    }

    fn drag(&mut self, to: Vec2, is_touch: bool, out: &mut Vec<Gesture>) {
        let Some(press) = self.press.as_mut().filter(|press| press.is_touch == is_touch) else {
            return;
        };
        // A secondary click of the mouse never drags.
        press.is_dragging |= press.anchor.distance(to) > SLOP && (is_touch || !press.is_secondary);
        if press.is_dragging {
            out.push(Gesture::Drag {
                from: std::mem::replace(&mut press.anchor, to),
                to,
                is_touch,
            });
        }
    }

    fn end(&mut self, at: Vec2, out: &mut Vec<Gesture>) {
        out.extend(self.press.take().map(|press| match press {
            Press { is_touch: true, is_dragging: true, .. } => Gesture::Lift,
            // A finger rolls as it lifts; where it came down is what was meant.
            Press { is_touch: true, anchor, is_secondary, .. } => {
                Gesture::Release { at: anchor, is_secondary }
            }
            Press { is_secondary, .. } => Gesture::Release { at, is_secondary },
        }));
    }

    fn abandon(&mut self, out: &mut Vec<Gesture>) {
        out.extend(self.press.take().map(|_| Gesture::Abandon));
    }
}
