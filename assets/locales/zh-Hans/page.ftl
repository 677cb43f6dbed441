page-canvas = Light Box。要离开游戏，请在标题画面按 Esc，再按 Tab。
page-loading = 加载中
page-reload = 重新加载
page-not-downloaded = 游戏下载失败，请检查网络连接。
page-not-started = 游戏无法在此浏览器中启动。
page-no-webgl = Light Box 需要 WebGL 2，但此浏览器不支持或已将其关闭。
page-stopped = 游戏遇到问题，已停止运行。
page-graphics-lost = 浏览器收回了游戏的图形资源。
page-outdated = Light Box 已更新。请重新加载页面以使用该语言，你的进度会保留。

page-copy-request = 复制这段文字即可分享。
page-copy = 复制
page-paste-request = 在此粘贴关卡的代码、链接或文本。
page-open = 打开
page-file-request = 从文件打开关卡。
page-choose-file = 选择文件
page-close = 关闭
