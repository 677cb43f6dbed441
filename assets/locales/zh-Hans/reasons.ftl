### The marks: 圈出 ringed, 框中 framed, 带星 starred, 阴影 shaded, 带叹号 flagged, 灰色 grey,
### 明亮 bright, 带问号 question mark.
### $budget and $price begin with a digit, so a space goes before them.

reason-only-way-in = 从{ $targets }倒推：光无法沿灰色的线过来，所以{ $result }。
    .one-line = 光只能沿图中的线到达{ $targets }，所以{ $result }。
reason-dead-end = 灰色路线是死路，无法点亮{ $targets }，所以{ $result }。
    .stopped = 换成别的摆法，光没到{ $targets }就会被挡住或跑偏，所以{ $result }。
reason-into-sensor = 灰色路线会照到{ $sensors }，所以{ $result }。
reason-dark-or-sensor = 别的摆法要么无法点亮{ $targets }，要么会照到{ $sensors }，所以{ $result }。
reason-shut-gate = 换成别的摆法，带星的闸门就打不开，无法点亮{ $targets }，所以{ $result }。
reason-every-route =
    { $routes ->
        [1] 只有图中的路线能到达{ $targets }，所以{ $result }。
       *[other] 通往{ $targets }的路线都在图中，走哪条结论都一样：{ $result }。
    }

reason-so = 框中的元件必须按图摆放
    .turn = 框中的{ $piece }必须转动
    .stay = 框中的{ $piece }必须保持不动
reason-noun = 元件
reason-noun-mirror = 镜子
reason-noun-laser = 激光器

reason-what-if = 按假设的灰色摆法，{ $failure }，所以{ $result }。
reason-wrong = 带叹号的格子不改的话，{ $failure }。
    .too-dear = 带叹号的格子不改的话，{ $aim }还需要 { $price }，而标准步数只剩 { $left } 步。
    .no-way = 带叹号的格子不改的话，就无法在标准步数内{ $aim }。
reason-failure = 光无法点亮{ $targets }
    .sensor = 光会照到{ $sensors }
    .either = 光要么无法点亮{ $targets }，要么会照到{ $sensors }

reason-last-mirror = 光与通向{ $targets }的线相交于框中的格子，最后一面镜子就放在这里。
    .any-aim = 要在标准步数内{ $aim }，最后一面镜子只能放在框中的格子。
reason-spent = 按标准步数只剩 { $budget }，刚好够{ $aim }，而且只能按框中的摆法。
reason-too-dear = 不按框中的摆法，{ $aim }就需要 { $price }（灰色），而标准步数只剩 { $left } 步。
reason-within-par = { $lead }要{ $aim }，就必须{ $needs }。
reason-two-jobs = { $lead }要{ $aim }，带星的元件就必须一物两用。
reason-before = 光得先变色，再到达{ $targets }。{ $lead }带星的滤光片只能放在这里。
reason-competing-routes = 在标准步数内{ $aim }，直接的走法有 { $count } 种。只有明亮的那种还能点亮带星的目标。
    .sensor = 在标准步数内{ $aim }，直接的走法有 { $count } 种。只有明亮的那种能避开带星的传感器。
reason-choice = 符合标准步数的解法不止一种，任选即可。经框中的元件通往{ $targets }就能过关。
    .no-target = 符合标准步数的解法不止一种，任选即可。按框中的摆法就能过关。

reason-lead = 按标准步数只剩 { $budget }，所以
    .reserve = 给各处标记留出步数后，
    .no-par = 不管其余的怎么摆，
reason-needs = 做出框中的改动
    .piece = 放上框中的元件
    .pieces = 放上框中的这些元件
    .turn = 转动框中的元件
    .turns = 转动框中的这些元件
reason-budget = { $count } 次改动
reason-budget-mirrors = { $count } 面镜子
reason-budget-pieces = { $count } 个元件

reason-price = 点亮{ $targets }至少需要 { $budget }。没有比图中更省的走法。
    .colour = { $colour }的光到达{ $targets }至少需要 { $budget }。没有比图中更省的走法。
reason-prices = 一共要拐 { $turns } 个弯，却只有 { $budget }，所以有一个元件必须兼顾两种颜色。
reason-somewhere = 要在标准步数内{ $aim }，必须在阴影路段上放置或转动元件。
    .placed = 要在标准步数内{ $aim }，必须在阴影路段的某处放一个元件。
    .turned = 要在标准步数内{ $aim }，必须转动阴影路段上的某个元件。
    .kind = 要在标准步数内{ $aim }，阴影路段的某处必须有{ $piece }。
reason-enter = 光只能{ $side }进入{ $targets }。其他方向的线都没有光源。
    .too-dear = 光必须{ $side }进入{ $targets }。走其他方向需要 { $price }（灰色），而标准步数只剩 { $left } 步。
    .through = 光要到达{ $targets }，必须经过带星的{ $piece }。
    .switch = 光要到达{ $targets }就得通过闸门，所以必须照到带星的开关。
reason-owner = 在标准步数内，只有带星的激光器能照到{ $targets }。
    .colour = 在标准步数内，{ $targets }得靠带星的激光器，所以它的光要取目标共有的颜色：{ $colour }。
reason-side = 从上方
    .below = 从下方
    .left = 从左侧
    .right = 从右侧

reason-targets =
    { $count ->
        [1] 圈出的目标
        [2] 圈出的两个目标
       *[other] 圈出的全部 { $count } 个目标
    }
reason-sensors = 圈出的传感器
reason-aim = 点亮{ $targets }
    .sensors = 避开{ $sensors }
    .both = 点亮圈出的目标并避开圈出的传感器
