play-spoken = { $place }：{ $name }。
play-file = 关卡文件
play-test = 试玩
play-shared = 分享的关卡
play-maker = 作者：{ $maker }
play-goal = 同时点亮所有目标。
    .sensors = 别让光照到传感器。
    .turn = 点按圆环里的元件即可转动。
    .place = 点按空地即可放置元件。
play-bookmark = 书签
    .return = 回书签
    .clear = 取消
    .set = 已添加书签。
    .returned = 已回到书签处。
    .cleared = 已删除书签。
play-notes = 笔记
    .clear = 清除
    .how = 点按可划掉空地或锁定元件，拖动可用粉笔画出光束。
play-changed = 本关棋盘已更新，将重新开始。已得的星星会保留。
play-restart = 重来
play-caught-up = 已同步你在别处玩这一关的进度。
play-gone-elsewhere = 那道谜题已在别处完成。

play-changes = 改动
play-par = 标准步数 { $par }
    .pending = 标准步数 …
    .unknown = 无标准步数
play-lit = 点亮
    .of = / { $targets }
play-light = { $targets } 个目标中已点亮 { $lit } 个。
play-cell-changed = 已改变：{ $cell }
play-cells-changed = { $count } 个格子已改变。
play-sensor = 有光照到了传感器。
play-tray = 托盘
    .kind = { $piece }，剩 { $left } 个
    .chosen = 现在点按空地会放置{ $piece }。
play-stock = 库存
    .spoken = 还可放置 { $left } 面镜子

play-stock-empty = 镜子用完了。
    .tray = 元件用完了。
play-taken = 元件只能放在空地上。
play-pinned = 这个元件已锁定。
play-crossed = 这个格子已打叉。
play-fixed = 这里不能改动。

win-title = 过关
win-spoken =
    { $stars ->
        [0] 用 { $moves } 步过关。
       *[other] 用 { $moves } 步过关，获得 { $stars } 星。
    }
win-flawless = 完美
    .spoken = 完美。
win-hinted = 用了提示的一步
win-next = 下一关
win-replay = 重玩
win-practise = 练习
win-finale = 终章
win-house = 回到房子
win-gift = 你找到了一个可以放在那里的元件。
win-offer = 玩 Light Box

review-reasoning = 复盘
review-earlier = 上一步
review-later = 下一步
review-complete = 这样就解开了，一步也不用猜。
review-stuck = 推理只能到这里。

menu-open = 更多
menu-best = 最佳成绩：{ $moves }
menu-share = 分享本关
menu-edit = 编辑副本
menu-routes = 光路描述
