title-name = Light Box
title-spoken = Light Box。
title-leave = 要离开游戏，请在标题画面按 Esc，再按 Tab。
title-tagline = 转动镜子，点亮所有目标。
title-stars = { $earned }/{ $all } 星
title-play = 开始
title-short-route = 玩过同类游戏？走捷径
title-continue = 继续：{ $level }
title-continue-daily = 继续每日谜题
title-continue-endless = 继续无尽模式
title-continue-own = 继续你的关卡

levels-title = 关卡
levels-place = { $pack } { $number }
levels-card = 第 { $number } 关，{ $name }，{ $stars } 星
levels-name = { $number }. { $name }
levels-flawless = 完美
levels-begun = 已开始
levels-to-go = 还剩 { $count } 关
levels-short = 捷径
    .blurb = 每种新玩法各一关，外加精选关卡。
levels-broken = 已损坏
broken-title = 本关已损坏
broken-file = { $file }：{ $cause }
broken-in-pack = 其他关卡仍可游玩。
broken-in-folder = 请修复文件，再重新打开文件夹。
broken-in-file = 重新保存文件后，关卡会立即打开。

figure-solved = 已过关
figure-stars = 星数
figure-flawless = 完美
figure-streak = 连续天数
figure-longest = 最长连续
figure-tries = 尝试步数
figure-hints = 提示
figure-time = 用时
figure-rating = 等级分

ending-pack = 关卡包通关
ending-game = 全剧终
    .title = 所有关卡都已点亮
ending-spoken = { $overline }：{ $title }。{ $words }
ending-dark = 你解开了 { $lamps } 关，每一关都是这里的一盏灯。还剩一面镜子等你来转。
ending-lit = 一道光束，轻轻一转，灯全亮了。整个关卡包到此完成，干得漂亮！
    .game = 一道光束，照亮你一路的思考。感谢游玩。
ending-last = 最后一面镜子

daily-title = 每日谜题
daily-name = 每日谜题 { $number }
daily-recipe = { $kind }，难度 { $difficulty }/5
daily-play = 挑战今日谜题
daily-play-again = 再玩一次
daily-making = 正在获取谜题…
daily-too-early = 这道每日谜题将于{ $date }开放。
daily-not-fetched = 无法下载这道每日谜题，请检查网络连接。
daily-previous-month = 上个月
daily-next-month = 下个月
daily-day-solved = { $date }，{ $stars } 星
daily-day-unsolved = { $date }，未过关
daily-rules = 周一最简单，周日最难。当天开始，并在次日早上 6 点前过关，才计入连续天数。
daily-streak = 已连续 { $days } 天。
daily-next = { $name } 将在午夜到来。
    .waiting = 今天的谜题在等你。
daily-rest = 再连续 { $days } 天即可获得一个休息日。
    .earned = 你有一个休息日：缺席一天不会中断连续记录。
    .spent = 休息日已用掉。今天过关即可保持连续记录。
daily-time = 显示用时
daily-share = 分享
daily-you = 你
daily-sender = 发送者
daily-beat = 一步
    .light = 点亮
    .take-back = 撤回
    .hint = 提示
    .pause = 长考
daily-copy-result = 复制文字
daily-save-picture = 保存图片
daily-result = Light Box { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = 尝试 { $tries } 步
daily-result-hints = 提示 { $hints } 次
daily-result-copied = 成绩已复制，不会泄露答案。

endless-title = 无尽模式
endless-kind = 类型
    .any = 任意
endless-difficulty = 难度
    .spoken = 难度 { $step }
    .meaning = { $step ->
            [1] 热热身。
            [2] 动动脑。
            [3] 错路看着也像对的。
            [4] 目标多了，顾此失彼。
           *[5] 请备足耐心。
        }
    .auto = 自动
    .by-rating = 根据你的等级分调整，目标是四题中三题无需提示。
endless-recipe = { $kind }，难度 { $difficulty }
endless-new = 新谜题
endless-rating = 你的等级分：{ $rating }
endless-practice = 练习：{ $technique }
endless-hinted = 你用过提示的地方
    .times = 最近 { $count } 道谜题中
endless-recent = 最近的谜题
endless-making = 正在生成谜题…

shelf-title = 我的关卡
shelf-new = 新建关卡
shelf-paste = 粘贴代码
shelf-open-file = 打开文件
shelf-empty = 你制作的关卡和别人分享给你的关卡，都会保存在这里。
shelf-play = 玩“{ $name }”
shelf-edit = 编辑“{ $name }”
shelf-delete = 删除“{ $name }”
shelf-deleted = 已删除“{ $name }”。
    .spoken = 已删除。按“撤销”可恢复。
    .from-packs = 它也已从所在的 { $count } 个关卡包中移出。
shelf-page = 第 { $page }/{ $pages } 页
shelf-newer = 较新
shelf-older = 较早

pack-own-new = 新建关卡包
pack-own-edit = 编辑关卡包
pack-own-title = 标题
pack-own-blurb = 玩家自制的关卡包。
pack-own-size = { $count } 关
pack-own-add = 从“我的关卡”添加
    .level = 添加“{ $name }”
    .none = 没有其他做好的关卡了。按“新建关卡”做一个吧。
    .more = 显示更多
pack-own-full = 一个关卡包最多 { $limit } 关。
pack-own-place = 现在是第 { $number } 关。
pack-own-earlier = 前移“{ $name }”
pack-own-later = 后移“{ $name }”
pack-own-remove = 将“{ $name }”移出关卡包
pack-own-left-out = 尚未完成，暂不收录。

credits-title = 制作名单
credits-game = 游戏
    .text = Light Box 由 AI 模型设计和编写。每一关的标准步数都经过精确求解器的证明。
credits-senses = 画面和音乐
    .text = 没有图片文件，也没有录音：每个图形、每道光、每个音符，都是在你游玩时实时算出来的。
credits-tools = 开发工具
    .text = Rust、Bevy、wgpu、AccessKit、Fluent 和 rodio，感谢它们的所有开发者。
credits-type = 字体
    .text = Inter（SIL Open Font License）和 Droid Sans Fallback（Apache License）。
credits-thanks = 还有你
    .text = 感谢游玩。明天还有新的每日谜题，编辑器也随你发挥。
