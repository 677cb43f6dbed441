page-canvas = Light Box。ゲームの外へ移るには、タイトル画面でEscを押してからTabを押します。
page-loading = 読み込み中
page-reload = 再読み込み
page-not-downloaded = ゲームをダウンロードできませんでした。接続を確認してください。
page-not-started = このブラウザーではゲームを起動できませんでした。
page-no-webgl = Light BoxにはWebGL 2が必要ですが、このブラウザーでは非対応か、無効になっています。
page-stopped = 問題が発生したため、ゲームを停止しました。
page-graphics-lost = ブラウザーがゲームの描画を停止しました。
page-outdated = Light Boxが更新されました。この言語を使うにはページを再読み込みしてください。セーブデータは残ります。

page-copy-request = このテキストをコピーして共有してください。
page-copy = コピー
page-paste-request = ステージのコード、リンク、テキストをここに貼り付けてください。
page-open = 開く
page-file-request = ファイルからステージを開きます。
page-choose-file = ファイルを選択
page-close = 閉じる
