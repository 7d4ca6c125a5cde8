verbatim = { $text }
between-items = {"，"}
between-sentences = {""}
sentence = { $clause }。

black = 黑方
white = 白方
stones = { $count }子
