hint-technique = { $technique }：{ $look }
hint-look = 想想怎样{ $aim }。
hint-mistake = 你有一步走错了，这样无法过关。{ $advice }
    .at-par = 你有一步走偏了，这样无法以标准步数过关。{ $advice }
hint-solver = 本关靠推理只能到这里，接下来由求解器给出一步。
    .stray = 求解器找到的最接近的解法，用不到你走的某一步。
    .cell = 在求解器的解法中，这一格如图所示。

hint-suppose = 假如{ $choice }，会怎样？
hint-slide = （{ $number }/{ $count }）{ $sentence }
hint-cells = 已标出：{ $cells }。
hint-marked = 已将 { $count } 个格子锁定或打叉。

hint-button = 提示
    .why = 为什么？
    .why-at-a-cost = 为什么？最多两星
    .next = 继续
    .move = 替我走
hint-about = 了解“{ $technique }”
hint-still-looking = 还没找到解法，仍在查找…
hint-given-up = 还没找到解法，已放弃查找。
hint-unsolvable = 本关无解。
