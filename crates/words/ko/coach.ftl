pass = 패스
between-moves = {" "}

right = 정답입니다.
wrong = 그 수로는 안 됩니다.
hint = 힌트는 { $move }입니다.
more-to-find = 맞습니다. { $count }곳 더 찾으세요.
weighing = 그 수를 살펴보는 중...
nearly-best = { $move }: 최선이거나 그에 가까운 수입니다.
loses = { $move }: { $cost } 손해입니다.
reply-is-pass = 좋습니다. { $side }은 패스합니다. 계속하세요.
reply-is = 좋습니다. { $side }은 { $move }에 받습니다. 계속하세요.

cost = 약 { $points }집
lost = { $side }이 { $move }에 둔 수는 { $cost } 손해였습니다.
pass-lost = { $side }의 패스는 { $cost } 손해였습니다.
better = 더 좋은 수는 { $move }입니다.
better-line = 더 좋은 수는 { $move }, 이후 수순은 { $rest }입니다.
better-by = { $cost } 이득입니다.
find-better = { $number }수: { $headline } 더 좋은 수를 찾아보세요.
move-of-the-game = 실전에서 둔 수입니다.

left-in-atari = 단수에 몰린 { $stone }의 돌을 그냥 두었습니다. { $other }이 { $liberty }에 두면 따냅니다.
self-atari = { $stone }의 활로가 하나만 남았습니다. { $other }이 { $reply }에 두면 따냅니다.
missed-capture = { $stone }의 돌을 따낼 수 있었는데, 이제는 달아날 수 있습니다.
ran-in-ladder = { $stone }의 돌은 축에 걸려 있어 달아날수록 손해만 커집니다.
broken-ladder = 이 축은 성립하지 않습니다. { $stone }의 { $other }이 빠져나갑니다.
could-have-lived = { $stone }의 말은 살 수 있었는데, 이제는 잡힐 수 있습니다.
could-have-killed = { $stone }의 말을 잡을 수 있었는데, 이제는 살아날 수 있습니다.
larger-point = { $best } 자리가 약 { $points }집 더 컸는데, 이제 { $other }이 차지할 수 있습니다.
can-be-caught = 이제 { $other }이 { $reply }에 두면 { $stone }의 돌이 갇힙니다.
could-have-caught = { $stone }의 돌을 가둘 수 있었는데, 이제는 달아날 수 있습니다.
can-be-cut = 이제 { $other }이 { $reply }에 두면 { $one }, { $two } 사이가 끊깁니다.
could-have-cut = { $one }, { $two } 사이를 끊을 수 있었는데, 이제 { $other }이 이을 수 있습니다.
left-a-fight = { $stone }의 돌이 활로가 부족한 싸움에서 손을 뺐습니다. { $other }이 그곳을 먼저 둘 수 있습니다.

move-by = { $side } { $point }
grade-best = { $move }: 최선이거나 그만큼 좋은 수입니다.
grade-good = { $move }: 좋은 수입니다.
grade-doubtful = { $move }: { $best }보다 { $cost } 손해로 보입니다. 확인된 것은 아닙니다.
grade-unclear = { $move }: 판단하기 어렵습니다. { $best } 쪽이 나을 수도 있지만 엔진도 확신하지 못합니다.
grade-mistake = { $move }: { $best }보다 { $cost } 손해입니다.

opening = 포석, { $first }~{ $last }수
middle-game = 중반, { $first }~{ $last }수
endgame = 끝내기, { $first }~{ $last }수
both-losses = 흑 { $black }, 백 { $white }

left-sequence = { $point }에서 정석을 벗어났습니다. 프로는 { $usual }에 둡니다. { $cost }
left-cheaply = 손해는 거의 없었습니다.
left-dearly = { $cost } 손해였습니다.
left-unclearly = 손해였을 수도 있습니다.

kind-atari = 잡힐 돌을 그냥 둠
kind-missed-capture = 잡을 돌을 놓침
kind-ladder = 축을 잘못 읽음
kind-life = 살릴 말을 죽임
kind-killing = 잡을 말을 살려 줌
kind-cut = 끊는 수를 놓침
kind-left-a-fight = 싸움에서 일찍 손을 뺌
kind-small-move = 작은 곳을 둠
kind-opening = 포석 실수
kind-middle-game = 중반 실수
kind-endgame = 끝내기 실수

no-moves = 복기할 수순이 없습니다
too-long = 복기는 최대 { $most }수까지 할 수 있습니다
not-go = 바둑 기보가 아닙니다
cancelled = 복기를 중단했습니다
analyst-failed = 분석 엔진에 오류가 생겼습니다

page-title = 복기
mean-losses = 한 수당 손해: 흑 { $black }집, 백 { $white }집.
reviewed-with = 복기: { $analyst }.
graph-label = 형세의 흐름
graph-black = 흑 +{ $points }
graph-white = 백 +{ $points }
move-heading = { $number }수
figure-played = 실전 수와 최선의 응수
figure-better = 더 좋은 수
