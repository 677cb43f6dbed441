hint-technique = { $technique }：{ $look }
hint-look = 想想怎样{ $aim }。
hint-mistake = 这一步走错了，这样无法过关：{ $piece }。
    .at-par = 这一步走偏了，这样无法以标准步数过关：{ $piece }。
    .mark = 这个标记错了：{ $piece }。
    .mark-at-par = 按这个标记无法以标准步数过关：{ $piece }。
hint-solver = 本关靠推理只能到这里，接下来由求解器给出一步。
    .stray = 求解器找到的最接近的解法用不到这一步：{ $piece }。
    .cell = 在求解器的解法中，这一格如图所示。

hint-suppose = 假如{ $choice }，会怎样？
hint-slide = （{ $number }/{ $count }）{ $sentence }
hint-cells = 已标出：{ $cells }。
hint-marked = 已将 { $count } 个格子锁定或打叉。

hint-button = 提示
    .why = 为什么？
    .next = 继续
    .move = 替我走
    .move-at-a-cost = 替我走：最多两星
hint-about = 了解“{ $technique }”
hint-still-looking = 还没找到解法，仍在查找…
hint-given-up = 还没找到解法，已放弃查找。
hint-unsolvable = 本关无解。
