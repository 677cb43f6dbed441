title-name = Light Box
title-spoken = Light Box。
title-leave = ゲームの外へ移るには、タイトル画面でEscを押してからTabを押します。
title-tagline = 鏡を回して、すべてに光を。
title-stars = 星 { $earned } / { $all }
title-play = プレイ
title-short-route = 経験者は近道コースへ
title-continue = 続きから：{ $level }
title-continue-daily = デイリーの続き
title-continue-endless = エンドレスの続き
title-continue-own = マイステージの続き

levels-title = ステージ
levels-place = { $pack } { $number }
levels-card = ステージ{ $number }、{ $name }、星{ $stars }個
levels-name = { $number }. { $name }
levels-flawless = ノーミス
levels-begun = 挑戦中
levels-to-go = あと{ $count }
levels-short = 近道コース
    .blurb = 新しい仕掛けをひと通りと、選りすぐりのステージ。
levels-broken = 破損
broken-title = このステージは壊れています
broken-file = { $file }：{ $cause }
broken-in-pack = ほかのステージは遊べます。
broken-in-folder = ファイルを直して、フォルダーを開き直してください。
broken-in-file = ファイルを保存し直すと、すぐに開きます。

figure-solved = クリア
figure-stars = 星
figure-flawless = ノーミス
figure-streak = 連続日数
figure-longest = 最長
figure-tries = 試した手数
figure-hints = ヒント
figure-time = タイム
figure-rating = レート

ending-pack = パック制覇
ending-game = おしまい
    .title = すべてのステージが点灯
ending-spoken = { $overline }：{ $title }。{ $words }
ending-dark = クリアした{ $lamps }ステージの数だけ、ランプが並んでいます。回す鏡は、あと1枚です。
ending-lit = 1本のビームと最後の1手で、すべてがともりました。これでパック制覇です。お見事！
    .game = 1本のビームが、あなたの考え抜いたすべてを照らします。遊んでいただき、ありがとうございました。
ending-last = 最後の鏡

daily-title = デイリー
daily-name = デイリー { $number }
daily-recipe = { $kind }、難易度 { $difficulty } / 5
daily-play = 今日のパズルを解く
daily-play-again = もう一度
daily-making = パズルを取得中…
daily-too-early = このデイリーは{ $date }に開きます。
daily-not-fetched = このデイリーをダウンロードできませんでした。接続を確認してください。
daily-previous-month = 前の月
daily-next-month = 次の月
daily-day-solved = { $date }、星{ $stars }個
daily-day-unsolved = { $date }、未クリア
daily-rules = 月曜が一番やさしく、日曜が一番の難問です。その日のうちに始めて翌朝6時までにクリアすると、連続日数が伸びます。
daily-streak = 連続{ $days }日。
daily-next = { $name }は午前0時に届きます。
    .waiting = 今日のパズルが待っています。
daily-rest = あと{ $days }日続けると休みを1日もらえます。
    .earned = 休みが1日あります。1日休んでも連続記録は続きます。
    .spent = 休みを使いました。今日解けば連続記録が続きます。
daily-time = タイムを表示
daily-share = 共有
daily-you = あなた
daily-sender = 送った人
daily-beat = 一手
    .light = 点灯
    .take-back = やり直し
    .hint = ヒント
    .pause = 長考
daily-copy-result = 結果コピー
daily-save-picture = 画像を保存
daily-result = Light Box { $name }
daily-result-stars = { $stars } { $details }
daily-result-tries = 試行{ $tries }手
daily-result-hints = ヒント{ $hints }回
daily-result-copied = 結果をコピーしました。ネタバレは含みません。

endless-title = エンドレス
endless-kind = 種類
    .any = すべて
endless-difficulty = 難易度
    .spoken = 難易度{ $step }
    .meaning = { $step ->
            [1] まずは肩ならし。
            [2] 少し考えます。
            [3] 外れの道が正解に見えます。
            [4] ターゲットが光を奪い合います。
           *[5] じっくりどうぞ。
        }
    .auto = 自動
    .by-rating = レートに合わせて、4問中3問を自力で解ける難しさにします。
endless-recipe = { $kind }、難易度{ $difficulty }
endless-new = 新しいパズル
endless-rating = あなたのレート：{ $rating }
endless-practice = 練習：{ $technique }
endless-hinted = ヒントを使ったところ
    .times = 最近のパズル{ $count }問で
endless-recent = 最近のパズル
endless-making = パズルを作成中…

shelf-title = マイステージ
shelf-new = 新規ステージ
shelf-paste = コード貼り付け
shelf-open-file = ファイルを開く
shelf-empty = 作ったステージや、共有してもらったステージがここに並びます。
shelf-play = 「{ $name }」をプレイ
shelf-edit = 「{ $name }」を編集
shelf-delete = 「{ $name }」を削除
shelf-deleted = 「{ $name }」を削除しました。
    .spoken = 削除しました。「元に戻す」で復元できます。
    .from-packs = { $count }個のパックからも外しました。
shelf-page = { $page } / { $pages }ページ
shelf-newer = 新しい方へ
shelf-older = 古い方へ

pack-own-new = 新規パック
pack-own-edit = パックを編集
pack-own-title = タイトル
pack-own-blurb = プレイヤーが作ったパックです。
pack-own-size = { $count }ステージ
pack-own-add = マイステージから追加
    .level = 「{ $name }」を追加
    .none = 完成したステージはほかにありません。「新規ステージ」で作れます。
    .more = もっと見る
pack-own-full = パックに入るのは{ $limit }ステージまでです。
pack-own-place = { $number }番目のステージになりました。
pack-own-earlier = 「{ $name }」を前へ移動
pack-own-later = 「{ $name }」を後ろへ移動
pack-own-remove = 「{ $name }」をパックから外す
pack-own-left-out = 未完成のため含まれません。

credits-title = クレジット
credits-game = ゲーム
    .text = Light Boxは、AIモデルが設計し、制作しました。全ステージのパーは、厳密なソルバーで証明済みです。
credits-senses = 映像と音楽
    .text = 画像ファイルも録音もありません。形も光も音も、すべてプレイ中に計算しています。
credits-tools = 使用技術
    .text = Rust、Bevy、wgpu、AccessKit、Fluent、rodio。開発に携わるすべての方に感謝します。
credits-type = フォント
    .text = Inter（SIL Open Font License）、Droid Sans Fallback（Apache License）。
credits-thanks = そして、あなた
    .text = 遊んでいただき、ありがとうございます。明日も新しいデイリーが届きます。エディターもご自由にどうぞ。
