hint-technique = { $technique }：{ $look }
hint-look = { $aim }方法を考えましょう。
hint-mistake = これまでの手に、正解につながらないものがあります。{ $advice }
    .at-par = これまでの手に、パーでの正解につながらないものがあります。{ $advice }
hint-solver = このステージはこれ以上推理で進めないため、ソルバーが1手を示します。
    .stray = ソルバーが見つけた一番近い解では、これまでの手の1つが不要です。
    .cell = ソルバーの解では、このマスは図のようになります。

hint-suppose = { $choice }と、どうなるでしょう？
hint-slide = （{ $number }/{ $count }）{ $sentence }
hint-cells = 印のあるマス：{ $cells }。
hint-marked = { $count }マスにロックかバツを付けました。

hint-button = ヒント
    .why = なぜ？
    .why-at-a-cost = なぜ？星2まで
    .next = 次へ
    .move = 実行
hint-about = 「{ $technique }」とは
hint-still-looking = 解がまだ見つかりません。探しています…
hint-given-up = 解が見つからないまま、探索を打ち切りました。
hint-unsolvable = このステージには解がありません。
