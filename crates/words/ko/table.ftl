heading =
    { $edition ->
        [acornsoft] Ponnuki: Acornsoft 에디션
        [xgo] Ponnuki: xgo 에디션
        [justgames] Ponnuki: Just Games 에디션
        [replica] Ponnuki: 레플리카 에디션
       *[none] Ponnuki
    }

capture-go = 따내기 바둑
go-bang = 오목
rules =
    { $name ->
        [chinese] 중국 룰
        [japanese] 일본 룰
        [korean] 한국 룰
        [aga] AGA 룰
        [new-zealand] 뉴질랜드 룰
        [tromp-taylor] 트롬프-테일러 룰
       *[other] { $name }
    }
area-rules = 영역 계가
territory-rules = 집 계가
komi = 덤 { $points }
handicap = { $stones }점 접바둑

how-to-play =
    { $game ->
        [gobang] 번갈아 돌을 놓습니다. 가로, 세로, 대각선 어느 쪽으로든 다섯 개를 먼저 나란히 놓으면 이깁니다. 돌을 따내지는 않습니다.
        [capture] 바로 옆에 빈 자리가 없는 돌은 잡힙니다. 돌을 먼저 따내는 쪽이 이깁니다.
       *[go] 상대보다 바둑판을 더 넓게 에워싸세요. 바로 옆에 빈 자리가 없는 돌은 잡힙니다. 더 두어도 얻을 것이 없으면 패스하고 계가합니다.
    }

indicator-level = Lv{ $level }
indicator-named-level = Lv { $level }
indicator-manual = 수동
indicator-auto = 자동
indicator-ko = 패
indicator-atari = 단수

handicap-left = 흑이 { $count }점을 더 놓습니다. 그동안 백은 패스합니다.
choose-handicap = 자리를 골라 치석을 놓거나 치운 뒤 시작하세요.
demonstration = 시연: 흑돌과 백돌을 자유롭게 놓으세요.
asks-to-undo = { $side }이 무르기를 요청합니다.
accept-or-play-on = 수락하거나 계속 두세요.
has-asked-to-undo = { $side }이 무르기를 요청했습니다.
finding-hint = { $side }의 수를 찾는 중...
thinking = { $side }이 생각하는 중...
your-move = { $side } 차례입니다. 두세요.
to-play = { $side } 차례입니다.
finding-dead-stones = 죽은 돌을 찾는 중...
leads = { $side }이 { $points }집 앞섭니다.
accept-too = { $side }도 수락하나요?
waiting-to-accept = { $side }의 수락을 기다립니다.
accept-count = 계가를 수락하거나 계속 두세요.
mark-dead-stones = 죽은 돌을 표시한 뒤 수락하세요.

wins = { $side } { $points }집승입니다.
tie = 무승부입니다.
wins-by-resignation = { $side } 불계승입니다.
wins-on-time = { $side } 시간승입니다.
wins-with-row = { $side }이 오목을 만들어 이겼습니다.
wins-with-capture = { $side }이 먼저 따내어 이겼습니다.
wins-with-no-move-left = { $other }이 둘 곳이 없어 { $side }이 이겼습니다.
won-on-real-board = 실제 바둑판에서 { $side }이 이긴 대국입니다.
board-full = 바둑판이 가득 찼습니다.
draw = 무승부입니다.
nobody-gave-way = 같은 모양이 세 번 나왔습니다.
no-result = 이 대국은 승패 없이 무효입니다.

