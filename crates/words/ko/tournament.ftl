no-such-tournament = 이 클럽에 { $number }번 대회는 없습니다
too-many-tournaments = 끝나지 않은 대회는 클럽마다 최대 { $most }개입니다
needs-name = 대회 이름이 필요합니다
unknown-system = 대회 방식은 mcmahon, swiss, round_robin 중 하나입니다
rounds-limit = 대회는 1~{ $most }라운드입니다
floor-above-bar = 하한은 상한보다 높을 수 없습니다
reduction-limit = 치수는 최대 { $most }점까지 줄일 수 있습니다
system-stays = 대진을 짠 뒤에는 대회 방식을 바꿀 수 없습니다
is-finished = 끝난 대회입니다
too-many-players = 이 대회의 정원은 { $most }명입니다
visitor-needs-rank = 그런 이름의 회원은 없습니다. 비회원을 등록하려면 기력을 지정하세요
not-entered = 참가하지 않은 선수입니다
next-round-is = 다음은 { $round }라운드입니다
results-missing = 라운드의 모든 대국 결과가 나온 뒤에 할 수 있습니다
too-few-players = 한 라운드에는 두 명 이상이 필요합니다
all-rounds-played = 모든 라운드를 마쳤습니다
only-repeats-left = 같은 상대와 다시 두지 않고는 모두의 대진을 짤 수 없습니다
cannot-unpair = 대진 취소는 가장 최근 라운드만, 대국이나 결과가 없을 때만 할 수 있습니다
nothing-to-start = 이 라운드에는 회원끼리 시작을 기다리는 대국이 없습니다
no-such-board = 그 라운드에 그런 판은 없습니다
unknown-result = 결과는 black, white, jigo, black_by_default, white_by_default, both_lose 중 하나입니다
only-own-loss = 실제 바둑판에서 둔 대국의 결과는 진 사람이나 운영자가 입력합니다
two-players = 대국에는 서로 다른 회원 두 명이 필요합니다
unknown-real-result = 실제 바둑판에서 둔 대국의 결과는 black, white, jigo 중 하나입니다

log-created = 대회 개설: { $name }
log-line = { $number }번 대회: { $act }
log-edited = 요강 변경
log-entered = { $name } 님 참가 등록
log-withdrew = { $name } 님 참가 취소
log-paired = { $round }라운드 대진 편성
log-unpaired = { $round }라운드 대진 취소
log-started = 대국 시작
log-result = { $round }라운드 { $board }번 판 결과 입력: { $result }
log-finished = 종료
log-reopened = 재개
log-deleted = 삭제
log-real-game = 실제 바둑판 대국 입력: { $black } – { $white }, { $result }

tournaments = 대회
none-yet = 아직 대회가 없습니다. 운영자가 열 수 있습니다.
new-tournament = 새 대회
all-tournaments = 대회 목록
older = 이전 대회
create = 만들기
name = 이름
rank = 기력
system = 방식
system-name =
    { $system ->
        [mcmahon] 맥마흔
        [swiss] 스위스 리그
       *[round_robin] 풀리그
    }
rounds = 라운드 수
bar = 상한(맥마흔)
floor = 하한(맥마흔)
handicaps = 치수
all-even = 없음: 모두 호선
full-handicap = 기력 차이대로
reduced-handicap = { $stones }점 줄임
komi = 호선의 덤
usual-komi = 규칙에 따라
place = 국가와 도시
missed-round = 불참 라운드의 승점
as-usual = 대회 방식의 기본값
half-a-point = 0.5점
nothing = 0점
other-clock = 다른 제한 시간(예: 45m+15s)
more-choices = 추가 설정
players = { $count }명
entries-open = 참가 접수 중
finished = 종료
round = { $round }라운드
round-of = { $round }/{ $rounds }라운드
enter = 참가
sit-out = 참가 취소
pair-round = { $round }라운드 대진 짜기
start-games = 여기서 대국 시작
start-question = 회원끼리 두는 모든 판의 시계를 시작할까요?
game-begun = 대회 대국이 시작되었습니다. 이동할까요?
start-game = 시작
unpair = 대진 취소
add-player = 선수 추가
add-player-hint = 기력을 고르지 않으면 회원은 랭킹의 기력으로 대진을 짭니다. 비회원은 기력이 필요하며 실제 바둑판에서 둡니다.
country = 국가(영문 2자)
club = 클럽(영문 4자)
withdraw-player = 참가 취소
change-format = 요강
export = EGF 파일
finish = 종료
reopen = 재개
delete = 삭제
delete-question = 이 대회를 삭제할까요? 대국은 클럽에 남습니다.
no-round-yet = 아직 대진을 짜지 않았습니다.
board = { $number }번 판
your-board = 내 대국
bye = { $name } 님 부전승
no-komi = 덤 없음
enter-result = 결과
i-lost = 내가 졌습니다
lost-question = 이 대국을 내 패배로 입력할까요?
result-name =
    { $result ->
        [black] 흑 승
        [white] 백 승
        [jigo] 무승부
        [black_by_default] 흑 부전승
        [white_by_default] 백 부전승
        [both_lose] 양자패
       *[none] 결과 없음
    }
standings = 순위
nobody-yet = 아직 참가자가 없습니다.
withdrawn = 참가 취소
criterion =
    { $criterion ->
        [mms] MMS
        [wins] 승수
        [sos] SOS
        [sosos] SOSOS
        [dc] DC
       *[sodos] SODOS
    }
criterion-about =
    { $criterion ->
        [mms] 맥마흔 점수
        [wins] 얻은 승점
        [sos] 상대들의 점수 합
        [sosos] 상대들의 SOS 합
        [dc] 동점자와의 대국에서 얻은 승점
       *[sodos] 이긴 상대들의 점수 합
    }
real-game = 실제 바둑판 대국 입력
real-game-hint = 랭킹에 반영됩니다. 진 사람이나 운영자가 입력합니다.
winner = 결과
game-entered = 대국을 랭킹에 반영했습니다.
