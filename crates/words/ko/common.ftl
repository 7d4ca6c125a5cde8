### Korean. Statements end in -ㅂ니다, requests in -세요, questions in -ㄹ까요, and labels are nouns.
###
### No particle that depends on the last sound (이/가, 은/는, 을/를, 와/과, 로/으로) may follow a name,
### a point, a rank or a number. Put a noun between them (D4 자리, 3집, 민수 님), or use 에, 의 or a colon.
### A colour ($side, $other) is 흑 or 백, which both end in a consonant, so it may take one.
###
### liberty 활로 · atari 단수 · self-atari 자충 · capture 따내다, 잡다 · prisoner 따낸 돌
### dead stone 죽은 돌 · group 무리, 말 · territory, a point of score 집 · neutral point 공배
### eye 눈 · false eye 옥집 · eye space 궁도 · vital point 급소 · life and death 사활 · seki 빅
### ko 패 · ko threat 팻감 · ladder 축 · ladder breaker 축머리 · net 장문 · snapback 환격
### capturing race 수상전 · tesuji 맥 · sente 선수 · gote 후수 · known sequence 정석
### corner 귀 · side 변 · star point 화점 · opening 포석 · middle game 중반 · endgame 끝내기
### komi 덤 · handicap game 접바둑 · handicap stone 치석 · even game 호선 · byo-yomi 초읽기
### pass 패스 · undo 무르기 · resign 기권 · win by resignation 불계승 · the count 계가 · bowl 바둑통
### game 대국 · record 기보 · library 기보함 · study 연구 · variation 변화도 · review 복기
### lesson 강의 · collection 문제집 · rank 기력 · kyu 급 · dan 단 · level 레벨 · edition 에디션
### neural net 신경망 · solver 풀이 엔진 · club 클럽 · organiser 운영자 · challenge 대국 신청
### a club's ladder 랭킹 · rated game 랭킹전 · teaching board 강의실 · tournament 대회

verbatim = { $text }
between-items = {", "}
between-sentences = {" "}
sentence = { $clause }.

black = 흑
white = 백
stones = 돌 { $count }개
