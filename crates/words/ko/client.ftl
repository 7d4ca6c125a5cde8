not-a-link = 링크는 http://192.168.1.5:8362/#KEY 또는 https://club.example/game/12 같은 형식입니다
cannot-reach = { $server }에 연결할 수 없습니다: { $cause }
no-address = 그 이름의 주소를 찾을 수 없습니다
no-answer = 응답이 없습니다
not-ponnuki = 그곳에는 Ponnuki 대국이 없습니다({ $cause })
server-full = 서버가 가득 찼거나 실행 중이 아닙니다
no-game = 그 링크에는 대국이 없습니다
lost = 연결이 끊어졌습니다

lost-before-answer = 응답이 오기 전에 연결이 끊어졌습니다
no-connection = 지금은 연결되어 있지 않습니다
closed-by-server = 서버가 연결을 닫았습니다: { $reason }.
reconnecting-because = 다시 연결하는 중: { $reason }.
reconnecting = 연결이 끊어졌습니다. 다시 연결하는 중...
other-player-left = 상대가 나갔거나 연결이 끊어졌습니다. 기다리는 중...

file-not-asked-for = 상대가 요청하지 않은 파일을 보냈습니다
file-damaged = 받은 파일이 손상되었습니다
cannot-save = { $file } 저장 실패: { $cause }
replace-file = { $file } 파일이 이미 있습니다. 덮어쓸까요?
file-exists = { $file } 파일이 이미 있습니다
between-files = {", "}
saved = { $files } 파일을 저장했습니다.
new-rank = 현재 기력: { $rank }.
rank-unchanged = 기력을 바꿀 수 없습니다: { $cause }.

download-address = http 또는 https 주소가 아닙니다
download-status = 서버의 응답은 { $status }입니다
download-connection = 연결에 실패했습니다({ $cause }). 다시 시도하면 멈춘 곳부터 이어 받습니다
download-too-large = 파일이 한도인 { $bytes }바이트보다 큽니다
download-busy = 실행 중인 다른 Ponnuki가 그 파일을 내려받고 있습니다
download-disk = 내려받은 파일을 저장할 수 없습니다: { $cause }
download-ended-early = 파일이 중간에 잘렸습니다
