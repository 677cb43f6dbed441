package app.lightbox.game;

import android.app.NativeActivity;
import android.graphics.Insets;
import android.os.Bundle;
import android.os.Process;
import android.view.WindowInsets;

/** Runs the game's library, and tells it the safe area. */
public class MainActivity extends NativeActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        // The game draws on the whole window. This padding shrinks only its content rectangle.
        getWindow().setDecorFitsSystemWindows(false);
        findViewById(android.R.id.content).setOnApplyWindowInsetsListener((view, insets) -> {
            Insets unsafe = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            view.setPadding(unsafe.left, unsafe.top, unsafe.right, unsafe.bottom);
            return WindowInsets.CONSUMED;
        });
    }

    /** The game's event loop can neither be stopped from here nor start twice. Progress is already saved. */
    @Override
    @SuppressWarnings("MissingSuperCall")
    protected void onDestroy() {
        Process.killProcess(Process.myPid());
    }
}
