reason-only-way-in = 光只有一条路能进入{ $target }，所以{ $result }。
reason-only-way-on = 这里有几种摆法会让光中断（如图），无法再{ $aim }，所以{ $result }。
reason-piece-taken = 其他可用的元件都得留给标出的格子，所以{ $result }。
reason-dead-end = 如果{ $choice }，光就会走进死路，照不到{ $target }，所以{ $result }。
reason-into-sensor = 如果{ $choice }，光就会照到标出的传感器，所以{ $result }。
reason-last-mirror = 只剩一面镜子，要点亮{ $target }只有一种办法，所以{ $result }。
reason-last-piece = 只剩一个元件，要点亮{ $target }只有一种办法，所以{ $result }。
reason-one-source = 如果{ $choice }，{ $target }所需颜色的光就全都照不到它，所以{ $result }。
reason-follow-back = 从{ $target }倒推，光只能沿图中的线过来，所以{ $result }。
reason-open-gate = 光要到达{ $target }，得先打开闸门，而只有图中的线能照到它的开关，所以{ $result }。
reason-too-few-pieces = 用剩下的元件点亮{ $target }，只能走图中的路线，所以{ $result }。
reason-too-few-mirrors = 用剩下的镜子点亮{ $target }，只能走图中的路线，所以{ $result }。
reason-cut-off = 如果{ $choice }，{ $target }所需的光就会被切断，所以{ $result }。
reason-piece-needed =
    要点亮{ $target }，最后的{ $piece }必须用在图中的路线上，所以不能放在{ $count ->
        [1] 这一格
       *[other] 这 { $count } 格
    }。
reason-every-route = 要点亮{ $target }，只能走图中的路线，所以{ $result }。
reason-gated-routes = 通往{ $target }的路线上，每道闸门都得有光照到它的开关才行。剩下的路线在这里都一致，所以{ $result }。
reason-few-ways = 能{ $aim }的办法在这里都一致，所以{ $result }。
reason-competing-routes = 一面镜子不能同时朝两个方向。要{ $aim }，互不冲突的路线在这里都一致，所以{ $result }。
    .any-piece = 一个元件不能同时朝两个方向。要{ $aim }，互不冲突的路线在这里都一致，所以{ $result }。
reason-shared-tray = 元件所剩有限，能{ $aim }的办法不多，而且在这里都一致，所以{ $result }。
reason-shared-stock = 镜子所剩有限，能{ $aim }的办法不多，而且在这里都一致，所以{ $result }。
reason-within-par = 能在标准步数内{ $aim }的办法在这里都一致，所以{ $result }。
reason-what-if = 如果{ $choice }，就无法{ $aim }，所以{ $result }。
reason-what-if-at-par = 如果{ $choice }，就无法在标准步数内{ $aim }，所以{ $result }。
reason-contradiction = 这样就无法{ $aim }了。

reason-if-empty = 这一格留空
reason-if-placed = 在这里按图示放上{ $piece }
reason-if-left = 这里的{ $piece }保持开局朝向
reason-if-turned = 这里的{ $piece }转成图示朝向

reason-target = 标出的{ $piece }
reason-targets =
    { $count ->
        [2] 标出的两个目标
       *[other] 标出的全部 { $count } 个目标
    }
reason-aim-targets = 点亮{ $targets }
reason-aim-sensors = 避开标出的传感器
reason-aim-pieces = 分配剩下的元件
reason-aim-both = 点亮{ $targets }并{ reason-aim-sensors }

reason-turn =
    { $count ->
        [1] 有一格的{ $piece }必须转动
       *[other] 有 { $count } 个元件必须转动
    }
    .alone = 这里的{ $piece }必须转动
    .as-shown = 这里的{ $piece }必须转成图示朝向
reason-leave =
    { $count ->
        [1] 有一格的{ $piece }必须保持开局朝向
       *[other] 有 { $count } 个元件必须保持开局朝向
    }
    .alone = 这里的{ $piece }必须保持开局朝向
reason-place =
    { $count ->
        [1] 有一格必须放{ $piece }
       *[other] 有 { $count } 格必须放元件
    }
    .alone = 这里应该放{ $piece }
reason-stay-empty =
    { $count ->
        [1] 有一格必须留空
       *[other] 有 { $count } 格必须留空
    }
    .alone = 这一格必须留空
reason-fill =
    { $count ->
        [1] 有一格不能留空
       *[other] 有 { $count } 格不能留空
    }
    .alone = 这一格不能留空
reason-narrow =
    { $count ->
        [1] 有一格的选择变少了
       *[other] 有 { $count } 格的选择变少了
    }
    .alone = 这一格的选择变少了
# Every $last begins with 有, so this reads 还有 ("and also").
reason-and = { $first }，还{ $last }
