<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/ground" />
    <!-- A launcher shows the middle two thirds of a layer. -->
    <foreground>
        <inset android:drawable="@drawable/icon" android:inset="16.6%" />
    </foreground>
</adaptive-icon>
