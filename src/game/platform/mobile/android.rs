//! What Android does in its own way.

use bevy::android::ANDROID_APP;
use bevy::android::android_activity::WindowManagerFlags;
use bevy::prelude::*;
use jni::objects::JObject;
use jni::{JNIEnv, JavaVM};

#[bevy_main]
fn main() {
    crate::run_game();
    // The activity may be started again in this process, and an event loop cannot.
    std::process::exit(0);
}

pub fn data_folder() -> Option<std::path::PathBuf> {
    ANDROID_APP.get()?.internal_data_path()
}

pub fn content_area(_window: Entity) -> Option<IRect> {
    let area = ANDROID_APP.get()?.content_rect();
    Some(IRect::new(area.left, area.top, area.right, area.bottom))
}

pub fn keep_screen_on(is_on: bool) {
    let (on, none) = (WindowManagerFlags::KEEP_SCREEN_ON, WindowManagerFlags::empty());
    let (added, removed) = if is_on { (on, none) } else { (none, on) };
    ANDROID_APP.get().into_iter().for_each(|app| app.set_window_flags(added, removed));
}

/// Back dismisses the keyboard without a word to the game, so a tap in a field asks for it again.
pub fn bring_keyboard_back(window: Single<&Window>, touches: Res<Touches>) {
    if let Some(app) =
        ANDROID_APP.get().filter(|_| window.ime_enabled && touches.any_just_released())
    {
        app.show_soft_input(true);
    }
}

pub fn copy(text: &str) -> bool {
    android_clipboard::set_text(text.into()).is_ok()
}

pub fn paste() -> Option<String> {
    android_clipboard::get_text().ok()
}

pub fn share(text: &str) -> Option<()> {
    let app = ANDROID_APP.get()?;
    // SAFETY: both pointers are the running activity's own, and outlive this call.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(app.vm_as_ptr().cast()), JObject::from_raw(app.activity_as_ptr().cast()))
    };
    let vm = vm.ok()?;
    let mut env = vm.attach_current_thread().ok()?;
    let sent = env.with_local_frame(16, |env| send_intent(env, &activity, text));
    // A Java exception that is left pending would end the app at its next call.
    env.exception_clear().ok()?;
    sent.ok()
}

fn send_intent(env: &mut JNIEnv, activity: &JObject, text: &str) -> jni::errors::Result<()> {
    const INTENT: &str = "android/content/Intent";
    let giving_intent = |arguments: &str| format!("({arguments})L{INTENT};");
    let [action, kind, key, text] =
        ["android.intent.action.SEND", "text/plain", "android.intent.extra.TEXT", text]
            .map(|it| env.new_string(it));
    let intent = env.new_object(INTENT, "(Ljava/lang/String;)V", &[(&action?).into()])?;
    env.call_method(&intent, "setType", giving_intent("Ljava/lang/String;"), &[(&kind?).into()])?;
    let signature = giving_intent("Ljava/lang/String;Ljava/lang/String;");
    env.call_method(&intent, "putExtra", signature, &[(&key?).into(), (&text?).into()])?;
    let (signature, no_title) =
        (giving_intent("Landroid/content/Intent;Ljava/lang/CharSequence;"), JObject::null());
    let chooser = env.call_static_method(
        INTENT,
        "createChooser",
        signature,
        &[(&intent).into(), (&no_title).into()],
    )?;
    env.call_method(activity, "startActivity", "(Landroid/content/Intent;)V", &[chooser.borrow()])?;
    Ok(())
}
