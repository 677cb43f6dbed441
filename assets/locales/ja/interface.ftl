ui-back = 戻る
ui-continue = 続ける
ui-done = 完了
ui-undo = 元に戻す
ui-redo = 進める
ui-moves = { $moves }手
ui-changes = 変更{ $changes }か所
ui-stars = 星{ $stars }個
ui-figure = { $name }：{ $value }
ui-less = { $name }：{ $value }から減らす
ui-more = { $name }：{ $value }から増やす

notice-clipboard-empty = クリップボードにテキストがありません。
notice-file-kinds = ステージとセーブデータ
notice-no-dialog = この環境にはファイル選択画面がありません。xdg-desktop-portalかzenityをインストールするか、コードを使ってください。
notice-not-saving = セーブされていません
notice-nothing-saved = 何も保存されませんでした。
notice-pack-missing = 読み込めないパックがあります。{ $cause }
notice-saved = { $file }として保存しました。
notice-storage-at-risk = このブラウザーでは、1週間遊ばないとセーブデータが消えることがあります。残すには「設定」から書き出しておくか、ゲームをホーム画面に追加してそちらで読み込んでください。
notice-unreadable = { $file }を読み込めません：{ $cause }
notice-unsaved = { $file }を保存できません：{ $cause }
notice-unwatched = { $file }は変更されても再読み込みされません：{ $cause }

startup-no-display = Light Boxのウィンドウを開けませんでした。ディスプレイ（X11またはWayland）とそのライブラリが必要です。
startup-no-driver = グラフィックスドライバーが見つかりません。Light BoxにはVulkan、Metal、DirectX 12のいずれかが必要です（Debianではmesa-vulkan-driversをインストールしてください）。
startup-problem = Light Boxで問題が発生しました：{ $cause }
startup-stopped-drawing = Light Boxは描画を続けられなくなりました：{ $cause }
