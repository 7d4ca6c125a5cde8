## 読み込み中と、その失敗

loading = 読み込み中…
still-loading = まだ読み込み中です。ほかのタブでPonnukiを開いていたら、そのタブを閉じてください。
stopped = Ponnukiが停止したため、再起動しています（{ $cause }）
not-downloaded = Ponnukiの一部をダウンロードできませんでした。接続を確認してください
no-nets = モデルをダウンロードできませんでした。接続を確認してください
downloading-nets = コンピューターのモデルをダウンロードしています（{ $megabytes }MB、初回のみ）。
bad-link = このリンクの設定は使えませんでした：{ $cause }。

## この端末について

this-device = この端末
your-data = あなたのデータ
storage-kept = 対局と学習の記録はこのブラウザーに保存され、自動で消されることはありません。
storage-not-promised = 対局と学習の記録はこのブラウザーに保存されますが、消される可能性があります。Ponnukiをインストールするか、ときどきデータを書き出してください。
storage-none = このブラウザーには何も保存できないため、ページを閉じると対局と学習の記録が消えます。その前にデータを書き出してください。
storage-used = { $used }MBを使用中で、空きは{ $free }MBです。
export = 全データを書き出す
about-export = 対局、検討、振り返り、学習の記録を1つのファイルに
import = データを取り込む…
about-import = 書き出したファイルから新しい分を追加します。何も消しません
the-app = アプリ
offline-ready = この端末ではオフラインでも使えます。
offline-not-yet = オフラインで使うためのデータをダウンロード中です。
offline-never = ここでは接続が必要です。オフラインで使うには、httpsのリンクをプライベートでないウィンドウで開いてください。
install = インストール
about-install = Ponnukiをホーム画面に追加します
install-by-hand = インストールするには、ブラウザーのメニューか「共有」から「ホーム画面に追加」を選んでください。
update = 今すぐ更新
about-update = ページを再読み込みします。対局はそのまま残ります
update-ready = 新しいバージョンがあります。すぐに使うには、メニューの「この端末」を開いてください。
net = モデル
net-built-in = 振り返りと解析には内蔵のモデルを使います。
net-added = 振り返りと解析には{ $name }を使います。
add-net = モデルを追加…
about-add-net = { $megabytes }MBまでのKataGoのモデル。大きいほど正確ですが、遅くなります
remove-net = 内蔵のモデルを使う
net-too-large = ページで使えるモデルは{ $megabytes }MBまでです
net-unusable = そのモデルは使えません：{ $cause }
working = 処理中…

## 全データのファイル

imported = 取り込みました。新規または手数の増えた対局が{ $games }局、新しい検討が{ $studies }件、新しい問題が{ $problems }問です。
not-a-data-file = Ponnukiのデータファイルではないか、破損しています
data-file-newer = 新しいバージョンのPonnukiのファイルです。更新してください
data-file-too-large = データファイルは{ $megabytes }MBまでです
