board-name = { $columns }列{ $rows }行の盤面
cell-name = { $column }列{ $row }行：{ $contents }。
cell-facing = { $way }向き
cell-rising = 右上がり
cell-falling = 右下がり
cell-face =
    .up-left = 左上向き
    .up-right = 右上向き
    .down-left = 左下向き
    .down-right = 右下向き
cell-switch =
    .on = オン
    .off = オフ
cell-gate =
    .open = 開いている
    .shut = 閉じている
cell-lit = 点灯
cell-dark = 消灯
cell-placed = 自分で配置
cell-pinned = ロック中
cell-crossed = バツ付き
cell-tried = しおりから変更あり
cell-marked = 印あり
cell-idle = 出番なし
cell-light = { $way }へ進む{ $colour }の光
cell-supposed = 図では{ $piece }
cell-possible = 光が{ $way }へ進む可能性あり
cell-failed = 光が{ $way }へ進むと失敗

## Each event ends in the continuative form, so that it can take a comma or the sentence's ます.

route-from = { $piece }から{ $colour }の光が{ $way }へ進み、{ $events }ます。
route-then = 次に{ $way }へ進み、{ $events }ます。
route-lights = { $target }を点灯させ
route-crosses = { $target }を点灯させずに通り
route-switches = { $switch }をオンにし
route-passes = { $gate }を通り
route-meets = { $piece }に当たり
route-stops = { $piece }で止まり
route-to-edge = 盤面の外へ抜け
route-piece = { $column }列{ $row }行の{ $piece }
route-more = 光はさらに先へ続きます。
    .lasers = レーザーはほかにもあります。
route-ways-in =
    { $count ->
        [0] このターゲットに届く光はありません。
       *[other] このターゲットに届く可能性があるのは、{ $ways }へ進む光です。
    }
route-none = この盤面にレーザーはありません。
