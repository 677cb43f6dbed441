<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ground">#0a0a14</color>

    <style name="LightBox" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/ground</item>
        <item name="android:windowLayoutInDisplayCutoutMode">always</item>
    </style>
</resources>
