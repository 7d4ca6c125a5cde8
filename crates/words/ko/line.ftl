refused = 할 수 없습니다: { $reason }.
confirm = { $question } yes 또는 no를 입력하세요.
cancelled = 바뀐 것은 없습니다.

heading = { $edition }. { $terms }.
terms = { $terms }.
player = { $side }: { $name }.
other-player = 상대
greeting = D4 같은 좌표나 pass, undo, resign, board, help, quit 중 하나를 입력하세요.
type-resume = { $offer } 이어 두려면 resume을 입력하세요.
type-review = 중요했던 수를 보려면 review를 입력하세요.
type-marks = 돌을 표시하려면 좌표를, 수락하려면 accept를, 계속 두려면 continue를 입력하세요.
type-yes-or-no = 수락하려면 yes, 아니면 no를 입력하세요.
type-undo = 무르려면 undo를, 계속 두려면 continue를 입력하세요.
type-rematch = 수락하려면 rematch를 입력하세요.
clock = { $side } { $time }.
result = 결과: { $result }
prisoners = 따낸 돌: 흑(X) { $black }개, 백(O) { $white }개.
bowl = { $side }: 바둑통에 { $bowl }개, 뚜껑에 { $lid }개.

score = { $side }: { $items }.
item = { $label } { $points }
total = 합계 { $points }
dead = 죽은 돌: { $points }.
open = 열린 곳: { $points }.
and-more = { $points } 외 { $count }곳

study-heading = { $games }국 중 제{ $game }국. { $terms }.
study-greeting = next, back, end, move 50, board, play(여기부터 두기), help, quit 중 하나를 입력하세요.
variations = 변화도: { $moves }.
chosen-variation = { $move }(다음 수)

reviewing = 한 수씩 살펴보는 중...
title = { $title }.
marked = 표시된 곳: { $points }.
entry = { $number }. { $label } ({ $note })
bare-entry = { $number }. { $label }
type-download = { $offer } 내려받으려면 yes를, 다시 묻지 않게 하려면 no를 입력하세요.
type-one-of = { $words }, quit 중 하나를 입력하세요.
a-point = 좌표
a-number = 번호

only-in-a-game = 대국 중에만 할 수 있습니다. 먼저 여기부터 두기를 시작하세요
no-count = 이 대국에는 계가가 없습니다
name-a-number = 숫자를 지정하세요. 예: handicap 4
give-a-message = 메시지를 쓰세요. 예: say 잘 두었습니다

help-line = { $usage }: { $help }
with-text = { $word } 텍스트
with-file = { $word } [파일]
help-point = D4: 그 자리에 두거나 돌 표시
help-level = level 2: 레벨 선택
help-variation = D4: 그 자리에 두는 변화도로 이동
help-move = move 50: 그 수로 이동
help-play = D4: 그 자리에 두기
help-entry = 3: 항목 열기
help-goto = goto 5: 그 단계, 문제, 수로 이동
help-board = board: 바둑판 보기
