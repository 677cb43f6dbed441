//! What iOS does in its own way.

use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use chrono::{FixedOffset, Offset, Utc};
use objc2::rc::Retained;
use objc2_foundation::{MainThreadMarker, NSArray, NSString, NSTimeZone};
use objc2_ui_kit::{UIActivityViewController, UIApplication, UIPasteboard};

use crate::progress::Moment;

/// In an app's sandbox chrono may not find the time zone's file, and then takes UTC without a word.
pub fn now() -> Moment {
    // SAFETY: the local time zone always exists, and may be read from any thread.
    let seconds = unsafe { NSTimeZone::localTimeZone().secondsFromGMT() };
    Utc::now().with_timezone(&FixedOffset::east_opt(seconds as i32).unwrap_or(Utc.fix()))
}

pub fn data_folder() -> Option<std::path::PathBuf> {
    Some(directories::ProjectDirs::from("", "", "lightbox")?.data_dir().into())
}

/// On iOS, what winit calls the inside of the window is the safe area. It gives places on the
/// screen, and in Split View the window does not begin at the screen's corner.
pub fn content_area(window: Entity) -> Option<IRect> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.get_window(window)?;
        let (inside, outside) = (window.inner_position().ok()?, window.outer_position().ok()?);
        let (corner, size) =
            (ivec2(inside.x - outside.x, inside.y - outside.y), window.inner_size());
        Some(IRect::from_corners(corner, corner + uvec2(size.width, size.height).as_ivec2()))
    })
}

pub fn keep_screen_on(is_on: bool) {
    if let Some(main_thread) = MainThreadMarker::new() {
        // SAFETY: this is the main thread.
        unsafe { UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(is_on) };
    }
}

pub fn copy(text: &str) -> bool {
    // SAFETY: the general pasteboard always exists, and takes any string.
    unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) };
    true
}

pub fn paste() -> Option<String> {
    // SAFETY: the general pasteboard always exists.
    unsafe { UIPasteboard::generalPasteboard().string() }.map(|text| text.to_string())
}

pub fn share(text: &str) -> Option<()> {
    let main_thread = MainThreadMarker::new()?;
    #[expect(deprecated, reason = "winit makes its window without a scene")]
    // SAFETY: this is the main thread.
    let window = unsafe { UIApplication::sharedApplication(main_thread).keyWindow() }?;
    let root = window.rootViewController()?;
    let item = Retained::into_super(Retained::into_super(NSString::from_str(text)));
    let items = NSArray::from_vec(vec![item]);
    // SAFETY: this is the main thread, and a string is one of the things that a sheet takes.
    unsafe {
        let sheet = UIActivityViewController::initWithActivityItems_applicationActivities(
            main_thread.alloc(),
            &items,
            None,
        );
        // An iPad shows it as a popover, which must have a view to point at.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(root.view().as_deref());
        }
        root.presentViewController_animated_completion(&sheet, true, None);
    }
    Some(())
}
