editor-title = 编辑器
editor-spoken = 编辑器：{ $name }。
editor-untitled = 未命名
editor-copy = { $name }（副本）
editor-eraser = 橡皮
editor-portal = 传送门
editor-turn = 转动
editor-colour = 颜色
editor-test = 试玩
editor-share = 分享
editor-solution = 解法
    .other = 另一解
    .hide = 隐藏
editor-showing = 正在显示解法。
    .one-of-two = 正在显示两种解法中的第 { $number } 种。
editor-caught-up = 已同步你在别处对本关的修改。

verdict-spoken = { $headline }。{ $detail }
verdict-unfinished = 未完成
    .laser = 还缺激光器。
    .target = 还缺目标。
    .portals = 传送门必须成对。
    .gates = 每个编号都要有开关和闸门。
verdict-solving = 求解中…
    .detail = 你可以继续编辑。
verdict-unsolvable = 无解
    .detail = 怎么走都无法点亮所有目标。
verdict-solved = 开局即过关
    .detail = 把一面镜子转到错误的方向吧。
verdict-no-par = 标准步数未证实
    .detail = { $moves }可解。
verdict-unknown = 未证实
    .detail = 太难了，一时算不出结果。
verdict-par =
    .unique = 标准步数 { $par }，唯一解
    .not-unique = 标准步数 { $par }，多解
    .perhaps-not-unique = 标准步数 { $par }，可能多解
verdict-grade = 无需猜测：难度 { $grade } 级。
verdict-guess = 推理 { $steps } 步后，金圈处需要猜测。
    .looking = 推理中…
    .unknown = 规模太大，无法推理到底。
verdict-idle =
    { $count ->
        [0] 没有闲置元件。
       *[other] 有 { $count } 个闲置元件，已标出。
    }
    .looking = 正在查找闲置元件…
    .unknown = 无法确定有无闲置元件。

details-open = 名称、大小、库存和托盘
details-title = 关卡详情
details-name = 名称
details-maker = 作者
details-tip = 窍门
details-too-long = 太长了，最多 { $limit } 个字符。
details-size = { $columns } 列 { $rows } 行
details-edge =
    .top = 顶部一行
    .bottom = 底部一行
    .left = 左侧一列
    .right = 右侧一列
details-add = 添加{ $line }，现有数量 { $count }
details-cut = 删去{ $line }，现有数量 { $count }
details-slide = 平移所有元件
    .way = { $way }平移元件
details-stock = 可放置的镜子
details-tray = 托盘
    .kind = 可放置：{ $piece }
details-too-many = 库存和托盘合计最多 { $limit } 个元件。

keys-open = { $field }：用屏幕键盘输入
keys-shift = ABC 1
keys-space = 空格
keys-delete = 删除
