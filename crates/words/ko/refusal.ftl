not-your-turn = 둘 차례가 아닙니다
thinking = 컴퓨터가 생각하고 있습니다
auto-mode = 컴퓨터가 흑백을 모두 두고 있습니다. 먼저 수동으로 바꾸세요
watching = 관전자는 할 수 없습니다
not-at-one-board = 한 바둑판에서 함께 둘 때만 할 수 있습니다
rated = 랭킹전에서는 힌트를 쓸 수 없습니다
stale = 보내는 사이에 대국이 진행되었습니다
count-changed = 확인한 뒤에 계가 내용이 바뀌었습니다
no-rematch = 재대국은 네트워크 대국이 끝난 뒤에 할 수 있습니다
not-started = 대국이 아직 시작되지 않았습니다
already-started = 대국이 이미 시작되었습니다
counting = 계가 중입니다. 수락하거나 계속 두기를 고르세요
not-counting = 계가 중이 아닙니다
over = 대국이 끝났습니다
not-over = 복기는 대국이 끝난 뒤에 할 수 있습니다
not-demonstrating = 시연 모드에서만 할 수 있습니다
demonstrating = 시연 모드에서는 할 수 없습니다
nothing-to-undo = 무를 수 있는 수가 없습니다
no-move-yet = 아직 둔 수가 없습니다
awaiting-answer = 상대가 아직 답하지 않았습니다
no-stone = 그 자리에는 표시할 돌이 없습니다
all-alive = 이 규칙에서는 판 위의 돌이 모두 산 돌입니다. 계속 두어 따내세요
only-in-go = 이 종목에는 패스, 접바둑, 계가가 없습니다
handicap-range =
    { $most ->
        [1] 이 바둑판에서 치석은 { $most }점만 놓을 수 있습니다
       *[other] 이 바둑판에서 치석은 1~{ $most }점입니다
    }
stones-left = 흑이 놓을 치석이 남아 있습니다
level = 레벨은 1, 2, max 같은 짧은 이름입니다
message-length = 메시지는 1~{ $most }자입니다
no-offer = 이어 둘 대국이 없습니다

off-board = 바둑판 밖입니다
occupied = 이미 돌이 있는 자리입니다
suicide = 활로가 없어 둘 수 없는 자리입니다
ko = 패는 바로 되따낼 수 없습니다. 먼저 다른 곳에 두세요
cycle = 같은 수순이 되풀이됩니다. 다른 곳에 두거나 패스하세요
superko = { $number }수 때와 같은 모양이 되풀이됩니다

option-edition = 에디션은 acornsoft, xgo, justgames, replica 중 하나입니다
option-xgo-size = xgo의 바둑판은 7~19줄의 정사각형입니다. 에디션을 쓰지 않으면 2~25줄이 모두 됩니다
option-go-bang-size = 오목에는 다섯 개를 나란히 놓을 수 있는 판이 필요합니다
option-handicap = 이 바둑판에서 치석은 최대 { $most }점입니다
option-ending = 종국 방식은 two-passes, three-passes, on-request, both-passed 중 하나입니다
option-mode = 모드는 computer, manual, auto 중 하나입니다
option-colour = 돌 색은 black 또는 white입니다
option-series-names = 치수 고치기는 이름이 다른 두 사람의 바둑에서만 할 수 있습니다
option-game = 종목은 go, capture, gobang 중 하나입니다
option-size = 바둑판은 한 변이 2~25줄이며 19 또는 9x13처럼 씁니다
option-rules = 규칙은 chinese, japanese, korean, aga, new-zealand, tromp-taylor 중 하나입니다
option-komi = 덤은 -1000부터 1000까지 반집 단위로 씁니다(예: 6.5)
option-clock = 제한 시간은 10m(초읽기 없음), 5m+10s(피셔, 상한은 "5m+10s max 8m"), 10m+5x30s(초읽기), 10m+25/5m(캐나다식)처럼 쓰며, 첫 수를 둘 시간이 있어야 합니다
rank = 기력은 30k~1k, 1d~9d, 1p~9p입니다
option-level = 레벨은 1, 2, 30k~1k, 1d~9d, max 중 하나입니다
