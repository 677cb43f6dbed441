package app.lightbox.game;

import android.app.NativeActivity;
import android.graphics.Insets;
import android.graphics.Rect;
import android.os.Bundle;
import android.os.Process;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import java.util.List;

/** Runs the game's library, tells it the safe area, and leaves it the drags from the screen's sides. */
public class MainActivity extends NativeActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        reportSafeArea();
        claimSideDrags();
    }

    /** The game draws on the whole window. This padding shrinks only its content rectangle. */
    private void reportSafeArea() {
        getWindow().setDecorFitsSystemWindows(false);
        findViewById(android.R.id.content).setOnApplyWindowInsetsListener((view, insets) -> {
            Insets unsafe = insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            // No app can claim the drags from the bottom strip, even while the bar there is hidden.
            int homeGesture = insets.getInsets(WindowInsets.Type.mandatorySystemGestures()).bottom;
            view.setPadding(unsafe.left, unsafe.top, unsafe.right, Math.max(unsafe.bottom, homeGesture));
            return WindowInsets.CONSUMED;
        });
    }

    /**
     * A drag from a side would be Back. Android grants an app only 200 dp of each side, unless the
     * navigation bar is hidden until a swipe. While a swipe shows the bars, Back works as usual.
     */
    private void claimSideDrags() {
        WindowInsetsController bars = getWindow().getInsetsController();
        bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
        bars.hide(WindowInsets.Type.systemBars());
        getWindow().getDecorView().addOnLayoutChangeListener(
            (view, left, top, right, bottom, oldLeft, oldTop, oldRight, oldBottom) ->
                getWindow().setSystemGestureExclusionRects(List.of(new Rect(left, top, right, bottom))));
    }

    /** The game's event loop can neither be stopped from here nor start twice. Progress is already saved. */
    @Override
    @SuppressWarnings("MissingSuperCall")
    protected void onDestroy() {
        Process.killProcess(Process.myPid());
    }
}