passed-out = { $side }이 패스했습니다. { $other }은 원하는 만큼 더 둘 수 있습니다.
both-passed = 둘 다 패스했습니다. 준비되면 계가를 시작하세요.
looks-finished = 경계가 모두 닫혀 대국이 끝난 것 같습니다. 계가할까요?
prisoners-exchanged = 바둑통을 채우려고 따낸 돌을 맞바꿨습니다. 점수는 그대로입니다.
shared-regions = 바둑판은 { $area }집인데 합계가 { $sum }집이므로 아직 끝나지 않은 대국입니다. 표시된 곳은 양쪽에 모두 계산됩니다.
open-border = 경계가 아직 열려 있어 표시된 { $count }곳은 누구의 집도 아닙니다.
mark-or-close = 그 안에 죽은 돌이 있으면 표시하고, 아니면 더 두어 경계를 닫으세요.
close-border = 더 두어 경계를 닫으세요.
all-alive = 모든 돌을 산 것으로 칩니다. 죽은 돌은 먼저 따내세요.

handicap-placed = 치석: { $points }.
opens = { $side }이 먼저 둡니다.
stone-lifted = { $point } 자리를 비웠습니다.
stone-set = { $point }에 { $side }돌을 놓았습니다.
passes = { $side }이 패스했습니다.
plays = { $side }이 { $point }에 두었습니다.
plays-and-captures = { $side }이 { $point }에 두어 { $count }점을 따냈습니다.
plays-and-loses = { $side }이 { $point }에 두어 { $count }점을 잃었습니다.
atari = 단수입니다.
undo-declined = 무르지 않고 그대로 둡니다.
taken-back = { $count }수를 물렀습니다.
manual-mode = 수동 모드: 두 사람이 둡니다.
auto-mode = 컴퓨터가 흑백을 모두 둡니다.
computer-plays = 컴퓨터가 { $side }을 잡습니다.
level-changed = 레벨 { $level }.
sides-switched = 흑백을 바꿨습니다.
count-began = 대국을 멈추고 계가합니다.
marked-dead = 죽은 돌로 표시: { $points }.
marked-alive = 산 돌로 표시: { $points }.
none-marked = 죽은 돌로 표시된 돌이 없습니다.
marks-stand = 표시는 그대로입니다.
winner-changed = 이로써 승자가 바뀝니다.
accepts = { $side }이 수락했습니다.
resumed = 대국을 계속합니다.
resigns = { $side }이 기권했습니다.
said = { $name }: { $text }

move-at = { $side } { $point }
move-pass = { $side } 패스

item-territory = 집
item-stones = 돌
item-prisoners = 따낸 돌
item-dead-stones = 죽은 돌
item-shared = 공유
item-group-tax = 무리 공제
item-button = 버튼
item-handicap = 치석
item-komi = 덤

dead-to-prisoners = 죽은 돌을 들어내 따낸 돌에 보탭니다.
dead-lifted = 죽은 돌을 바둑판에서 들어냅니다.
territory-filled = { $side } 집을 { $side }돌로 메웁니다.
neutral-filled = 공배와 빅의 빈 자리를 메웁니다.
prisoners-returned = { $side }이 잃은 돌 { $count }개로 { $side } 집을 메웁니다.
prisoners-left-over = { $count }개는 메울 곳이 없어 { $side }의 점수에서 뺍니다.
sum = { $side } { $points }
sum-with-extra = { $side } { $points } { $extra }
points-counted = 남은 빈 자리를 셉니다: { $black }, { $white }.
stones-counted = 돌을 셉니다: { $black }, { $white }.

strength = { $rank }, 연승·연패 없음
strength-winning = { $rank }, { $count }연승
strength-losing = { $rank }, { $count }연패
numbered-player = 대국자 { $number }
series-takes-black = 치수 고치기 제{ $game }국: { $name } 님이 흑을 잡습니다.
series-keeps-black = 치수 고치기 제{ $game }국: { $name } 님이 계속 흑을 잡습니다.
series-takes-stones = 치수 고치기 제{ $game }국: { $name } 님이 흑으로 { $stones }점을 놓습니다.
last-games = 최근 대국: { $games }.
beat = { $rank }에 승
beat-with-stones = { $rank }에 접바둑 승
lost-to = { $rank }에 패
lost-to-with-stones = { $rank }에 접바둑 패
best-win = 이겨 본 가장 강한 상대: { $rank }.
