//! Words for the player from outside the game's window.
//!
//! On Windows the game has no console of its own. It borrows that of whatever started it, and
//! where there is none it uses a dialog.

use super::in_words;
use crate::text::Phrase;

/// Comes before anything is printed.
pub fn attach() {
    #[cfg(windows)]
    // SAFETY: it takes no pointers, and does nothing if the parent has no console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Shows what has just been printed, if nobody could have seen that.
pub fn show_if_unseen(_text: &str) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        rfd::MessageDialog::new().set_title("Light Box").set_description(_text).show();
    }
}

pub fn stop(reason: Phrase) -> ! {
    let reason = in_words(&reason);
    eprintln!("{reason}");
    show_if_unseen(&reason);
    std::process::exit(1)
}
