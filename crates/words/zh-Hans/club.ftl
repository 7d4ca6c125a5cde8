already-a-member = 你已经以 { $name } 的身份加入了
name-length = 名字须为 1 至 { $most } 个字符，且含有文字或数字
name-characters = 名字不能含有控制字符或隐藏字符
computers-name = 这是电脑的名字
name-taken = 这个名字已被使用；如果是你的，请用密钥登录
name-looks-taken = 这个名字与某位成员的太像了
invitation-needed = 本棋社凭邀请加入，请向成员索取邀请
invitation-used = 该邀请已被使用或已过期，请重新索取
too-many-members = 棋社最多有 { $most } 名成员
too-many-enrolments = 同一地址每小时最多加入 { $most } 人

not-a-member = 请先加入棋社
members-only = 本棋社只允许成员这样操作
not-an-organiser = 只有管理员才能这样操作
no-such-member = 没有叫这个名字的成员
no-longer-a-member = 你已不是本棋社的成员
muted = 你已被管理员禁言
unknown-key = 该密钥不属于任何成员，可能已被更换
key-replaced = 你的密钥已被更换
contact-too-long = 最多 { $most } 个字符
too-many-invitations = 你已有 { $most } 份邀请尚未被使用
too-many-sockets = 每位成员最多同时打开 { $most } 个页面

address-has-its-share = 从同一地址加入的成员已用完可用的名额
address-has-too-many-sockets = 同一地址最多同时打开 { $most } 个页面
address-stored-too-much = 从同一地址加入的成员每天最多存储 { $megabytes } MB

club-name-length = 棋社名称须为 1 至 { $most } 个字符
no-such-invitation = 没有这份待使用的邀请
game-not-in-play = { $number } 号对局不在进行中
cannot-annul = 本棋社没有 { $number } 号对局，或该局已作废

unknown-level = 可选的难度有 1、2、30k 至 1k、1d 至 9d，以及 max
term-too-long = 每项对局条件最多 { $most } 个字符
rated-needs-clock = 计分对局必须计时，这样中途离开才会判负
rated-needs-go = 只有围棋可以计分
own-challenge = 不能和自己对局
too-many-own-challenges = 你已有 { $most } 个约战在等待，请先撤回一个
too-many-challenges = 已有 { $most } 个约战在等待，请从中选一个应战
challenge-gone = 该约战已被接受或撤回
challenge-not-yours = 这不是你的约战
challenge-for-another = 该约战是发给别人的
challenger-left = { $name } 已离开大厅

club-full = 棋社已满：最多同时进行 { $most } 局
too-many-own-games = 每位成员最多同时下 { $most } 局
too-many-own-computer-games = 你已有 { $most } 局在与电脑对弈，请先下完一局
too-many-computer-games = 电脑正在下 { $most } 局棋，请稍后再试
too-many-open-games = 棋社打开的对局数已达上限
too-many-watchers = 每局最多 { $most } 人观战
watchers-must-be-members = 本棋社只允许成员观战
no-game-named = 这是棋社的链接；请用浏览器打开，或改用某一局的链接
no-game-in-play = 你没有进行中的对局，去大厅找一局吧
no-such-game = 本棋社没有 { $number } 号对局
room-closed = 正在重新打开对局
not-abandoned = 该局是计分对局、正在计时，或等待对方的时间还不够长
no-guests = 本棋社不设访客棋桌

ended-by-organiser = 管理员结束了本局。
annulled-by-organiser = 管理员已将本局作废。
player-has-left = { $name } 已不是成员。
closed-as-abandoned = 本局按弃局处理。

new-rating = { $name } 现在是 { $rank }（{ $points }）。
too-short = 本局手数太少，不计入天梯。

disk-full = 棋社的磁盘已满
nearly-full = 棋社的磁盘配额快用完了
database-failed = 棋社的数据库出错了
no-randomness = 棋社的主机暂时无法生成密钥
closing = 棋社正在关闭
no-engine = 棋社没有可用于此的引擎

page-members-only = 仅限成员访问。请发送 `Authorization: Bearer KEY`。
page-no-such-game = 本棋社没有这一局。

directory-too-large = 棋手名录最大 { $megabytes } MB
directory-not-text = 这不是文本
directory-long-line = 第 { $line } 行超过了 { $most } 个字符；名录应每行一位棋手

no-data-folder = 没有数据文件夹，请用 --data 指定
no-club-in = { $folder } 中没有棋社，请用 --data 指定棋社的文件夹
see-players = 没有叫这个名字的成员；可用 `ponnuki players` 查看
backup-over-database = 这就是数据库文件本身
