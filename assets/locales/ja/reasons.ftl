### The marks: 丸印 ringed, 枠内 framed, 星印 starred, 帯 shaded, 「！」 flagged, 灰色 grey,
### 明るい bright, 「？」 question mark.
### $aim ends in the dictionary form, $result, $failure and $needs in the polite form, and $lead in a comma.

reason-only-way-in = { $targets }から逆にたどると、灰色の線からは光が来ません。よって、{ $result }。
    .one-line = { $targets }に光が届くのは図の線だけです。よって、{ $result }。
reason-dead-end = 灰色の道は行き止まりで、{ $targets }を点灯できません。よって、{ $result }。
    .stopped = ほかの向きでは、{ $targets }の手前で光が止まるか、それます。よって、{ $result }。
reason-into-sensor = 灰色の道は{ $sensors }に当たります。よって、{ $result }。
reason-dark-or-sensor = ほかの向きでは、{ $targets }を点灯できないか、{ $sensors }に当たります。よって、{ $result }。
reason-shut-gate = ほかの向きでは星印のゲートが開かず、{ $targets }を点灯できません。よって、{ $result }。
reason-every-route =
    { $routes ->
        [1] { $targets }に届くのは図のルートだけです。よって、{ $result }。
       *[other] { $targets }へのルートは図のものですべてです。どれを通っても、{ $result }。
    }

reason-so = 枠内のパーツは図の向きに決まります
    .turn = 枠内の{ $piece }を回します
    .stay = 枠内の{ $piece }はそのままにします
reason-noun = パーツ
reason-noun-mirror = 鏡
reason-noun-laser = レーザー

reason-what-if = 仮定した灰色の向きでは、{ $failure }。よって、{ $result }。
reason-wrong = 「！」のマスがこのままでは、{ $failure }。
    .too-dear = 「！」のマスがこのままでは、{ $aim }のにあと{ $price }が必要です。パーの残りは{ $left }手です。
    .no-way = 「！」のマスがこのままでは、パー以内で{ $aim }方法がありません。
reason-failure = { $targets }を点灯できません
    .sensor = 光が{ $sensors }に当たります
    .either = { $targets }を点灯できないか、光が{ $sensors }に当たります

reason-last-mirror = 最後の鏡は、{ $targets }への線と光が交わる、枠内のマスに置きます。
    .any-aim = パー以内で{ $aim }には、最後の鏡を枠内のマスに置くしかありません。
reason-spent = パーの残りは{ $budget }。ちょうどこの数で{ $aim }には、枠内のとおりにするしかありません。
reason-too-dear = 枠内以外の方法（灰色）で{ $aim }には、{ $price }が必要です。パーの残りは{ $left }手です。
reason-within-par = { $lead }{ $aim }には必ず{ $needs }。
reason-two-jobs = { $lead }{ $aim }には星印のパーツが二役をこなす必要があります。
reason-before = 光には{ $targets }の手前で色を付けます。{ $lead }星印のフィルターはここに決まります。
reason-competing-routes = パー以内で{ $aim }近道は{ $count }通り。星印のターゲットも点灯するのは、明るい道だけです。
    .sensor = パー以内で{ $aim }近道は{ $count }通り。星印のセンサーに当たらないのは、明るい道だけです。
reason-choice = パーで解ける解が複数あるので、1つ選びます。枠内を通って{ $targets }へ向かうルートで解けます。
    .no-target = パーで解ける解が複数あるので、1つ選びます。枠内のとおりに変えれば解けます。

reason-lead = パーの残りは{ $budget }なので、
    .reserve = 印の所に使う手数を残すと、
    .no-par = ほかをどう動かしても、
reason-needs = 枠内のとおりに変えます
    .piece = 枠内のパーツを置きます
    .pieces = 枠内のパーツをすべて置きます
    .turn = 枠内のパーツを回します
    .turns = 枠内のパーツをすべて回します
reason-budget = 変更{ $count }回
reason-budget-mirrors = 鏡{ $count }枚
reason-budget-pieces = パーツ{ $count }個

reason-price = { $targets }の点灯には、最低でも{ $budget }が必要です。図より少なくはできません。
    .colour = { $colour }の光を{ $targets }に届けるには、最低でも{ $budget }が必要です。図より少なくはできません。
reason-prices = { $budget }で光を{ $turns }回曲げるので、1つのパーツが2色を受け持つはずです。
reason-somewhere = パー以内で{ $aim }には、帯のどこかでパーツを置くか回す必要があります。
    .placed = パー以内で{ $aim }には、帯のどこかにパーツを置く必要があります。
    .turned = パー以内で{ $aim }には、帯の上のパーツをどれか回す必要があります。
    .kind = パー以内で{ $aim }には、帯のどこかに{ $piece }が必要です。
reason-enter = 光が{ $targets }に入れるのは{ $side }だけです。ほかの線には光が来ません。
    .too-dear = 光は{ $targets }に{ $side }入るはずです。ほかの方向（灰色）では{ $price }が必要ですが、パーの残りは{ $left }手です。
    .through = { $targets }への光は、必ず星印の{ $piece }を経由します。
    .switch = { $targets }への光はゲートを通るので、星印のスイッチに光を当てる必要があります。
reason-owner = パー以内で{ $targets }を受け持てるのは、星印のレーザーだけです。
    .colour = パー以内では星印のレーザーが{ $targets }を受け持つので、その光は共通の色、{ $colour }にします。
reason-side = 上から
    .below = 下から
    .left = 左から
    .right = 右から

reason-targets =
    { $count ->
        [1] 丸印のターゲット
       *[other] 丸印のターゲット{ $count }個
    }
reason-sensors = 丸印のセンサー
reason-aim = { $targets }を点灯させる
    .sensors = { $sensors }を避ける
    .both = 丸印のセンサーを避けて丸印のターゲットを点灯させる
