built-in = 内蔵モデル
named = { $name }モデル
reported-licence = { $licence }とされています
