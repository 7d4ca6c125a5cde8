too-small = 창이 너무 작습니다.
viewer = 기보 보기
with-analyst = 분석: { $name }
room-closed = 대국이 중단되었습니다. 둔 수는 저장되어 있습니다

choose-entry = 위아래 화살표와 Return 키로 고르세요.
key-resumes = { $key } 키를 누르면 두던 대국을 이어 둡니다.
yes-or-no = { $question } (Y/N)
how-many-stones = 몇 점을 놓을까요? (1~9)
prompt = >
chat-prompt = 메시지:
unbound-key = 여기서는 쓰지 않는 키입니다. { $key } 키로 목록을 보세요
cursor-is-off = 키보드 커서가 꺼져 있습니다. { $key } 키로 켜세요
small-y = 소문자 y는 커서를 옮깁니다. { $word } 명령은 Shift와 Y를 누르세요.
last-move = 마지막 수: { $move }.
no-joystick = 조이스틱과 게임패드는 브라우저 바둑판에서 쓸 수 있습니다: ponnuki web
on = 켜짐
off = 꺼짐
keyboard-switch = 키보드 커서: { $state }.
thinking-switch = 컴퓨터의 수읽기: { $state }.
running-count-switch = 실시간 계가: { $state }.
bowls-switch = 바둑통: { $state }.
cheer =
    { $number ->
       *[0] 빵때림은 30집. 이번 것은 덤으로 드립니다.
        [1] 돌 넷에 마름모 하나, 후회는 없습니다.
        [2] 어디선가 방금 축이 유리해졌습니다.
        [3] 모든 말에 두 눈이 나기를.
        [4] 판 위의 돌들이 모두 잘하고 있다고 합니다.
    }

yes = 예
no = 아니요
send = 보내기
done = 완료
cancel = 취소
or-type-on = { $label }(또는 계속 입력)
stop-watching = 그만 보기
play = 착수
mark = 표시
watch = 보기
variation = 변화도

more = { $key } 키로 더 보기({ $page }/{ $pages })
rated = 랭킹전
save-elsewhere = 다른 디스크에 저장하려면 { $key }save와 파일 경로를 입력하세요.
you = 나
prisoners = 따낸 돌 { $count }
bowl = 바둑통 { $count }
accepts = 수락함
press-to-resume = { $offer } 이어 두려면 { $key } 키를 누르세요.
listed-move = { $number }수: { $move }
listed-capture = { $number }수: { $move }, { $count }점 따냄
so-far = 현재까지
total = 합계
territory = 집
dead = 죽은 돌
tip-play = 화살표와 Return 키를 쓰거나 클릭해서 두세요.
tip-play-or-type = 화살표와 Return 키를 쓰거나, 클릭하거나, d4처럼 입력하고 Return 키를 눌러 두세요. 명령은 대문자입니다.
tip-lessons = 바둑이 처음이라면 { $key } 키로 강의를 여세요.
tip-start = { $key } 키를 누르면 대국을 시작합니다.
tip-mark = 돌을 고르면 이어진 돌이 죽은 돌로 표시되고, 다시 고르면 풀립니다.
tip-demonstration = { $black } 키나 왼쪽 클릭은 흑돌을, { $white } 키나 오른쪽 클릭은 백돌을 놓습니다. 한 번 더 하면 들어냅니다.
game-of-many = { $games }국 중 제{ $game }국: { $terms }
name-and-taken = { $name } ({ $count }점 따냄)
warning = 경고: { $text }
long-labels = & 자리의 라벨: { $labels }
variations = 변화도 { $count }개:

page-scrolls = 위아래 화살표로 스크롤합니다.
page-closes = 아무 키나 누르면 바둑판으로 갑니다.
help-study = 클릭하면 그 자리에 두는 변화도로 가고, 휠로 한 수씩 움직입니다. 수 번호를 입력하면 그 수로 갑니다. 기보 저장은 ":save FILE", 다른 기보 열기는 ":load FILE"입니다.
help-arrows = 화살표로 커서를 옮기거나 자리를 클릭하세요. 대소문자는 가리지 않습니다.
help-arrows-and-letters = 화살표나 { $letters } 키로 커서를 옮기고 Return, Space, 클릭으로 고릅니다. d4 같은 좌표나 undo 같은 명령어를 입력해도 됩니다. 명령 키는 대문자입니다.

unicode = 유니코드
ascii = ASCII(로캘이 UTF-8이 아님)
colour = 컬러
no-colour = 컬러 없음
no-terminal = 터미널이 없어 줄 모드 사용, { $abilities }
large-terminal = { $width }x{ $height }, { $abilities }
small-terminal = { $width }x{ $height }(19x19에는 80x24 필요), { $abilities }
