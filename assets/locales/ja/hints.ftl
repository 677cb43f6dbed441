hint-technique = { $technique }：{ $look }
hint-look = { $aim }方法を考えましょう。
hint-mistake = { $piece }は、正解につながらない手です。
    .at-par = { $piece }は、パーでの正解につながらない手です。
    .mark = { $piece }に付けた印は間違いです。
    .mark-at-par = { $piece }に付けた印は、パーでの正解と合いません。
hint-solver = このステージはこれ以上推理で進めないため、ソルバーが1手を示します。
    .stray = ソルバーが見つけた一番近い解では、{ $piece }の手は不要です。
    .cell = ソルバーの解では、このマスは図のようになります。

hint-suppose = { $choice }と、どうなるでしょう？
hint-slide = （{ $number }/{ $count }）{ $sentence }
hint-cells = 印のあるマス：{ $cells }。
hint-marked = { $count }マスにロックかバツを付けました。

hint-button = ヒント
    .why = なぜ？
    .next = 次へ
    .move = 実行
    .move-at-a-cost = 実行：星2まで
hint-about = 「{ $technique }」とは
hint-still-looking = 解がまだ見つかりません。探しています…
hint-given-up = 解が見つからないまま、探索を打ち切りました。
hint-unsolvable = このステージには解がありません。
