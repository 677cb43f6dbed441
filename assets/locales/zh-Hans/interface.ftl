ui-back = 返回
ui-continue = 继续
ui-done = 完成
ui-undo = 撤销
ui-redo = 重做
ui-moves = { $moves } 步
ui-changes = { $changes } 处改动
ui-stars = { $stars } 星
ui-figure = { $name }：{ $value }
ui-less = { $name }：减少，当前为 { $value }
ui-more = { $name }：增加，当前为 { $value }

notice-clipboard-empty = 剪贴板里没有文本。
notice-file-kinds = 关卡和进度
notice-no-dialog = 此桌面没有文件对话框：请安装 xdg-desktop-portal 或 zenity，或改用代码。
notice-not-saving = 进度目前无法保存
notice-nothing-saved = 未保存任何内容。
notice-pack-missing = 缺少一个关卡包。{ $cause }
notice-saved = 已保存为 { $file }。
notice-storage-at-risk = 一周不来玩，此浏览器就可能清除你的进度。若要保留，请在“设置”中导出，也可以把游戏添加到主屏幕，再在那里导入。
notice-unreadable = 无法读取 { $file }：{ $cause }
notice-unsaved = 无法保存 { $file }：{ $cause }
notice-unwatched = { $file } 改动后不会自动重新加载：{ $cause }

startup-no-display = Light Box 无法打开窗口：需要显示服务（X11 或 Wayland）及其运行库。
startup-no-driver = Light Box 找不到显卡驱动：需要 Vulkan、Metal 或 DirectX 12（Debian 上请安装 mesa-vulkan-drivers）。
startup-problem = Light Box 遇到了问题：{ $cause }
startup-stopped-drawing = Light Box 已停止绘制画面：{ $cause }
