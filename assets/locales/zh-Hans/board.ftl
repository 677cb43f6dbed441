board-name = 棋盘，{ $columns } 列 { $rows } 行
cell-name = 第 { $column } 列第 { $row } 行：{ $contents }。
cell-facing = { $way }发射
cell-rising = 左低右高
cell-falling = 左高右低
cell-face =
    .up-left = 朝左上
    .up-right = 朝右上
    .down-left = 朝左下
    .down-right = 朝右下
cell-switch =
    .on = 已接通
    .off = 未接通
cell-gate =
    .open = 已打开
    .shut = 已关闭
cell-lit = 已点亮
cell-dark = 未点亮
cell-placed = 由你放置
cell-pinned = 已锁定
cell-crossed = 已打叉
cell-tried = 加书签后有改动
cell-marked = 已标出
cell-idle = 闲置
cell-light = { $colour }光束{ $way }
cell-supposed = 图示为{ $piece }
cell-possible = 光可以{ $way }走
cell-failed = 光{ $way }走不通

route-from = { $colour }光束从{ $piece }{ $way }射出，{ $events }。
route-then = 接着{ $way }，{ $events }。
route-lights = 点亮{ $target }
route-crosses = 穿过{ $target }但未点亮它
route-switches = 接通{ $switch }
route-passes = 通过{ $gate }
route-meets = 遇到{ $piece }
route-stops = 止于{ $piece }
route-to-edge = 离开棋盘
route-piece = 第 { $column } 列第 { $row } 行的{ $piece }
route-more = 光还会继续前进。
    .lasers = 还有其他激光器。
route-ways-in =
    { $count ->
        [0] 没有光能到达这个目标。
       *[other] 能到达这个目标的光，方向可以是：{ $ways }。
    }
route-none = 棋盘上没有激光器。
