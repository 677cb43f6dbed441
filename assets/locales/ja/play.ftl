play-spoken = { $place }：{ $name }。
play-file = ステージファイル
play-test = テストプレイ
play-shared = 共有ステージ
play-maker = 作者：{ $maker }
play-goal = すべてのターゲットを同時に点灯させましょう。
    .sensors = センサーに光を当ててはいけません。
    .turn = リング付きのパーツはタップで回せます。
    .place = 床をタップするとパーツを置けます。
play-bookmark = しおり
    .return = しおりへ
    .clear = 解除
    .set = しおりを挟みました。
    .returned = しおりへ戻りました。
    .cleared = しおりを解除しました。
play-notes = メモ
    .clear = 全消去
    .how = タップで床に×印、パーツはロック。ドラッグでビームを下書きします。
play-changed = このステージは盤面が変わったため、最初からになります。獲得した星は残ります。
play-restart = 最初から
play-caught-up = 別の画面でのプレイをこの盤面に反映しました。
play-gone-elsewhere = そのパズルは、別の画面でクリアされました。

play-changes = 変更
play-par = パー{ $par }
    .pending = パー…
    .unknown = パーなし
play-lit = 点灯
    .of = / { $targets }
play-light = ターゲット{ $targets }個中、{ $lit }個が点灯。
play-cell-changed = 変更：{ $cell }
play-cells-changed = { $count }マスが変わりました。
play-sensor = センサーに光が当たっています。
play-tray = トレイ
    .kind = { $piece }、残り{ $left }個
    .chosen = 床をタップすると{ $piece }を置きます。
play-stock = ストック
    .spoken = 置ける鏡は{ $left }枚

play-stock-empty = 鏡が残っていません。
    .tray = パーツが残っていません。
play-taken = パーツは空いている床にしか置けません。
play-pinned = このパーツはロックされています。
play-crossed = このマスにはバツが付いています。
play-fixed = これは動かせません。

win-title = クリア
win-spoken = { $moves }手でクリア{ $stars ->
        [0] 。
       *[other] 、星{ $stars }個。
    }
win-flawless = ノーミス
    .spoken = ノーミスです。
win-hinted = ヒントの手を使用
win-next = 次へ
win-replay = もう一度
win-practise = 練習
win-finale = フィナーレ
win-house = 家へ
win-gift = 家に置けるパーツを見つけました。
win-offer = Light Boxで遊ぶ

review-reasoning = 解説
review-earlier = 前のステップ
review-later = 次のステップ
review-complete = これで、勘に頼らず解けました。
review-stuck = 推理で進めるのはここまでです。

menu-open = その他
menu-best = 自己ベスト：{ $moves }
menu-share = このステージを共有
menu-edit = コピーして編集
menu-routes = 光の道筋を言葉で
