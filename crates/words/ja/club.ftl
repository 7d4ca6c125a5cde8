## 入会

already-a-member = すでに{ $name }として入会しています
name-length = 名前は1〜{ $most }文字で、文字か数字を含めてください
name-characters = 名前に制御文字や見えない文字は使えません
computers-name = それはコンピューターの名前です
name-taken = その名前は使われています。ご本人なら、鍵でログインしてください
name-looks-taken = ほかの会員の名前と紛らわしいため使えません
invitation-needed = このクラブは招待制です。会員に招待してもらってください
invitation-used = その招待状は使用済みか期限切れです。もう一度招待してもらってください
too-many-members = クラブの会員は{ $most }人までです
too-many-enrolments = 同じアドレスから入会できるのは1時間に{ $most }人までです

## 会員

not-a-member = 先にクラブに入会してください
members-only = このクラブでは会員だけができる操作です
not-an-organiser = 幹事だけができる操作です
no-such-member = その名前の会員はいません
no-longer-a-member = あなたはもうこのクラブの会員ではありません
muted = 幹事により発言が止められています
unknown-key = その鍵はどの会員のものでもありません。作り直された可能性があります
key-replaced = あなたの鍵は作り直されました
contact-too-long = { $most }文字までです
too-many-invitations = 未使用の招待状がすでに{ $most }通あります
too-many-sockets = 1人が同時に開けるページは{ $most }個までです

## アドレス

address-has-its-share = 同じアドレスから入会した人が使える枠は、すべて埋まっています
address-has-too-many-sockets = 同じアドレスから同時に開けるページは{ $most }個までです
address-stored-too-much = 同じアドレスから入会した人が保存できるのは、1日{ $megabytes }MBまでです

## 幹事

club-name-length = クラブ名は1〜{ $most }文字です
no-such-invitation = 未使用の招待状の中に見つかりません
game-not-in-play = 対局{ $number }は進行中ではありません
cannot-annul = 対局{ $number }はこのクラブにないか、すでに無効になっています

## 対局の申し込み

unknown-level = レベルは1、2、30k〜1k、1d〜9d、max のいずれかです
term-too-long = 対局条件はそれぞれ{ $most }文字までです
rated-needs-clock = レート戦には持ち時間が必要です（放置すると負けになるようにするためです）
rated-needs-go = レート戦にできるのは囲碁だけです
own-challenge = 自分とは対局できません
too-many-own-challenges = 返事待ちの申し込みが{ $most }件あります。先にどれかを取り下げてください
too-many-challenges = すでに{ $most }件の申し込みがあります。そのどれかを受けてください
challenge-gone = その申し込みは成立したか、取り下げられました
challenge-not-yours = あなたの申し込みではありません
challenge-for-another = ほかの人への申し込みです
challenger-left = { $name }さんはロビーを出ました

## 対局

club-full = クラブは満席です。同時に打てるのは{ $most }局までです
too-many-own-games = 1人が同時に打てるのは{ $most }局までです
too-many-own-computer-games = コンピューターとの対局が{ $most }局残っています。先に1局終えてください
too-many-computer-games = コンピューターは{ $most }局を対局中です。あとでお試しください
too-many-open-games = クラブで開ける対局の数が上限に達しています
too-many-watchers = 1局を観戦できるのは{ $most }人までです
watchers-must-be-members = このクラブで観戦できるのは会員だけです
no-game-named = これはクラブのリンクです。ブラウザーで開くか、対局のリンクを使ってください
no-game-in-play = 進行中の対局がありません。ロビーで相手を探してください
no-such-game = このクラブに対局{ $number }はありません
room-closed = 対局を開き直しています
not-abandoned = その対局はレート戦か、時計が動いているか、相手を待った時間がまだ足りません
no-guests = このクラブにゲスト用の対局席はありません

## クラブが対局を終わらせた理由

ended-by-organiser = 幹事が対局を終了しました。
annulled-by-organiser = 幹事が対局を無効にしました。
player-has-left = { $name }さんは退会しました。
closed-as-abandoned = 対局は放置されたため終了しました。

## レート

new-rating = { $name }さんは{ $rank }（{ $points }）になりました。
too-short = 手数が短いため、ランキングには反映されません。

## クラブのサーバー

disk-full = クラブのディスクがいっぱいです
nearly-full = クラブが使えるディスク容量は残りわずかです
database-failed = クラブのデータベースでエラーが起きました
no-randomness = 現在、クラブのサーバーで鍵を作れません
closing = クラブを閉じています
no-engine = クラブにはそのためのエンジンがありません

## ページ

page-members-only = 会員専用です。`Authorization: Bearer KEY` を送ってください。
page-no-such-game = このクラブにその対局はありません。

## 名簿

directory-too-large = 名簿は{ $megabytes }MBまでです
directory-not-text = テキストではありません
directory-long-line = { $line }行目が{ $most }文字を超えています。名簿は1行に1人ずつ書きます

## 管理者のコマンド

no-data-folder = データフォルダーがありません。--data で指定してください
no-club-in = { $folder }にクラブはありません。--data でフォルダーを指定してください
see-players = その名前の会員はいません。`ponnuki players` で確認してください
backup-over-database = それはデータベースそのものです
