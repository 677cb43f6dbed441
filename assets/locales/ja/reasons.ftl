## $aim and $choice end in the dictionary form. Each clause of $result ends in the continuative
## form, so that it can take a comma or the sentence's ます.

reason-only-way-in = { $target }に光が入る道は1つだけなので、{ $result }ます。
reason-only-way-on = ここの候補のいくつかは図のように光が途切れ、{ $aim }方法がなくなります。よって、{ $result }ます。
reason-piece-taken = ほかに使えそうなパーツは印のマスで必要なので、{ $result }ます。
reason-dead-end = { $choice }と、光が行き止まりに入り、{ $target }が消えたままになります。よって、{ $result }ます。
reason-into-sensor = { $choice }と、光が印のセンサーに当たります。よって、{ $result }ます。
reason-last-mirror = 残り1枚の鏡で{ $target }を点灯させる方法は1つだけなので、{ $result }ます。
reason-last-piece = 残り1個のパーツで{ $target }を点灯させる方法は1つだけなので、{ $result }ます。
reason-one-source = { $choice }と、{ $target }に必要な色の光がすべてそれてしまいます。よって、{ $result }ます。
reason-follow-back = { $target }から逆にたどると、光が来られるのは図の線だけです。よって、{ $result }ます。
reason-open-gate = { $target }に光を届けるにはゲートを開く必要があり、そのスイッチを照らせるのは図の線だけです。よって、{ $result }ます。
reason-too-few-pieces = 残りのパーツで{ $target }を点灯させるには、図のルートのどれかが必要です。よって、{ $result }ます。
reason-too-few-mirrors = 残りの鏡で{ $target }を点灯させるには、図のルートのどれかが必要です。よって、{ $result }ます。
reason-cut-off = { $choice }と、{ $target }に必要な光が届かなくなります。よって、{ $result }ます。
reason-piece-needed =
    { $target }を点灯させるには、最後の{ $piece }を図のルート上で使うしかありません。よって、{ $count ->
        [1] このマス
       *[other] この{ $count }マス
    }には置けません。
reason-every-route = { $target }を点灯させるには、図のルートのどれかが必要です。よって、{ $result }ます。
reason-gated-routes = { $target }へのルートには、途中の各ゲートのスイッチにも光が必要です。残るルートはどれもここで一致するので、{ $result }ます。
reason-few-ways = { $aim }方法はどれもここで一致するので、{ $result }ます。
reason-competing-routes = 鏡は同時に2方向を向けません。{ $aim }ルートのうち、両立するものはどれもここで一致するので、{ $result }ます。
    .any-piece = パーツは同時に2方向を向けません。{ $aim }ルートのうち、両立するものはどれもここで一致するので、{ $result }ます。
reason-shared-tray = 残りのパーツで{ $aim }方法はわずかで、どれもここで一致します。よって、{ $result }ます。
reason-shared-stock = 残りの鏡で{ $aim }方法はわずかで、どれもここで一致します。よって、{ $result }ます。
reason-within-par = パー以内で{ $aim }方法はどれもここで一致するので、{ $result }ます。
reason-what-if = { $choice }と、{ $aim }方法がなくなります。よって、{ $result }ます。
reason-what-if-at-par = { $choice }と、パー以内で{ $aim }方法がなくなります。よって、{ $result }ます。
reason-contradiction = すると、{ $aim }方法がなくなります。

reason-if-empty = このマスを空けておく
reason-if-placed = ここに{ $piece }を図のように置く
reason-if-left = この{ $piece }を最初の向きのままにする
reason-if-turned = この{ $piece }を図のように回す

reason-target = 印の{ $piece }
reason-targets =
    { $count ->
        [2] 印の2つのターゲット
       *[other] 印のターゲット{ $count }個すべて
    }
reason-aim-targets = { $targets }を点灯させる
reason-aim-sensors = 印のセンサーを避ける
reason-aim-pieces = 残りのパーツを割り振る
reason-aim-both = 印のセンサーを避けて{ $targets }を点灯させる

reason-turn =
    { $count ->
        [1] { $piece }を1つ回す必要があり
       *[other] パーツを{ $count }個回す必要があり
    }
    .alone = この{ $piece }は回す必要があり
    .as-shown = この{ $piece }は図の向きに回す必要があり
reason-leave =
    { $count ->
        [1] 1つの{ $piece }は最初の向きに決まり
       *[other] { $count }個のパーツは最初の向きに決まり
    }
    .alone = この{ $piece }は最初の向きに決まり
reason-place =
    { $count ->
        [1] { $piece }を1つ置く必要があり
       *[other] パーツを{ $count }個置く必要があり
    }
    .alone = ここには{ $piece }が入り
reason-stay-empty = { $count }マスは空けておくことになり
    .alone = このマスは空けておくことになり
reason-fill = { $count }マスには必ず何かが入り
    .alone = このマスには必ず何かが入り
reason-narrow = { $count }マスの候補が絞られ
    .alone = このマスの候補が絞られ
reason-and = { $first }、{ $last }
