too-long = 최대 { $most }자입니다
game-not-over = 끝난 대국만 강의실에서 열 수 있습니다
no-such-board = 이 클럽에 그런 강의실은 없습니다
not-your-board = 내 강의실 중에 그런 강의실은 없습니다
too-many-boards = 나 또는 클럽의 강의실이 한도에 이르렀습니다. 먼저 하나를 삭제하세요
board-full = 강의실에는 최대 { $megabytes }MB를 담을 수 있습니다
class-full = 강의실 정원은 { $most }명입니다
only-teacher = 선생님만 할 수 있습니다
nobody-so-named = 여기에 그런 이름의 사람은 없습니다
not-a-class = 강의실에서만 할 수 있습니다
needs-title = 과제에 제목이 필요합니다
title-taken = 같은 제목의 과제가 이미 있습니다
too-many-assignments = 클럽의 과제는 최대 { $most }개입니다. 먼저 하나를 취소하세요
assignment-size = 과제는 1~{ $most }문제입니다
no-such-problems = 그 문제집에 그런 문제는 없습니다
no-such-assignment = 이미 취소된 과제입니다
organisers-add-problems = 클럽에서는 운영자가 과제를 내어 문제를 추가합니다
too-many-uploads = 지금 클럽에 올라오는 파일이 너무 많습니다. 잠시 뒤 다시 시도하세요

log-deleted-board = { $number }번 강의실 삭제
log-assigned = 과제 출제: { $title }
log-unassigned = { $number }번 과제 취소

study = 공부
lessons-and-problems = 강의와 문제
teaching-boards = 강의실
no-boards = 아직 없습니다. 끝난 대국이나 파일, 빈 바둑판으로 강의실을 열면 들어온 사람 모두가 내 진행을 따라 봅니다.
teach-file = 파일로 강의…
teach-empty = 빈 바둑판
teach-game = 강의
join-board = 입장
delete = 삭제
delete-board-question = 이 강의실을 삭제할까요?
older = 이전 항목
assignments = 클럽 과제
no-assignments = 낸 과제가 없습니다.
set-problems = 과제 내기
assign = 내기
title = 제목
from-set = 문제집
set-name = { $title } ({ $count })
from-file = 내 파일…
file = 파일
first-problem = 첫 문제
how-many = 문제 수
solve = 풀기
solved-of = { $all }문제 중 { $solved }문제 해결
results = 결과
take-back = 과제 취소
take-back-question = 이 과제를 취소할까요?
member = 회원
solved-by = 푼 사람
more-members = 회원 더 보기
mark-name =
    { $mark ->
        [solved] 정답
        [solved_later] 다시 풀어 정답
        [missed] 오답
       *[untried] 풀지 않음
    }

class-heading = 수업
you-teach =
    { $count ->
        [0] 강의 중입니다. 아직 아무도 오지 않았습니다.
       *[other] { $count }명에게 강의 중입니다.
    }
you-follow = { $teacher } 님의 진행을 따라 보고 있습니다.
teacher-away = { $teacher } 님이 자리에 없습니다. 자유롭게 둘러보세요.
you-play = 돌을 넘겨받았습니다. 두는 수를 모두가 봅니다.
you-wander = 혼자 두어 보고 있습니다.
has-stones = { $name } 님이 돌을 잡고 있습니다.
follow = 선생님 따라가기
call-back = 모두 불러 모으기
stones-to = 돌을 넘길 사람:
link-hint = 클럽을 볼 수 있는 사람은 누구나 이 링크로 들어올 수 있습니다.
hand-over = { $name } 님에게 돌 넘기기
pupil-wandering = { $name }(혼자 보는 중)
visitor = 방문자
